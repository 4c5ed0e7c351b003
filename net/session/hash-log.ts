import { chainHash, type Hash } from '../../src/fixed/hash';
import { HASH_HISTORY_TICKS } from './limits';

const CAPACITY_TICKS = HASH_HISTORY_TICKS + 1;

/** The hashes of recent confirmed ticks, each alone and chained with all before it. */
export class HashLog {
  private readonly stateHashes = new Uint32Array(CAPACITY_TICKS);
  private readonly chainedHashes = new Uint32Array(CAPACITY_TICKS);
  private chain: Hash = 0;
  private count = 0;

  get lastTick(): number {
    return this.count - 1;
  }

  append(stateHash: Hash): void {
    const slot = this.count++ % CAPACITY_TICKS;
    this.chain = chainHash(this.chain, stateHash);
    this.stateHashes[slot] = stateHash;
    this.chainedHashes[slot] = this.chain;
  }

  holds(tick: number): boolean {
    return Number.isInteger(tick) && tick >= Math.max(0, this.count - CAPACITY_TICKS) && tick < this.count;
  }

  stateHashAt(tick: number): Hash {
    return this.stateHashes[tick % CAPACITY_TICKS];
  }

  chainedHashAt(tick: number): Hash {
    return this.chainedHashes[tick % CAPACITY_TICKS];
  }
}
