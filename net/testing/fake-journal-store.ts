import type { SeededRandom } from '../../src/fixed/random';
import type { JournalStore, SavedJournal } from '../session/journal';
import type { SimulatedNetwork } from './simulated-network';

const FLUSH_INTERVAL_MS = 5000;
const MAX_CHECKPOINT_WRITE_MS = 3000;

/** Simulates a browser's storage: checkpoints are slow and may fail, and the tail is flushed only at times. */
export class FakeJournalStore implements JournalStore {
  saved: SavedJournal = {};
  private flushed: SavedJournal = {};
  private flushedAtMs = 0;
  private pendingWrite: object | undefined;

  constructor(
    private readonly network: SimulatedNetwork,
    private readonly random: SeededRandom,
  ) {}

  writeTail(bytes: Uint8Array): void {
    this.saved.tail = bytes;
    if (this.network.clock() - this.flushedAtMs >= FLUSH_INTERVAL_MS) this.flush();
  }

  /** Returns a bare thenable, as a real promise could not settle while the synchronous simulation runs. */
  writeCheckpoint(bytes: Uint8Array): PromiseLike<void> {
    const outcome = this.random.pick(['stored', 'stored', 'stored', 'never settles', 'failed'] as const);
    const write = (this.pendingWrite = {});
    const then = (onStored: () => void, onFailed: () => void) =>
      this.network.after(this.random.below(MAX_CHECKPOINT_WRITE_MS), () => {
        if (this.pendingWrite !== write) return;
        if (outcome === 'failed') return onFailed();
        this.saved.checkpoint = bytes;
        if (outcome === 'stored') onStored();
      });
    return { then } as PromiseLike<void>;
  }

  flush(): void {
    this.flushed = { ...this.saved };
    this.flushedAtMs = this.network.clock();
  }

  /** Abandons the write in progress. A crash also loses the unflushed tail, and perhaps the newest checkpoint. */
  close(isCrash: boolean): void {
    this.pendingWrite = undefined;
    if (!isCrash) return;
    const { checkpoint } = this.random.pick([this.saved, this.flushed]);
    this.saved = { checkpoint, tail: this.flushed.tail };
    this.flush();
  }
}
