import type { Clock } from '../../../net';
import { matchResultOf, type MatchResult } from '../../sim';
import { Match, pastStatesOf, type PastState } from '../match';
import type { Replay } from './file';
import { inspect } from './keyframe';
import { Playback } from './playback';
import { ReplaySession } from './replay-session';
import { keyframeOf } from './segment';

/** A replay on the stage. */
export class ReplayMatch extends Match {
  readonly session: ReplaySession;
  override readonly isWatchOnly = true;
  /** That of the last state, unless a recorded ending outranks it. */
  private readonly trueResult: MatchResult | undefined;

  /** Throws a ReplayError if the first or the last keyframe is damaged. */
  constructor(
    readonly replay: Replay,
    clock: Clock,
  ) {
    const { header, segments, ending } = replay;
    super(header.content.rules, header.options, header.seats?.side ?? 0);
    this.names = header.names;
    const last = inspect(keyframeOf(segments[segments.length - 1], this.rules).snapshot);
    this.trueResult = ending ? undefined : matchResultOf(last);
    this.session = new ReplaySession(new Playback(replay, this.game), clock);
    this.session.onUpdated = () => (this.ending = this.session.isAtEnd ? ending : undefined);
  }

  /** As it was recorded: between keyframes, another simulation may come to another. */
  override get result(): MatchResult | undefined {
    return this.trueResult && this.session.tick >= this.trueResult.tick ? this.trueResult : undefined;
  }

  get keyframes(): PastState[] {
    return pastStatesOf(this.replay);
  }

  /** Whether the motion between keyframes has been seen to differ from what was recorded. */
  get isApproximate(): boolean {
    return this.session.playback.strayTick !== undefined;
  }

  /** A saved game is an offline match that has not ended. */
  get isResumable(): boolean {
    return this.replay.header.seats !== undefined && !this.trueResult && !this.replay.ending;
  }

  setPaused(isPaused: boolean): void {
    this.session.isHeld = isPaused;
  }
}
