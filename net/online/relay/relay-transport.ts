import { ByteWriter } from '../../bytes';
import type { TransportListener } from '../../link/transport';
import { FRAME, type Signal } from '../../relay-protocol';
import { ConnectError, within, type Patience } from '../connect-error';
import type { Route, RoutedTransport } from '../ways';

/** Past this the path is congested, and a packet would be stale by the time that it left. */
const MAX_BUFFERED_PACKET_BYTES = 16_000;

/** Resolves once the relay has paired this socket with the other player's. */
export async function openRelayTransport(socket: WebSocket, patience: Patience): Promise<RoutedTransport> {
  const pairing = new Promise<RoutedTransport>((resolve, reject) => {
    socket.addEventListener('message', ({ data }: MessageEvent<Signal | ArrayBuffer>) => {
      if (data === 'paired') resolve(new RelayTransport(socket));
      if (data === 'no-such-lobby') reject(new ConnectError(data));
    });
    socket.addEventListener('close', () => reject(new ConnectError('broker-silent')));
  });
  try {
    return await within(patience, pairing, () => 'broker-silent');
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** Packets and pieces share one WebSocket. */
class RelayTransport implements RoutedTransport {
  private listener: TransportListener | undefined;

  constructor(private readonly socket: WebSocket) {
    socket.addEventListener('message', ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      const frame = new Uint8Array(data);
      if (frame[0] === FRAME.packet) this.listener?.packet(frame.subarray(1));
      if (frame[0] === FRAME.piece) this.listener?.piece(frame.subarray(1));
    });
    socket.addEventListener('close', () => this.listener?.closed());
  }

  sendPacket(bytes: Uint8Array): void {
    if (this.socket.bufferedAmount <= MAX_BUFFERED_PACKET_BYTES) this.send(FRAME.packet, bytes);
  }

  sendPiece(bytes: Uint8Array): void {
    this.send(FRAME.piece, bytes);
  }

  listen(listener: TransportListener): void {
    this.listener = listener;
    // A guest keeps this transport in hand while it tries WebRTC, and it may have closed meanwhile.
    if (this.socket.readyState === WebSocket.CLOSED) queueMicrotask(() => this.listener?.closed());
  }

  close(): void {
    this.listener = undefined;
    this.socket.close();
  }

  async route(): Promise<Route | null> {
    return this.socket.readyState === WebSocket.OPEN ? 'server' : null;
  }

  private send(kind: number, bytes: Uint8Array): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    const frame = new ByteWriter(1 + bytes.length).u8(kind).bytes(bytes).finish();
    this.socket.send(frame as Uint8Array<ArrayBuffer>);
  }
}
