// Rollback netcode for any deterministic two-player game; see docs/netcode.md.
// The real transports need a browser, so they have an entry of their own: net/online.
export type { Clock } from './clock';
export { NO_INPUT, type Game, type Inputs, type Player } from './game';

export * from './link';

export type { Desync } from './session/inquest';
export type { JournalOptions, JournalStore, SavedJournal } from './session/journal';
export { JournalError } from './session/journal-format';
export { INPUT_DELAY_TICKS, MAX_INPUT_BYTES, MAX_RECOVERIES, TICK_MS, WINDOW_TICKS } from './session/limits';
export { MAX_BACKLOG_TICKS, MAX_SESSION_MESSAGE_BYTES } from './session/limits';
export type { Seal } from './session/notary';
export type { Failure } from './session/recovery';
export { soloStats } from './session/session';
export { SpectatorSession, type SpectatorOptions } from './session/spectator-session';
export { LocalSession, type LocalOptions } from './session/local-session';
export { RollbackSession, type RollbackOptions } from './session/rollback-session';
export type { ConfirmedHandler, Session, SessionState, SessionStats } from './session/session';

export type { Conviction, Offence } from './testing/judge';
export { MISHAP_KINDS, type MishapKind } from './testing/mishaps';
export type { NetworkConditions } from './testing/route';
export { SimulatedMatch } from './testing/simulated-match';
export { SimulatedNetwork } from './testing/simulated-network';
export { runSyncTest, type SyncFailure, type SyncTestOptions } from './testing/sync-test';
