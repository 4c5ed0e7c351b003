import { chainHash, type Hash } from '../../src/fixed/hash';
import { HASH_HISTORY_TICKS } from './limits';

const CAPACITY_TICKS = HASH_HISTORY_TICKS + 1;

/** A ring buffer of recent confirmed ticks' hashes: the state's own, and one chained with all earlier ticks. */
export class HashLog {
  private readonly stateHashes = new Uint32Array(CAPACITY_TICKS);
  private readonly chainedHashes = new Uint32Array(CAPACITY_TICKS);
  private endTick: number;

  /** Pass `chainedHash` to continue an earlier chain. Without it, a new chain starts at `firstTick`. */
  constructor(
    private readonly firstTick: number,
    stateHash: Hash,
    chainedHash = chainHash(0, stateHash),
  ) {
    this.endTick = firstTick;
    this.push(stateHash, chainedHash);
  }

  get lastTick(): number {
    return this.endTick - 1;
  }

  append(stateHash: Hash): void {
    this.push(stateHash, chainHash(this.chainedHashAt(this.lastTick), stateHash));
  }

  dropAfter(tick: number): void {
    this.endTick = tick + 1;
  }

  has(tick: number): boolean {
    const oldestTick = Math.max(this.firstTick, this.endTick - CAPACITY_TICKS);
    return Number.isInteger(tick) && tick >= oldestTick && tick < this.endTick;
  }

  stateHashAt(tick: number): Hash {
    return this.stateHashes[tick % CAPACITY_TICKS];
  }

  chainedHashAt(tick: number): Hash {
    return this.chainedHashes[tick % CAPACITY_TICKS];
  }

  private push(stateHash: Hash, chainedHash: Hash): void {
    const slot = this.endTick++ % CAPACITY_TICKS;
    this.stateHashes[slot] = stateHash;
    this.chainedHashes[slot] = chainedHash;
  }
}
