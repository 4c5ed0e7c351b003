import type { Game } from '../game';

/** The states of consecutive ticks. Released snapshots are reused, so a short round trip needs only a few. */
export class SnapshotLog<Snapshot> {
  private readonly kept: Snapshot[] = [];
  private readonly spare: Snapshot[] = [];
  constructor(
    private readonly game: Game<Snapshot>,
    public firstTick = 0,
  ) {}

  /** Saves the game as the state at `tick`, which is a kept tick or the next. */
  save(tick: number): void {
    this.game.save((this.kept[tick - this.firstTick] ??= this.spare.pop() ?? this.game.createSnapshot()));
  }

  at(tick: number): Snapshot {
    const snapshot = this.kept[tick - this.firstTick];
    if (snapshot === undefined) throw new Error(`The snapshot of tick ${tick} is not kept.`);
    return snapshot;
  }

  releaseBefore(tick: number): void {
    if (tick <= this.firstTick) return;
    this.spare.push(...this.kept.splice(0, tick - this.firstTick));
    this.firstTick = tick;
  }
}
