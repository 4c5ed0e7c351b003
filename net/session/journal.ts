import { encodeCheckpoint, encodeTail, type Owner } from './journal-format';
import type { Ledger } from './ledger';
import { CHECKPOINT_TICKS, MAX_TAIL_BYTES, MAX_TAIL_TICKS } from './limits';
import type { Seal } from './notary';

/** Each write replaces the one before it of its kind. */
export interface JournalStore {
  /** Called once a tick, before the packet leaves. If it throws, the match goes on. */
  writeTail(bytes: Uint8Array): void;
  /** Writes must land in the order made. One may fail, or never settle. */
  writeCheckpoint(bytes: Uint8Array): PromiseLike<void>;
}

export interface SavedJournal {
  checkpoint?: Uint8Array;
  tail?: Uint8Array;
}

export interface JournalOptions {
  store: JournalStore;
  /** What the store held. Bytes that cannot be resumed from throw a `JournalError`. */
  saved?: SavedJournal;
  /** Without it, a side whose tail has lost its last seconds cannot go on. */
  seal?: Seal;
}

/** A checkpoint also holds older inputs, for a peer that lost more than we did in the same crash. */
const LOOK_BACK_TICKS = 3 * CHECKPOINT_TICKS;

/** Keeps a ledger in a store, so that a session can be made again from it. */
export class Journal<Snapshot> {
  /** Of the newest checkpoint known to be stored. */
  private storedTick: number;
  private offeredTick: number;
  private writtenMark = '';

  constructor(
    private readonly store: JournalStore,
    private readonly owner: Owner,
    private readonly ledger: Ledger<Snapshot>,
  ) {
    this.storedTick = this.offeredTick = ledger.timeline.startTick;
  }

  write(): void {
    const { endTicks, agreed, round, timeline } = this.ledger;
    const mark = `${endTicks[0]} ${endTicks[1]} ${agreed.tick} ${round}`;
    if (mark === this.writtenMark) return;
    this.writtenMark = mark;
    this.writeTail();
    if (agreed.tick >= this.offeredTick + CHECKPOINT_TICKS && timeline.holdsFinal(agreed.tick)) {
      this.writeCheckpoint(agreed.tick);
    }
  }

  /** A tail that is not written is as one lost in a crash: the peer can make it good. */
  private writeTail(): void {
    if (this.ledger.timeline.tick - this.storedTick > MAX_TAIL_TICKS) return;
    const tail = encodeTail(this.owner, this.ledger.tailFrom(this.storedTick));
    if (tail.length <= MAX_TAIL_BYTES) attempt(() => this.store.writeTail(tail));
  }

  /** If it fails, the tail keeps these inputs, and the next checkpoint tries again. */
  private writeCheckpoint(tick: number): void {
    this.offeredTick = tick;
    const tail = this.ledger.tailFrom(tick - LOOK_BACK_TICKS);
    const bytes = encodeCheckpoint(this.owner, { tail, state: this.ledger.timeline.serialize(tick) });
    const onStored = () => (this.storedTick = Math.max(this.storedTick, tick));
    attempt(() => this.store.writeCheckpoint(bytes).then(onStored, () => {}));
  }
}

function attempt(write: () => unknown): void {
  try {
    write();
  } catch {
    // A store that is full or forbidden must not end the match.
  }
}
