import type { Peer } from 'peerjs';
import { isPeerId, register, type Broker } from './broker';
import { before, CONNECT_TIMEOUT_MS, ConnectError } from './connect-error';
import { openTransport, type PeerTransport } from './peer-transport';

/** Connects to the host of a lobby, or rejects with a ConnectError within 10 s. */
export async function joinLobby(broker: Broker, id: string): Promise<PeerTransport> {
  if (!isPeerId(id)) throw new ConnectError('no-such-lobby');
  const deadlineMs = performance.now() + CONNECT_TIMEOUT_MS;
  const peer = await register(broker, deadlineMs);
  try {
    return await call(peer, id, deadlineMs);
  } catch (error) {
    peer.destroy();
    throw error;
  }
}

function call(peer: Peer, hostId: string, deadlineMs: number): Promise<PeerTransport> {
  const connection = peer.connect(hostId, { reliable: true, serialization: 'raw' });
  const hostAnswered = (): boolean => Boolean(connection.peerConnection?.remoteDescription);
  const refusal = new Promise<never>((_, reject) => {
    peer.on('error', ({ type }) => {
      if (type === 'peer-unavailable') reject(new ConnectError('no-such-lobby'));
      if (type === 'network' && !hostAnswered()) reject(new ConnectError('broker-silent'));
    });
  });
  const attempt = Promise.race([openTransport(connection, () => peer.destroy()), refusal]);
  return before(deadlineMs, attempt, () => (hostAnswered() ? 'no-route' : 'no-such-lobby'));
}
