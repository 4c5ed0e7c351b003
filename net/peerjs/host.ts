import type { DataConnection } from 'peerjs';
import { register, type Broker } from './broker';
import { watchBroker } from './broker-watch';
import { before, CONNECT_TIMEOUT_MS } from './connect-error';
import { openTransport, type PeerTransport } from './peer-transport';

/** Each holds an RTCPeerConnection, of which a page may have only so many. */
const MAX_CONNECTING_GUESTS = 16;

export interface HostedLobby {
  /** 128 random bits in hex. Whoever knows it can join. */
  readonly id: string;
  /** Called for everyone who connects; turning a third player away is the handler's job. */
  onGuest(handler: (transport: PeerTransport) => void): void;
  /** Called with false within 10 s of losing the broker, and with true if it comes back. */
  onBrokerChange(handler: (reachable: boolean) => void): void;
  /** Takes no more guests. Those already handed over stay connected. */
  close(): void;
}

/** Opens a lobby, or rejects with a ConnectError within 10 s. */
export async function hostLobby(broker: Broker): Promise<HostedLobby> {
  const peer = await register(broker, performance.now() + CONNECT_TIMEOUT_MS);
  const connecting = new Set<DataConnection>();
  let guestHandler: ((transport: PeerTransport) => void) | undefined;
  let brokerHandler: ((reachable: boolean) => void) | undefined;
  const stopWatching = watchBroker(peer, (reachable) => brokerHandler?.(reachable));

  async function admit(connection: DataConnection): Promise<void> {
    connecting.add(connection);
    const deadlineMs = performance.now() + CONNECT_TIMEOUT_MS;
    // A guest that fails to connect is told so by its own page; the host just goes on waiting.
    const transport = await before(deadlineMs, openTransport(connection), () => 'no-route').catch(() => null);
    connecting.delete(connection);
    if (transport && guestHandler) guestHandler(transport);
    else connection.close();
  }

  peer.on('call', (call) => call.close());
  peer.on('connection', (connection) => {
    // The caller picks the serialization, and any other would have PeerJS unpack a stranger's bytes unchecked.
    const isWellFormed = connection.serialization === 'raw' && connection.reliable;
    if (isWellFormed && connecting.size < MAX_CONNECTING_GUESTS) void admit(connection);
    else connection.close();
  });

  return {
    id: peer.id,
    onGuest: (handler) => (guestHandler = handler),
    onBrokerChange: (handler) => (brokerHandler = handler),
    close() {
      guestHandler = brokerHandler = undefined;
      stopWatching();
      peer.disconnect();
    },
  };
}
