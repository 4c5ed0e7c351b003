import type { Clock } from '../clock';

export interface Rate {
  readonly perSecond: number;
  /** How much may be spent at once after a quiet spell. */
  readonly burst: number;
}

/** A token bucket. */
export class RateLimit {
  private left: number;
  private readAtMs: number;

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {
    this.left = rate.burst;
    this.readAtMs = clock();
  }

  /** Spends `amount` and returns true, or spends nothing if that would be over the rate. */
  allows(amount = 1): boolean {
    this.refill();
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }

  /** Spends `amount` whatever is left, and returns the milliseconds until the spender is within the rate again. */
  spend(amount: number): number {
    this.refill();
    this.left -= amount;
    return Math.max(0, (-this.left * 1000) / this.rate.perSecond);
  }

  private refill(): void {
    const nowMs = this.clock();
    this.left = Math.min(this.left + ((nowMs - this.readAtMs) * this.rate.perSecond) / 1000, this.rate.burst);
    this.readAtMs = nowMs;
  }
}
