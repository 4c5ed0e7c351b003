// Errors and their messages, as the player sees them.
import type { ConnectFailureReason } from '../../net/online';
import { ContentError } from '../content/problems';

/** Something that the player can do about an error, offered as a button in its alert. */
export interface ErrorAlertAction {
  readonly label: string;
  apply(): void | Promise<void>;
}

/** An error whose message is ready for the player. */
export class UserFacingError extends Error {
  constructor(
    message: string,
    readonly recovery?: ErrorAlertAction,
  ) {
    super(message);
  }
}

export const SERVER_DOWN_TEXT =
  "The game's server does not answer. Check that it is still running, then try again.";
export const NO_WEBGL_TEXT = 'This browser could not start WebGL, which the game is drawn with.';

export const RELAY_ONLY_TEXT =
  "This browser has WebRTC turned off, so a match with a friend goes through this site's server, which may add delay.";

export const CONNECT_FAILURE_TEXTS: Record<ConnectFailureReason, string> = {
  'no-webrtc': 'This browser has WebRTC turned off, and this site has no relay to play through instead.',
  'broker-silent': 'The lobby server does not answer. Check your connection, then try again.',
  'no-such-lobby': 'There is no lobby at this link. Your friend may have closed it: ask them for a new one.',
  'no-route': `Your friend's browser answered, but no connection could be made between your two networks. One of you needs a TURN server: enter it under "TURN server" below, then reload this page.`,
};

/** The message to show for any error. One that was not written for the player is reported as a bug in the game. */
export function describeError(error: unknown): string {
  return error instanceof UserFacingError || error instanceof ContentError
    ? error.message
    : `Something went wrong in the game: ${String(error)}`;
}
