import type { Hash } from '../../src/fixed/hash';
import type { Game, Inputs, Player } from '../game';
import { HashLog } from './hash-log';
import { InputLog } from './input-log';
import type { ConfirmedHandler } from './session';
import { SnapshotLog } from './snapshot-log';

/** A game's recent past and predicted present: the rollback itself, with no clock and no network. */
export class Timeline<Snapshot> {
  readonly inputs = [new InputLog(), new InputLog()] as const;
  readonly hashes = new HashLog();
  readonly snapshots: SnapshotLog<Snapshot>;
  private currentTick = 0;
  private firstMispredictedTick = Infinity;

  constructor(
    private readonly game: Game<Snapshot>,
    private readonly onConfirmed?: ConfirmedHandler<Snapshot>,
  ) {
    this.snapshots = new SnapshotLog(game);
    this.snapshots.save(0);
    this.hashes.append(game.hash(this.snapshots.at(0)));
  }

  get tick(): number {
    return this.currentTick;
  }

  get confirmedTick(): number {
    return this.hashes.lastTick;
  }

  /** Takes a player's next input, which may be for a tick that has already run on a prediction. */
  addInput(player: Player, input: Uint8Array): void {
    const tick = this.inputs[player].endTick;
    this.inputs[player].append(input);
    if (tick < this.tick && input.length > 0) {
      this.firstMispredictedTick = Math.min(this.firstMispredictedTick, tick);
    }
  }

  advance(): void {
    this.game.advance(this.inputsAt(this.currentTick));
    this.snapshots.save(++this.currentTick);
  }

  /** Reruns the game from the first wrong prediction, if any, and returns how many ticks that took. */
  correct(): number {
    const presentTick = this.tick;
    const wrongTick = this.firstMispredictedTick;
    if (wrongTick >= presentTick) return 0;
    this.firstMispredictedTick = Infinity;
    this.game.load(this.snapshots.at(wrongTick));
    this.currentTick = wrongTick;
    while (this.tick < presentTick) this.advance();
    return presentTick - wrongTick;
  }

  /** Hashes each tick that is now final: its inputs are all known, and it has been run with them. */
  confirm(): void {
    const [left, right] = this.inputs;
    const finalTick = Math.min(this.tick, left.endTick, right.endTick, this.firstMispredictedTick);
    for (let tick = this.confirmedTick + 1; tick <= finalTick; tick++) {
      const snapshot = this.snapshots.at(tick);
      this.hashes.append(this.game.hash(snapshot));
      this.onConfirmed?.(tick, snapshot, this.inputsAt(tick - 1), this.hashes.stateHashAt(tick));
    }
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
