import { sessionStatsWithoutPeer, type Clock, type GameSession, type SessionStats } from '../../../net';
import { HASH_HISTORY_TICKS } from '../../../net/session/limits';
import { TickPacer } from '../../../net/session/tick-pacer';
import { clamp, type Hash, type Ticks } from '../../fixed';
import type { Playback } from './playback';
import { ReplayError } from './replay-error';

/** A seek that takes longer goes on at the next update, so that a huge world cannot freeze the page. */
const LONGEST_SEEK_MS = 200;

/** Paces a playback, as a session paces a match. */
export class ReplaySession implements GameSession {
  readonly state = 'running';
  readonly silenceMs = 0;
  speed = 1;
  /** By the viewer. */
  isPaused = false;
  /** By a dialog, which must not undo the viewer's own pause when it closes. */
  isHeld = false;
  /** Why the playback stopped, if it came to a damaged part. A seek tries again. */
  damage: string | undefined;
  onUpdated: (() => void) | undefined;
  private wantedTick: Ticks | undefined;
  private readonly hashes = new Map<Ticks, Hash>();
  private readonly pacer: TickPacer;
  private playedMs = 0;
  private readAtMs: number;

  constructor(
    readonly playback: Playback,
    private readonly clock: Clock,
  ) {
    this.readAtMs = clock();
    this.pacer = new TickPacer(() => this.playedMs + (clock() - this.readAtMs) * this.rate);
    playback.onTick = (tick, _snapshot, _inputs, hash) => {
      this.hashes.set(tick, hash).delete(tick - HASH_HISTORY_TICKS - 1);
    };
  }

  get tick(): Ticks {
    return this.playback.tick;
  }

  get confirmedTick(): Ticks {
    return this.tick;
  }

  get stats(): SessionStats {
    return sessionStatsWithoutPeer(this.tick);
  }

  /** Where the viewer has asked to be, which is the tick on show unless a seek is under way. */
  get position(): Ticks {
    return this.wantedTick ?? this.tick;
  }

  get tickFraction(): number {
    return this.rate === 0 ? 1 : this.pacer.tickFraction;
  }

  get isAtEnd(): boolean {
    return this.position >= this.playback.lastTick;
  }

  /** Done at the next update, so that a dragged slider costs one seek for each. */
  seek(tick: Ticks): void {
    this.wantedTick = clamp(tick, this.playback.firstTick, this.playback.lastTick);
    this.damage = undefined;
  }

  update(): void {
    const nowMs = this.clock();
    this.playedMs += (nowMs - this.readAtMs) * this.rate;
    this.readAtMs = nowMs;
    try {
      if (this.wantedTick !== undefined) this.goOnSeeking(this.wantedTick, nowMs + LONGEST_SEEK_MS);
      else if (this.rate > 0) this.pacer.runDueTicks(() => this.playback.advance());
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.damage = error.message;
      this.wantedTick = undefined;
    }
    this.onUpdated?.();
  }

  hashAt(tick: Ticks): Hash | undefined {
    return this.hashes.get(tick);
  }

  queueInput(): boolean {
    return false;
  }

  private get rate(): number {
    return this.isPaused || this.isHeld || this.isAtEnd || this.damage ? 0 : this.speed;
  }

  private goOnSeeking(tick: Ticks, untilMs: number): void {
    // A single step is shown like any other tick, with its effects.
    if (tick === this.tick + 1) this.playback.advance();
    else {
      this.hashes.clear();
      this.playback.seek(tick, () => this.clock() < untilMs);
    }
    if (this.tick >= tick) this.wantedTick = undefined;
    this.pacer.restart();
  }
}
