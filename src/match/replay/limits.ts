import { TICKS_PER_SECOND, type Ticks } from '../../fixed';

export const MEGABYTE = 1_000_000;

export const KEYFRAME_TICKS: Ticks = 10 * TICKS_PER_SECOND;

export const MAX_FILE_BYTES = 256 * MEGABYTE;
export const MAX_HOURS = 24;
export const MAX_TICKS: Ticks = MAX_HOURS * 3600 * TICKS_PER_SECOND;
/** Each save ends a segment early, so there may be more of them than one every 10 s. */
export const MAX_SEGMENTS = (2 * MAX_TICKS) / KEYFRAME_TICKS;

// Once unpacked.
/** The rules, with the mods' pictures. */
export const MAX_HEADER_BYTES = 16 * MEGABYTE;
/** Three times a world with every table full. */
export const MAX_KEYFRAME_BYTES = 4 * MEGABYTE;
/** Both sides filling every input for 10 s with the shortest command. */
export const MAX_MOVES_BYTES = 6 * MEGABYTE;
