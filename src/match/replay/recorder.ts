import type { ConfirmedTickHandler, TickInputs } from '../../../net';
import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { createWorld, matchResultOf, saveWorld, Snapshot, type MatchResult } from '../../sim';
import { UNCONFIRMED, type Ending } from '../match';
import { encodeReplay, type Replay } from './file';
import type { Header } from './header';
import { encodeKeyframe, inspect } from './keyframe';
import { KEYFRAME_TICKS, MAX_TICKS } from './limits';
import { encodeMoves, NO_INPUTS, type Move } from './moves';
import { keyframeOf, movesOf, startOf, type Segment } from './segment';

/** Long enough to see the loser's fort come down. */
const AFTERMATH_TICKS: Ticks = 4 * TICKS_PER_SECOND;

/** Turns a match's confirmed ticks into a replay. */
export class Recorder {
  ending: Ending | undefined;
  /** While this is false, a result that the world shows is stored as unconfirmed. */
  isResultAgreed = true;
  /** Called at each keyframe, at a rewind that loses one, at the end, and on `flush`. */
  onChange: (() => void) | undefined;
  private readonly sealed: Segment[];
  /** Since the last segment, and the state that they led to. */
  private moves: Move[] = [];
  private readonly latest = new Snapshot();
  /** Past its end a recording takes no keyframes, and keeps inputs for `inputsAt` alone. */
  private isClosed = false;
  private unpacked: { segment: Segment; moves: Move[] } | undefined;

  /** With `earlier`, it goes on from that recording's last keyframe, and may throw a ReplayError. */
  constructor(
    readonly header: Header,
    earlier?: Omit<Replay, 'header'>,
  ) {
    const { rules } = header.content;
    this.sealed = [...(earlier?.segments ?? [])];
    this.ending = earlier?.ending;
    if (earlier) this.keep(keyframeOf(this.lastSegment, rules).snapshot);
    else {
      saveWorld(createWorld(rules, header.options), this.latest);
      this.sealed.push(this.pack(0));
    }
    this.isClosed = this.ending !== undefined || this.hasRunItsCourse();
  }

  get lastTick(): Ticks {
    return this.lastSegment.endTick + this.moves.length;
  }

  /** What the world showed at the last tick of the replay. */
  get result(): MatchResult | undefined {
    return matchResultOf(inspect(this.latest));
  }

  /** The state at the last tick of the replay, on loan. */
  get snapshot(): Snapshot {
    return this.latest;
  }

  /** A tick at or before the last one replaces all from there on. One past the next leaves a gap. */
  readonly record: ConfirmedTickHandler<Snapshot> = (tick, snapshot, inputs, hash) => {
    const hasLostKeyframe = tick <= this.lastSegment.endTick;
    if (tick <= this.lastTick) this.forgetFrom(tick);
    const isNext = this.sealed.length > 0 && tick === this.lastTick + 1;
    if (!isNext && this.isClosed) return;
    if (isNext) this.moves.push({ inputs: copyOf(inputs), hash });
    else if (this.moves.length > 0) this.seal(this.lastTick);
    if (this.isClosed) return;
    this.keep(snapshot);
    this.isClosed = tick % TICKS_PER_SECOND === 0 && this.hasRunItsCourse();
    const isKeyframe = !isNext || this.isClosed || tick % KEYFRAME_TICKS === 0;
    if (isKeyframe) this.seal(tick);
    if (isKeyframe || hasLostKeyframe) this.onChange?.();
  };

  /** The inputs that took the state from `tick` to `tick + 1`; none where nothing was recorded. */
  inputsAt(tick: Ticks): TickInputs {
    const { endTick } = this.lastSegment;
    if (tick >= endTick) return this.moves[tick - endTick]?.inputs ?? NO_INPUTS;
    const segment = this.sealed.find((each) => tick < each.endTick) ?? this.lastSegment;
    if (this.unpacked?.segment !== segment) this.unpacked = { segment, moves: movesOf(segment) };
    return this.unpacked.moves[tick - startOf(segment)]?.inputs ?? NO_INPUTS;
  }

  /** Of the keyframes that are already packed. */
  keyframeAtOrBefore(tick: Ticks): { tick: Ticks; bytes: Uint8Array } | undefined {
    const segment = this.sealed.findLast(({ endTick }) => endTick <= tick);
    return segment && { tick: segment.endTick, bytes: segment.keyframe };
  }

  /** An ending closes the recording. With none, the world's result stands. A later outcome replaces this one. */
  setOutcome(ending: Ending | undefined): void {
    this.ending = ending;
    this.isResultAgreed = true;
    if (ending && !this.isClosed && this.moves.length > 0) this.seal(this.lastTick);
    this.isClosed ||= ending !== undefined;
    this.onChange?.();
  }

  /** Has whoever keeps the recording write all of it now. */
  flush(): void {
    this.onChange?.();
  }

  /** Up to the last tick. A segment that is unchanged since the last call is the same object. */
  toReplay(): Replay {
    const tail = this.isClosed || this.moves.length === 0 ? [] : [this.pack(this.lastTick)];
    const ending = this.ending ?? (!this.isResultAgreed && this.result ? UNCONFIRMED : undefined);
    return { header: this.header, segments: [...this.sealed, ...tail], ending };
  }

  toFile(): Uint8Array {
    return encodeReplay(this.toReplay());
  }

  private get lastSegment(): Segment {
    return this.sealed[this.sealed.length - 1];
  }

  private hasRunItsCourse(): boolean {
    const world = inspect(this.latest);
    return world.tick >= Math.min((matchResultOf(world)?.tick ?? Infinity) + AFTERMATH_TICKS, MAX_TICKS);
  }

  private forgetFrom(tick: Ticks): void {
    while (this.sealed.length > 0 && tick <= this.lastSegment.endTick) {
      this.moves = movesOf(this.lastSegment);
      this.sealed.pop();
      this.isClosed = false;
      this.ending = undefined;
    }
    if (this.sealed.length > 0) this.moves.splice(tick - 1 - this.lastSegment.endTick);
  }

  private keep({ words, wordCount }: Snapshot): void {
    if (this.latest.words.length < wordCount) this.latest.words = new Int32Array(2 * wordCount);
    this.latest.words.set(words.subarray(0, wordCount));
    Object.assign(this.latest, { wordCount, views: [], structureStamp: {} });
  }

  private seal(tick: Ticks): void {
    this.sealed.push(this.pack(tick));
    this.moves = [];
  }

  private pack(endTick: Ticks): Segment {
    const { moves, latest } = this;
    return { endTick, tickCount: moves.length, moves: encodeMoves(moves), keyframe: encodeKeyframe(latest) };
  }
}

/** An input may be a view of a packet, which must not be kept alive or be written over. */
function copyOf([left, right]: TickInputs): TickInputs {
  return left.length + right.length === 0 ? NO_INPUTS : [left.slice(), right.slice()];
}
