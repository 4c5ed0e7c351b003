import * as v from 'valibot';
import { WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES, type Hello, type Signal } from '../../../net/relay-protocol';
import { RELAY_LIMITS, type RelayLimits } from './limits';
import { dropIfDeaf, hold, police } from './police';

export const RELAY_PATH = 'relay';

const CLOSE = { refused: 1008, busy: 1013 } as const;

const Key = v.pipe(v.string(), v.length(32));
const HelloSchema: v.GenericSchema<string, Hello> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('role', [
    v.object({ role: v.literal('host'), key: Key, token: Key }),
    v.object({ role: v.literal('guest'), key: Key }),
    v.object({ role: v.literal('answer'), key: Key, token: Key }),
  ]),
);

interface Lobby {
  host: WebSocket;
  readonly token: string;
  /** Waiting and paired alike. */
  readonly guests: Set<WebSocket>;
  /** Oldest first, each with the timer that gives up on the host. */
  readonly waiting: Map<WebSocket, NodeJS.Timeout>;
}

/** Carries a lobby's packets between its host and each guest, for players whom WebRTC cannot join. */
export function createRelay(limits: RelayLimits = RELAY_LIMITS): WebSocketServer {
  const sockets = new WebSocketServer({
    noServer: true,
    path: `/${RELAY_PATH}`,
    maxPayload: MAX_FRAME_BYTES,
  });
  const lobbies = new Map<string, Lobby>();

  function send(socket: WebSocket, signal: Signal): void {
    socket.send(signal);
    dropIfDeaf(socket, limits);
  }

  function turnAway(socket: WebSocket): void {
    send(socket, 'no-such-lobby');
    socket.close();
  }

  function openLobby(host: WebSocket, key: string, token: string): void {
    const lobby = lobbies.get(key) ?? { host, token, guests: new Set(), waiting: new Map() };
    if (lobby.token !== token) return host.close(CLOSE.refused, 'This lobby has a host.');
    if (lobby.host !== host) lobby.host.terminate();
    lobby.host = host;
    lobbies.set(key, lobby);
    host.on('message', () => send(host, 'listening'));
    host.on('close', () => lobbies.get(key)?.host === host && lobbies.delete(key));
    send(host, 'listening');
    // These knocked on the socket that this one replaces.
    lobby.waiting.forEach(() => send(host, 'knock'));
  }

  function knock(guest: WebSocket, { host, guests, waiting }: Lobby): void {
    if (guests.size >= limits.guestsPerLobby) return guest.close(CLOSE.busy, 'This lobby is crowded.');
    guests.add(guest);
    waiting.set(guest, setTimeout(turnAway, limits.waitMs, guest));
    guest.on('close', () => {
      clearTimeout(waiting.get(guest));
      waiting.delete(guest);
      guests.delete(guest);
    });
    send(host, 'knock');
  }

  function answer(hostEnd: WebSocket, { guests, waiting }: Lobby): void {
    const guest = [...waiting.keys()].find(({ readyState }) => readyState === WebSocket.OPEN);
    if (!guest) return turnAway(hostEnd);
    clearTimeout(waiting.get(guest));
    waiting.delete(guest);
    // A guest who has vanished never finishes closing, and must not keep a place meanwhile.
    hostEnd.on('close', () => guests.delete(guest));
    forward(guest, hostEnd);
    forward(hostEnd, guest);
  }

  function forward(from: WebSocket, to: WebSocket): void {
    // Text is the relay's own voice, so a player's is not passed on.
    from.on('message', (frame: Buffer, isBinary) => {
      if (!isBinary) return;
      // A slow line must slow the sender, or a large transfer would pile up here.
      const isBehind = to.bufferedAmount > limits.backlogBytes / 4;
      to.send(frame, isBehind ? hold(from) : undefined);
    });
    from.on('close', () => to.close());
    send(to, 'paired');
  }

  function greet(socket: WebSocket, text: string): void {
    const { success, output: hello } = v.safeParse(HelloSchema, text);
    if (!success) return socket.close(CLOSE.refused, 'Expected a hello.');
    if (hello.role === 'host') return openLobby(socket, hello.key, hello.token);
    const lobby = lobbies.get(hello.key);
    if (!lobby) turnAway(socket);
    else if (hello.role === 'guest') knock(socket, lobby);
    else if (hello.token === lobby.token) answer(socket, lobby);
    else socket.close(CLOSE.refused, 'Only the host answers.');
  }

  police(sockets, limits);
  sockets.on('connection', (socket) => {
    const impatience = setTimeout(() => socket.terminate(), limits.waitMs);
    socket.on('close', () => clearTimeout(impatience));
    socket.once('message', (hello) => {
      clearTimeout(impatience);
      greet(socket, String(hello));
    });
  });
  return sockets;
}
