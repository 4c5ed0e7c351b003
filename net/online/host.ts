import { CONNECT_TIMEOUT_MS } from './connect-error';
import { hostOnBroker } from './peerjs/host';
import { hostOnRelay } from './relay/host';
import { unguessableId } from './secret';
import type { CloseDoor, DoorEvents, RoutedTransport, Servers } from './ways';

export interface HostedLobby {
  /** 128 random bits in hex. Whoever knows it can join, and no server is told it. */
  readonly id: string;
  /** Called for everyone who connects; turning a third player away is the handler's job. */
  onGuest(handler: (transport: RoutedTransport) => void): void;
  /** Called when a guest called, WebRTC found no route, and there is no relay to fall back on. */
  onNoRoute(handler: () => void): void;
  /** Called with false within 10 s of losing the last way in, and with true if one comes back. */
  onBrokerChange(handler: (reachable: boolean) => void): void;
  /** Takes no more guests. Those already handed over stay connected. */
  close(): void;
}

/** Opens a lobby on the broker and the relay. Rejects with a ConnectError within 10 s if neither will have it. */
export async function hostLobby(servers: Servers): Promise<HostedLobby> {
  const id = unguessableId();
  const { relayUrl } = servers;
  let handlers: {
    guest?: (transport: RoutedTransport) => void;
    noRoute?: () => void;
    broker?: (reachable: boolean) => void;
  } = {};
  const openDoors = new Set<DoorEvents>();

  async function open(start: (events: DoorEvents) => Promise<CloseDoor>): Promise<CloseDoor> {
    const events: DoorEvents = {
      onCaller: (transport) =>
        onceChosen(transport, () => (handlers.guest ? handlers.guest(transport) : transport.close())),
      onReachable(isReachable) {
        const couldBeReached = openDoors.size > 0;
        if (isReachable) openDoors.add(events);
        else openDoors.delete(events);
        if (couldBeReached !== openDoors.size > 0) handlers.broker?.(isReachable);
      },
    };
    const close = await start(events);
    events.onReachable(true);
    return close;
  }

  const doors = [open((events) => hostOnBroker(servers, id, events, () => relayUrl ?? handlers.noRoute?.()))];
  if (relayUrl) doors.push(open((events) => hostOnRelay(relayUrl, id, events)));
  await Promise.any(doors).catch(({ errors }: AggregateError) => Promise.reject(errors.at(-1)));

  return {
    id,
    onGuest: (handler) => (handlers.guest = handler),
    onNoRoute: (handler) => (handlers.noRoute = handler),
    onBrokerChange: (handler) => (handlers.broker = handler),
    close() {
      handlers = {};
      for (const door of doors) door.then((close) => close()).catch(() => {});
    },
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
