import type { ConfirmedTickHandler, TickInputs } from '../../../net';
import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { createWorld, matchResultOf, snapshotWorld, Snapshot, type MatchResult } from '../../sim';
import { UNCONFIRMED_MATCH_ENDING, type DeclaredEnding } from '../match';
import { encodeReplay, type Replay } from './file';
import type { ReplayHeader } from './header';
import { encodeKeyframe, loadScratchWorld } from './keyframe';
import { KEYFRAME_TICKS, MAX_REPLAY_TICKS } from './limits';
import { encodeRecordedTicks, NO_INPUTS, readSegmentKeyframe, decodeReplaySegmentTicks } from './segment';
import { replaySegmentStartTick, type RecordedTick, type ReplaySegment } from './segment';

/** How long recording continues after the result: long enough to see the loser's fort come down. */
const AFTERMATH_TICKS = 4 * TICKS_PER_SECOND;

/** Turns a match's confirmed ticks into a replay. */
export class ReplayRecorder {
  ending: DeclaredEnding | undefined;
  /** While this is false, a result that the world shows is stored as unconfirmed. */
  isResultAgreed = true;
  /** Called when the replay should be stored: at each keyframe, at a rewind that drops one, at the end, and on `flush`. */
  onChange: (() => void) | undefined;
  private readonly sealed: ReplaySegment[];
  /** The ticks recorded since the last finished segment. */
  private ticks: RecordedTick[] = [];
  private readonly latest = new Snapshot();
  /** Whether the replay has ended. After that no keyframes are made, and inputs are kept only for `inputsAt`. */
  private isClosed = false;
  private unpacked: { segment: ReplaySegment; ticks: RecordedTick[] } | undefined;

  /** With `earlier`, recording continues from that replay's last keyframe. Throws a ReplayError if that is damaged. */
  constructor(
    readonly header: ReplayHeader,
    earlier?: Omit<Replay, 'header'>,
  ) {
    const { rules } = header.content;
    this.sealed = [...(earlier?.segments ?? [])];
    this.ending = earlier?.ending;
    if (earlier) this.setLatest(readSegmentKeyframe(this.lastSegment, rules).snapshot);
    else {
      snapshotWorld(createWorld(rules, header.options), this.latest);
      this.sealed.push(this.pack(0));
    }
    this.isClosed = this.ending !== undefined || this.hasReachedEnd();
  }

  get lastTick(): Ticks {
    return this.lastSegment.endTick + this.ticks.length;
  }

  /** The world's result at the last tick of the replay. */
  get result(): MatchResult | undefined {
    return matchResultOf(loadScratchWorld(this.latest));
  }

  /** The state at the last tick of the replay. The next recorded tick overwrites it. */
  get snapshot(): Snapshot {
    return this.latest;
  }

  /** Records a tick. An already recorded tick replaces everything from there on; skipping ticks leaves a gap. */
  readonly record: ConfirmedTickHandler<Snapshot> = (tick, snapshot, inputs, hash) => {
    const hasLostKeyframe = tick <= this.lastSegment.endTick;
    if (tick <= this.lastTick) this.forgetFrom(tick);
    const isNext = this.sealed.length > 0 && tick === this.lastTick + 1;
    if (!isNext && this.isClosed) return;
    if (isNext) this.ticks.push({ inputs: copyOf(inputs), hash });
    else if (this.ticks.length > 0) this.seal(this.lastTick);
    if (this.isClosed) return;
    this.setLatest(snapshot);
    this.isClosed = tick % TICKS_PER_SECOND === 0 && this.hasReachedEnd();
    const isKeyframe = !isNext || this.isClosed || tick % KEYFRAME_TICKS === 0;
    if (isKeyframe) this.seal(tick);
    if (isKeyframe || hasLostKeyframe) this.onChange?.();
  };

  /** The inputs that took the state from `tick` to `tick + 1`; none where nothing was recorded. */
  inputsAt(tick: Ticks): TickInputs {
    const { endTick } = this.lastSegment;
    if (tick >= endTick) return this.ticks[tick - endTick]?.inputs ?? NO_INPUTS;
    const segment = this.sealed.find((each) => tick < each.endTick) ?? this.lastSegment;
    if (this.unpacked?.segment !== segment)
      this.unpacked = { segment, ticks: decodeReplaySegmentTicks(segment) };
    return this.unpacked.ticks[tick - replaySegmentStartTick(segment)]?.inputs ?? NO_INPUTS;
  }

  /** The latest packed keyframe at or before a tick. */
  keyframeAtOrBefore(tick: Ticks): { tick: Ticks; bytes: Uint8Array } | undefined {
    const segment = this.sealed.findLast(({ endTick }) => endTick <= tick);
    return segment && { tick: segment.endTick, bytes: segment.keyframe };
  }

  /** Sets or replaces the outcome. An ending closes the recording; undefined lets the world's result stand. */
  setOutcome(ending: DeclaredEnding | undefined): void {
    this.ending = ending;
    this.isResultAgreed = true;
    if (ending && !this.isClosed && this.ticks.length > 0) this.seal(this.lastTick);
    this.isClosed ||= ending !== undefined;
    this.onChange?.();
  }

  /** Asks the `onChange` listener to store the whole recording now. */
  flush(): void {
    this.onChange?.();
  }

  /** The replay up to the last recorded tick. A segment that is unchanged since the last call is the same object. */
  toReplay(): Replay {
    const tail = this.isClosed || this.ticks.length === 0 ? [] : [this.pack(this.lastTick)];
    const ending =
      this.ending ?? (!this.isResultAgreed && this.result ? UNCONFIRMED_MATCH_ENDING : undefined);
    return { header: this.header, segments: [...this.sealed, ...tail], ending };
  }

  toFile(): Uint8Array {
    return encodeReplay(this.toReplay());
  }

  private get lastSegment(): ReplaySegment {
    return this.sealed[this.sealed.length - 1];
  }

  private hasReachedEnd() {
    const world = loadScratchWorld(this.latest);
    const resultTick = matchResultOf(world)?.tick ?? Infinity;
    return world.tick >= Math.min(resultTick + AFTERMATH_TICKS, MAX_REPLAY_TICKS);
  }

  private forgetFrom(tick: Ticks) {
    while (this.sealed.length > 0 && tick <= this.lastSegment.endTick) {
      this.ticks = decodeReplaySegmentTicks(this.lastSegment);
      this.sealed.pop();
      this.isClosed = false;
      this.ending = undefined;
    }
    if (this.sealed.length > 0) this.ticks.splice(tick - 1 - this.lastSegment.endTick);
  }

  private setLatest({ words, wordCount }: Snapshot) {
    if (this.latest.words.length < wordCount) this.latest.words = new Int32Array(2 * wordCount);
    this.latest.words.set(words.subarray(0, wordCount));
    Object.assign(this.latest, { wordCount, views: [], structureStamp: {} });
  }

  private seal(tick: Ticks) {
    this.sealed.push(this.pack(tick));
    this.ticks = [];
  }

  private pack(endTick: Ticks): ReplaySegment {
    const { ticks, latest } = this;
    return {
      endTick,
      tickCount: ticks.length,
      moves: encodeRecordedTicks(ticks),
      keyframe: encodeKeyframe(latest),
    };
  }
}

/** Copies inputs. An input may be a view of a packet's buffer, which may be overwritten and must not be kept alive. */
function copyOf([left, right]: TickInputs): TickInputs {
  return left.length + right.length === 0 ? NO_INPUTS : [left.slice(), right.slice()];
}
