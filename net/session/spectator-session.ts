import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import type { Game, Inputs } from '../game';
import { MAX_BACKLOG_TICKS, TICK_MS } from './limits';
import { Pacer } from './pacer';
import {
  soloStats,
  type ConfirmedHandler,
  type Session,
  type SessionState,
  type SessionStats,
} from './session';
import { Stopwatch } from './stopwatch';
import { Timeline } from './timeline';

export interface SpectatorOptions<Snapshot> {
  /** In its state of `tick`. */
  game: Game<Snapshot>;
  tick: number;
  clock: Clock;
  onConfirmed?: ConfirmedHandler<Snapshot>;
}

/** Outlasts a batch of 250 ms that comes as late again. */
const BUFFER_TICKS = 24;
const FAR_BEHIND_TICKS = 4 * BUFFER_TICKS;
const CATCH_UP_MS_PER_UPDATE = 8;

/** Slow enough that the coming of a batch does not show in the pace. */
const BACKLOG_SMOOTHING = 1 / 32;
const STRETCH_PER_TICK_SHORT = 0.005;
const MAX_STRETCH = 0.2;

/** Plays ticks that the players have agreed on, at an even pace however they arrive. */
export class SpectatorSession<Snapshot> implements Session {
  state: Extract<SessionState, 'waiting' | 'running' | 'stalled'> = 'waiting';
  private readonly timeline: Timeline<Snapshot>;
  private readonly clock: Clock;
  private readonly pacer: Pacer;
  private readonly silence: Stopwatch;
  private readonly buffering: Stopwatch;
  private readonly backlog: Inputs[] = [];
  private usualBacklogTicks = BUFFER_TICKS;
  private isCatchingUp = false;
  private stalledTicks = 0;

  constructor({ game, tick, clock, onConfirmed }: SpectatorOptions<Snapshot>) {
    this.timeline = new Timeline(game, onConfirmed, { tick });
    this.clock = clock;
    this.pacer = new Pacer(clock);
    this.silence = new Stopwatch(clock);
    this.buffering = new Stopwatch(clock);
  }

  get tick(): number {
    return this.timeline.tick;
  }

  get confirmedTick(): number {
    return this.tick;
  }

  /** The tick that the inputs fed so far lead to. */
  get fedTick(): number {
    return this.tick + this.backlog.length;
  }

  get tickFraction(): number {
    return this.state === 'running' ? this.pacer.tickFraction : 1;
  }

  get stats(): SessionStats {
    return { ...soloStats(this.tick), stalledTicks: this.stalledTicks };
  }

  /** Time since the last `feed`. */
  get silenceMs(): number {
    return this.silence.elapsedMs;
  }

  hashAt(tick: number): Hash | undefined {
    return this.timeline.hashAt(tick);
  }

  queueInput(): boolean {
    return false;
  }

  /** Appends the inputs of tick `fedTick`. False if the backlog is full: start again from a newer state. */
  feed(inputs: Inputs): boolean {
    if (this.backlog.length >= MAX_BACKLOG_TICKS) return false;
    this.silence.update(false);
    this.backlog.push(inputs);
    return true;
  }

  update(): void {
    this.silence.update(true);
    this.buffering.update(this.state !== 'running' && this.backlog.length > 0);
    this.catchUp();
    this.pacer.runDueTicks(() => this.runTick());
  }

  private catchUp(): void {
    this.isCatchingUp ||= this.backlog.length > FAR_BEHIND_TICKS;
    const untilMs = this.clock() + CATCH_UP_MS_PER_UPDATE;
    while (this.isCatchingUp && this.clock() < untilMs) {
      this.isCatchingUp = this.backlog.length > BUFFER_TICKS;
      if (this.isCatchingUp) this.playNext();
      this.usualBacklogTicks = BUFFER_TICKS;
      this.pacer.restart();
    }
  }

  private runTick(): void {
    const { length } = this.backlog;
    // The last ticks of a match never fill the buffer, so time alone can end the wait.
    if (length >= BUFFER_TICKS || this.buffering.elapsedMs >= BUFFER_TICKS * TICK_MS) this.state = 'running';
    if (length === 0 && this.state === 'running') this.state = 'stalled';
    if (this.state === 'stalled') this.stalledTicks++;
    if (this.state !== 'running') return;
    this.playNext();
    this.usualBacklogTicks += (length - this.usualBacklogTicks) * BACKLOG_SMOOTHING;
    const stretch = (BUFFER_TICKS - this.usualBacklogTicks) * STRETCH_PER_TICK_SHORT;
    this.pacer.stretch = Math.max(stretch, -MAX_STRETCH);
  }

  private playNext(): void {
    const inputs = this.backlog.shift();
    if (inputs) this.timeline.runFinal(inputs);
  }
}
