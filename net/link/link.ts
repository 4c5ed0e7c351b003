import { ByteWriter } from '../bytes';
import type { Clock } from '../clock';
import { Heartbeat, SILENCE_LIMIT_MS } from './heartbeat';
import { MessageAssembler, splitMessage } from './pieces';
import { MAX_PACKET_BYTES, type Transport } from './transport';

/** A topic's number on the wire is its place here, so add new ones at the end. */
const TOPICS = ['heartbeat', 'goodbye', 'session', 'lobby'] as const;

export type Topic = (typeof TOPICS)[number];

/** The peer said goodbye; went silent; the transport closed; or the peer broke the message format. */
export type LinkLoss = 'left' | 'silent' | 'broken' | 'garbled';

type Handler = (bytes: Uint8Array) => void;

/**
 * The connection to the other player, from the lobby through every match: packets and messages by topic,
 * and a heartbeat. A topic has one handler, the latest; what arrives for a topic without one is dropped.
 */
export class Link {
  private isOpen = true;
  private readonly heartbeat: Heartbeat;
  private readonly assembler = new MessageAssembler();
  private readonly packetHandlers = new Map<Topic, Handler>();
  private readonly messageHandlers = new Map<Topic, Handler>();
  private lossHandler: ((loss: LinkLoss) => void) | undefined;

  constructor(
    private readonly transport: Transport,
    clock: Clock,
  ) {
    this.heartbeat = new Heartbeat(clock, (bytes) => this.sendPacket('heartbeat', bytes));
    this.onPacket('heartbeat', (bytes) => this.heartbeat.receive(bytes));
    this.onMessage('goodbye', () => this.lose('left'));
    transport.listen({
      packet: (bytes) => this.receivePacket(bytes),
      piece: (bytes) => this.receivePiece(bytes),
      closed: () => this.lose('broken'),
    });
  }

  get open(): boolean {
    return this.isOpen;
  }

  /** The smoothed round trip, once there has been one. */
  get pingMs(): number | undefined {
    return this.heartbeat.pingMs;
  }

  /** Time since the peer was last heard, leaving out any long freeze of our own. */
  get silenceMs(): number {
    return this.heartbeat.silenceMs;
  }

  /** Call at least once a second for as long as the link lives, matches included. */
  update(): void {
    if (!this.isOpen) return;
    this.heartbeat.update();
    if (this.silenceMs >= SILENCE_LIMIT_MS) this.lose('silent');
  }

  /** Unreliable and unordered. */
  sendPacket(topic: Topic, bytes: Uint8Array): void {
    const packet = new ByteWriter(1 + bytes.length).u8(TOPICS.indexOf(topic)).bytes(bytes).finish();
    if (packet.length > MAX_PACKET_BYTES)
      throw new RangeError(`A packet of ${packet.length} bytes is too big.`);
    if (this.isOpen) this.transport.sendPacket(packet);
  }

  /** Reliable and ordered, up to MAX_MESSAGE_BYTES. */
  sendMessage(topic: Topic, bytes: Uint8Array): void {
    if (!this.isOpen) return;
    for (const piece of splitMessage({ topic: TOPICS.indexOf(topic), bytes }))
      this.transport.sendPiece(piece);
  }

  onPacket(topic: Topic, handler: Handler): void {
    this.packetHandlers.set(topic, handler);
  }

  onMessage(topic: Topic, handler: Handler): void {
    this.messageHandlers.set(topic, handler);
  }

  /** Called at most once, and not for our own `close`. */
  onLost(handler: (loss: LinkLoss) => void): void {
    this.lossHandler = handler;
  }

  /** Leaves on purpose. The peer gets every message sent so far, then the loss 'left'. */
  close(): void {
    if (!this.isOpen) return;
    this.sendMessage('goodbye', new Uint8Array(0));
    this.isOpen = false;
    this.transport.close();
  }

  private receivePacket(packet: Uint8Array): void {
    if (!this.isOpen || packet.length > MAX_PACKET_BYTES) return;
    this.heartbeat.heard();
    this.packetHandlers.get(TOPICS[packet[0]])?.(packet.subarray(1));
  }

  private receivePiece(piece: Uint8Array): void {
    if (!this.isOpen) return;
    this.heartbeat.heard();
    const message = this.assembler.add(piece);
    if (message === 'malformed') this.lose('garbled');
    else if (message !== 'incomplete') this.messageHandlers.get(TOPICS[message.topic])?.(message.bytes);
  }

  private lose(loss: LinkLoss): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.transport.close();
    this.lossHandler?.(loss);
  }
}
