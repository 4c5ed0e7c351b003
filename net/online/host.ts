import { CONNECT_TIMEOUT_MS, ConnectError, ifInTime, patienceFromNow, within } from './connect-error';
import { hasWebRtc } from './peerjs/broker';
import { hostOnBroker } from './peerjs/host';
import { hostOnRelay } from './relay/host';
import { newHostKeys, type HostKeys } from './secret';
import type { CloseDoor, DoorEvents, RoutedTransport, Servers } from './ways';

/** A guest who can come only by the slower way would be told meanwhile that there is no such lobby. */
const SECOND_DOOR_WAIT_MS = 1000;

export interface HostedLobby {
  /** 128 random bits in hex. Whoever knows it can join, and no server is told it. */
  readonly id: string;
  /** Called for everyone who connects, who wait until it is set. Turning some away is the handler's job. */
  onGuest(handler: (transport: RoutedTransport) => void): void;
  /** Called when a guest called, WebRTC found no route, and there is no relay to fall back on. */
  onNoRoute(handler: () => void): void;
  /** Called with false within 10 s of losing the last way in, and with true if one comes back. */
  onBrokerChange(handler: (reachable: boolean) => void): void;
  /** Takes no more guests. Those already handed over stay connected. */
  close(): void;
}

interface Handlers {
  guest?: (transport: RoutedTransport) => void;
  noRoute?: () => void;
  broker?: (reachable: boolean) => void;
}

/**
 * Opens a lobby on the broker and the relay, or rejects with a ConnectError within 10 s if neither will have
 * it. With the keys of an earlier page it takes that page's place, even if the servers think it still there.
 */
export async function hostLobby(servers: Servers, keys: HostKeys = newHostKeys()): Promise<HostedLobby> {
  const { relayUrl } = servers;
  if (!relayUrl && !hasWebRtc()) throw new ConnectError('no-webrtc');
  let handlers: Handlers = {};
  let startWelcoming: () => void;
  const welcome = new Promise<void>((resolve) => (startWelcoming = resolve));
  const closers: CloseDoor[] = [];
  const reachableDoors = new Set<unknown>();

  function open(door: (events: DoorEvents) => CloseDoor): Promise<void> {
    return new Promise((resolve, reject) => {
      const events: DoorEvents = {
        welcome,
        onCaller: (transport) =>
          onceChosen(transport, () => (handlers.guest ? handlers.guest(transport) : transport.close())),
        onRefused: reject,
        onReachable(isReachable) {
          const couldBeReached = reachableDoors.size > 0;
          if (isReachable) reachableDoors.add(door);
          else reachableDoors.delete(door);
          if (couldBeReached !== reachableDoors.size > 0) handlers.broker?.(isReachable);
          if (isReachable) resolve();
        },
      };
      closers.push(door(events));
    });
  }

  function close(): void {
    handlers = {};
    for (const closeDoor of closers) closeDoor();
  }

  const openings: Promise<void>[] = [];
  const onNoRoute = (): unknown => relayUrl ?? handlers.noRoute?.();
  if (hasWebRtc()) openings.push(open((events) => hostOnBroker(servers, keys, events, onNoRoute)));
  if (relayUrl) openings.push(open((events) => hostOnRelay(relayUrl, keys, events)));
  try {
    await within(patienceFromNow(), Promise.any(openings), () => 'broker-silent');
  } catch {
    close();
    throw new ConnectError('broker-silent');
  }
  const grace = { deadlineMs: performance.now() + SECOND_DOOR_WAIT_MS };
  // One that is later still keeps trying.
  await ifInTime(grace, Promise.allSettled(openings));

  return {
    id: keys.id,
    onGuest(handler) {
      handlers.guest = handler;
      startWelcoming();
    },
    onNoRoute: (handler) => (handlers.noRoute = handler),
    onBrokerChange: (handler) => (handlers.broker = handler),
    close,
  };
}

/** A guest may get through both ways. It sends a piece on the one that it keeps, so that it takes one seat. */
function onceChosen(transport: RoutedTransport, adopt: () => void): void {
  const timer = setTimeout(() => transport.close(), CONNECT_TIMEOUT_MS);
  transport.listen({
    packet() {},
    closed() {},
    piece() {
      clearTimeout(timer);
      adopt();
    },
  });
}
