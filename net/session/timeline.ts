import type { Hash } from '../../src/fixed/hash';
import { PLAYERS, type Game, type Inputs, type Player } from '../game';
import { HashLog } from './hash-log';
import { InputLog } from './input-log';
import type { ConfirmedHandler } from './session';
import { SnapshotLog } from './snapshot-log';

/** The tick that a game is at, where that is not 0. */
export interface Start {
  tick: number;
  chainedHash?: Hash;
  /** Where each input log begins, if before that tick. */
  firstInputTicks?: readonly [number, number];
}

/** A game's recent past and predicted present: the rollback itself, with no clock and no network. */
export class Timeline<Snapshot> {
  readonly startTick: number;
  readonly inputs: readonly [InputLog, InputLog];
  readonly hashes: HashLog;
  readonly snapshots: SnapshotLog<Snapshot>;
  private presentTick: number;
  private gameTick: number;
  private firstMispredictedTick = Infinity;

  constructor(
    private readonly game: Game<Snapshot>,
    private readonly onConfirmed?: ConfirmedHandler<Snapshot>,
    { tick, chainedHash, firstInputTicks = [tick, tick] }: Start = { tick: 0 },
  ) {
    this.startTick = this.presentTick = this.gameTick = tick;
    this.inputs = [new InputLog(firstInputTicks[0]), new InputLog(firstInputTicks[1])];
    this.snapshots = new SnapshotLog(game, tick);
    this.snapshots.save(tick);
    this.hashes = new HashLog(tick, game.hash(this.snapshots.at(tick)), chainedHash);
  }

  get tick(): number {
    return this.presentTick;
  }

  /** Whether the game is still in the past, as `correct` ran out of time. */
  get isMidRollback(): boolean {
    return this.gameTick < this.presentTick;
  }

  get confirmedTick(): number {
    return this.hashes.lastTick;
  }

  /** Takes a player's next input, which may be for a tick that has already run on a prediction. */
  addInput(player: Player, input: Uint8Array): void {
    const tick = this.inputs[player].endTick;
    this.inputs[player].append(input);
    if (tick >= this.startTick && tick < this.tick && input.length > 0) {
      this.firstMispredictedTick = Math.min(this.firstMispredictedTick, tick);
    }
  }

  advance(): void {
    this.game.advance(this.inputsAt(this.gameTick));
    this.snapshots.save(++this.gameTick);
    this.presentTick = Math.max(this.presentTick, this.gameTick);
  }

  /**
   * Reruns the game from the first wrong prediction, if any, and returns how many ticks it went back.
   * Once `isTimeUp` after a tick, it leaves the rest to the next call.
   */
  correct(isTimeUp = () => false): number {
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
    return isWrong ? this.presentTick - wrongTick : 0;
  }

  /** Hashes each tick that is now final: its inputs are all known, and it has been run with them. */
  confirm(): void {
    const [left, right] = this.inputs;
    const finalTick = Math.min(this.gameTick, left.endTick, right.endTick, this.firstMispredictedTick);
    for (let tick = this.confirmedTick + 1; tick <= finalTick; tick++) {
      const snapshot = this.snapshots.at(tick);
      this.hashes.append(this.game.hash(snapshot));
      this.onConfirmed?.(tick, snapshot, this.inputsAt(tick - 1), this.hashes.stateHashAt(tick));
    }
  }

  /** Runs a tick that nothing can change, and keeps nothing from before it. */
  runFinal(inputs: Inputs): void {
    for (const player of PLAYERS) this.addInput(player, inputs[player]);
    this.runTo(this.tick + 1, Infinity);
    for (const log of this.inputs) log.forget();
  }

  /** Runs on with the inputs at hand, keeping only the snapshots from `keptTick` on. */
  runTo(tick: number, keptTick: number): void {
    this.correct();
    this.confirm();
    while (this.tick < tick) {
      this.advance();
      this.confirm();
      this.snapshots.releaseBefore(Math.min(keptTick, this.confirmedTick));
    }
  }

  /** Runs and confirms all that follows a kept tick anew. */
  rerunFrom(tick: number): void {
    this.hashes.dropAfter(tick);
    if (tick < this.tick) this.firstMispredictedTick = tick;
    this.correct();
    this.confirm();
  }

  /** Whether a tick is confirmed, and its snapshot still kept. */
  holdsFinal(tick: number): boolean {
    return tick >= this.snapshots.firstTick && tick <= this.confirmedTick;
  }

  hashAt(tick: number): Hash | undefined {
    return this.hashes.holds(tick) ? this.hashes.stateHashAt(tick) : undefined;
  }

  serialize(tick: number): Uint8Array {
    return this.game.serialize(this.snapshots.at(tick));
  }

  private inputsAt(tick: number): Inputs {
    return [this.inputs[0].at(tick), this.inputs[1].at(tick)];
  }
}
