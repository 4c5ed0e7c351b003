import { Peer, ServerMessageType, SocketEventType, util } from 'peerjs';
import type { OnlineServers } from '../connection';

/** The connection id that marks a message of `sendBrokerText`. PeerJS's own ids begin with `dc_`. */
const TEXT_CONNECTION_ID = 'note';

export const hasWebRtc = (): boolean => util.supports.data;

/** Starts to register with the broker under `id`. */
export function connectToBroker({ brokerUrl, iceServers }: OnlineServers, id: string, token: string): Peer {
  const { protocol, hostname, port, pathname } = new URL(brokerUrl);
  const secure = protocol === 'https:';
  const address = { host: hostname, port: Number(port || (secure ? 443 : 80)), path: pathname, secure };
  return new Peer(id, { ...address, token, config: { iceServers } });
}

/** Sends text to a peer that we have no connection to, as a fake ICE candidate, which any broker forwards. */
export function sendBrokerText(peer: Peer, to: string, text: string): void {
  const candidate = { candidate: text, sdpMid: '0', sdpMLineIndex: 0 };
  const payload = { candidate, type: 'data', connectionId: TEXT_CONNECTION_ID };
  peer.socket.send({ type: ServerMessageType.Candidate, dst: to, payload });
}

/** The fields that we read of a broker's message. Its sender may have put anything in the payload. */
interface BrokerMessage {
  type: ServerMessageType;
  src: string;
  payload?: { connectionId?: unknown; candidate?: { candidate?: unknown } };
}

/** Calls `handler` for each text from `sendBrokerText`, until the returned function is called. */
export function onBrokerText(peer: Peer, handler: (from: string, text: unknown) => void): () => void {
  function listener({ type, src, payload }: BrokerMessage): void {
    const connectionId = payload?.connectionId;
    if (type !== ServerMessageType.Candidate || typeof connectionId !== 'string') return;
    // PeerJS would keep for ever each candidate of a connection that it does not have.
    // oxlint-disable-next-line no-underscore-dangle -- PeerJS's name.
    peer._getMessages(connectionId);
    if (connectionId === TEXT_CONNECTION_ID) handler(src, payload?.candidate?.candidate);
  }
  peer.socket.on(SocketEventType.Message, listener);
  return () => peer.socket.off(SocketEventType.Message, listener);
}
