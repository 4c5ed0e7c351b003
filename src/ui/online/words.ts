// What goes on in a lobby and its matches, in plain words.
import type { ConnectFailureReason } from '../../../net/online';
import { version } from './build-version';
import type { Lobby, LobbyNotice, LobbyExitReason } from '../../match/lobby';
import { memberOfPlayer, memberName, spectatorsIn } from '../../match/lobby/state';
import { isConcession } from '../../match/online/end-report';
import type { OnlineMatch } from '../../match/online/online-match';
import { otherPlayer } from '../../sim';
import { CONNECT_FAILURES } from '../notice';

/** An idle lobby sends little, so there it takes longer to tell. */
export const SERIOUS_SILENCE_MS = 2000;

export const BROKER_LOST =
  'The lobby server has stopped answering, so nobody can join through your link. Trying to reach it again…';
export const HOST_MAY_BE_GONE = 'The host has not come back, and may have left for good. Still trying…';
export const FRIEND_HAS_NO_ROUTE =
  'Someone opened your link, but no connection could be made between your two networks. One of you needs a TURN server: enter it under "TURN server" below, and have them open the link again.';

export const LINK_CUT_SHORT =
  'There is no lobby at this link: part of it is missing or changed. Ask your friend to send it again.';

/** For a visitor who has yet to reach the host, and keeps calling. */
export function describeFirstCalls(failure: ConnectFailureReason): string {
  return failure === 'no-such-lobby'
    ? "There is no lobby at this link just now. Your friend's page may be asleep or closed, and you will join as soon as they are back on it. If they have left for good, ask them for a new link."
    : CONNECT_FAILURES[failure];
}

const describeVersions = (who: string, theirs: string) =>
  `${who} has version ${theirs} of the game, and you have ${version}. Both of you should reload the page.`;

export function describeParting(parting: LobbyExitReason): string {
  switch (parting.kind) {
    case 'closed':
      return 'The host has left, and the lobby is closed.';
    case 'full':
      return 'This lobby has no room for more spectators.';
    case 'replaced':
      return 'You have taken your place in this lobby to another tab.';
    case 'garbled':
      return "The host's game sent something that this one cannot read. Both of you should reload the page.";
    case 'other-version':
      return describeVersions('The host', parting.version);
    case 'bad-rules':
      return `The host's rules cannot be played: ${parting.detail}`;
  }
}

/** Undefined for news that makes the last notice stale. */
export function describeNews(news: LobbyNotice): string | undefined {
  switch (news.kind) {
    case 'other-version-called':
      return describeVersions('Someone who opened your link', news.version);
    case 'guest-left':
      return `${news.name} has left.`;
    case 'match-not-kept':
      return 'Your match could not be resumed: what this browser kept of it is damaged, or from another version of the game.';
    case 'guest-seated':
      return undefined;
  }
}

export const opponentName = ({ record, player }: OnlineMatch): string =>
  record.ticket.names[otherPlayer(player)];

/** A player's own ping is in the HUD. */
export function describeAudience({ match, mainLink, state }: Lobby): string | undefined {
  const pingMs = mainLink?.pingMs;
  if (match?.isWatchOnly) return `Watching${pingMs === undefined ? '' : `, ping ${Math.round(pingMs)} ms`}`;
  const { length } = spectatorsIn(state);
  return length > 0 ? `${length} watching` : undefined;
}

export function describeDesync({ session }: OnlineMatch): string {
  if (session.failure === 'lost-inputs') return 'This browser lost part of the match, so it cannot go on.';
  if (session.failure === 'peer-lost-inputs')
    return "Your opponent's browser lost part of the match, so it cannot go on.";
  return session.state === 'desynced'
    ? 'The two games no longer agree, so this match cannot go on.'
    : 'The two games disagreed, and have been put right. The menu has a report.';
}

/** What an unconfirmed result is waiting for, if anything. */
export function describeUnconfirmed(match: OnlineMatch): string | undefined {
  const { ourReport, theirReport } = match.record;
  if (match.ending?.reason !== 'unconfirmed' || !ourReport || theirReport) return undefined;
  const opponent = opponentName(match);
  if (isConcession(ourReport.act))
    return `You have given up. ${opponent} wins as soon as their page confirms it.`;
  return ourReport.act === 'claimed' ? `It may yet be settled if ${opponent} comes back.` : undefined;
}

/** What stands between a result and the next match. `played` is undefined for someone who watched. */
export function describeNextMatch(lobby: Lobby, played: OnlineMatch | undefined): string | undefined {
  const { state, player } = lobby;
  const { guestId, hostSide } = state.terms;
  if (state.countdownSeconds > 0) return `Starting in ${state.countdownSeconds}…`;
  if (player === undefined) return played && 'The host has taken your seat back. You can stay and watch.';
  if (!played) return 'You have a seat in the next match. Go back to the lobby to get ready.';
  const opponent = memberOfPlayer(state, otherPlayer(player));
  if (!opponent) return undefined;
  if (guestId !== played.record.ticket.terms.guestId)
    return `${memberName(opponent)} has the other seat. Go back to the lobby to get ready.`;
  if (!lobby.mainLink) return `${memberName(opponent)} is away.`;
  if (lobby.role.isReady) return 'Waiting for your opponent…';
  const isHost = player === hostSide;
  if (!lobby.offersRematch)
    return `${isHost ? 'You have' : 'The host has'} changed the next match. The lobby shows how.`;
  return (isHost ? state.isGuestReady : state.isHostReady)
    ? `${memberName(opponent)} wants a rematch.`
    : undefined;
}

/** What is wrong right now with our match, or with our line to the host. */
export function describeTrouble({ played, match }: Lobby, hostSilenceMs: number): string | undefined {
  if (played && played === match && played.session.state === 'desynced') return describeDesync(played);
  if (played && !played.isOver && played.isInterrupted)
    return `The connection to ${opponentName(played)} is interrupted. The match will go on by itself when it is back.`;
  return hostSilenceMs >= SERIOUS_SILENCE_MS
    ? 'The connection to the host is interrupted. Trying again…'
    : undefined;
}
