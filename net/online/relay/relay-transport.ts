import { ByteWriter } from '../../bytes';
import type { TransportListener } from '../../link/transport';
import { RELAY_FRAME_KINDS, type RelaySignal } from '../../relay-protocol';
import { ConnectError, MAX_BUFFERED_PACKET_BYTES } from '../connection';
import type { Deadline, ConnectionRoute, OnlineTransport } from '../connection';
import { withDeadline } from '../deadline';

/** Resolves once the relay has paired this socket with the peer's. */
export async function openRelayTransport(socket: WebSocket, deadline: Deadline): Promise<OnlineTransport> {
  const pairing = new Promise<OnlineTransport>((resolve, reject) => {
    socket.addEventListener('message', ({ data }: MessageEvent<RelaySignal | ArrayBuffer>) => {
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
