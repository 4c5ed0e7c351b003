import type { DataConnection } from 'peerjs';
import type { TransportListener } from '../../link/transport';
import { ConnectError } from '../connect-error';
import type { Route, RoutedTransport } from '../ways';

/** Both sides create this channel alike. Were it announced instead, PeerJS would adopt it as its own. */
const PACKET_CHANNEL: RTCDataChannelInit = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };

/** Past this the path is congested, and a packet would be stale by the time that it left. */
const MAX_BUFFERED_PACKET_BYTES = 16_000;

/** Handed megabytes at once, Chromium drops its own datagrams and takes seconds to recover. */
const MAX_BUFFERED_PIECE_BYTES = 64_000;

/** Time for the last pieces to leave before the connection is torn down. */
const LINGER_MS = 2000;

/** Resolves once the connection is open. `onRelease` is called when the transport has been torn down. */
export function openTransport(connection: DataConnection, onRelease?: () => void): Promise<PeerTransport> {
  return new Promise((resolve, reject) => {
    connection.once('open', () => resolve(new PeerTransport(connection, onRelease)));
    connection.once('error', () => reject(new ConnectError('no-route')));
  });
}

/** PeerJS's connection carries the pieces, and a second channel beside it the packets. */
class PeerTransport implements RoutedTransport {
  private readonly rtc: RTCPeerConnection;
  private readonly packets: RTCDataChannel;
  private readonly pieces: RTCDataChannel;
  private readonly unsentPieces: Uint8Array[] = [];
  private listener: TransportListener | undefined;

  constructor(
    private readonly connection: DataConnection,
    private readonly onRelease?: () => void,
  ) {
    this.rtc = connection.peerConnection;
    this.packets = this.rtc.createDataChannel('packets', PACKET_CHANNEL);
    this.packets.binaryType = 'arraybuffer';
    this.packets.addEventListener('message', ({ data }) => {
      if (data instanceof ArrayBuffer) this.listener?.packet(new Uint8Array(data));
    });
    this.pieces = connection.dataChannel;
    this.pieces.bufferedAmountLowThreshold = MAX_BUFFERED_PIECE_BYTES / 2;
    this.pieces.addEventListener('bufferedamountlow', () => this.feedPieces());
    connection.on('data', (data) => {
      if (data instanceof ArrayBuffer) this.listener?.piece(new Uint8Array(data));
    });
    connection.on('close', () => this.listener?.closed());
  }

  sendPacket(bytes: Uint8Array): void {
    if (this.packets.readyState !== 'open' || this.packets.bufferedAmount > MAX_BUFFERED_PACKET_BYTES) return;
    this.packets.send(bytes as Uint8Array<ArrayBuffer>);
  }

  sendPiece(bytes: Uint8Array): void {
    this.unsentPieces.push(bytes);
    this.feedPieces();
  }

  /** Call as soon as the transport is handed over: what arrives before then is dropped. */
  listen(listener: TransportListener): void {
    this.listener = listener;
  }

  close(): void {
    this.listener = undefined;
    setTimeout(() => {
      this.connection.close();
      this.onRelease?.();
    }, LINGER_MS);
  }

  async route(): Promise<Route | null> {
    if (!this.connection.open) return null;
    const report = await this.rtc.getStats();
    const pair = selectedPair(report);
    if (!pair) return null;
    const ends = [pair.localCandidateId, pair.remoteCandidateId];
    return ends.some((id) => report.get(id)?.candidateType === 'relay') ? 'turn' : 'direct';
  }

  private feedPieces(): void {
    while (this.unsentPieces.length > 0 && this.pieces.bufferedAmount < MAX_BUFFERED_PIECE_BYTES) {
      const piece = this.unsentPieces.shift();
      if (this.connection.open) void this.connection.send(piece);
    }
  }
}

function selectedPair(report: RTCStatsReport): RTCIceCandidatePairStats | undefined {
  for (const entry of report.values()) {
    if (entry.selectedCandidatePairId) return report.get(entry.selectedCandidatePairId);
    // Firefox marks the pair itself.
    if (entry.type === 'candidate-pair' && entry.selected) return entry;
  }
  return undefined;
}
