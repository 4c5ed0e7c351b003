// The messages that tell the player what goes on in a lobby and its matches.
import { version as release } from '../../../package.json';
import type { Lobby, LobbyNotice, LobbyExitReason } from '../../match/lobby';
import { lobbyMemberOfPlayer, memberName, spectatorsIn } from '../../match/lobby/state';
import { isConcession } from '../../match/online/end-report';
import type { OnlineMatch } from '../../match/online/online-match';
import { otherPlayer } from '../../sim';

/** Two builds of one release can play together only if their simulation and protocol are the same. */
export const BUILD_VERSION = `${release}+${import.meta.env.PLAY_DIGEST}`;

const describeVersions = (who: string, theirs: string) =>
  `${who} has version ${theirs} of the game, and you have ${BUILD_VERSION}. Both of you should reload the page.`;

const EXIT_MESSAGES = {
  closed: 'The host has left, and the lobby is closed.',
  full: 'This lobby has no room for more spectators.',
  replaced: 'You have taken your place in this lobby to another tab.',
  garbled: "The host's game sent something that this one cannot read. Both of you should reload the page.",
};

export function describeLobbyExit(reason: LobbyExitReason) {
  if (reason.kind === 'other-version') return describeVersions('The host', reason.version);
  if (reason.kind === 'bad-rules') return `The host's rules cannot be played: ${reason.detail}`;
  return EXIT_MESSAGES[reason.kind];
}

/** Returns undefined for a notice that only makes the last alert stale. */
export function describeLobbyNotice(notice: LobbyNotice): string | undefined {
  switch (notice.kind) {
    case 'other-version-called':
      return describeVersions('Someone who opened your link', notice.version);
    case 'guest-left':
      return `${notice.name} has left.`;
    case 'match-not-kept':
      return 'Your match could not be resumed: what this browser kept of it is damaged, or from another version of the game.';
    case 'guest-seated':
      return undefined;
  }
}

export const opponentName = ({ record, player }: OnlineMatch) => record.ticket.names[otherPlayer(player)];

/** How many are watching; or, for a spectator, their ping. A player's ping is in the HUD. */
export function describeSpectators({ match, mainLink, state }: Lobby) {
  const pingMs = mainLink?.pingMs;
  if (match?.isWatchOnly) return `Watching${pingMs === undefined ? '' : `, ping ${Math.round(pingMs)} ms`}`;
  const { length } = spectatorsIn(state);
  return length > 0 ? `${length} watching` : undefined;
}

/** What an unconfirmed result is waiting for, if anything. */
function describeUnconfirmedResult(match: OnlineMatch) {
  const { ourReport, theirReport } = match.record;
  if (match.ending?.reason !== 'unconfirmed' || !ourReport || theirReport) return undefined;
  const opponent = opponentName(match);
  if (isConcession(ourReport.act))
    return `You have given up. ${opponent} wins as soon as their page confirms it.`;
  return ourReport.act === 'claimed' ? `It may yet be settled if ${opponent} comes back.` : undefined;
}

/** What stands between a result and the next match. `played` is undefined for a spectator. */
export function describeWaitForNextMatch(lobby: Lobby, played: OnlineMatch | undefined) {
  const unconfirmed = played && describeUnconfirmedResult(played);
  if (unconfirmed) return unconfirmed;
  const { state, player } = lobby;
  const { guestId, hostSide } = state.terms;
  if (state.countdownSeconds > 0) return `Starting in ${state.countdownSeconds}…`;
  if (player === undefined) return played && 'The host has taken your seat back. You can stay and watch.';
  if (!played) return 'You have a seat in the next match. Go back to the lobby to get ready.';
  const opponent = lobbyMemberOfPlayer(state, otherPlayer(player));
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
