// How the host's state follows a match, from its ticket to the score.
import { LEFT, opponentOf, RIGHT, type Side } from '../../sim';
import type { OnlineMatch } from '../online/online-match';
import { memberOn, nameOf, type LobbyState } from './state';
import type { Ticket } from '../online/ticket';

/** For the present terms, with both seats taken. The token is a random one, in hex. */
export function issueTicket(state: LobbyState, token: string): Ticket {
  const nameOn = (side: Side) => nameOf(memberOn(state, side)!);
  const seed = Number.parseInt(token.slice(0, 7), 16);
  return { terms: state.terms, seed, names: [nameOn(LEFT), nameOn(RIGHT)] };
}

/** Keeps the score, and what spectators cannot tell from the match's ticks. True if the state has changed. */
export function followMatch(state: LobbyState, played: OnlineMatch | undefined): boolean {
  const { match } = state;
  if (!match?.isLive) return false;
  const wasPausedBy = match.pausedBy;
  match.pausedBy = played?.pause?.side ?? null;
  if (played && !played.isOver) return match.pausedBy !== wasPausedBy;

  // With no match of our own, it could not be resumed.
  const { hostSide } = match.ticket.terms;
  match.ending = played ? (played.ending ?? null) : { winner: opponentOf(hostSide), reason: 'left' };
  match.isLive = false;
  const { winner = null } = played?.result ?? match.ending ?? {};
  if (winner !== null) state[winner === hostSide ? 'hostWins' : 'guestWins']++;
  return true;
}
