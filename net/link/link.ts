import { ByteWriter } from '../bytes';
import type { Clock } from '../clock';
import { fragmentMessage, MAX_REASSEMBLED_MESSAGE_BYTES, MessageAssembler } from './fragments';
import type { IncomingMessageFilter } from './fragments';
import { DISCONNECT_TIMEOUT_MS, Heartbeat } from './heartbeat';
import { RateLimiter, type RateLimitConfig } from './rate-limit';
import { MAX_PACKET_BYTES, type Transport } from './transport';

const KIB = 1024;
const MIB = 1024 * KIB;

/**
 * A link's channels, with the size and rate of the messages that each accepts. Each burst allows for all that piles
 * up while the receiver is frozen. A channel's number on the wire is its index here.
 */
export const LINK_CHANNEL_LIMITS = {
  heartbeat: { maxBytes: 0, perSecond: 0, burst: 0 },
  goodbye: { maxBytes: 1, perSecond: 0, burst: 1 },
  /** Visitor to host. This and `lobby` must keep their indices, so that any two versions can compare versions. */
  request: { maxBytes: 4 * KIB, perSecond: 10, burst: 100 },
  /** Host to visitor. */
  lobby: { maxBytes: 16 * KIB, perSecond: 60, burst: 600 },
  session: { maxBytes: 2 * MIB, perSecond: 5, burst: 50 },
  status: { maxBytes: KIB, perSecond: 5, burst: 50 },
  content: { maxBytes: MAX_REASSEMBLED_MESSAGE_BYTES, perSecond: 5, burst: 20 },
  spectate: { maxBytes: 2 * MIB, perSecond: 20, burst: 200 },
} as const satisfies Record<string, RateLimitConfig & { maxBytes: number }>;

type LinkChannel = keyof typeof LINK_CHANNEL_LIMITS;
export const LINK_CHANNELS = Object.keys(LINK_CHANNEL_LIMITS) as LinkChannel[];

/** The limit on incoming packets, for all channels together. A match sends about 70 a second. */
const PACKET_RATE: RateLimitConfig = { perSecond: 300, burst: 1000 };

/** Why a page closes a link: it is leaving for good, will come back, or only drops this connection. */
const GOODBYE_REASONS = ['left', 'away', 'hung-up'] as const;
export type GoodbyeReason = (typeof GOODBYE_REASONS)[number];

/** Why a link ended: a goodbye, a timeout, a closed transport, malformed data, or an exceeded limit. */
export type DisconnectReason = GoodbyeReason | 'silent' | 'broken' | 'garbled' | 'over-limit';

/** Fragments up to this size are exempt from `sendLimit`. */
const SMALL_FRAGMENT_BYTES = 2048;

type Handler = (bytes: Uint8Array) => void;

/**
 * A connection to another page. It carries packets and messages on rate-limited channels, and a heartbeat. A
 * channel has one handler, the latest set; what arrives on a channel without one is dropped.
 */
export class PeerLink {
  /** Limits the bytes per second of large outgoing messages. Several links may share one limit. */
  sendLimit: RateLimiter | undefined;
  /** False once either end has closed the link, or it is lost. */
  open = true;
  private readonly unsentFragments: Uint8Array[] = [];
  private readonly packetLimit: RateLimiter;
  private readonly messageLimits: RateLimiter[];
  private readonly heartbeat: Heartbeat;
  private readonly assembler = new MessageAssembler(this.filterMessage.bind(this));
  private readonly packetHandlers = new Map<LinkChannel, Handler>();
  private readonly messageHandlers = new Map<LinkChannel, Handler>();
  private lossHandler: ((reason: DisconnectReason) => void) | undefined;

  constructor(
    readonly transport: Transport,
    clock: Clock,
  ) {
    this.packetLimit = new RateLimiter(PACKET_RATE, clock);
    this.messageLimits = LINK_CHANNELS.map((channel) => new RateLimiter(LINK_CHANNEL_LIMITS[channel], clock));
    this.heartbeat = new Heartbeat(clock, (bytes) => this.sendPacket('heartbeat', bytes));
    this.onPacket('heartbeat', (bytes) => this.heartbeat.receive(bytes));
    this.onMessage('goodbye', ([kind]) => this.disconnect(GOODBYE_REASONS[kind] ?? 'garbled'));
    transport.listen({
      onPacket: (bytes) => this.receivePacket(bytes),
      onFragment: (bytes) => this.receiveFragment(bytes),
      onClose: () => this.disconnect('broken'),
    });
  }

