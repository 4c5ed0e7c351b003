// How two pages agree on how a match ended. Each makes one report, which never changes, and both judge the same pair.
import * as v from 'valibot';
import { NO_INPUT } from '../../../net';
import { duelTeamOf, LEFT_TEAM, otherPlayer, matchResultOf, TEAMS, type Player } from '../../sim';
import { encodeCommand } from '../command-codec';
import { UNCONFIRMED_MATCH_ENDING, type DeclaredEnding, type Match } from '../match';
import { ATTENDANCE_STATES } from './forfeit-timer';

export const MatchEndReportSchema = v.object({
  /** `none` if the world ended the match, or the opponent did; `abandoned` if nobody is to blame. */
  act: v.picklist(['none', 'surrendered', 'left', 'claimed', 'abandoned', 'desynced']),
  /** The winner in the world, if this page has confirmed a result. */
  result: v.nullable(v.picklist([...TEAMS, 'draw'])),
  attendance: v.picklist(ATTENDANCE_STATES),
  /** The page knew that no true report could overturn its own, and showed the winner without waiting for one. */
  isFinal: v.boolean(),
});
export type MatchEndReport = v.InferOutput<typeof MatchEndReportSchema>;

/** For a player who has no running match to report on. */
export function endReportWithoutMatch(act: MatchEndReport['act']): MatchEndReport {
  return { act, result: null, attendance: 'offline', isFinal: false };
}

export function isConcession(act: MatchEndReport['act']): act is 'surrendered' | 'left' {
  return act === 'surrendered' || act === 'left';
}

/** The ending that a player's act leads to, if the opponent's report does not overturn it. */
export function endingForReportedAct(player: Player, act: MatchEndReport['act']): DeclaredEnding {
  if (act === 'claimed') return { winner: duelTeamOf(player), reason: act };
  if (act === 'desynced') return { winner: null, reason: act };
  return isConcession(act)
    ? { winner: duelTeamOf(otherPlayer(player)), reason: act }
    : UNCONFIRMED_MATCH_ENDING;
}

const mayHaveBeenSeenAway = ({ attendance }: MatchEndReport) =>
  attendance === 'offline' || attendance === 'closed';

/** Whether the first player is to blame for a stall that ended in a claim. */
function isToBlame(first: MatchEndReport, second: MatchEndReport): boolean {
  if (first.attendance === 'closed') return second.attendance !== 'closed';
  const hasClaimedAlone = first.act === 'claimed' && second.act !== 'claimed';
  return second.attendance === 'present' && (hasClaimedAlone || mayHaveBeenSeenAway(first));
}

/** How the match has ended for `player`; null if the world's result stands. */
export function endingFromReports(
  player: Player,
  ours: MatchEndReport,
  theirs: MatchEndReport | undefined,
): DeclaredEnding | null {
  const opponent = otherPlayer(player);
  if (ours.result !== null && ours.result === theirs?.result) return null;
  if (ours.isFinal) return ours.act === 'none' ? null : endingForReportedAct(player, ours.act);
  if (ours.act === 'desynced' && !theirs?.isFinal) return endingForReportedAct(player, ours.act);
  if (!theirs) return UNCONFIRMED_MATCH_ENDING;

  // The opponent has agreed on a result that we lost in a crash. Only our giving up can confirm it.
  if (theirs.isFinal && theirs.act === 'none')
    return isConcession(ours.act) && theirs.result === duelTeamOf(opponent)
      ? endingForReportedAct(player, ours.act)
      : UNCONFIRMED_MATCH_ENDING;

  // The opponent's claim counts only if our own report bears it out.
  const isBelieved = theirs.act !== 'claimed' || isConcession(ours.act) || mayHaveBeenSeenAway(ours);
  if ((theirs.isFinal && isBelieved) || theirs.act === 'desynced')
    return endingForReportedAct(opponent, theirs.act);
  if (isConcession(ours.act) && isConcession(theirs.act)) return { winner: null, reason: 'surrendered' };
  if (isConcession(ours.act)) return endingForReportedAct(player, ours.act);
  if (isConcession(theirs.act)) return endingForReportedAct(opponent, theirs.act);

  const acts = [ours.act, theirs.act];
  if (!acts.includes('claimed') || acts.includes('abandoned')) return UNCONFIRMED_MATCH_ENDING;
  // A claim by the player who was to blame counts as leaving.
  if (isToBlame(ours, theirs))
    return { winner: duelTeamOf(opponent), reason: theirs.act === 'claimed' ? 'claimed' : 'left' };
  if (isToBlame(theirs, ours))
    return { winner: duelTeamOf(player), reason: ours.act === 'claimed' ? 'claimed' : 'left' };
  return UNCONFIRMED_MATCH_ENDING;
}

/**
 * Shows one last tick in which the loser surrenders, which removes their vehicles. Only for a match whose session will
 * not run again. Calling it again does nothing.
 */
export function showLoserSurrendering({ ending, world, game }: Match): void {
  if (matchResultOf(world) || !ending || ending.winner === null) return;
  const surrender = encodeCommand({ kind: 'surrender' });
  game.advance(ending.winner === LEFT_TEAM ? [NO_INPUT, surrender] : [surrender, NO_INPUT]);
}
