// The script of the page that transport.spec.ts drives: a link over the real transport, and nothing else.
import { Link } from '../net';
import { hostLobby, joinLobby, type RoutedTransport } from '../net/online';

const seen = { messages: [] as string[], losses: [] as string[], broker: [] as boolean[] };
let transport: RoutedTransport;
let link: Link | undefined;

function ownBroker() {
  const relayUrl = location.search === '?relay' ? `${location.origin}/relay` : null;
  return { brokerUrl: `${location.origin}/broker/`, relayUrl, iceServers: [] };
}

function adopt(opened: RoutedTransport) {
  transport = opened;
  link = new Link(transport, () => performance.now());
  link.onMessage('lobby', (bytes) => seen.messages.push(new TextDecoder().decode(bytes)));
  link.onLost((loss) => seen.losses.push(loss));
  probe.send('hello');
}

const probe = {
  seen,
  async host() {
    const lobby = await hostLobby(ownBroker());
    lobby.onGuest(adopt);
    lobby.onBrokerChange((reachable) => seen.broker.push(reachable));
    return lobby.id;
  },
  join: (id: string) =>
    joinLobby(ownBroker(), id).then(
      (opened) => (adopt(opened), 'joined'),
      (error) => error.reason,
    ),
  send: (text: string) => link?.sendMessage('lobby', new TextEncoder().encode(text)),
  pingMs: () => link?.pingMs,
  route: () => transport.route(),
  leave: () => link?.close(),
};

setInterval(() => link?.update(), 4);
Object.assign(window, { probe });

export type Probe = typeof probe;
