import { LINK_CHANNEL_LIMITS, type PeerLink } from '../link/link';
import { decodeInputPacket, encodeInputPacket, type InputPacket } from './input-packet';
import { decodeSessionMessage, encodeSessionMessage, type SessionMessage } from './messages';

interface ChannelListener {
  /** Called when the first packet or message of the peer's session arrives on this link. */
  onOpen(): void;
  /** `packet` is undefined if the bytes were malformed. */
  onPacket(packet: InputPacket | undefined): void;
  onMessage(message: SessionMessage): void;
}

/** One match's traffic on one link. Each kind of message passes once an epoch, so a peer cannot cause a flood. */
export class SessionChannel {
  private readonly matchNumber: number;
  /** Whether the peer's session has been heard. Before that, its link might drop our messages. */
  private isOpen = false;
  private isDetached = false;
  private readonly sentKeys = new Set<string>();
  private readonly receivedKeys = new Set<string>();

  constructor(
    readonly link: PeerLink,
    matchNumber: number,
    private readonly listener: ChannelListener,
  ) {
    this.matchNumber = matchNumber & 0xffff;
    link.onPacket('session', (bytes) => this.receivePacket(bytes));
    link.onMessage('session', (bytes) => this.receiveMessage(bytes));
  }

  detach(): void {
    this.isDetached = true;
  }

  sendPacket(packet: Omit<InputPacket, 'matchNumber'>): void {
    this.link.sendPacket('session', encodeInputPacket({ matchNumber: this.matchNumber, ...packet }));
  }

  sendMessage(message: SessionMessage): void {
    if (!this.isOpen || !addIfNew(this.sentKeys, message)) return;
    let bytes = encodeSessionMessage(this.matchNumber, message);
    if (bytes.length > LINK_CHANNEL_LIMITS.session.maxBytes)
      bytes = encodeSessionMessage(this.matchNumber, withoutPayload(message));
    this.link.sendMessage('session', bytes);
  }

  private receivePacket(bytes: Uint8Array): void {
    const packet = decodeInputPacket(bytes);
    if (this.isDetached || (packet && packet.matchNumber !== this.matchNumber)) return;
    if (packet) this.open();
    this.listener.onPacket(packet);
  }

  private receiveMessage(bytes: Uint8Array): void {
    const message = decodeSessionMessage(this.matchNumber, bytes);
    if (this.isDetached || !message || !addIfNew(this.receivedKeys, message)) return;
    this.open();
    this.listener.onMessage(message);
  }

  private open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.listener.onOpen();
  }
}

function addIfNew(seen: Set<string>, message: SessionMessage): boolean {
  const key = message.kind + ('epoch' in message ? message.epoch : '');
  return !seen.has(key) && Boolean(seen.add(key));
}

/** Replaces an oversized message by an empty one, so that the peer still gets an answer. */
function withoutPayload(message: SessionMessage): SessionMessage {
  if (message.kind === 'desync-state') return { ...message, state: new Uint8Array(0) };
  const emptySpan = { firstTick: 0, endTick: 0, entries: [] };
  return { kind: 'input-reply', mac: 0, spans: [emptySpan, emptySpan] };
}
