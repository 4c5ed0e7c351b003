import type { RelayHello, RelaySignal } from '../../relay-protocol';
import { socketBackoffFor } from '../socket-backoff';
import type { HostListenerOptions, JoinAttempt, OnlineTransport } from '../connection';
import { newConnectDeadline, withDeadline } from '../deadline';
import { startHostWatchdog } from '../host-watchdog';
import { deriveHostToken, deriveRelayKey, deriveVisitorToken } from '../lobby-keys';
import { openRelayTransport } from './relay-transport';

function openRelaySocket(relayUrl: string, hello: RelayHello): WebSocket {
  const socket = new WebSocket(relayUrl.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('open', () => socket.send(JSON.stringify(hello)));
  return socket;
}

/** Accepts visitors through the relay, until the returned function is called. */
export function listenOnRelay(relayUrl: string, options: HostListenerOptions): () => void {
  const { keys } = options;
  const credentials = { key: deriveRelayKey(keys.id), token: deriveHostToken('relay', keys.token) };

  async function answer(): Promise<void> {
    await options.ready;
    const hostEnd = openRelaySocket(relayUrl, { role: 'answer', ...credentials });
    // A failure is ignored here: the visitor's own page reports it.
    await openRelayTransport(hostEnd, newConnectDeadline()).then(options.onVisitor, () => {});
  }

  function listen(): void {
    const opened = (socket = openRelaySocket(relayUrl, { role: 'host', ...credentials }));
    opened.addEventListener('message', ({ data }: MessageEvent<RelaySignal>) => {
      watchdog.answered();
      if (data === 'knock') void answer();
    });
    opened.addEventListener('close', () => opened === socket && options.onRefused());
  }

  let socket: WebSocket | undefined;
  const serverSocket = {
    isClosed: () => !socket || socket.readyState === WebSocket.CLOSED,
    connect: listen,
    probe() {
      if (socket?.readyState === WebSocket.OPEN) socket.send('probe');
    },
    disconnect() {
      socket?.close();
      socket = undefined;
    },
  };
  const watchdog = startHostWatchdog(serverSocket, socketBackoffFor(relayUrl), options);
  return watchdog.stop;
}

export async function joinByRelay(relayUrl: string, attempt: JoinAttempt): Promise<OnlineTransport> {
  const { servers, lobbyId, deadline } = attempt;
  const backoff = socketBackoffFor(relayUrl);
  await withDeadline(deadline, backoff.beginAttempt());
  const token = deriveVisitorToken('relay', lobbyId, servers.visitorSecret);
  const socket = openRelaySocket(relayUrl, { role: 'guest', key: deriveRelayKey(lobbyId), token });
  socket.addEventListener('open', () => backoff.reset());
  return openRelayTransport(socket, deadline);
}
