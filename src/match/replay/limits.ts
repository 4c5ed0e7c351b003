import { TICKS_PER_SECOND, type Ticks } from '../../fixed';

export const MEGABYTE = 1_000_000;

export const KEYFRAME_TICKS: Ticks = 10 * TICKS_PER_SECOND;

export const MAX_REPLAY_BYTES = 256 * MEGABYTE;
export const MAX_REPLAY_HOURS = 24;
export const MAX_REPLAY_TICKS: Ticks = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND;
/** The limit allows twice one segment every 10 s, since each save ends a segment early. */
export const MAX_REPLAY_SEGMENTS = (2 * MAX_REPLAY_TICKS) / KEYFRAME_TICKS;

// The limits below are on unpacked sizes.
/** The header holds the rules, with the mods' pictures. */
export const MAX_REPLAY_HEADER_BYTES = 16 * MEGABYTE;
/** Three times the size of a world with every table full. */
export const MAX_REPLAY_KEYFRAME_BYTES = 4 * MEGABYTE;
/** Enough for both players to fill every input for 10 s with the shortest command. */
export const MAX_REPLAY_TICKS_BLOCK_BYTES = 6 * MEGABYTE;
