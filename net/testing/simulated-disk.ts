import type { Random } from '../../src/fixed/random';
import type { JournalStore, SavedJournal } from '../session/journal';
import type { SimulatedNetwork } from './simulated-network';

const FLUSH_INTERVAL_MS = 5000;
const SLOWEST_CHECKPOINT_MS = 3000;

/** A browser's storage: checkpoints are slow and may fail, and a tail reaches the disk only now and then. */
export class SimulatedDisk implements JournalStore {
  saved: SavedJournal = {};
  private flushed: SavedJournal = {};
  private flushedAtMs = 0;
  private pending: object | undefined;

  constructor(
    private readonly network: SimulatedNetwork,
    private readonly random: Random,
  ) {}

  writeTail(bytes: Uint8Array): void {
    this.saved.tail = bytes;
    if (this.network.clock() - this.flushedAtMs >= FLUSH_INTERVAL_MS) this.flush();
  }

  /** No real promise, which could not settle while a simulated match runs. */
  writeCheckpoint(bytes: Uint8Array): PromiseLike<void> {
    const fate = this.random.pick(['stored', 'stored', 'stored', 'stored unbeknown', 'failed'] as const);
    const write = (this.pending = {});
    const then = (onStored: () => void, onFailed: () => void) =>
      this.network.after(this.random.below(SLOWEST_CHECKPOINT_MS), () => {
        if (this.pending !== write) return;
        if (fate === 'failed') return onFailed();
        this.saved.checkpoint = bytes;
        if (fate === 'stored') onStored();
      });
    return { then } as PromiseLike<void>;
  }

  flush(): void {
    this.flushed = { ...this.saved };
    this.flushedAtMs = this.network.clock();
  }

  /** A crash also loses the tail's last seconds, and perhaps the newest checkpoint. */
  close(isCrash: boolean): void {
    this.pending = undefined;
    if (!isCrash) return;
    const { checkpoint } = this.random.pick([this.saved, this.flushed]);
    this.saved = { checkpoint, tail: this.flushed.tail };
    this.flush();
  }
}
