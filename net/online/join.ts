import { ConnectError, newConnectDeadline, resultIfInTime } from './connection';
import type { Deadline, OnlineServers, OnlineTransport } from './connection';
import { isLobbyId } from './lobby-keys';
import { joinByWebRtc } from './peerjs/join';
import { joinByRelay } from './relay-client';

/** How long WebRTC is preferred to the relay: its path is shorter, and a lost packet delays no other. */
const WEBRTC_HEAD_START_MS = 4000;

interface JoinOptions {
  /** Aborts the attempt, which then rejects with the signal's reason. It has no effect once connected. */
  readonly signal?: AbortSignal;
  /** Skips WebRTC if there is a relay: for a visitor who has already found that WebRTC fails. */
  readonly preferRelay?: boolean;
}

/**
 * Connects to the host of a lobby, or rejects with a ConnectError within 10 s. A failure leaves nothing open
 * except, for a few seconds, a broker socket that the next attempt can reuse.
 */
export async function joinLobby(
  servers: OnlineServers,
  lobbyId: string,
  { signal, preferRelay = false }: JoinOptions = {},
): Promise<OnlineTransport> {
  signal?.throwIfAborted();
  if (!isLobbyId(lobbyId)) throw new ConnectError('no-such-lobby');
  const attempts = new AbortController();
  const abort = (): void => attempts.abort();
  signal?.addEventListener('abort', abort);
  const deadline = newConnectDeadline(attempts.signal);

  const { relayUrl } = servers;
  const webRtc = preferRelay && relayUrl ? undefined : joinByWebRtc({ servers, lobbyId, deadline });
  const relayed = relayUrl ? joinByRelay(relayUrl, { servers, lobbyId, deadline }) : undefined;
  const fallback = webRtc && relayed ? afterHeadStart(webRtc, relayed, deadline) : relayed;

  let chosen: OnlineTransport | undefined;
  try {
    const first = await Promise.any([webRtc, fallback].filter((attempt) => attempt !== undefined));
    signal?.throwIfAborted();
    chosen = first;
    // This fragment tells the host which transport we chose.
    chosen.sendFragment(Uint8Array.of(0));
    return chosen;
  } catch (error) {
    signal?.throwIfAborted();
    throw mostSpecificError((error as AggregateError).errors);
  } finally {
    signal?.removeEventListener('abort', abort);
    abort();
    for (const attempt of [webRtc, relayed])
      attempt?.then((other) => other !== chosen && other.close()).catch(() => {});
  }
}

/** Both attempts run at once, but the relay's result counts only once WebRTC fails or its head start ends. */
async function afterHeadStart(
  webRtc: Promise<OnlineTransport>,
  relayed: Promise<OnlineTransport>,
  { signal }: Deadline,
): Promise<OnlineTransport> {
  const headStart = { atMs: performance.now() + WEBRTC_HEAD_START_MS, signal };
  const [early, fallback] = await Promise.all([resultIfInTime(headStart, webRtc), relayed]);
  return early ?? fallback;
}

/** Picks the error to report: an answer from the host, else one from a server, else silence. */
function mostSpecificError(errors: unknown[]): unknown {
  const ranked = ['no-route', 'no-such-lobby', 'broker-silent'].flatMap((reason) =>
    errors.filter((error) => error instanceof ConnectError && error.reason === reason),
  );
  return ranked.at(0) ?? errors[0];
}
