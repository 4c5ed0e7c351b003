// The script of the page that the transport specs drive: a link over the real transport, and nothing else.
import { PeerLink } from '../net';
import { openLobbyAsHost, joinLobby, type OnlineTransport } from '../net/online';

const seen = { messages: [] as string[], losses: [] as string[], broker: [] as boolean[], noRoutes: 0 };
let transport: OnlineTransport;
let link: PeerLink | undefined;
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

function openLink(opened: OnlineTransport) {
  transport = opened;
  link = new PeerLink(transport, () => performance.now());
  link.onMessage('content', (bytes) => seen.messages.push(new TextDecoder().decode(bytes)));
  link.onDisconnect((loss) => seen.losses.push(loss));
  probe.send('hello');
}

const probe = {
  seen,
  async host(keys?) {
    const lobby = await openLobbyAsHost(servers(), keys);
    lobby.onVisitor(openLink);
    lobby.onNoRoute(() => seen.noRoutes++);
    lobby.onReachableChange((reachable) => seen.broker.push(reachable));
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
