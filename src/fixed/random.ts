import { chainHash } from './hash';

/** 32 well-mixed bits, a pure function of the seed and the position in its stream. */
export function randomBits(seed: number, position: number): number {
  return chainHash(chainHash(chainHash(seed, position), seed), position);
}

/** A seeded stream for code outside the world. The simulation keeps its position in its state instead. */
export class SeededRandom {
  private position = 0;

  constructor(private readonly seed: number) {}

  /** An integer from 0 to bound - 1. */
  below(bound: number): number {
    return randomBits(this.seed, this.position++) % bound;
  }

  /** An integer from low to high, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** True `percent` times in a hundred, to a hundredth of a percent. */
  chance(percent: number): boolean {
    return this.below(10_000) < percent * 100;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
