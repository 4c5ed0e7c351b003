import { TICKS_PER_SECOND } from '../../src/fixed/units';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** How far a side may run on prediction, and so the deepest rollback. */
export const WINDOW_TICKS = 30;

/** Local input leaves this long before it is used, which hides a LAN's latency altogether. */
export const INPUT_DELAY_TICKS = 1;

/** One player's input for one tick, and so also the largest command. */
export const MAX_INPUT_BYTES = 128;

/** Commands waiting for a tick with room. Far more than hands can produce in a long stall. */
export const MAX_QUEUED_COMMANDS = 1024;

/** How long a confirmed tick's hash can be looked up. */
export const HASH_HISTORY_TICKS = 10 * TICKS_PER_SECOND;

/** Desyncs that are mended in one match. The next one ends it. */
export const MAX_RECOVERIES = 8;

export const MAX_SESSION_MESSAGE_BYTES = 2 * 1024 * 1024;

/** Agreed ticks from one checkpoint to the next. */
export const CHECKPOINT_TICKS = 10 * TICKS_PER_SECOND;

/** A tail grows only while checkpoints fail. Past either of these it is no longer written. */
export const MAX_TAIL_BYTES = 256 * 1024;
export const MAX_TAIL_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** Ticks that a spectator has been fed and has not played yet. */
export const MAX_BACKLOG_TICKS = 2 * 60 * TICKS_PER_SECOND;
