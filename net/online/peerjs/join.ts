import { ServerMessageType, type Peer } from 'peerjs';
import { ConnectError, withDeadline } from '../connection';
import type { Deadline, JoinAttempt, OnlineTransport } from '../connection';
import { deriveHostPeerId, deriveJoinProof, deriveVisitorToken, newSecretId } from '../lobby-keys';
import { socketBackoffFor } from '../socket-backoff';
import { setWorkerInterval } from '../worker-interval';
import { connectToBroker, hasWebRtc, onBrokerText, sendBrokerText } from './broker';
import { openWebRtcTransport } from './webrtc-transport';

/** How long an unused peer is cached: longer than a visitor waits between two attempts. */
const CACHE_MS = 20_000;

/** A visitor's registration at the broker. While the host is away, every attempt to join reuses the same one. */
let cached: { peer: Peer; timer: ReturnType<typeof setTimeout> } | undefined;

/** Returns the cached peer if it is open and for this lobby, else a new one that has begun to register. */
async function acquireVisitorPeer({ servers, lobbyId, deadline }: JoinAttempt): Promise<Peer> {
  const token = deriveVisitorToken('broker', lobbyId, servers.visitorSecret);
  const previous = takeCached();
  if (previous?.open && previous.options.token === token) {
    previous.options.config = { iceServers: servers.iceServers };
    return previous;
  }
  previous?.destroy();
  const backoff = socketBackoffFor(servers.brokerUrl);
  await withDeadline(deadline, backoff.beginAttempt());
  return connectToBroker(servers, newSecretId(), token).once('open', () => backoff.reset());
}

function cacheVisitorPeer(peer: Peer): void {
  discardCached();
  cached = { peer, timer: setTimeout(discardCached, CACHE_MS) };
}

const discardCached = (): void => takeCached()?.destroy();

function takeCached(): Peer | undefined {
  const previous = cached;
  cached = undefined;
  clearTimeout(previous?.timer);
  return previous?.peer;
}

/** Join requests repeat, as a broker that still holds a vanished host's id drops them, and the host may return. */
const REQUEST_INTERVAL_MS = 500;

/** A timeout is blamed on the host only if the broker echoes our texts this close to the deadline. */
const ECHO_WITHIN_MS = 2000;

/**
 * Connects to a host over WebRTC, once the host has approved a join request. The request comes first because a page
 * may make only 500 RTCPeerConnections between garbage collections, and a visitor retries every second.
 */
export async function joinByWebRtc(attempt: JoinAttempt): Promise<OnlineTransport> {
  const { lobbyId, deadline } = attempt;
  if (!hasWebRtc()) throw new ConnectError('no-webrtc');
  const peer = await acquireVisitorPeer(attempt);
  const hostId = deriveHostPeerId(lobbyId);
  const proof = deriveJoinProof(lobbyId, peer.id);
  let isApproved = false;
  try {
    await requestJoin(peer, hostId, proof, deadline);
    isApproved = true;
    return await connectToHost(peer, hostId, proof, deadline);
  } catch (error) {
    // Tell the host that we gave up, or it would time out and report that there is no route.
    if (deadline.signal?.aborted) peer.socket.send({ type: ServerMessageType.Leave, dst: hostId });
    if (!isApproved && error instanceof ConnectError && error.reason === 'no-such-lobby')
      cacheVisitorPeer(peer);
    else peer.destroy();
    throw error;
  }
}

function requestJoin(peer: Peer, hostId: string, proof: string, deadline: Deadline): Promise<void> {
  function sendRequest(): void {
    sendBrokerText(peer, hostId, proof);
    if (deadline.atMs - performance.now() < ECHO_WITHIN_MS) sendBrokerText(peer, peer.id, 'echo');
  }
  const cleanUps = [setWorkerInterval(REQUEST_INTERVAL_MS, sendRequest)];
  let isBrokerHeard = false;
  const answer = new Promise<void>((resolve, reject) => {
    const onError = ({ type }: { type: string }): void =>
      reject(new ConnectError(type === 'peer-unavailable' ? 'no-such-lobby' : 'broker-silent'));
    peer.on('error', onError);
    cleanUps.push(
      () => peer.off('error', onError),
      onBrokerText(peer, (from) => (from === hostId ? resolve() : (isBrokerHeard ||= from === peer.id))),
    );
  });
  if (peer.open) sendRequest();
  else peer.once('open', sendRequest);
  const timeoutReason = () => (isBrokerHeard ? 'no-such-lobby' : 'broker-silent');
  return withDeadline(deadline, answer, timeoutReason).finally(() => cleanUps.forEach((run) => run()));
}

function connectToHost(peer: Peer, hostId: string, proof: string, deadline: Deadline) {
  const connection = peer.connect(hostId, { reliable: true, serialization: 'raw', metadata: proof });
  const hostAnswered = (): boolean => Boolean(connection.peerConnection?.remoteDescription);
  const refusal = new Promise<never>((_, reject) => {
    peer.on('error', ({ type }) => {
      if (type === 'peer-unavailable') reject(new ConnectError('no-such-lobby'));
      if (type === 'network' && !hostAnswered()) reject(new ConnectError('broker-silent'));
    });
  });
  const opening = Promise.race([openWebRtcTransport(connection, () => peer.destroy()), refusal]);
  return withDeadline(deadline, opening, () => (hostAnswered() ? 'no-route' : 'broker-silent'));
}
