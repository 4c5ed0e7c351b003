import { Peer, util } from 'peerjs';
import { before, ConnectError } from './connect-error';

/** Where players are introduced, and the STUN and TURN servers to use. PeerJS's own defaults never apply. */
export interface Broker {
  host: string;
  port: number;
  path: string;
  secure: boolean;
  iceServers: RTCIceServer[];
}

const ID_BYTES = 16;

export function isPeerId(text: string): boolean {
  return text.length === 2 * ID_BYTES && /^[0-9a-f]+$/.test(text);
}

/** Hex is always a valid PeerJS id, and getRandomValues, unlike randomUUID, exists on plain http. */
function unguessableId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Registers with the broker under a new id. */
export async function register({ iceServers, ...address }: Broker, deadlineMs: number): Promise<Peer> {
  if (!util.supports.data) throw new ConnectError('no-webrtc');
  const peer = new Peer(unguessableId(), { ...address, token: unguessableId(), config: { iceServers } });
  const opening = new Promise<Peer>((resolve, reject) => {
    peer.once('open', () => resolve(peer));
    peer.once('error', () => reject(new ConnectError('broker-silent')));
  });
  try {
    return await before(deadlineMs, opening, () => 'broker-silent');
  } catch (error) {
    peer.destroy();
    throw error;
  }
}
