import type { Peer } from 'peerjs';
import { before, ConnectError } from '../connect-error';
import { hostIdOf, passOf, unguessableId } from '../secret';
import type { RoutedTransport, Servers } from '../ways';
import { register } from './broker';
import { openTransport } from './peer-transport';

export async function joinByWebRtc(
  servers: Servers,
  secret: string,
  deadlineMs: number,
): Promise<RoutedTransport> {
  const peer = await register(servers, unguessableId(), deadlineMs);
  try {
    return await call(peer, secret, deadlineMs);
  } catch (error) {
    peer.destroy();
    throw error;
  }
}

function call(peer: Peer, secret: string, deadlineMs: number): Promise<RoutedTransport> {
  const metadata = passOf(secret, peer.id);
  const connection = peer.connect(hostIdOf(secret), { reliable: true, serialization: 'raw', metadata });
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
