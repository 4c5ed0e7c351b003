import { chainHash, type Hash } from '../../src/fixed/hash';
import { HASH_HISTORY_TICKS } from './limits';

const CAPACITY_TICKS = HASH_HISTORY_TICKS + 1;

/** The hashes of recent confirmed ticks, each alone and chained with all before it. */
export class HashLog {
  private readonly stateHashes = new Uint32Array(CAPACITY_TICKS);
  private readonly chainedHashes = new Uint32Array(CAPACITY_TICKS);
  private count: number;

  /** The chain is taken up where it is known, and else starts here. */
  constructor(
    private readonly firstTick: number,
    stateHash: Hash,
    chainedHash = chainHash(0, stateHash),
  ) {
    this.count = firstTick;
    this.put(stateHash, chainedHash);
  }

  get lastTick(): number {
    return this.count - 1;
  }

  append(stateHash: Hash): void {
    this.put(stateHash, chainHash(this.chainedHashAt(this.lastTick), stateHash));
  }

  dropAfter(tick: number): void {
    this.count = tick + 1;
  }

  holds(tick: number): boolean {
    return (
      Number.isInteger(tick) &&
      tick >= Math.max(this.firstTick, this.count - CAPACITY_TICKS) &&
      tick < this.count
    );
  }

  stateHashAt(tick: number): Hash {
    return this.stateHashes[tick % CAPACITY_TICKS];
  }

  chainedHashAt(tick: number): Hash {
    return this.chainedHashes[tick % CAPACITY_TICKS];
  }

  private put(stateHash: Hash, chainedHash: Hash): void {
    const slot = this.count++ % CAPACITY_TICKS;
    this.stateHashes[slot] = stateHash;
    this.chainedHashes[slot] = chainedHash;
  }
}
