import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import type { RollbackGame } from '../game';
import { TickPacer } from './tick-pacer';
import type { ConfirmedTickHandler, RollbackTimeline } from './timeline';

/**
 * Waiting: the peer has not been heard yet. Stalled: the prediction window is used up.
 * Recovering: a desync is being resolved. Desynced: the session has failed for good.
 */
export type SessionRunState = 'waiting' | 'running' | 'stalled' | 'paused' | 'recovering' | 'desynced';

export interface SessionStats {
  pingMs: number | undefined;
  rollbacks: number;
  lastRollbackTicks: number;
  deepestRollbackTicks: number;
  /** Ticks that fell due while the prediction window was used up. */
  stalledTicks: number;
  /** Both peers are known to have had the same states up to this tick; -1 before the first comparison. */
  agreedTick: number;
  rejectedPackets: number;
  /** All desyncs, recovered from or not. */
  desyncs: number;
}

export const ZERO_SESSION_COUNTERS = {
  rollbacks: 0,
  lastRollbackTicks: 0,
  deepestRollbackTicks: 0,
  stalledTicks: 0,
  rejectedPackets: 0,
};

export function sessionStatsWithoutPeer(tick: number): SessionStats {
  return { ...ZERO_SESSION_COUNTERS, pingMs: undefined, agreedTick: tick, desyncs: 0 };
}

/** The options of a session that has no peer. */
export interface PeerlessSessionOptions<Snapshot> {
  /** The game, in its state at `tick`, which is 0 by default. */
  game: RollbackGame<Snapshot>;
  tick?: number;
  clock: Clock;
  onConfirmed?: ConfirmedTickHandler<Snapshot>;
}

/** Advances a game in real time, with or without a peer. */
export interface GameSession {
  /** The tick that the game shows. */
  readonly tick: number;
  /** The latest tick that no rollback can change. */
  readonly confirmedTick: number;
  /** How much of the time until the next tick has passed, from 0 to 1, for drawing between ticks. */
  readonly tickFraction: number;
  readonly state: SessionRunState;
  readonly stats: SessionStats;
  /** Time since the peer was last heard. */
  readonly silenceMs: number;
  /** Queues one command for the next local input with room. False if the queue is full. */
  queueInput(command: Uint8Array): boolean;
  /** Runs whatever is due. Call every few milliseconds. */
  update(): void;
  /** Completes at once a long rollback that `update` left unfinished. */
  finishRollback?(): void;
  /** The state's hash at a confirmed tick from the last 10 seconds. */
  hashAt(tick: number): Hash | undefined;
}

/** The part of a session that only reads its timeline and its pacer. */
export abstract class ReadOnlySessionBase<Snapshot> {
  abstract readonly state: SessionRunState;
  protected readonly pacer: TickPacer;

  constructor(
    protected readonly timeline: RollbackTimeline<Snapshot>,
    protected readonly clock: Clock,
  ) {
    this.pacer = new TickPacer(clock);
  }

  get tick(): number {
    return this.timeline.tick;
  }

  get confirmedTick(): number {
    return this.timeline.confirmedTick;
  }

  get tickFraction(): number {
    return this.state === 'running' ? this.pacer.tickFraction : 1;
  }

  hashAt(tick: number): Hash | undefined {
    return this.timeline.hashAt(tick);
  }
}
