import { clamp } from '../../fixed';

/** Time is counted as if on a machine that runs the yardstick in this long. */
const YARDSTICK_MS = 5;
const YARDSTICK_ROUNDS = 1_000_000;
const MS_BETWEEN_YARDSTICKS = 100;
/** So that a runaway ends even on a machine that hardly moves. */
const MOST_SLOWDOWN = 12;
/** A longer gap between two readings means that the process was asleep. */
const LONGEST_GAP_MS = 250;

/** Times work by what the machine could have done meanwhile, so that a slow or a busy one is given longer. */
export class Stopwatch {
  private lastReadMs: number | undefined;
  private spentMs = 0;
  private readonly yardsticks = { count: 0, totalMs: 0, checksum: 1 };

  during<Result>(work: () => Result): Result {
    this.lastReadMs = performance.now();
    try {
      return work();
    } finally {
      this.lastReadMs = undefined;
    }
  }

  /** Never outside `during`. Call it often. */
  isPast(limitMs: number): boolean {
    if (this.lastReadMs === undefined) return false;
    const nowMs = performance.now();
    this.spentMs += Math.min(nowMs - this.lastReadMs, LONGEST_GAP_MS);
    this.lastReadMs = nowMs;
    const { yardsticks } = this;
    if (this.spentMs > (yardsticks.count + 1) * MS_BETWEEN_YARDSTICKS) {
      for (let round = 0; round < YARDSTICK_ROUNDS; round++)
        yardsticks.checksum = Math.imul(yardsticks.checksum ^ round, 0x9e3779b1) >> 8;
      this.lastReadMs = performance.now();
      yardsticks.totalMs += this.lastReadMs - nowMs;
      yardsticks.count++;
    }
    const slowdown = yardsticks.totalMs / (yardsticks.count * YARDSTICK_MS) || 1;
    return this.spentMs > limitMs * clamp(slowdown, 1, MOST_SLOWDOWN);
  }
}
