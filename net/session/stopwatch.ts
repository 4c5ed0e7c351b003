import type { Clock } from '../clock';

/** A longer gap between updates means that we were frozen, which is no fault of the peer's. */
const MAX_MS_PER_UPDATE = 1000;

/** How long something has been so, for as long as we were there to see it. */
export class Stopwatch {
  elapsedMs = 0;
  private updatedAtMs: number;

  constructor(private readonly clock: Clock) {
    this.updatedAtMs = clock();
  }

  update(isSo: boolean): void {
    const nowMs = this.clock();
    this.elapsedMs = isSo ? this.elapsedMs + Math.min(nowMs - this.updatedAtMs, MAX_MS_PER_UPDATE) : 0;
    this.updatedAtMs = nowMs;
  }
}
