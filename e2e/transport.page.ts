// The script of the page that the transport specs drive: a link over the real transport, and nothing else.
import { Link } from '../net';
import { hostLobby, joinLobby, type RoutedTransport } from '../net/online';

const seen = { messages: [] as string[], losses: [] as string[], broker: [] as boolean[], noRoutes: 0 };
let transport: RoutedTransport;
let link: Link | undefined;
let attempt: AbortController;

function servers() {
  const query = new URLSearchParams(location.search);
  return {
    brokerUrl: query.get('broker') ?? `${location.origin}/broker/`,
    relayUrl: query.has('relay') ? `${location.origin}/relay` : null,
    iceServers: [],
    freshIceServers: async () => window.renewedIceServers ?? [],
  };
}

function openLink(opened: RoutedTransport) {
  transport = opened;
  link = new Link(transport, () => performance.now());
  link.onMessage('content', (bytes) => seen.messages.push(new TextDecoder().decode(bytes)));
  link.onLost((loss) => seen.losses.push(loss));
  probe.send('hello');
}

const probe = {
  seen,
  async host(keys?) {
    const lobby = await hostLobby(servers(), keys);
    lobby.onGuest(openLink);
    lobby.onNoRoute(() => seen.noRoutes++);
    lobby.onBrokerChange((reachable) => seen.broker.push(reachable));
    return lobby.id;
  },
  join(id: string, options = {}) {
    attempt = new AbortController();
    return joinLobby(servers(), id, { ...options, signal: attempt.signal }).then(
      (opened) => (openLink(opened), 'joined'),
      (error) => error.reason ?? error.name,
    );
  },
  abandon: () => attempt.abort(),
  send: (text: string) => link?.sendMessage('content', new TextEncoder().encode(text)),
  pingMs: () => link?.pingMs,
  route: () => transport.route(),
  leave: () => link?.close(),
};

setInterval(() => link?.update(), 4);
Object.assign(window, { probe });

export type Probe = typeof probe;
