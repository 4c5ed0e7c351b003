import type { Ticks } from '../../fixed';
import type { Ending, Recorder, Replay } from '../../match/replay';
import type { Result } from '../../sim';

/** What the list shows of a stored match, kept beside it so that listing unpacks nothing. */
export interface Summary {
  readonly id: string;
  readonly format: number;
  /** The player asked for it to be kept, so it never makes way for a newer match. */
  readonly isSaved: boolean;
  readonly isOffline: boolean;
  readonly names: readonly [string, string];
  readonly mapName: string;
  readonly ticks: Ticks;
  readonly outcome: Result | Ending | undefined;
  readonly startedAtMs: number;
  readonly writtenAtMs: number;
}

export function summarise({ result }: Recorder, { header, segments, ending }: Replay) {
  return {
    isOffline: header.seats !== undefined,
    names: header.names,
    mapName: header.content.rules.map.name,
    ticks: result?.tick ?? segments[segments.length - 1].endTick,
    outcome: result ?? ending,
    startedAtMs: header.startedAtMs,
  };
}
