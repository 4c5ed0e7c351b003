import type { RollbackGame } from '../game';

/** The states of consecutive ticks. Released snapshots are reused, so a short round trip needs only a few. */
export class SnapshotLog<Snapshot> {
  private readonly snapshots: Snapshot[] = [];
  private readonly pool: Snapshot[] = [];

  constructor(
    private readonly game: RollbackGame<Snapshot>,
    public firstTick = 0,
  ) {}

  /** Saves the game as the state at `tick`, which must be in the log or directly after its last tick. */
  save(tick: number): void {
    this.game.save((this.snapshots[tick - this.firstTick] ??= this.pool.pop() ?? this.game.createSnapshot()));
  }

  at(tick: number): Snapshot {
    const snapshot = this.snapshots[tick - this.firstTick];
    if (snapshot === undefined) throw new Error(`The snapshot of tick ${tick} is not in the log.`);
    return snapshot;
  }

  releaseBefore(tick: number): void {
    if (tick <= this.firstTick) return;
    this.pool.push(...this.snapshots.splice(0, tick - this.firstTick));
    this.firstTick = tick;
  }
}
