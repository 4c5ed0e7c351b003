import type { DataConnection, Peer } from 'peerjs';
import type { HostListenerOptions } from '../connection';
import { newConnectDeadline, resultIfInTime, withDeadline } from '../deadline';
import { deriveJoinProof } from '../lobby-keys';
import { onBrokerText, sendBrokerText } from './broker';
import { keepHostRegistered } from './registration';
import { openWebRtcTransport } from './webrtc-transport';

/** Each connecting visitor holds an RTCPeerConnection. Past this the oldest is dropped, to let new ones in. */
const MAX_CONNECTING_VISITORS = 32;

/** The longest that a visitor waits for the host's new TURN credentials. */
const ICE_REFRESH_WAIT_MS = 1000;

/** Accepts WebRTC visitors until the returned function is called. Each sends a proof, is approved, then connects. */
export function listenOnBroker(options: HostListenerOptions, onNoRoute: () => void): () => void {
  const { servers, keys } = options;
  const isValidProof = (proof: unknown, from: string) => proof === deriveJoinProof(keys.id, from);
  const connecting = new Set<DataConnection>();
  let refreshing: Promise<void> | undefined;

  async function refreshIceServers(peer: Peer): Promise<void> {
    const fresh = servers.freshIceServers?.().then((iceServers) => (peer.options.config = { iceServers }));
    const deadline = { atMs: performance.now() + ICE_REFRESH_WAIT_MS };
    // If the refresh fails, the old credentials may still work.
    if (fresh) await resultIfInTime(deadline, fresh);
  }

  async function approveJoin(peer: Peer, visitorId: string): Promise<void> {
    refreshing ??= refreshIceServers(peer).finally(() => (refreshing = undefined));
    await Promise.all([refreshing, options.ready]);
    sendBrokerText(peer, visitorId, 'come in');
  }

  async function accept(connection: DataConnection): Promise<void> {
    const [oldest] = connecting;
    if (connecting.size >= MAX_CONNECTING_VISITORS && connecting.delete(oldest)) oldest.close();
    connecting.add(connection);
    // If we closed the connection, or its visitor gave up, it has lost its RTCPeerConnection with no error.
    let isAbandoned = false;
    const atDeadline = () => ((isAbandoned = !connection.peerConnection), 'no-route' as const);
    const opening = withDeadline(newConnectDeadline(), openWebRtcTransport(connection), atDeadline);
    const transport = await opening.catch(() => null);
    connecting.delete(connection);
    if (transport) return options.onVisitor(transport);
    connection.close();
    if (!isAbandoned) onNoRoute();
  }

  return keepHostRegistered(options, (peer) => {
    onBrokerText(peer, (from, proof) => isValidProof(proof, from) && void approveJoin(peer, from));
    peer.on('call', (call) => call.close());
    peer.on('connection', (connection) => {
      // The visitor picks the serialization, and any but 'raw' would have PeerJS unpack untrusted bytes.
      const isWellFormed = connection.serialization === 'raw' && connection.reliable;
      if (isWellFormed && isValidProof(connection.metadata, connection.peer)) void accept(connection);
      else connection.close();
    });
  });
}
