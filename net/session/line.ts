import type { Link } from '../link/link';
import { MAX_SESSION_MESSAGE_BYTES } from './limits';
import { decodeMessage, encodeMessage, type SessionMessage } from './messages';
import { decodePacket, encodePacket, type Packet } from './packet';

export interface LineListener {
  /** The peer's session has been heard on this link for the first time. */
  opened(): void;
  /** Undefined if malformed. */
  packet(packet: Packet | undefined): void;
  message(message: SessionMessage): void;
}

/** One match's use of one link. Each kind of message crosses it once a round, so a peer cannot make us flood it. */
export class Line {
  private readonly match: number;
  /** Until then a message would be dropped: the peer may have the link, and no session on it yet. */
  private isOpen = false;
  private isDropped = false;
  private readonly said = new Set<string>();
  private readonly heard = new Set<string>();

  constructor(
    readonly link: Link,
    match: number,
    private readonly listener: LineListener,
  ) {
    this.match = match & 0xffff;
    link.onPacket('session', (bytes) => this.receivePacket(bytes));
    link.onMessage('session', (bytes) => this.receiveMessage(bytes));
  }

  drop(): void {
    this.isDropped = true;
  }

  sendPacket(packet: Omit<Packet, 'match'>): void {
    this.link.sendPacket('session', encodePacket({ match: this.match, ...packet }));
  }

  say(message: SessionMessage): void {
    if (!this.isOpen || !isFirst(this.said, message)) return;
    const bytes = encodeMessage(this.match, message);
    if (bytes.length <= MAX_SESSION_MESSAGE_BYTES) this.link.sendMessage('session', bytes);
    else this.link.sendMessage('session', encodeMessage(this.match, emptied(message)));
  }

  private receivePacket(bytes: Uint8Array): void {
    const packet = decodePacket(bytes);
    if (this.isDropped || (packet && packet.match !== this.match)) return;
    if (packet) this.open();
    this.listener.packet(packet);
  }

  private receiveMessage(bytes: Uint8Array): void {
    const message = decodeMessage(this.match, bytes);
    if (this.isDropped || !message || !isFirst(this.heard, message)) return;
    this.open();
    this.listener.message(message);
  }

  private open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.listener.opened();
  }
}

function isFirst(seen: Set<string>, message: SessionMessage): boolean {
  const key = message.kind + ('round' in message ? message.round : '');
  return !seen.has(key) && Boolean(seen.add(key));
}

/** The peer still gets its answer, and can tell that it is of no use. */
function emptied(message: SessionMessage): SessionMessage {
  if (message.kind === 'evidence') return { ...message, state: new Uint8Array(0) };
  const nothing = { firstTick: 0, endTick: 0, changes: [] };
  return { kind: 'reminder', seal: 0, spans: [nothing, nothing] };
}
