import { ServerMessageType, SocketEventType, type Peer } from 'peerjs';

const PROBE_INTERVAL_MS = 2000;

// Counted in probes and not in time, so that a frozen or throttled page does not blame the broker.
const REDIAL_EVERY_PROBES = 2;
const REPORT_AFTER_PROBES = 3;

/**
 * Keeps a peer registered, and reports each change in whether it is. Returns the function that stops this.
 *
 * The broker answers no heartbeat, and does not greet a peer that returns while its id is still held.
 * So the proof that guests can reach us is a message that we send to ourselves.
 */
export function watchBroker(peer: Peer, onChange: (reachable: boolean) => void): () => void {
  const { id } = peer;
  let unansweredProbes = 0;

  peer.socket.on(SocketEventType.Message, ({ type }: { type?: unknown }) => {
    if (type === ServerMessageType.IdTaken || type === ServerMessageType.Error) return;
    if (unansweredProbes > REPORT_AFTER_PROBES) onChange(true);
    unansweredProbes = 0;
  });

  const timer = setInterval(() => {
    if (unansweredProbes === REPORT_AFTER_PROBES) onChange(false);
    if (unansweredProbes > 0 && unansweredProbes % REDIAL_EVERY_PROBES === 0) peer.disconnect();
    if (peer.disconnected) peer.reconnect();
    // PeerJS ignores a candidate that names no connection.
    peer.socket.send({ type: ServerMessageType.Candidate, dst: id, payload: {} });
    unansweredProbes++;
  }, PROBE_INTERVAL_MS);

  return () => clearInterval(timer);
}
