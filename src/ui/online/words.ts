// What goes on in a lobby and its matches, in plain words.
import { version } from './build-version';
import type { Lobby, News, Parting } from '../../match/lobby';
import { spectatorsIn } from '../../match/lobby/state';
import type { OnlineMatch } from '../../match/online/online-match';
import { opponentOf } from '../../sim';

/** An idle lobby sends little, so there it takes longer to tell. */
export const SERIOUS_SILENCE_MS = 2000;

export const BROKER_LOST =
  'The lobby server has stopped answering, so nobody can join through your link. Trying to reach it again…';
export const HOST_MAY_BE_GONE = 'The host has not come back, and may have left for good. Still trying…';
export const FRIEND_HAS_NO_ROUTE =
  'Someone opened your link, but no connection could be made between your two networks. One of you needs a TURN server: enter it under "TURN server" below, and have them open the link again.';

const describeVersions = (who: string, theirs: string) =>
  `${who} has version ${theirs} of the game, and you have ${version}. Both of you should reload the page.`;

export function describeParting(parting: Parting): string {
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
export function describeNews(news: News): string | undefined {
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

export const opponentName = ({ notes, side }: OnlineMatch): string => notes.ticket.names[opponentOf(side)];

/** A player's own ping is in the HUD. */
export function describeAudience({ match, mainLink, state }: Lobby): string | undefined {
  const pingMs = mainLink?.pingMs;
  if (match?.isWatchOnly) return `Watching${pingMs === undefined ? '' : `, ping ${Math.round(pingMs)} ms`}`;
  const { length } = spectatorsIn(state);
  return length > 0 ? `${length} watching` : undefined;
}

export function describeDesync({ desync, session }: OnlineMatch): string {
  if (session.failure === 'forgot') return 'This browser lost part of the match, so it cannot go on.';
  if (session.failure === 'peer-forgot')
    return "Your opponent's browser lost part of the match, so it cannot go on.";
  const fields = desync?.differences.map(({ field }) => field).join(', ');
  const where = desync ? ` They first differed at tick ${desync.tick}${fields ? `, in ${fields}` : ''}.` : '';
  return session.state === 'desynced'
    ? `The two games no longer agree, so this match cannot go on.${where}`
    : `The two games disagreed, and have been put right.${where} The menu has a report.`;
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
