import { ByteWriter } from '../bytes';
import type { TransportListener } from '../link/transport';
import { RELAY_FRAME_KINDS, type RelayHello, type RelayControlMessage } from '../relay-protocol';
import { ConnectError, MAX_BUFFERED_PACKET_BYTES, newConnectDeadline, withDeadline } from './connection';
import type { ConnectionRoute, Deadline, HostListenerOptions } from './connection';
import type { JoinAttempt, OnlineTransport } from './connection';
import { keepHostConnectedToServer } from './host-watchdog';
import { deriveHostToken, deriveRelayKey, deriveVisitorToken } from './lobby-keys';
import { socketBackoffFor } from './socket-backoff';

/** Resolves once the relay has paired this socket with the peer's. */
async function openRelayTransport(socket: WebSocket, deadline: Deadline): Promise<OnlineTransport> {
  const pairing = new Promise<OnlineTransport>((resolve, reject) => {
    socket.addEventListener('message', ({ data }: MessageEvent<RelayControlMessage | ArrayBuffer>) => {
      if (data === 'paired') resolve(new RelayTransport(socket));
      if (data === 'no-such-lobby') reject(new ConnectError(data));
    });
    socket.addEventListener('close', () => reject(new ConnectError('broker-silent')));
  });
  try {
    return await withDeadline(deadline, pairing);
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** Carries packets and fragments on one WebSocket. */
class RelayTransport implements OnlineTransport {
  private listener: TransportListener | undefined;

  constructor(private readonly socket: WebSocket) {
    socket.addEventListener('message', ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      const frame = new Uint8Array(data);
      if (frame[0] === RELAY_FRAME_KINDS.packet) this.listener?.onPacket(frame.subarray(1));
      if (frame[0] === RELAY_FRAME_KINDS.fragment) this.listener?.onFragment(frame.subarray(1));
    });
    socket.addEventListener('close', () => this.listener?.onClose());
  }

  sendPacket(bytes: Uint8Array): void {
    if (this.socket.bufferedAmount <= MAX_BUFFERED_PACKET_BYTES) this.send(RELAY_FRAME_KINDS.packet, bytes);
  }

  sendFragment(bytes: Uint8Array): void {
    this.send(RELAY_FRAME_KINDS.fragment, bytes);
  }

  listen(listener: TransportListener): void {
    this.listener = listener;
    // A visitor holds this transport while it tries WebRTC, and the socket may have closed meanwhile.
    if (this.socket.readyState === WebSocket.CLOSED) queueMicrotask(() => this.listener?.onClose());
  }

  close(): void {
    this.listener = undefined;
    this.socket.close();
  }

  async route(): Promise<ConnectionRoute | null> {
    return this.socket.readyState === WebSocket.OPEN ? 'server' : null;
  }

  private send(kind: number, bytes: Uint8Array): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    const frame = new ByteWriter(1 + bytes.length).u8(kind).bytes(bytes).finish();
    this.socket.send(frame as Uint8Array<ArrayBuffer>);
  }
}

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
    opened.addEventListener('message', ({ data }: MessageEvent<RelayControlMessage>) => {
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
  const watchdog = keepHostConnectedToServer(serverSocket, relayUrl, options);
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
