import { CONNECT_TIMEOUT_MS, ConnectError, newConnectDeadline } from './connection';
import { resultIfInTime, withDeadline } from './connection';
import type { HostListenerOptions, OnlineServers, OnlineTransport } from './connection';
import { newHostLobbyKeys } from './lobby-keys';
import { hasWebRtc } from './peerjs/broker';
import { listenOnBroker } from './peerjs/host';
import { listenOnRelay } from './relay-client';

/** How long to wait for the slower server. Until it answers, visitors who need it get `no-such-lobby`. */
const SECOND_SERVER_WAIT_MS = 1000;

export type HostedLobby = Awaited<ReturnType<typeof openLobbyAsHost>>;

interface Handlers {
  visitor?: (transport: OnlineTransport) => void;
  noRoute?: () => void;
  broker?: (reachable: boolean) => void;
}

/**
 * Opens a lobby on the broker and the relay, or rejects with a ConnectError within 10 s if neither accepts it. With
 * the keys of an earlier page it replaces that page, even if the servers think that it is still there.
 */
export async function openLobbyAsHost(servers: OnlineServers, keys = newHostLobbyKeys()) {
  const { relayUrl } = servers;
  if (!relayUrl && !hasWebRtc()) throw new ConnectError('no-webrtc');
  let handlers: Handlers = {};
  let markReady: () => void;
  const ready = new Promise<void>((resolve) => (markReady = resolve));
  const stops: (() => void)[] = [];
  const reachableListeners = new Set<unknown>();

  function startListener(listen: (options: HostListenerOptions) => () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const options: HostListenerOptions = {
        servers,
        keys,
        ready,
        onVisitor: (transport) =>
          whenChosen(transport, () => (handlers.visitor ? handlers.visitor(transport) : transport.close())),
        onRefused: reject,
        onReachable(isReachable) {
          const wasReachable = reachableListeners.size > 0;
          if (isReachable) reachableListeners.add(listen);
          else reachableListeners.delete(listen);
          if (wasReachable !== reachableListeners.size > 0) handlers.broker?.(isReachable);
          if (isReachable) resolve();
        },
      };
      stops.push(listen(options));
    });
  }

  function close(): void {
    handlers = {};
    for (const stop of stops) stop();
  }

  const registrations: Promise<void>[] = [];
  const onNoRoute = (): unknown => relayUrl ?? handlers.noRoute?.();
  if (hasWebRtc()) registrations.push(startListener((options) => listenOnBroker(options, onNoRoute)));
  if (relayUrl) registrations.push(startListener((options) => listenOnRelay(relayUrl, options)));
  try {
    await withDeadline(newConnectDeadline(), Promise.any(registrations));
  } catch {
    close();
    throw new ConnectError('broker-silent');
  }
  const grace = { atMs: performance.now() + SECOND_SERVER_WAIT_MS };
  // A server that misses this deadline is still retried.
  await resultIfInTime(grace, Promise.allSettled(registrations));

  return {
    /** The lobby id: 128 random bits in hex. Whoever knows it can join, and no server is told it. */
    id: keys.id,
    /** The handler gets every visitor who connects, and may refuse some. Visitors wait until it is set. */
    onVisitor(handler: Handlers['visitor']) {
      handlers.visitor = handler;
      markReady();
    },
    /** The handler is called when WebRTC found no route to a visitor, and there is no relay to fall back on. */
    onNoRoute: (handler: Handlers['noRoute']) => (handlers.noRoute = handler),
    /** The handler gets false within 10 s of losing the last server, and true when one comes back. */
    onReachableChange: (handler: Handlers['broker']) => (handlers.broker = handler),
    /** Accepts no more visitors. Those already accepted stay connected. */
    close,
  };
}

/** A visitor may connect by both WebRTC and the relay. It sends a fragment on the one that it chooses. */
function whenChosen(transport: OnlineTransport, accept: () => void): void {
  const timer = setTimeout(() => transport.close(), CONNECT_TIMEOUT_MS);
  transport.listen({
    onPacket() {},
    onClose() {},
    onFragment() {
      clearTimeout(timer);
      accept();
    },
  });
}
