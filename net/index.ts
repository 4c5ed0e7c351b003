// Rollback netcode for any deterministic two-player game; see docs/netcode.md.
// The real transports need a browser, so they have an entry of their own: net/online.
export type { Clock } from './clock';
export { NO_INPUT, type Game, type Inputs, type Player } from './game';

export { SILENCE_LIMIT_MS } from './link/heartbeat';
export { Link, type LinkLoss, type Topic } from './link/link';
export { MAX_MESSAGE_BYTES } from './link/pieces';
export type { Transport, TransportListener } from './link/transport';

export type { Desync } from './session/inquest';
export { INPUT_DELAY_TICKS, MAX_INPUT_BYTES, TICK_MS, WINDOW_TICKS } from './session/limits';
export { LocalSession, type LocalOptions } from './session/local-session';
export { RollbackSession, type RollbackOptions } from './session/rollback-session';
export type { ConfirmedHandler, Session, SessionState, SessionStats } from './session/session';

export { SimulatedNetwork, type NetworkConditions } from './testing/simulated-network';
export { runSyncTest, type SyncFailure, type SyncTestOptions } from './testing/sync-test';
