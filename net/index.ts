// Rollback netcode for any deterministic two-player game; see docs/netcode.md.
// The real transports need a browser, so they have an entry of their own: net/online.
export type { Clock } from './clock';
export { NO_INPUT, type RollbackGame, type TickInputs, type PlayerIndex } from './game';

export { PeerLink, type GoodbyeReason, type DisconnectReason } from './link/link';
export { MAX_REASSEMBLED_MESSAGE_BYTES } from './link/fragments';
export { RateLimiter } from './link/rate-limit';
export type { Transport, TransportListener } from './link/transport';

export type { Desync } from './session/desync-resolver';
export type { JournalStore, SavedJournal } from './session/journal';
export { JournalError } from './session/journal-format';
export { INPUT_DELAY_TICKS, MAX_INPUT_BYTES, TICK_MS, MAX_PREDICTION_TICKS } from './session/limits';
export { LocalSession } from './session/local-session';
export type { MacFunction } from './session/input-mac';
export { RollbackSession } from './session/rollback-session';
export { sessionStatsWithoutPeer } from './session/session';
export type { GameSession, SessionRunState, SessionStats } from './session/session';
export { SpectatorSession } from './session/spectator-session';
export type { ConfirmedTickHandler } from './session/timeline';

export type { BrokenSessionGuarantee } from './testing/reference-game-checker';
export type { SimulatedNetplayFaultKind } from './testing/simulated-faults';
export type { NetworkConditions } from './testing/simulated-network';
export { SimulatedMatch } from './testing/simulated-match';
export { SimulatedNetwork } from './testing/simulated-network';
export { runSyncTest } from './testing/sync-test';
