import { ServerMessageType, type Peer } from 'peerjs';
import { socketBackoffFor } from '../socket-backoff';
import type { HostListenerOptions } from '../connection';
import { startHostWatchdog } from '../host-watchdog';
import { deriveHostPeerId, deriveHostToken } from '../lobby-keys';
import { setWorkerInterval } from '../worker-interval';
import { connectToBroker, onBrokerText, sendBrokerText } from './broker';

/** The first echo repeats quickly: PeerJS does not say when its socket opens, and drops what is sent before. */
const FIRST_ECHO_INTERVAL_MS = 100;

/**
 * Keeps a host registered with the broker, and calls `setUpPeer` for each Peer that it creates.
 *
 * The broker answers no heartbeat, and does not greet a peer that returns while its id is still held. So the proof
 * that visitors can reach us is an echo: a text that we send to ourselves.
 */
export function keepHostRegistered(
  options: HostListenerOptions,
  setUpPeer: (peer: Peer) => void,
): () => void {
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
  const watchdog = startHostWatchdog(socket, socketBackoffFor(servers.brokerUrl), options);
  return () => {
    stopFastEchoes();
    watchdog.stop();
  };
}
