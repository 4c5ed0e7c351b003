import type { Hash } from '../../src/fixed/hash';
import { PLAYER_INDICES, type RollbackGame, type TickInputs, type PlayerIndex } from '../game';
import { HashLog } from './hash-log';
import { InputLog } from './input-log';
import { SnapshotLog } from './snapshot-log';

/** Called for each confirmed tick after the first, in order, with the inputs that led to it. `snapshot` is reused. */
export type ConfirmedTickHandler<S> = (tick: number, snapshot: S, inputs: TickInputs, hash: Hash) => void;

/** Where a timeline starts, if not at tick 0. */
export interface RollbackTimelineStart {
  tick: number;
  chainedHash?: Hash;
  /** Where each player's input log begins, if before `tick`. */
  firstInputTicks?: readonly [number, number];
}

/** A game's recent inputs, snapshots and hashes, and the rollback over them. It has no clock or network. */
export class RollbackTimeline<Snapshot> {
  readonly startTick: number;
  readonly inputs: readonly [InputLog, InputLog];
  readonly hashes: HashLog;
  readonly snapshots: SnapshotLog<Snapshot>;
  /** The newest tick that has been run. */
  tick: number;
  private gameTick: number;
  private firstMispredictedTick = Infinity;

  constructor(
    private readonly game: RollbackGame<Snapshot>,
    private readonly onConfirmed?: ConfirmedTickHandler<Snapshot>,
    { tick, chainedHash, firstInputTicks = [tick, tick] }: RollbackTimelineStart = { tick: 0 },
  ) {
    this.startTick = this.tick = this.gameTick = tick;
    this.inputs = [new InputLog(firstInputTicks[0]), new InputLog(firstInputTicks[1])];
    this.snapshots = new SnapshotLog(game, tick);
    this.snapshots.save(tick);
    this.hashes = new HashLog(tick, game.hash(this.snapshots.at(tick)), chainedHash);
  }

  /** Whether the game is behind `tick`, because `correctPredictions` ran out of time. */
  get isMidRollback(): boolean {
    return this.gameTick < this.tick;
  }

  get confirmedTick(): number {
    return this.hashes.lastTick;
  }

  /** Takes a player's next input, which may be for a tick that has already run on a prediction. */
  addInput(player: PlayerIndex, input: Uint8Array): void {
    const tick = this.inputs[player].endTick;
    this.inputs[player].append(input);
    if (tick >= this.startTick && tick < this.tick && input.length > 0)
      this.firstMispredictedTick = Math.min(this.firstMispredictedTick, tick);
  }

  advance(): void {
    this.game.advance(this.inputsAt(this.gameTick));
    this.snapshots.save(++this.gameTick);
    this.tick = Math.max(this.tick, this.gameTick);
  }

  /**
   * Reruns the game from the first wrong prediction, if any, and returns how many ticks it went back. If `isTimeUp`
   * is true after a tick, the rest is left to the next call.
   */
  correctPredictions(isTimeUp = () => false): number {
    const wrongTick = this.firstMispredictedTick;
    const isWrong = wrongTick < this.gameTick;
    this.firstMispredictedTick = Infinity;
    if (isWrong) {
      this.game.load(this.snapshots.at(wrongTick));
      this.gameTick = wrongTick;
    }
    while (this.isMidRollback) {
      this.advance();
      if (isTimeUp()) break;
    }
    return isWrong ? this.tick - wrongTick : 0;
  }

  /** Hashes and reports each tick that has now been run with every player's real input. */
  confirm(): void {
    const [log0, log1] = this.inputs;
    const lastTick = Math.min(this.gameTick, log0.endTick, log1.endTick, this.firstMispredictedTick);
    for (let tick = this.confirmedTick + 1; tick <= lastTick; tick++) {
      const snapshot = this.snapshots.at(tick);
      this.hashes.append(this.game.hash(snapshot));
      this.onConfirmed?.(tick, snapshot, this.inputsAt(tick - 1), this.hashes.stateHashAt(tick));
    }
  }

  /** Runs one tick whose inputs are all known, and drops the history before it. */
  advanceConfirmed(inputs: TickInputs): void {
    for (const player of PLAYER_INDICES) this.addInput(player, inputs[player]);
    this.runTo(this.tick + 1, Infinity);
    for (const log of this.inputs) log.clear();
  }

  /** Runs and confirms ticks up to `tick`, releasing the snapshots before `retainFromTick`. */
  runTo(tick: number, retainFromTick: number): void {
    this.correctPredictions();
    this.confirm();
    while (this.tick < tick) {
      this.advance();
      this.confirm();
      this.snapshots.releaseBefore(Math.min(retainFromTick, this.confirmedTick));
    }
  }

  /** Loads the snapshot of `tick`, then reruns and confirms all later ticks again. */
  rerunFrom(tick: number): void {
    this.hashes.dropAfter(tick);
    if (tick < this.tick) this.firstMispredictedTick = tick;
    this.correctPredictions();
    this.confirm();
  }

  hasConfirmedSnapshot(tick: number): boolean {
    return tick >= this.snapshots.firstTick && tick <= this.confirmedTick;
  }

  hashAt(tick: number): Hash | undefined {
    return this.hashes.has(tick) ? this.hashes.stateHashAt(tick) : undefined;
  }

  serialize(tick: number): Uint8Array {
    return this.game.serialize(this.snapshots.at(tick));
  }

  private inputsAt(tick: number): TickInputs {
    return [this.inputs[0].at(tick), this.inputs[1].at(tick)];
  }
}
