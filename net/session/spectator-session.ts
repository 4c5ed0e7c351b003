import { ConditionTimer } from '../clock';
import type { TickInputs } from '../game';
import { MAX_SPECTATOR_BACKLOG_TICKS, TICK_MS } from './limits';
import { sessionStatsWithoutPeer, ReadOnlySessionBase } from './session';
import type { GameSession, PeerlessSessionOptions, SessionStats } from './session';
import { RollbackTimeline } from './timeline';

/** The backlog to aim for: enough to outlast a batch of 250 ms that arrives late. */
const BUFFER_TICKS = 24;
const FAR_BEHIND_TICKS = 4 * BUFFER_TICKS;
const CATCH_UP_MS_PER_UPDATE = 8;

/** The backlog's average moves slowly enough that a batch's arrival does not visibly change the pace. */
const BACKLOG_SMOOTHING = 1 / 32;
const SLOWDOWN_PER_MISSING_TICK = 0.005;
const MAX_SPEEDUP = 0.2;

/** Plays ticks that the players have agreed on, at an even pace however they arrive. */
export class SpectatorSession<Snapshot> extends ReadOnlySessionBase<Snapshot> implements GameSession {
  state: 'waiting' | 'running' | 'stalled' = 'waiting';
  private readonly silenceTimer = new ConditionTimer(this.clock);
  private readonly bufferingTimer = new ConditionTimer(this.clock);
  private readonly backlog: TickInputs[] = [];
  private averageBacklogTicks = BUFFER_TICKS;
  private isCatchingUp = false;
  private stalledTicks = 0;

  constructor({ game, tick = 0, clock, onConfirmed }: PeerlessSessionOptions<Snapshot>) {
    super(new RollbackTimeline(game, onConfirmed, { tick }), clock);
  }

  /** The tick that the inputs fed so far lead to. */
  get fedTick(): number {
    return this.tick + this.backlog.length;
  }

  get stats(): SessionStats {
    return { ...sessionStatsWithoutPeer(this.tick), stalledTicks: this.stalledTicks };
  }

  /** Time since the last `feed`. */
  get silenceMs(): number {
    return this.silenceTimer.elapsedMs;
  }

  queueInput(): boolean {
    return false;
  }

  /** Appends the inputs of tick `fedTick`. False if the backlog is full: start again from a newer state. */
  feed(inputs: TickInputs): boolean {
    if (this.backlog.length >= MAX_SPECTATOR_BACKLOG_TICKS) return false;
    this.silenceTimer.update(false);
    this.backlog.push(inputs);
    return true;
  }

  update(): void {
    this.silenceTimer.update(true);
    this.bufferingTimer.update(this.state !== 'running' && this.backlog.length > 0);
    this.catchUp();
    this.pacer.runDueTicks(() => this.runTick());
  }

  private catchUp(): void {
    this.isCatchingUp ||= this.backlog.length > FAR_BEHIND_TICKS;
    const untilMs = this.clock() + CATCH_UP_MS_PER_UPDATE;
    while (this.isCatchingUp && this.clock() < untilMs) {
      this.isCatchingUp = this.backlog.length > BUFFER_TICKS;
      if (this.isCatchingUp) this.playNext();
      this.averageBacklogTicks = BUFFER_TICKS;
      this.pacer.restart();
    }
  }

  private runTick(): void {
    const { length } = this.backlog;
    // The last ticks of a match never fill the buffer, so buffering also ends after a time.
    if (length >= BUFFER_TICKS || this.bufferingTimer.elapsedMs >= BUFFER_TICKS * TICK_MS)
      this.state = 'running';
    if (length === 0 && this.state === 'running') this.state = 'stalled';
    if (this.state === 'stalled') this.stalledTicks++;
    if (this.state !== 'running') return;
    this.playNext();
    this.averageBacklogTicks += (length - this.averageBacklogTicks) * BACKLOG_SMOOTHING;
    const slowdown = (BUFFER_TICKS - this.averageBacklogTicks) * SLOWDOWN_PER_MISSING_TICK;
    this.pacer.slowdown = Math.max(slowdown, -MAX_SPEEDUP);
  }

  private playNext(): void {
    const inputs = this.backlog.shift();
    if (inputs) this.timeline.advanceConfirmed(inputs);
  }
}
