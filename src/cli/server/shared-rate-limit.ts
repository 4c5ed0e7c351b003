import { RateLimiter, type RateLimitConfig } from '../../../net/link/rate-limit';

export const createRateLimit = (rate: RateLimitConfig) => new RateLimiter(rate, () => performance.now());

/** A rate limit on all clients together, with a smaller one on each IP address. */
export class SharedRateLimit {
  private readonly total: RateLimiter;
  /** Each address's own limit, oldest first. */
  private readonly byAddress = new Map<string, RateLimiter>();

  /** Beyond `maxAddresses` the oldest address is forgotten, since a client can forge any number of them. */
  constructor(
    totalRate: RateLimitConfig,
    private readonly ratePerAddress: RateLimitConfig,
    private readonly maxAddresses: number,
  ) {
    this.total = createRateLimit(totalRate);
  }

  /** An amount that the address's own limit refuses is not charged to the total. */
  allows(address: string | undefined, amount: number): boolean {
    return (address === undefined || this.limitOf(address).trySpend(amount)) && this.total.trySpend(amount);
  }

  private limitOf(address: string): RateLimiter {
    const limit = this.byAddress.get(address) ?? createRateLimit(this.ratePerAddress);
    this.byAddress.set(address, limit);
    if (this.byAddress.size > this.maxAddresses) this.byAddress.delete(this.byAddress.keys().next().value!);
    return limit;
  }
}
