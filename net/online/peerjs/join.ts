import { ServerMessageType, type Peer } from 'peerjs';
import { ConnectError, within, type Patience } from '../connect-error';
import { hostIdOf, passOf, unguessableId } from '../secret';
import { every } from '../steady-timer';
import type { RoutedTransport, Servers } from '../ways';
import { dialBroker, hasWebRtc, onNote, sendNote } from './broker';
import { openTransport } from './peer-transport';

/** A broker that still holds the id of a vanished host swallows knocks, and the host may be back any moment. */
const KNOCK_INTERVAL_MS = 500;

/**
 * Knocks before it calls: a page may make only 500 RTCPeerConnections between collections of its garbage,
 * and a guest whose host is away tries every second.
 */
export async function joinByWebRtc(
  servers: Servers,
  secret: string,
  patience: Patience,
): Promise<RoutedTransport> {
  if (!hasWebRtc()) throw new ConnectError('no-webrtc');
  const [ownId, hostId] = [unguessableId(), hostIdOf(secret)];
  const pass = passOf(secret, ownId);
  const peer = dialBroker(servers, ownId, unguessableId());
  try {
    await knock(peer, hostId, pass, patience);
    return await call(peer, hostId, pass, patience);
  } catch (error) {
    // Else the host would wait for us, and then blame the network.
    if (patience.signal?.aborted) peer.socket.send({ type: ServerMessageType.Leave, dst: hostId });
    peer.destroy();
    throw error;
  }
}

function knock(peer: Peer, hostId: string, pass: string, patience: Patience): Promise<void> {
  const knockOnce = (): void => sendNote(peer, hostId, pass);
  const answer = new Promise<void>((resolve, reject) => {
    peer.once('open', knockOnce);
    onNote(peer, (from) => from === hostId && resolve());
    peer.once('error', ({ type }) =>
      reject(new ConnectError(type === 'peer-unavailable' ? 'no-such-lobby' : 'broker-silent')),
    );
  });
  const stopKnocking = every(KNOCK_INTERVAL_MS, knockOnce);
  return within(patience, answer, () => (peer.open ? 'no-such-lobby' : 'broker-silent')).finally(
    stopKnocking,
  );
}

function call(peer: Peer, hostId: string, pass: string, patience: Patience): Promise<RoutedTransport> {
  const connection = peer.connect(hostId, { reliable: true, serialization: 'raw', metadata: pass });
  const hostAnswered = (): boolean => Boolean(connection.peerConnection?.remoteDescription);
  const refusal = new Promise<never>((_, reject) => {
    peer.on('error', ({ type }) => {
      if (type === 'peer-unavailable') reject(new ConnectError('no-such-lobby'));
      if (type === 'network' && !hostAnswered()) reject(new ConnectError('broker-silent'));
    });
  });
  const attempt = Promise.race([openTransport(connection, () => peer.destroy()), refusal]);
  return within(patience, attempt, () => (hostAnswered() ? 'no-route' : 'no-such-lobby'));
}
