import { WINDOW_TICKS } from './limits';

const SMOOTHING = 1 / 16;

/** Jitter alone makes either side seem this far ahead. Were both to yield to it, the match would run slow. */
const TOLERATED_LEAD_TICKS = 0.5;

const STRETCH_PER_TICK_OF_LEAD = 0.02;
const MAX_STRETCH = 0.02;

/** No drift or jitter gives such a lead. It is left by a stall or a pause, and 2% would take half a minute over it. */
const LARGE_LEAD_TICKS = 3;
/** Any more overshoots, as the lead is known only a round trip late. */
const STRETCH_PER_TICK_OF_LARGE_LEAD = 0.03;

/** A peer that has lost its last seconds is further behind, but only until it is reminded of them. */
const MAX_ADVANTAGE_TICKS = 2 * WINDOW_TICKS;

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
    this.advantageTicks += (Math.min(advantageTicks, MAX_ADVANTAGE_TICKS) - this.advantageTicks) * SMOOTHING;
    this.peerAdvantageTicks = peerAdvantageTicks;
  }

  /** The share by which to lengthen our ticks. */
  get stretch(): number {
    // No latency is below zero, whatever the peer may claim.
    const leadTicks = Math.min((this.advantageTicks - this.peerAdvantageTicks) / 2, this.advantageTicks);
    const wanted = (leadTicks - TOLERATED_LEAD_TICKS) * STRETCH_PER_TICK_OF_LEAD;
    const haste = Math.max(leadTicks - LARGE_LEAD_TICKS, 0) * STRETCH_PER_TICK_OF_LARGE_LEAD;
    return Math.min(Math.max(wanted, 0), MAX_STRETCH) + haste;
  }
}
