import type { ConfirmedTickHandler } from '../../../net';
import { clamp, type Ticks } from '../../fixed';
import { hashSnapshot, restoreWorld, Snapshot } from '../../sim';
import type { SiegeGame } from '../siege-game';
import type { Replay } from './file';
import { NO_INPUTS, type Move } from './moves';
import { keyframeOf, movesOf, startOf } from './segment';

/**
 * Runs a replay's commands on a game, with no clock. Where the game does not do what the recording did, it
 * snaps to the next keyframe. A damaged segment throws a ReplayError when it is reached.
 */
export class Playback {
  /** The first tick that was seen not to follow from the one before. */
  strayTick: Ticks | undefined;
  onTick: ConfirmedTickHandler<Snapshot> | undefined;
  /** The segment that holds the next tick, and its moves once they are unpacked. */
  private next = 0;
  private moves: Move[] | undefined;
  private readonly snapshot = new Snapshot();

  constructor(
    readonly replay: Replay,
    private readonly game: SiegeGame,
  ) {
    this.jumpTo(0);
  }

  get tick(): Ticks {
    return this.game.world.tick;
  }

  get firstTick(): Ticks {
    return this.replay.segments[0].endTick;
  }

  get lastTick(): Ticks {
    return this.replay.segments[this.replay.segments.length - 1].endTick;
  }

  /** One tick on, or over a stretch that was not recorded. Does nothing at the end. */
  advance(): void {
    const { game, snapshot } = this;
    const segment = this.replay.segments.at(this.next);
    if (!segment) return;
    const move: Move | undefined = (this.moves ??= movesOf(segment))[this.tick - startOf(segment)];
    const nextTick = this.tick + 1;
    if (move) game.advance(move.inputs);
    game.save(snapshot);
    let hash = hashSnapshot(snapshot);
    if (hash !== move?.hash) this.strayTick ??= nextTick;

    if (!move || this.tick === segment.endTick) {
      const keyframe = keyframeOf(segment, game.rules).snapshot;
      if (hashSnapshot(keyframe) !== hash) {
        this.strayTick ??= this.tick;
        game.load(keyframe);
        game.save(snapshot);
        hash = hashSnapshot(snapshot);
      }
      this.moveOnTo(this.next + 1);
    }
    this.onTick?.(this.tick, snapshot, move?.inputs ?? NO_INPUTS, hash);
  }

  /** Goes to a tick from the nearest known state before it, unseen by the game's watcher. It can be cut short. */
  seek(wantedTick: Ticks, hasTime = () => true): void {
    const { game } = this;
    const { watcher } = game;
    const tick = clamp(wantedTick, this.firstTick, this.lastTick);
    const nearest = this.replay.segments.findLastIndex(({ endTick }) => endTick <= tick);
    game.watcher = undefined;
    try {
      if (tick < this.tick || nearest >= this.next) this.jumpTo(nearest);
      while (this.tick < tick && hasTime()) this.advance();
    } finally {
      game.watcher = watcher;
    }
  }

  private jumpTo(index: number): void {
    restoreWorld(this.game.world, keyframeOf(this.replay.segments[index], this.game.rules).snapshot);
    this.moveOnTo(index + 1);
  }

  private moveOnTo(index: number): void {
    this.next = index;
    this.moves = undefined;
  }
}
