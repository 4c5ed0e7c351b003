// How two pages agree on how a match ended. Each makes one report, which never changes, and both judge the same pair.
import * as v from 'valibot';
import { NO_INPUT } from '../../../net';
import { duelTeamOf, LEFT, otherPlayer, matchResultOf, TEAMS, type Player } from '../../sim';
import { encodeCommand } from '../command-codec';
import { UNCONFIRMED_ENDING, type DeclaredEnding, type Match } from '../match';
import { ATTENDANCES } from './forfeit-timer';

export const EndReportSchema = v.object({
  /** `none` if the world ended the match, or the opponent did; `abandoned` if nobody is to blame. */
  act: v.picklist(['none', 'surrendered', 'left', 'claimed', 'abandoned', 'desynced']),
  /** The winner in the world, if this page has confirmed a result. */
  result: v.nullable(v.picklist([...TEAMS, 'draw'])),
  attendance: v.picklist(ATTENDANCES),
  /** The page knew that no true report could overturn its own, and showed the winner without waiting for one. */
  isFinal: v.boolean(),
});
export type EndReport = v.InferOutput<typeof EndReportSchema>;

/** For a player who has no running match to report on. */
export function reportWithoutMatch(act: EndReport['act']): EndReport {
  return { act, result: null, attendance: 'offline', isFinal: false };
}

export function isConcession(act: EndReport['act']): act is 'surrendered' | 'left' {
  return act === 'surrendered' || act === 'left';
}

/** The ending that a player's act leads to, if the opponent's report does not overturn it. */
export function endingForAct(player: Player, act: EndReport['act']): DeclaredEnding {
  if (act === 'claimed') return { winner: duelTeamOf(player), reason: act };
  if (act === 'desynced') return { winner: null, reason: act };
  return isConcession(act) ? { winner: duelTeamOf(otherPlayer(player)), reason: act } : UNCONFIRMED_ENDING;
}

const mayHaveBeenSeenAway = ({ attendance }: EndReport) =>
  attendance === 'offline' || attendance === 'closed';

/** Whether the first player is to blame for a stall that ended in a claim. */
function isToBlame(first: EndReport, second: EndReport): boolean {
  if (first.attendance === 'closed') return second.attendance !== 'closed';
  const hasClaimedAlone = first.act === 'claimed' && second.act !== 'claimed';
  return second.attendance === 'present' && (hasClaimedAlone || mayHaveBeenSeenAway(first));
}

/** How the match has ended for `player`; null if the world's result stands. */
export function judgeEnding(
  player: Player,
  ours: EndReport,
  theirs: EndReport | undefined,
): DeclaredEnding | null {
  const opponent = otherPlayer(player);
  if (ours.result !== null && ours.result === theirs?.result) return null;
  if (ours.isFinal) return ours.act === 'none' ? null : endingForAct(player, ours.act);
  if (ours.act === 'desynced' && !theirs?.isFinal) return endingForAct(player, ours.act);
  if (!theirs) return UNCONFIRMED_ENDING;

  // The opponent has agreed on a result that we lost in a crash. Only our giving up can confirm it.
  if (theirs.isFinal && theirs.act === 'none')
    return isConcession(ours.act) && theirs.result === duelTeamOf(opponent)
      ? endingForAct(player, ours.act)
      : UNCONFIRMED_ENDING;

  // The opponent's claim counts only if our own report bears it out.
  const isBelieved = theirs.act !== 'claimed' || isConcession(ours.act) || mayHaveBeenSeenAway(ours);
  if ((theirs.isFinal && isBelieved) || theirs.act === 'desynced') return endingForAct(opponent, theirs.act);
  if (isConcession(ours.act) && isConcession(theirs.act)) return { winner: null, reason: 'surrendered' };
  if (isConcession(ours.act)) return endingForAct(player, ours.act);
  if (isConcession(theirs.act)) return endingForAct(opponent, theirs.act);

  const acts = [ours.act, theirs.act];
  if (!acts.includes('claimed') || acts.includes('abandoned')) return UNCONFIRMED_ENDING;
  // A claim by the player who was to blame counts as leaving.
  if (isToBlame(ours, theirs))
    return { winner: duelTeamOf(opponent), reason: theirs.act === 'claimed' ? 'claimed' : 'left' };
  if (isToBlame(theirs, ours))
    return { winner: duelTeamOf(player), reason: ours.act === 'claimed' ? 'claimed' : 'left' };
  return UNCONFIRMED_ENDING;
}

/**
 * Shows one last tick in which the loser surrenders, which removes their vehicles. Only for a match whose session will
 * not run again. Calling it again does nothing.
 */
export function showLoserSurrendering({ ending, world, game }: Match): void {
  if (matchResultOf(world) || !ending || ending.winner === null) return;
  const surrender = encodeCommand({ kind: 'surrender' });
  game.advance(ending.winner === LEFT ? [NO_INPUT, surrender] : [surrender, NO_INPUT]);
}
