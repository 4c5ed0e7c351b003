import * as v from 'valibot';

export const PAUSES_PER_MATCH = 3;
export const LONGEST_PAUSE_MS = 120_000;

export const pauseCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PAUSES_PER_MATCH));

/** One player's pauses. Each side counts and times both players' for itself, so neither can take more. */
export const PausesSchema = v.object({ taken: pauseCount, endMs: v.number() });
export type Pauses = v.InferOutput<typeof PausesSchema>;

export const noPauses = (): Pauses => ({ taken: 0, endMs: 0 });

/** Starts the pause of that number, unless it has been had or is one too many. */
export function beginPause(pauses: Pauses, number: number, nowMs: number): void {
  if (number <= pauses.taken || number > PAUSES_PER_MATCH) return;
  pauses.taken = number;
  pauses.endMs = nowMs + LONGEST_PAUSE_MS;
}
