import type { MacFunction } from './input-mac';
import { encodeCheckpoint, encodeJournalTail, type JournalMatchAndPlayer } from './journal-format';
import { CHECKPOINT_INTERVAL_TICKS, MAX_JOURNAL_TAIL_BYTES, MAX_JOURNAL_TAIL_TICKS } from './limits';
import type { PeerSyncState } from './peer-sync-state';

/** Storage for a journal's two records. Each write replaces the previous record of its kind. */
export interface JournalStore {
  /** Called once a tick, before that tick's packet is sent. If it throws, the match goes on. */
  writeTail(bytes: Uint8Array): void;
  /** Checkpoints must be stored in the order of the calls. A write may fail, or never settle. */
  writeCheckpoint(bytes: Uint8Array): PromiseLike<void>;
}

export interface SavedJournal {
  checkpoint?: Uint8Array;
  tail?: Uint8Array;
}

export interface JournalOptions {
  store: JournalStore;
  /** The records to resume from. Unusable ones throw a `JournalError`. */
  saved?: SavedJournal;
  /** Verifies inputs that the peer sends back after a crash. Without it, losing inputs ends the match. */
  mac?: MacFunction;
}

/** How many ticks of older inputs a checkpoint holds, for a peer that crashed too and lost more. */
const LOOK_BACK_TICKS = 3 * CHECKPOINT_INTERVAL_TICKS;

/** Writes a `PeerSyncState` to a store, so that the session can be resumed after a reload. */
export class JournalWriter<Snapshot> {
  /** The tick of the newest checkpoint known to be stored. */
  private storedTick: number;
  private attemptedTick: number;
  private writtenVersion = '';

  constructor(
    private readonly store: JournalStore,
    private readonly owner: JournalMatchAndPlayer,
    private readonly sync: PeerSyncState<Snapshot>,
  ) {
    this.storedTick = this.attemptedTick = sync.timeline.startTick;
  }

  write(): void {
    const { endTicks, agreed, epoch, timeline } = this.sync;
    const version = `${endTicks[0]} ${endTicks[1]} ${agreed.tick} ${epoch}`;
    if (version === this.writtenVersion) return;
    this.writtenVersion = version;
    this.writeTail();
    const isCheckpointDue = agreed.tick >= this.attemptedTick + CHECKPOINT_INTERVAL_TICKS;
    if (isCheckpointDue && timeline.hasConfirmedSnapshot(agreed.tick)) this.writeCheckpoint(agreed.tick);
  }

  /** Skips a tail that is over the limits. As after a crash, the peer can then send the inputs back. */
  private writeTail(): void {
    if (this.sync.timeline.tick - this.storedTick > MAX_JOURNAL_TAIL_TICKS) return;
    const tail = encodeJournalTail(this.owner, this.sync.toJournalTail(this.storedTick));
    if (tail.length <= MAX_JOURNAL_TAIL_BYTES) ignoreErrors(() => this.store.writeTail(tail));
  }

  /** If the write fails, the tail still holds these inputs, and the next checkpoint tries again. */
  private writeCheckpoint(tick: number): void {
    this.attemptedTick = tick;
    const tail = this.sync.toJournalTail(tick - LOOK_BACK_TICKS);
    const bytes = encodeCheckpoint(this.owner, { tail, state: this.sync.timeline.serialize(tick) });
    const onStored = () => (this.storedTick = Math.max(this.storedTick, tick));
    ignoreErrors(() => this.store.writeCheckpoint(bytes).then(onStored, () => {}));
  }
}

function ignoreErrors(write: () => unknown): void {
  try {
    write();
  } catch {
    // A store that is full or forbidden must not end the match.
  }
}
