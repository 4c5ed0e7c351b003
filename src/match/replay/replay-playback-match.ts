import type { Clock } from '../../../net';
import { matchResultOf, type MatchResult } from '../../sim';
import { Match, keyframesOfReplay, type PackedKeyframe } from '../match';
import type { Replay } from './file';
import { loadScratchWorld } from './keyframe';
import { ReplayPlayback } from './playback';
import { ReplaySession } from './replay-session';
import { readSegmentKeyframe } from './segment';

/** A Match that shows a replay. */
export class ReplayPlaybackMatch extends Match {
  readonly session: ReplaySession;
  override readonly isWatchOnly = true;
  /** The result in the replay's last keyframe. Undefined if a recorded ending outranks it. */
  private readonly recordedResult: MatchResult | undefined;

  /** Throws a ReplayError if the first or the last keyframe is damaged. */
  constructor(
    readonly replay: Replay,
    clock: Clock,
  ) {
    const { header, segments, ending } = replay;
    super(header.content.rules, header.options, header.seats?.side ?? 0);
    this.names = header.names;
    const last = loadScratchWorld(readSegmentKeyframe(segments[segments.length - 1], this.rules).snapshot);
    this.recordedResult = ending ? undefined : matchResultOf(last);
    this.session = new ReplaySession(new ReplayPlayback(replay, this.game), clock);
    this.session.onUpdated = () => (this.ending = this.session.isAtEnd ? ending : undefined);
  }

  /** The recorded result. The world's own is ignored, as a newer simulation may reach another between keyframes. */
  override get result(): MatchResult | undefined {
    return this.recordedResult && this.session.tick >= this.recordedResult.tick
      ? this.recordedResult
      : undefined;
  }

  get keyframes(): PackedKeyframe[] {
    return keyframesOfReplay(this.replay);
  }

  /** Whether the motion between keyframes has been seen to differ from what was recorded. */
  get isApproximate(): boolean {
    return this.session.playback.divergedTick !== undefined;
  }

  /** Whether the replay is a saved game: an offline match that has not ended. */
  get isResumable(): boolean {
    return this.replay.header.seats !== undefined && !this.recordedResult && !this.replay.ending;
  }

  setPaused(isPaused: boolean): void {
    this.session.isPausedByDialog = isPaused;
  }
}
