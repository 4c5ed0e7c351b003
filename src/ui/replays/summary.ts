import type { Ticks } from '../../fixed';
import type { DeclaredEnding } from '../../match/match';
import { REPLAY_FORMAT_VERSION, type Replay } from '../../match/replay/file';
import { opposingTeam, type MatchResult } from '../../sim';
import { playerOrTeamNames } from '../../view/player-text';

/** What the list shows of a stored match. It is stored beside the match, so that listing decodes no replay. */
export interface RecordingSummary {
  readonly id: string;
  readonly format: number;
  /** Whether the player saved the match. A saved game is never evicted. */
  readonly isSaved: boolean;
  /** Whether the match came from a file. An imported match is never evicted, and causes no eviction. */
  readonly isImported?: boolean;
  readonly isOffline: boolean;
  readonly names: readonly [string, string];
  readonly mapName: string;
  readonly ticks: Ticks;
  readonly outcome: MatchResult | DeclaredEnding | undefined;
  readonly writtenAtMs: number;
}

export function summariseMatch(id: string, replay: Replay, result?: MatchResult, isSaved = false) {
  const { header, segments, ending } = replay;
  return {
    id,
    format: REPLAY_FORMAT_VERSION,
    isSaved,
    isOffline: header.seats !== undefined,
    names: header.names,
    mapName: header.content.rules.map.name,
    ticks: result?.tick ?? segments[segments.length - 1].endTick,
    outcome: ending ?? result,
    writtenAtMs: Date.now(),
  };
}

/** How many finished matches are stored, and how many unfinished. Saved games and imported matches do not count. */
export const MAX_RECENT_MATCHES = 20;

/** An unfinished match that was written to within this time may be paused, or reconnecting, in another tab. */
const IN_PLAY_MS = 3600_000;

/** The old matches to delete. `summaries` must have the latest first. */
export function pickMatchesToEvict(
  summaries: readonly RecordingSummary[],
  nowMs: number,
): RecordingSummary[] {
  const recent = summaries.filter(({ isSaved, isImported }) => !isSaved && !isImported);
  const finished = recent.filter(({ outcome }) => outcome).slice(MAX_RECENT_MATCHES);
  const unfinished = recent.filter(({ outcome }) => !outcome).slice(MAX_RECENT_MATCHES);
  return [...finished, ...unfinished.filter(({ writtenAtMs }) => nowMs - writtenAtMs > IN_PLAY_MS)];
}

const WITHOUT_WINNER: Partial<Record<DeclaredEnding['reason'], string>> = {
  unconfirmed: 'Unconfirmed',
  surrendered: 'Draw: both gave up',
};

export const formatVersusLine = (names: readonly string[]) => names.join(' against ');

export function describeMatchOutcome(summary: RecordingSummary): string {
  const { outcome } = summary;
  if (!outcome) return 'Unfinished';
  const names = playerOrTeamNames(summary.names);
  const { winner } = outcome;
  if (!('reason' in outcome)) return winner === null ? 'Draw' : `${names[winner]} won`;
  if (winner === null) return WITHOUT_WINNER[outcome.reason] ?? 'Abandoned';
  const how = outcome.reason === 'claimed' ? 'was away too long' : outcome.reason;
  return `${names[winner]} won: ${names[opposingTeam(winner)]} ${how}`;
}
