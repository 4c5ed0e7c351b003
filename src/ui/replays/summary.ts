import type { Ticks } from '../../fixed';
import type { Ending } from '../../match/match';
import { FORMAT_VERSION, type Replay } from '../../match/replay/file';
import type { MatchResult } from '../../sim';

/** What the list shows of a stored match, kept beside it so that listing unpacks nothing. */
export interface Summary {
  readonly id: string;
  readonly format: number;
  /** The player asked for it to be kept, so it never makes way for a newer match. */
  readonly isSaved: boolean;
  /** It came from a file, and neither makes way for a newer match nor pushes an older one out. */
  readonly isImported?: boolean;
  readonly isOffline: boolean;
  readonly names: readonly [string, string];
  readonly mapName: string;
  readonly ticks: Ticks;
  readonly outcome: MatchResult | Ending | undefined;
  readonly writtenAtMs: number;
}

export function summarise(
  id: string,
  { header, segments, ending }: Replay,
  result: MatchResult | undefined,
  isSaved: boolean,
): Summary {
  return {
    id,
    format: FORMAT_VERSION,
    isSaved,
    isOffline: header.seats !== undefined,
    names: header.names,
    mapName: header.content.rules.map.name,
    ticks: result?.tick ?? segments[segments.length - 1].endTick,
    outcome: ending ?? result,
    writtenAtMs: Date.now(),
  };
}

/** Of finished matches, and as many again of unfinished ones. Saved games and imported matches are not counted. */
export const KEPT_MATCHES = 20;

/** An unfinished match written to this lately may be paused, or reconnecting, in another tab. */
const IN_PLAY_MS = 3600_000;

/** The matches that make way for newer ones, from a list with the latest first. */
export function pickEvictions(summaries: readonly Summary[], nowMs: number): Summary[] {
  const recent = summaries.filter(({ isSaved, isImported }) => !isSaved && !isImported);
  const finished = recent.filter(({ outcome }) => outcome).slice(KEPT_MATCHES);
  const unfinished = recent.filter(({ outcome }) => !outcome).slice(KEPT_MATCHES);
  return [...finished, ...unfinished.filter(({ writtenAtMs }) => nowMs - writtenAtMs > IN_PLAY_MS)];
}
