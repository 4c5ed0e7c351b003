import type { ConfirmedTickHandler } from '../../../net';
import { clamp, type Ticks } from '../../fixed';
import { hashSnapshot, restoreWorld, Snapshot } from '../../sim';
import { SimRollbackAdapter } from '../sim-rollback-adapter';
import type { Replay } from './file';
import { NO_INPUTS, readSegmentKeyframe, decodeReplaySegmentTicks, replaySegmentStartTick } from './segment';
import type { RecordedTick } from './segment';
import type { ReplayHeader } from './header';
import { ReplayRecorder } from './recorder';

/**
 * Runs a replay's commands on a game, with no clock. If the game diverges from the recording, it snaps to the next
 * keyframe. A damaged segment throws a ReplayError when it is reached.
 */
export class ReplayPlayback {
  /** The first tick at which the game was seen to differ from the recording. */
  divergedTick: Ticks | undefined;
  onTick: ConfirmedTickHandler<Snapshot> | undefined;
  /** The index of the segment that holds the next tick. */
  private next = 0;
  private ticks: RecordedTick[] | undefined;
  private readonly snapshot = new Snapshot();

  constructor(
    readonly replay: Replay,
    private readonly game: SimRollbackAdapter,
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
    return this.replay.segments.at(-1)!.endTick;
  }

  /** Runs one tick, or skips a stretch that was not recorded. Does nothing at the end of the replay. */
  advance(): void {
    const { game, snapshot } = this;
    const segment = this.replay.segments.at(this.next);
    if (!segment) return;
    const recorded: RecordedTick | undefined = (this.ticks ??= decodeReplaySegmentTicks(segment))[
      this.tick - replaySegmentStartTick(segment)
    ];
    const nextTick = this.tick + 1;
    if (recorded) game.advance(recorded.inputs);
    game.save(snapshot);
    let hash = hashSnapshot(snapshot);
    if (hash !== recorded?.hash) this.divergedTick ??= nextTick;

    if (!recorded || this.tick === segment.endTick) {
      const keyframe = readSegmentKeyframe(segment, game.rules).snapshot;
      if (hashSnapshot(keyframe) !== hash) {
        this.divergedTick ??= this.tick;
        game.load(keyframe);
        game.save(snapshot);
        hash = hashSnapshot(snapshot);
      }
      this.moveOnTo(this.next + 1);
    }
    this.onTick?.(this.tick, snapshot, recorded?.inputs ?? NO_INPUTS, hash);
  }

  /** Runs to a tick from the nearest state before it, with the game's observer detached. Stops early if `hasTime` fails. */
  seek(wantedTick: Ticks, hasTime = () => true): void {
    const { game } = this;
    const { observer } = game;
    const tick = clamp(wantedTick, this.firstTick, this.lastTick);
    const nearest = this.replay.segments.findLastIndex(({ endTick }) => endTick <= tick);
    game.observer = undefined;
    try {
      if (tick < this.tick || nearest >= this.next) this.jumpTo(nearest);
      while (this.tick < tick && hasTime()) this.advance();
    } finally {
      game.observer = observer;
    }
  }

  private jumpTo(index: number) {
    restoreWorld(this.game.world, readSegmentKeyframe(this.replay.segments[index], this.game.rules).snapshot);
    this.moveOnTo(index + 1);
  }

  private moveOnTo(index: number) {
    this.next = index;
    this.ticks = undefined;
  }
}

/** A recorder that holds a replay up to `tick`, and is ready to record new play from there. */
export function branchReplayAt(replay: Replay, tick: Ticks, header: ReplayHeader): ReplayRecorder {
  const segments = replay.segments.filter(({ endTick }) => endTick <= tick);
  const recorder = new ReplayRecorder(header, { segments });
  const playback = new ReplayPlayback(replay, new SimRollbackAdapter(header.content.rules));
  playback.seek(recorder.lastTick);
  playback.onTick = recorder.record;
  playback.seek(tick);
  return recorder;
}
