// A visitor's registration at the broker. While the host is away, every attempt to join reuses the same one.
import type { Peer } from 'peerjs';
import { socketBackoffFor } from '../socket-backoff';
import type { JoinAttempt } from '../connection';
import { withDeadline } from '../deadline';
import { deriveVisitorToken, newSecretId } from '../lobby-keys';
import { connectToBroker } from './broker';

/** How long an unused peer is cached: longer than a visitor waits between two attempts. */
const CACHE_MS = 20_000;

let cached: { peer: Peer; timer: ReturnType<typeof setTimeout> } | undefined;

/** Returns the cached peer if it is open and for this lobby, else a new one that has begun to register. */
export async function acquireVisitorPeer({ servers, lobbyId, deadline }: JoinAttempt): Promise<Peer> {
  const token = deriveVisitorToken('broker', lobbyId, servers.visitorSecret);
  const previous = takeCached();
  if (previous?.open && previous.options.token === token) {
    previous.options.config = { iceServers: servers.iceServers };
    return previous;
  }
  previous?.destroy();
  const backoff = socketBackoffFor(servers.brokerUrl);
  await withDeadline(deadline, backoff.beginAttempt());
  return connectToBroker(servers, newSecretId(), token).once('open', () => backoff.reset());
}

export function cacheVisitorPeer(peer: Peer): void {
  discardCached();
  cached = { peer, timer: setTimeout(discardCached, CACHE_MS) };
}

const discardCached = (): void => takeCached()?.destroy();

function takeCached(): Peer | undefined {
  const previous = cached;
  cached = undefined;
  clearTimeout(previous?.timer);
  return previous?.peer;
}
