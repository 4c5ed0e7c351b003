import { CONNECT_TIMEOUT_MS, ConnectError } from './connect-error';
import { joinByWebRtc } from './peerjs/join';
import { joinByRelay } from './relay/join';
import { isSecret } from './secret';
import type { RoutedTransport, Servers } from './ways';

/** WebRTC is the shorter path and never holds a packet behind a lost one, so it is worth this wait. */
const WEBRTC_HEAD_START_MS = 4000;

/** Connects to the host of a lobby, or rejects with a ConnectError within 10 s. */
export async function joinLobby(servers: Servers, id: string): Promise<RoutedTransport> {
  if (!isSecret(id)) throw new ConnectError('no-such-lobby');
  const deadlineMs = performance.now() + CONNECT_TIMEOUT_MS;
  const { relayUrl } = servers;
  const webRtc = joinByWebRtc(servers, id, deadlineMs);
  const attempts = [webRtc];
  if (relayUrl) attempts.push(failedOrSlow(webRtc).then(() => joinByRelay(relayUrl, id, deadlineMs)));

  const chosen = await Promise.any(attempts).catch(({ errors }: AggregateError) =>
    Promise.reject(mostTelling(errors)),
  );
  for (const attempt of attempts) attempt.then((other) => other !== chosen && other.close()).catch(() => {});
  // The host seats us on the transport that speaks first.
  chosen.sendPiece(Uint8Array.of(0));
  return chosen;
}

/** Never settles if the attempt succeeds within its head start. */
function failedOrSlow(attempt: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WEBRTC_HEAD_START_MS);
    attempt.then(() => clearTimeout(timer), resolve);
  });
}

/** An answer from the host says more than one from a server, and that says more than silence. */
function mostTelling(errors: unknown[]): unknown {
  const ranked = ['no-route', 'no-such-lobby', 'broker-silent'].flatMap((reason) =>
    errors.filter((error) => error instanceof ConnectError && error.reason === reason),
  );
  return ranked.at(0) ?? errors[0];
}
