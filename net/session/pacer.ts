import type { Clock } from '../clock';
import { TICK_MS, WINDOW_TICKS } from './limits';

/** A peer waits for us once it is a window ahead, so any time lost beyond that is lost for both. */
const MAX_OWED_TICKS = WINDOW_TICKS;

/** Where ticks are too slow to catch up, the page must still get to draw and to hear its player. */
const LONGEST_CATCH_UP_MS = 100;

/** Turns the passing of time into ticks. */
export class Pacer {
  /** The share by which ticks are longer than TICK_MS. */
  stretch = 0;
  private owedWhenRead = 0;
  private readAtMs: number;

  constructor(private readonly clock: Clock) {
    this.readAtMs = clock();
  }

  /** Ticks that are due and not yet taken, with the fraction of the next. */
  get owedTicks(): number {
    return this.owedAt(this.clock());
  }

  get tickFraction(): number {
    return Math.min(this.owedTicks, 1);
  }

  /** Runs all the ticks that are due, as a page with slow frames gets only one update a frame. Returns how many. */
  runDueTicks(runTick: () => void): number {
    const startMs = this.clock();
    this.owedWhenRead = this.owedAt(startMs);
    this.readAtMs = startMs;
    let count = 0;
    for (; this.owedWhenRead >= 1 && this.clock() - startMs < LONGEST_CATCH_UP_MS; count++) {
      this.owedWhenRead--;
      runTick();
    }
    return count;
  }

  /** Forgets the time that has passed. */
  restart(owedTicks = 0): void {
    this.owedWhenRead = owedTicks;
    this.readAtMs = this.clock();
  }

  private owedAt(nowMs: number): number {
    const elapsedTicks = (nowMs - this.readAtMs) / (TICK_MS * (1 + this.stretch));
    return Math.min(this.owedWhenRead + elapsedTicks, MAX_OWED_TICKS);
  }
}
