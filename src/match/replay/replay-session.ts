import { sessionStatsWithoutPeer, type Clock, type GameSession, type SessionStats } from '../../../net';
import { HASH_HISTORY_TICKS } from '../../../net/session/limits';
import { TickPacer } from '../../../net/session/tick-pacer';
import { clamp, type Hash, type Ticks } from '../../fixed';
import type { ReplayPlayback } from './playback';
import { ReplayError } from './replay-error';

/** The time that one update may spend seeking. A longer seek continues in the next, so the page never freezes. */
const MAX_SEEK_MS = 200;

/** The GameSession for watching a replay: it runs a playback in real time, with speed, pause and seek. */
export class ReplaySession implements GameSession {
  readonly state = 'running';
  readonly silenceMs = 0;
  speed = 1;
  /** Whether the viewer has paused the replay. */
  isPaused = false;
  /** Whether an open dialog has paused the replay. Kept apart so that closing it does not undo the viewer's pause. */
  isPausedByDialog = false;
  /** The error message, if playback stopped at a damaged part. A seek clears it and tries again. */
  damage: string | undefined;
  onUpdated: (() => void) | undefined;
  private wantedTick: Ticks | undefined;
  private readonly hashes = new Map<Ticks, Hash>();
  private readonly pacer: TickPacer;
  private playedMs = 0;
  private readAtMs: number;

  constructor(
    readonly playback: ReplayPlayback,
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

  /** The target of the seek that is under way, or else the current tick. */
  get position(): Ticks {
    return this.wantedTick ?? this.tick;
  }

  get tickFraction(): number {
    return this.rate === 0 ? 1 : this.pacer.tickFraction;
  }

  get isAtEnd(): boolean {
    return this.position >= this.playback.lastTick;
  }

  /** Asks for a seek. It runs at the next update, so that dragging a slider costs one seek per update. */
  seek(tick: Ticks): void {
    this.wantedTick = clamp(tick, this.playback.firstTick, this.playback.lastTick);
    this.damage = undefined;
  }

  update(): void {
    const nowMs = this.clock();
    this.playedMs += (nowMs - this.readAtMs) * this.rate;
    this.readAtMs = nowMs;
    try {
      if (this.wantedTick !== undefined) this.continueSeek(this.wantedTick, nowMs + MAX_SEEK_MS);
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
    return this.isPaused || this.isPausedByDialog || this.isAtEnd || this.damage ? 0 : this.speed;
  }

  private continueSeek(tick: Ticks, untilMs: number) {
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
