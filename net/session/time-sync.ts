const SMOOTHING = 1 / 16;

/** Jitter alone makes either side seem this far ahead. Were both to yield to it, the match would run slow. */
const TOLERATED_LEAD_TICKS = 0.5;

const STRETCH_PER_TICK_OF_LEAD = 0.02;
const MAX_STRETCH = 0.02;

/**
 * Keeps the two sides level, so that they share the rollbacks evenly.
 *
 * A side's advantage is its own tick less the tick in the packet that it has just received: latency + lead
 * on one side, latency - lead on the other. Half their difference is the lead, whatever the latency.
 */
export class TimeSync {
  advantageTicks = 0;
  private peerAdvantageTicks = 0;

  observe(advantageTicks: number, peerAdvantageTicks: number): void {
    this.advantageTicks += (advantageTicks - this.advantageTicks) * SMOOTHING;
    this.peerAdvantageTicks = peerAdvantageTicks;
  }

  /** The share by which to lengthen our ticks. */
  get stretch(): number {
    const leadTicks = (this.advantageTicks - this.peerAdvantageTicks) / 2;
    const wanted = (leadTicks - TOLERATED_LEAD_TICKS) * STRETCH_PER_TICK_OF_LEAD;
    return Math.min(Math.max(wanted, 0), MAX_STRETCH);
  }
}
