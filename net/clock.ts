/** Returns the milliseconds since some fixed moment. It never runs backwards. */
export type Clock = () => number;

/** A longer gap between updates means that this page was frozen, which must not count against the peer. */
const MAX_MS_PER_UPDATE = 1000;

/** Measures how long a condition has held without a break, leaving out long freezes of this page. */
export class ConditionTimer {
  elapsedMs = 0;
  private updatedAtMs: number;

  constructor(private readonly clock: Clock) {
    this.updatedAtMs = clock();
  }

  update(holds: boolean): void {
    const nowMs = this.clock();
    this.elapsedMs = holds ? this.elapsedMs + Math.min(nowMs - this.updatedAtMs, MAX_MS_PER_UPDATE) : 0;
    this.updatedAtMs = nowMs;
  }
}
