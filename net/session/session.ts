import type { Hash } from '../../src/fixed/hash';
import type { Inputs } from '../game';

/**
 * Waiting: the peer has not been heard yet. Stalled: the window is used up.
 * Recovering: a desync is being looked into. Desynced is final.
 */
export type SessionState = 'waiting' | 'running' | 'stalled' | 'paused' | 'recovering' | 'desynced';

export interface SessionStats {
  pingMs: number | undefined;
  rollbacks: number;
  lastRollbackTicks: number;
  deepestRollbackTicks: number;
  /** Ticks that fell due while the window was used up. */
  stalledTicks: number;
  /** Both sides are known to have had the same states up to here; -1 before the first comparison. */
  agreedTick: number;
  rejectedPackets: number;
  /** Mended or not. */
  desyncs: number;
}

export const NO_COUNTS = {
  rollbacks: 0,
  lastRollbackTicks: 0,
  deepestRollbackTicks: 0,
  stalledTicks: 0,
  rejectedPackets: 0,
};

/** The figures of a session with no peer. */
export function soloStats(tick: number): SessionStats {
  return { ...NO_COUNTS, pingMs: undefined, agreedTick: tick, desyncs: 0 };
}

/** Called for each tick after the first, in order, with the inputs that led to it. The snapshot is on loan. */
export type ConfirmedHandler<Snapshot> = (
  tick: number,
  snapshot: Snapshot,
  inputs: Inputs,
  hash: Hash,
) => void;

/** What drives a game, with or without a peer. */
export interface Session {
  /** The tick that the game shows. */
  readonly tick: number;
  /** The latest tick that no rollback can change. */
  readonly confirmedTick: number;
  /** How much of the time until the next tick has passed, from 0 to 1, for drawing between ticks. */
  readonly tickFraction: number;
  readonly state: SessionState;
  readonly stats: SessionStats;
  /** Time since the peer was last heard. */
  readonly silenceMs: number;
  /** Adds one whole command to the next local input with room. False if the queue is full and refused it. */
  queueInput(command: Uint8Array): boolean;
  /** Runs whatever is due. Call every few milliseconds. */
  update(): void;
  /** Brings the game back to `tick` at once, if `update` has left a long rollback unfinished. */
  finishRollback?(): void;
  /** The state's hash at a confirmed tick from the last 10 seconds. */
  hashAt(tick: number): Hash | undefined;
}
