import type { Clock } from '../clock';

export interface RateLimitConfig {
  readonly perSecond: number;
  /** The bucket's capacity: the most that can be spent at once. */
  readonly burst: number;
}

/** A token-bucket rate limiter. */
export class RateLimiter {
  private tokens: number;
  private refilledAtMs: number;

  constructor(
    private readonly rate: RateLimitConfig,
    private readonly clock: Clock,
  ) {
    this.tokens = rate.burst;
    this.refilledAtMs = clock();
  }

  /** Spends `amount` tokens and returns true. If there are too few, spends none and returns false. */
  trySpend(amount = 1): boolean {
    this.refill();
    if (this.tokens < amount) return false;
    this.tokens -= amount;
    return true;
  }

  /** Spends `amount` tokens even into debt, and returns the milliseconds until the debt is repaid. */
  spend(amount: number): number {
    this.refill();
    this.tokens -= amount;
    return Math.max(0, (-this.tokens * 1000) / this.rate.perSecond);
  }

  private refill(): void {
    const nowMs = this.clock();
    const earned = ((nowMs - this.refilledAtMs) * this.rate.perSecond) / 1000;
    this.tokens = Math.min(this.tokens + earned, this.rate.burst);
    this.refilledAtMs = nowMs;
  }
}
