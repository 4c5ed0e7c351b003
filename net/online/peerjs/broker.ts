import { Peer, util } from 'peerjs';
import { before, ConnectError } from '../connect-error';
import { unguessableId } from '../secret';
import type { Servers } from '../ways';

/** Registers with the broker under `id`. */
export async function register(
  { brokerUrl, iceServers }: Servers,
  id: string,
  deadlineMs: number,
): Promise<Peer> {
  if (!util.supports.data) throw new ConnectError('no-webrtc');
  const { protocol, hostname, port, pathname } = new URL(brokerUrl);
  const secure = protocol === 'https:';
  const address = { host: hostname, port: Number(port || (secure ? 443 : 80)), path: pathname, secure };
  const peer = new Peer(id, { ...address, token: unguessableId(), config: { iceServers } });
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
