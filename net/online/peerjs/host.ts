import type { DataConnection } from 'peerjs';
import { before, CONNECT_TIMEOUT_MS } from '../connect-error';
import { hostIdOf, passOf } from '../secret';
import type { CloseDoor, DoorEvents, Servers } from '../ways';
import { register } from './broker';
import { watchBroker } from './broker-watch';
import { openTransport } from './peer-transport';

/** Each holds an RTCPeerConnection, of which a page may have only so many. */
const MAX_CONNECTING_GUESTS = 16;

/** Waits for guests over WebRTC, or rejects with a ConnectError within 10 s. */
export async function hostOnBroker(
  servers: Servers,
  secret: string,
  events: DoorEvents,
  onNoRoute: () => void,
): Promise<CloseDoor> {
  const peer = await register(servers, hostIdOf(secret), performance.now() + CONNECT_TIMEOUT_MS);
  const connecting = new Set<DataConnection>();
  const stopWatching = watchBroker(peer, events.onReachable);

  async function admit(connection: DataConnection): Promise<void> {
    connecting.add(connection);
    const deadlineMs = performance.now() + CONNECT_TIMEOUT_MS;
    const transport = await before(deadlineMs, openTransport(connection), () => 'no-route').catch(() => null);
    connecting.delete(connection);
    if (transport) return events.onCaller(transport);
    connection.close();
    onNoRoute();
  }

  peer.on('call', (call) => call.close());
  peer.on('connection', (connection) => {
    // The caller picks the serialization, and any other would have PeerJS unpack a stranger's bytes unchecked.
    const isWellFormed = connection.serialization === 'raw' && connection.reliable;
    const hasLink = connection.metadata === passOf(secret, connection.peer);
    if (isWellFormed && hasLink && connecting.size < MAX_CONNECTING_GUESTS) void admit(connection);
    else connection.close();
  });

  return () => {
    stopWatching();
    peer.disconnect();
  };
}
