import { median } from './statistics';

export function millisecondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function mapValues<Name extends string, From, To>(
  record: Record<Name, From>,
  convert: (value: From, name: Name) => To,
): Record<Name, To> {
  const entries = Object.entries(record) as [Name, From][];
  return Object.fromEntries(entries.map(([name, value]) => [name, convert(value, name)])) as Record<Name, To>;
}

/** Does some work that many times in a row, and returns the milliseconds of each call. */
export type BatchTimer = (calls: number) => number[] | Promise<number[]>;

export function batchTimerOf(work: () => void): (calls: number) => number[] {
  return (calls) => Array.from({ length: calls }, () => millisecondsOf(work));
}

/**
 * Returns each timer's median time. Timers take turns, so that a busy spell falls on all alike, and a turn is several
 * calls, so that none is timed only with cold caches. The first quarter of the turns warms up.
 */
export async function timeInTurns<Name extends string>(
  timers: Record<Name, BatchTimer>,
  { turns, callsPerTurn }: { turns: number; callsPerTurn: number },
  afterTurn?: () => Promise<void>,
): Promise<Record<Name, number>> {
  const samples = mapValues(timers, (): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const name of Object.keys(timers) as Name[])
      samples[name].push(...(await timers[name](callsPerTurn)));
    await afterTurn?.();
  }
  return mapValues(samples, (times) => median(times.slice(times.length >> 2)));
}
