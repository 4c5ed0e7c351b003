import * as v from 'valibot';
import { WebSocket } from 'ws';
import { MAX_RELAY_FRAME_BYTES } from '../../../net/relay-protocol';
import type { RelayHello, RelayControlMessage } from '../../../net/relay-protocol';
import type { ServerSocketPool } from './server-socket-pool';
import { closeSocketAsLobbyCrowded, UNKNOWN_CLIENT_JOIN_RANK } from './join-limiter';
import { RELAY_LIMITS, RESERVED_GUESTS_PER_LOBBY } from './limits';
import { LobbyRegistry, type RegisteredLobby } from './lobby-registry';
import { createThrottledWebSocketServer, dropSocketIfBacklogged, pauseSocketReading } from './socket-limits';

export const RELAY_PATH = 'relay';

const CLOSE_POLICY_VIOLATION = 1008;

const Key = v.pipe(v.string(), v.length(32));
const HelloSchema: v.GenericSchema<string, RelayHello> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('role', [
    v.object({ role: v.literal('host'), key: Key, token: Key }),
    v.object({ role: v.literal('guest'), key: Key, token: v.optional(Key) }),
    v.object({ role: v.literal('answer'), key: Key, token: Key }),
  ]),
);

/** A known guest's further connections rank as a stranger's. Reloads and extra tabs account for a few. */
const MAX_SOCKETS_PER_KNOWN_GUEST = 4;

interface Guest {
  readonly socket: WebSocket;
  /** The rank from `JoinLimiter.admit`. The host answers the lowest first. */
  readonly rank: number;
  /** Turns the guest away if the host does not answer in time. */
  readonly timer: NodeJS.Timeout;
  /** The socket on which the host has answered this guest. */
  hostEnd?: WebSocket;
}

/** Forwards packets between a lobby's host and each guest, for players whom WebRTC cannot connect. */
export function createRelayServer(pool: ServerSocketPool, limits = RELAY_LIMITS) {
  const options = { path: `/${RELAY_PATH}`, maxPayload: MAX_RELAY_FRAME_BYTES };
  const sockets = createThrottledWebSocketServer(options, pool, limits);
  const lobbies = new LobbyRegistry(pool);
  /** Each lobby's guests, waiting or paired, sorted by rank and then by age. */
  const guestLists = new WeakMap<RegisteredLobby, readonly Guest[]>();
  const guestsOf = (lobby: RegisteredLobby) => guestLists.get(lobby) ?? [];

  function setGuests(lobby: RegisteredLobby, guests: readonly Guest[]): void {
    guestLists.set(lobby, guests);
    const ends = guests
      .slice(0, RESERVED_GUESTS_PER_LOBBY)
      .flatMap(({ socket, hostEnd }) => [socket, hostEnd ?? []].flat());
    lobbies.reserveForGuests(lobby, ends);
  }

  function removeGuest(lobby: RegisteredLobby, guest: Guest): void {
    clearTimeout(guest.timer);
    const others = guestsOf(lobby).filter((other) => other !== guest);
    setGuests(lobby, others);
  }

  function send(socket: WebSocket, signal: RelayControlMessage): void {
    socket.send(signal);
    dropSocketIfBacklogged(socket, pool, limits);
  }

  function sendNoSuchLobby(socket: WebSocket): void {
    send(socket, 'no-such-lobby');
    socket.close();
  }

  function openLobby(host: WebSocket, key: string, token: string): void {
    const lobby = lobbies.open(key, token, host);
    if (!lobby) return host.close(CLOSE_POLICY_VIOLATION, 'This lobby has a host.');
    const confirmListening = (): void => {
      lobbies.confirm(lobby);
      send(host, 'listening');
    };
    host.on('message', confirmListening);
    confirmListening();
    // Guests still waiting were announced on the host's old socket, so announce them again.
    for (const { hostEnd } of guestsOf(lobby)) if (!hostEnd) send(host, 'knock');
  }

  function admitGuest(socket: WebSocket, lobby: RegisteredLobby, token: string | undefined): void {
    if (!lobby.host) return sendNoSuchLobby(socket);
    const guests = guestsOf(lobby);
    const countRanked = (wanted: number) => guests.filter(({ rank }) => rank === wanted).length;
    let rank = lobby.joinLimiter.admit({ token, address: pool.of(socket).source.address });
    if (rank !== undefined && countRanked(rank) >= MAX_SOCKETS_PER_KNOWN_GUEST)
      rank = UNKNOWN_CLIENT_JOIN_RANK;
    if (
      rank === undefined ||
      (rank === UNKNOWN_CLIENT_JOIN_RANK && countRanked(rank) >= limits.guestsPerLobby)
    )
      return closeSocketAsLobbyCrowded(socket);
    const guest = { socket, rank, timer: setTimeout(sendNoSuchLobby, limits.waitMs, socket) };
    const byRank = [...guests, guest].toSorted((a, b) => a.rank - b.rank);
    setGuests(lobby, byRank);
    socket.on('close', () => removeGuest(lobby, guest));
    send(lobby.host, 'knock');
  }

  function pairWithGuest(hostEnd: WebSocket, lobby: RegisteredLobby): void {
    const guests = guestsOf(lobby);
    const guest = guests.find((each) => !each.hostEnd && each.socket.readyState === WebSocket.OPEN);
    if (!guest) return sendNoSuchLobby(hostEnd);
    clearTimeout(guest.timer);
    guest.hostEnd = hostEnd;
    setGuests(lobby, guests);
    // A vanished guest's socket never finishes closing, so free their place when the host's end closes.
    hostEnd.on('close', () => removeGuest(lobby, guest));
    forward(guest.socket, hostEnd);
    forward(hostEnd, guest.socket);
  }

  function forward(from: WebSocket, to: WebSocket): void {
    // Text frames are the relay's own signals, so text from a player is not forwarded.
    from.on('message', (frame: Buffer, isBinary) => {
      if (!isBinary) return;
      // A slow receiver must slow the sender, or a large transfer would pile up in memory.
      const isBehind = to.bufferedAmount > limits.maxBacklogBytes / 4;
      to.send(frame, isBehind ? pauseSocketReading(from) : undefined);
      pool.trackBacklog(to);
    });
    from.on('close', () => to.close());
    send(to, 'paired');
  }

  function handleHello(socket: WebSocket, text: string): void {
    const { success, output: hello } = v.safeParse(HelloSchema, text);
    if (!success) return socket.close(CLOSE_POLICY_VIOLATION, 'Expected a hello.');
    if (hello.role === 'host') return openLobby(socket, hello.key, hello.token);
    const lobby = lobbies.find(hello.key);
    if (!lobby) sendNoSuchLobby(socket);
    else if (hello.role === 'guest') admitGuest(socket, lobby, hello.token);
    else if (hello.token === lobby.token) pairWithGuest(socket, lobby);
    else socket.close(CLOSE_POLICY_VIOLATION, 'Only the host answers.');
  }

  sockets.on('connection', (socket) => {
    const helloTimer = setTimeout(() => socket.terminate(), limits.waitMs);
    socket.on('close', () => clearTimeout(helloTimer));
    socket.once('message', (hello) => {
      clearTimeout(helloTimer);
      handleHello(socket, String(hello));
    });
  });
  return sockets;
}
