import type { DataConnection } from 'peerjs';
import type { TransportListener } from '../../link/transport';
import { ConnectError, MAX_BUFFERED_PACKET_BYTES } from '../connection';
import type { ConnectionRoute, OnlineTransport } from '../connection';

/** Both peers create the unreliable data channel themselves. PeerJS would take over an announced one. */
const PACKET_CHANNEL: RTCDataChannelInit = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };

/** The most that we queue in the browser. Given megabytes, Chromium drops datagrams and stalls for seconds. */
const MAX_BUFFERED_FRAGMENT_BYTES = 64_000;

/** Time for the last fragments to leave before the connection is torn down. */
const LINGER_MS = 2000;

/** Resolves once the connection is open. `onRelease` is called when the transport has been torn down. */
export function openWebRtcTransport(connection: DataConnection, onRelease?: () => void) {
  return new Promise<OnlineTransport>((resolve, reject) => {
    connection.once('open', () => resolve(new WebRtcTransport(connection, onRelease)));
    connection.once('error', () => reject(new ConnectError('no-route')));
  });
}

/** PeerJS's data channel carries the fragments, and a second, unreliable one carries the packets. */
class WebRtcTransport implements OnlineTransport {
  private readonly rtc: RTCPeerConnection;
  private readonly packets: RTCDataChannel;
  private readonly fragments: RTCDataChannel;
  private readonly unsentFragments: Uint8Array[] = [];
  private listener: TransportListener | undefined;

  constructor(
    private readonly connection: DataConnection,
    private readonly onRelease?: () => void,
  ) {
    this.rtc = connection.peerConnection;
    this.packets = this.rtc.createDataChannel('packets', PACKET_CHANNEL);
    this.packets.binaryType = 'arraybuffer';
    this.packets.addEventListener('message', ({ data }) => {
      if (data instanceof ArrayBuffer) this.listener?.onPacket(new Uint8Array(data));
    });
    this.fragments = connection.dataChannel;
    this.fragments.bufferedAmountLowThreshold = MAX_BUFFERED_FRAGMENT_BYTES / 2;
    this.fragments.addEventListener('bufferedamountlow', () => this.flushFragments());
    connection.on('data', (data) => {
      if (data instanceof ArrayBuffer) this.listener?.onFragment(new Uint8Array(data));
    });
    connection.on('close', () => this.listener?.onClose());
  }

  sendPacket(bytes: Uint8Array): void {
    if (this.packets.readyState !== 'open' || this.packets.bufferedAmount > MAX_BUFFERED_PACKET_BYTES) return;
    this.packets.send(bytes as Uint8Array<ArrayBuffer>);
  }

  sendFragment(bytes: Uint8Array): void {
    this.unsentFragments.push(bytes);
    this.flushFragments();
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

  async route(): Promise<ConnectionRoute | null> {
    if (!this.connection.open) return null;
    const report = await this.rtc.getStats();
    const pair = selectedPair(report);
    if (!pair) return null;
    const ends = [pair.localCandidateId, pair.remoteCandidateId];
    return ends.some((id) => report.get(id)?.candidateType === 'relay') ? 'turn' : 'direct';
  }

  private flushFragments(): void {
    while (this.unsentFragments.length > 0 && this.fragments.bufferedAmount < MAX_BUFFERED_FRAGMENT_BYTES) {
      const fragment = this.unsentFragments.shift();
      if (this.connection.open) void this.connection.send(fragment);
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
