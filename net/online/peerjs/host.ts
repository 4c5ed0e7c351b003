import type { DataConnection, Peer } from 'peerjs';
import { ifInTime, patienceFromNow, within } from '../connect-error';
import { passOf, type HostKeys } from '../secret';
import type { CloseDoor, DoorEvents, Servers } from '../ways';
import { onNote, sendNote } from './broker';
import { openTransport } from './peer-transport';
import { stayRegistered } from './registration';

/** Each holds an RTCPeerConnection. Past this the oldest makes way, so that no crowd can shut the door. */
const MAX_CONNECTING_GUESTS = 32;

/** A guest is kept waiting no longer than this for the host's new TURN credentials. */
const ICE_REFRESH_WAIT_MS = 1000;

/** Waits for guests over WebRTC. A guest knocks with its pass, is asked in, and then calls. */
export function hostOnBroker(
  servers: Servers,
  keys: HostKeys,
  events: DoorEvents,
  onNoRoute: () => void,
): CloseDoor {
  const connecting = new Set<DataConnection>();
  let refreshing: Promise<void> | undefined;

  async function refreshIceServers(peer: Peer): Promise<void> {
    const fresh = servers.freshIceServers?.().then((iceServers) => (peer.options.config = { iceServers }));
    const patience = { deadlineMs: performance.now() + ICE_REFRESH_WAIT_MS };
    // The old ones may well still do.
    if (fresh) await ifInTime(patience, fresh);
  }

  async function askIn(peer: Peer, guestId: string): Promise<void> {
    refreshing ??= refreshIceServers(peer).finally(() => (refreshing = undefined));
    await Promise.all([refreshing, events.welcome]);
    sendNote(peer, guestId, 'come in');
  }

  async function admit(connection: DataConnection): Promise<void> {
    const [oldest] = connecting;
    if (connecting.size >= MAX_CONNECTING_GUESTS && connecting.delete(oldest)) oldest.close();
    connecting.add(connection);
    // One that we closed, or whose guest said that it gave up, has lost its RTCPeerConnection with no error.
    let isAbandoned = false;
    const atDeadline = () => ((isAbandoned = !connection.peerConnection), 'no-route' as const);
    const transport = await within(patienceFromNow(), openTransport(connection), atDeadline).catch(
      () => null,
    );
    connecting.delete(connection);
    if (transport) return events.onCaller(transport);
    connection.close();
    if (!isAbandoned) onNoRoute();
  }

  return stayRegistered(servers, keys, events, (peer) => {
    onNote(peer, (from, pass) => pass === passOf(keys.id, from) && void askIn(peer, from));
    peer.on('call', (call) => call.close());
    peer.on('connection', (connection) => {
      // The caller picks the serialization, and any other would have PeerJS unpack a stranger's bytes unchecked.
      const isWellFormed = connection.serialization === 'raw' && connection.reliable;
      if (isWellFormed && connection.metadata === passOf(keys.id, connection.peer)) void admit(connection);
      else connection.close();
    });
  });
}
