import type { Clock } from '../clock';
import { TICK_MS, MAX_PREDICTION_TICKS } from './limits';

/** The most ticks to catch up on. The peer stalls at the prediction limit, so it is never further ahead. */
const MAX_CATCH_UP_TICKS = MAX_PREDICTION_TICKS;

/** The time limit for catching up, so that the page can still draw and take input when ticks are slow. */
const MAX_CATCH_UP_MS = 100;

/** Decides from the clock when ticks are due. */
export class TickPacer {
  /** The fraction by which ticks last longer than TICK_MS. Negative values speed them up. */
  slowdown = 0;
  private dueWhenRead = 0;
  private readAtMs: number;

  constructor(private readonly clock: Clock) {
    this.readAtMs = clock();
  }

  /** Ticks that are due and not yet taken, with the fraction of the next. */
  get dueTicks(): number {
    return this.dueAt(this.clock());
  }

  get tickFraction(): number {
    return Math.min(this.dueTicks, 1);
  }

  /** Runs every tick that is due, as a slow page gets only one update a frame. Returns how many ran. */
  runDueTicks(runTick: () => void): number {
    const startMs = this.clock();
    this.dueWhenRead = this.dueAt(startMs);
    this.readAtMs = startMs;
    let count = 0;
    for (; this.dueWhenRead >= 1 && this.clock() - startMs < MAX_CATCH_UP_MS; count++) {
      this.dueWhenRead--;
      runTick();
    }
    return count;
  }

  /** Discards the time that has passed, leaving `dueTicks` due. */
  restart(dueTicks = 0): void {
    this.dueWhenRead = dueTicks;
    this.readAtMs = this.clock();
  }

  private dueAt(nowMs: number): number {
    const elapsedTicks = (nowMs - this.readAtMs) / (TICK_MS * (1 + this.slowdown));
    return Math.min(this.dueWhenRead + elapsedTicks, MAX_CATCH_UP_TICKS);
  }
}