  /** The smoothed round-trip time. Undefined until the first pong. */
  get pingMs(): number | undefined {
    return this.heartbeat.pingMs;
  }

  /** Time since the peer was last heard, leaving out any long freeze of our own. */
  get silenceMs(): number {
    return this.heartbeat.silence.elapsedMs;
  }

  /** Call at least once a second for as long as the link lives, matches included. */
  update(): void {
    if (!this.open) return;
    this.heartbeat.update();
    this.flushFragments();
    if (this.silenceMs >= DISCONNECT_TIMEOUT_MS) this.disconnect('silent');
  }

  /** Sends bytes unreliably and unordered. */
  sendPacket(channel: LinkChannel, bytes: Uint8Array): void {
    const packet = new ByteWriter(1 + bytes.length).u8(LINK_CHANNELS.indexOf(channel)).bytes(bytes).finish();
    if (packet.length > MAX_PACKET_BYTES)
      throw new RangeError(`A packet of ${packet.length} bytes is too big.`);
    if (this.open) this.transport.sendPacket(packet);
  }

  /** Sends bytes reliably and in order. Throws if they exceed the channel's size limit. */
  sendMessage(channel: LinkChannel, bytes: Uint8Array): void {
    const { maxBytes } = LINK_CHANNEL_LIMITS[channel];
    if (bytes.length > maxBytes)
      throw new RangeError(`A message of ${bytes.length} bytes is over the limit of ${maxBytes}.`);
    if (!this.open) return;
    this.unsentFragments.push(...fragmentMessage(LINK_CHANNELS.indexOf(channel), bytes));
    this.flushFragments();
  }

  onPacket(channel: LinkChannel, handler: Handler): void {
    this.packetHandlers.set(channel, handler);
  }

  onMessage(channel: LinkChannel, handler: Handler): void {
    this.messageHandlers.set(channel, handler);
  }

  /** The handler is called at most once, and not for our own `close`. */
  onDisconnect(handler: (reason: DisconnectReason) => void): void {
    this.lossHandler = handler;
  }

  /** Closes the link. The peer gets every message that `sendLimit` has not held back, then the reason. */
  close(reason: GoodbyeReason = 'left'): void {
    if (!this.open) return;
    this.unsentFragments.length = 0;
    this.sendMessage('goodbye', Uint8Array.of(GOODBYE_REASONS.indexOf(reason)));
    this.open = false;
    this.transport.close();
  }

  private flushFragments(): void {
    const maySend = ({ length }: Uint8Array) =>
      length <= SMALL_FRAGMENT_BYTES || (this.sendLimit?.trySpend(length) ?? true);
    while (this.unsentFragments.length > 0 && maySend(this.unsentFragments[0]))
      this.transport.sendFragment(this.unsentFragments.shift()!);
  }

  private filterMessage(index: number, byteCount: number): ReturnType<IncomingMessageFilter> {
    const channel: LinkChannel | undefined = LINK_CHANNELS[index];
    const fits = channel && byteCount <= LINK_CHANNEL_LIMITS[channel].maxBytes;
    if (!fits || !this.messageLimits[index].trySpend()) return 'over-limit';
    return this.messageHandlers.has(channel) ? 'accept' : 'skip';
  }

  private receivePacket(packet: Uint8Array): void {
    if (!this.open || packet.length > MAX_PACKET_BYTES || !this.packetLimit.trySpend()) return;
    this.heartbeat.resetSilence();
    this.packetHandlers.get(LINK_CHANNELS[packet[0]])?.(packet.subarray(1));
  }

  private receiveFragment(fragment: Uint8Array): void {
    if (!this.open) return;
    this.heartbeat.resetSilence();
    if (LINK_CHANNELS[fragment[0]] === 'goodbye') this.assembler.discardPartial();
    const message = this.assembler.add(fragment);
    if (message === 'garbled' || message === 'over-limit') this.disconnect(message);
    else if (message !== 'incomplete')
      this.messageHandlers.get(LINK_CHANNELS[message.channel])?.(message.bytes);
  }

  private disconnect(reason: DisconnectReason): void {
    if (!this.open) return;
    this.open = false;
    this.transport.close();
    this.lossHandler?.(reason);
  }
}
