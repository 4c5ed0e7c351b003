import { ServerMessageType, type DataConnection, type Peer } from 'peerjs';
import { newConnectDeadline, resultIfInTime, withDeadline, type HostListenerOptions } from '../connection';
import { keepHostConnectedToServer } from '../host-watchdog';
import { deriveHostPeerId, deriveHostToken, deriveJoinProof } from '../lobby-keys';
import { setWorkerInterval } from '../worker-interval';
import { connectToBroker, onBrokerText, sendBrokerText } from './broker';
import { openWebRtcTransport } from './webrtc-transport';

/** The first echo repeats quickly: PeerJS does not say when its socket opens, and drops what is sent before. */
const FIRST_ECHO_INTERVAL_MS = 100;

/**
 * Keeps a host registered with the broker, and calls `setUpPeer` for each Peer that it creates.
 *
 * The broker answers no heartbeat, and does not greet a peer that returns while its id is still held. So the proof
 * that visitors can reach us is an echo: a text that we send to ourselves.
 */
function keepHostRegistered(options: HostListenerOptions, setUpPeer: (peer: Peer) => void): () => void {
  const { servers, keys } = options;
  const id = deriveHostPeerId(keys.id);
  let peer: Peer | undefined;
  const echo = (): void => peer && sendBrokerText(peer, id, 'echo');
  const stopFastEchoes = setWorkerInterval(FIRST_ECHO_INTERVAL_MS, echo);

  function answered(): void {
    stopFastEchoes();
    watchdog.answered();
  }

  function register(): Peer {
    const newPeer = connectToBroker(servers, id, deriveHostToken('broker', keys.token));
    newPeer.on('open', answered);
    newPeer.on('error', options.onRefused);
    onBrokerText(newPeer, answered);
    setUpPeer(newPeer);
    return newPeer;
  }

  const socket = {
    isClosed: () => !peer || peer.disconnected,
    connect() {
      // PeerJS destroys a peer whose first attempt is refused.
      if (!peer || peer.destroyed) peer = register();
      else peer.reconnect();
    },
    probe() {
      // PeerJS's own heartbeat runs on a page timer, which a hidden tab slows down.
      peer?.socket.send({ type: ServerMessageType.Heartbeat });
      echo();
    },
    disconnect: () => peer?.disconnect(),
  };
  const watchdog = keepHostConnectedToServer(socket, servers.brokerUrl, options);
  return () => {
    stopFastEchoes();
    watchdog.stop();
  };
}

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
