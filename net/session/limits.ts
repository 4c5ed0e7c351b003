import { TICKS_PER_SECOND } from '../../src/fixed/units';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The prediction window: how far a session may run past the peer's inputs, and so the deepest rollback. */
export const MAX_PREDICTION_TICKS = 30;

/** Local input is sent this long before it is used, which hides a LAN's latency altogether. */
export const INPUT_DELAY_TICKS = 1;

/** The size limit of one player's input for one tick, and so also of a command. */
export const MAX_INPUT_BYTES = 128;

/** How many commands may wait for a tick with room: far more than a person gives in a long stall. */
export const MAX_QUEUED_COMMANDS = 1024;

/** How long a confirmed tick's hash can be looked up. */
export const HASH_HISTORY_TICKS = 10 * TICKS_PER_SECOND;

/** How many desyncs one match recovers from. The next one ends it. */
export const MAX_DESYNC_RECOVERIES = 8;

/** Agreed ticks from one checkpoint to the next. */
export const CHECKPOINT_INTERVAL_TICKS = 10 * TICKS_PER_SECOND;

/** The journal's tail grows only while checkpoints fail. Past either limit it is no longer written. */
export const MAX_JOURNAL_TAIL_BYTES = 256 * 1024;
export const MAX_JOURNAL_TAIL_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** The most ticks that a spectator may have received and not yet played. */
export const MAX_SPECTATOR_BACKLOG_TICKS = 2 * 60 * TICKS_PER_SECOND;
