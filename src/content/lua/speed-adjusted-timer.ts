import { clamp } from '../../fixed';

/** How long the benchmark loop takes on the reference machine, for which limits are stated. */
const REFERENCE_BENCHMARK_MS = 5;
const BENCHMARK_ROUNDS = 1_000_000;
const BENCHMARK_INTERVAL_MS = 100;
/** The most that a limit is stretched, so that an endless loop ends even on a very slow machine. */
const MAX_SLOWDOWN = 12;
/** The most that one gap between clock readings counts for. A longer gap means that the process was asleep. */
const MAX_GAP_MS = 250;

/** Times work against a limit that is stretched on a slow or busy machine, whose speed a short benchmark measures. */
export class MachineSpeedAdjustedTimer {
  private lastReadMs: number | undefined;
  private spentMs = 0;
  private readonly benchmarks = { count: 0, totalMs: 0, checksum: 1 };

  during<Result>(work: () => Result): Result {
    this.lastReadMs = performance.now();
    try {
      return work();
    } finally {
      this.lastReadMs = undefined;
    }
  }

  /** Whether the work has used up `limitMs`. Always false outside `during`. Call it often. */
  isPast(limitMs: number): boolean {
    if (this.lastReadMs === undefined) return false;
    const nowMs = performance.now();
    this.spentMs += Math.min(nowMs - this.lastReadMs, MAX_GAP_MS);
    this.lastReadMs = nowMs;
    const { benchmarks } = this;
    if (this.spentMs > (benchmarks.count + 1) * BENCHMARK_INTERVAL_MS) {
      for (let round = 0; round < BENCHMARK_ROUNDS; round++)
        benchmarks.checksum = Math.imul(benchmarks.checksum ^ round, 0x9e3779b1) >> 8;
      this.lastReadMs = performance.now();
      benchmarks.totalMs += this.lastReadMs - nowMs;
      benchmarks.count++;
    }
    const slowdown = benchmarks.totalMs / (benchmarks.count * REFERENCE_BENCHMARK_MS) || 1;
    return this.spentMs > limitMs * clamp(slowdown, 1, MAX_SLOWDOWN);
  }
}
