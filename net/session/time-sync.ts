import { MAX_PREDICTION_TICKS } from './limits';

const SMOOTHING = 1 / 16;

/** Jitter alone makes either peer seem this far ahead. If both slowed down for it, the match would run slow. */
const TOLERATED_LEAD_TICKS = 0.5;

const SLOWDOWN_PER_LEAD_TICK = 0.02;
const MAX_GENTLE_SLOWDOWN = 0.02;

/** A lead beyond this comes from a stall or a pause, not drift. At 2% it would take half a minute to lose. */
const LARGE_LEAD_TICKS = 3;
/** A higher gain overshoots, as the lead is known only a round trip late. */
const SLOWDOWN_PER_LARGE_LEAD_TICK = 0.03;

/** A peer that has lost inputs in a crash is further behind than this, but only until it gets them back. */
const MAX_ADVANTAGE_TICKS = 2 * MAX_PREDICTION_TICKS;

/**
 * Keeps the two peers at the same tick, so that they share the rollbacks evenly.
 *
 * A peer's advantage is its own tick less the tick in the packet that it has just received: latency + lead for one
 * peer, latency - lead for the other. Half their difference is the lead, whatever the latency.
 */
export class TimeSync {
  advantageTicks = 0;
  private peerAdvantageTicks = 0;

  observe(advantageTicks: number, peerAdvantageTicks: number): void {
    this.advantageTicks += (Math.min(advantageTicks, MAX_ADVANTAGE_TICKS) - this.advantageTicks) * SMOOTHING;
    this.peerAdvantageTicks = peerAdvantageTicks;
  }

  /** The fraction by which to lengthen our ticks. */
  get slowdown(): number {
    // Latency cannot be negative, so our lead is at most our advantage, whatever the peer claims.
    const leadTicks = Math.min((this.advantageTicks - this.peerAdvantageTicks) / 2, this.advantageTicks);
    const gentle = (leadTicks - TOLERATED_LEAD_TICKS) * SLOWDOWN_PER_LEAD_TICK;
    const extra = Math.max(leadTicks - LARGE_LEAD_TICKS, 0) * SLOWDOWN_PER_LARGE_LEAD_TICK;
    return Math.min(Math.max(gentle, 0), MAX_GENTLE_SLOWDOWN) + extra;
  }
}
