import { ServerMessageType, SocketEventType, type Peer } from 'peerjs';
import { startWatchdog } from '../watchdog';

/**
 * Keeps a peer registered, and reports each change in whether it is. Returns the function that stops this.
 *
 * The broker answers no heartbeat, and does not greet a peer that returns while its id is still held.
 * So the proof that guests can reach us is a message that we send to ourselves.
 */
export function watchBroker(peer: Peer, onChange: (reachable: boolean) => void): () => void {
  const { id } = peer;
  const line = {
    redial: () => peer.disconnect(),
    probe() {
      if (peer.disconnected) peer.reconnect();
      // PeerJS ignores a candidate that names no connection.
      peer.socket.send({ type: ServerMessageType.Candidate, dst: id, payload: {} });
    },
  };
  const watchdog = startWatchdog(line, onChange);
  peer.socket.on(SocketEventType.Message, ({ type }: { type?: unknown }) => {
    if (type !== ServerMessageType.IdTaken && type !== ServerMessageType.Error) watchdog.answered();
  });
  return watchdog.stop;
}
