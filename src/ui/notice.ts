// Everything that can go wrong, in plain words.
import type { ConnectFailure } from '../../net/online';
import { version } from '../../package.json';
import type { Parting } from '../match/lobby';
import type { Match } from '../match/match';

/** An error whose message is ready for the player. */
export class Notice extends Error {}

export const SERVER_SILENT =
  "The game's server does not answer. Check that it is still running, then try again.";
export const BROKER_LOST =
  'The lobby server has stopped answering, so nobody can join through your link. Trying to reach it again…';
export const FRIEND_IS_BACK =
  'Your friend left or reloaded their page, which ended the match. They are back in the lobby.';
export const FRIEND_HAS_NO_ROUTE =
  'Someone opened your link, but no connection could be made between your two networks. One of you needs a TURN server: leave, enter it under "TURN server", and create a new lobby.';
export const NO_WEBGL = 'This browser could not start WebGL, which the game is drawn with.';

export const CONNECT_FAILURES: Record<ConnectFailure, string> = {
  'no-webrtc': 'This browser has WebRTC turned off, and this site has no relay to play through instead.',
  'broker-silent': 'The lobby server does not answer. Check your connection, then try again.',
  'no-such-lobby': 'There is no lobby at this link. Your friend may have closed it: ask them for a new one.',
  'no-route': `Your friend's browser answered, but no connection could be made between your two networks. One of you needs a TURN server: enter it under "TURN server" below, then reload this page.`,
};

export function describeParting(parting: Parting): string {
  switch (parting.reason) {
    case 'left':
      return 'Your opponent has left.';
    case 'away':
    case 'silent':
    case 'broken':
      return 'The connection to your opponent was lost.';
    case 'over-limit':
    case 'garbled':
      return "Your opponent's game sent something that this one cannot read. Both of you should reload the page.";
    case 'full':
      return 'This lobby already has two players.';
    case 'other-version':
      return `The host has version ${parting.detail} of the game, and you have ${version}. Both of you should reload the page.`;
    case 'bad-rules':
      return `The host's rules cannot be played: ${parting.detail}`;
  }
}

export function describeDesync({ desync }: Match): string {
  const fields = desync?.differences.map(({ field }) => field).join(', ');
  const where = desync ? ` They first differ at tick ${desync.tick}${fields ? `, in ${fields}` : ''}.` : '';
  return `The two games no longer agree, so this match cannot go on.${where}`;
}

/** For any error: a Notice speaks for itself, and anything else is a fault of ours. */
export function describeError(error: unknown): string {
  return error instanceof Notice ? error.message : `Something went wrong in the game: ${String(error)}`;
}
