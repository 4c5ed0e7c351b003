import { SeededRandom } from '../../src/fixed/random';
import type { Clock } from '../clock';
import type { Transport, TransportListener } from '../link/transport';

export interface NetworkConditions {
  rttMs: number;
  /** Each one-way trip is up to this much shorter or longer than half the round trip. */
  jitterMs: number;
  /** Packet loss in each direction. At 100 the network is cut. */
  lossPercent: number;
  /** How many packets in a row are lost, on average. By default, losses are independent. */
  burstPackets?: number;
  duplicatePercent?: number;
  /** The share of packets that are delayed by up to one more round trip, and so arrive out of order. */
  reorderPercent?: number;
}

/** One direction of a simulated network. */
class SimulatedRoute {
  /** Everything sent before this time is lost. */
  cutUntilMs = 0;
  /** Everything sent before this time is held back, and then arrives at once. */
  stalledUntilMs = 0;
  /** Payload bytes sent, including those lost. */
  sentBytes = 0;
  private isInBurst = false;

  constructor(
    private readonly conditions: NetworkConditions,
    private readonly random: SeededRandom,
  ) {}

  /** Returns when something sent now arrives, or undefined if it is lost. */
  arrivalMs(nowMs: number): number | undefined {
    if (nowMs < this.cutUntilMs || this.isLost()) return undefined;
    const { rttMs, jitterMs, reorderPercent } = this.conditions;
    const tripMs = rttMs / 2 + (jitterMs * this.random.between(-1000, 1000)) / 1000;
    const isReordered = reorderPercent && this.random.chance(reorderPercent);
    const extraMs = isReordered ? (rttMs * this.random.below(1000)) / 1000 : 0;
    return Math.max(nowMs, this.stalledUntilMs) + Math.max(0, tripMs) + extraMs;
  }

  /** Bursts follow Gilbert's model: they begin just often enough to give `lossPercent` overall. */
  private isLost(): boolean {
    const { lossPercent, burstPackets } = this.conditions;
    if (!burstPackets || lossPercent === 100) return this.random.chance(lossPercent);
    const endPercent = 100 / burstPackets;
    const beginPercent = (endPercent * lossPercent) / (100 - lossPercent);
    return (this.isInBurst = this.random.chance(this.isInBurst ? 100 - endPercent : beginPercent));
  }
}

/** How long after its acknowledgement was due a lost fragment is sent again. */
const RETRANSMIT_MARGIN_MS = 200;

/** One end of a connection. */
interface Endpoint {
  listener?: TransportListener;
  closed: boolean;
  /** Reliable traffic on its way to this endpoint, in the order sent. */
  inbound: { arrived: boolean; deliver(): void }[];
}

/** Pairs of transports on a lossy network, and its clock. The seed decides all that happens. */
export class SimulatedNetwork {
  /** Tests may change the conditions at any time. */
  readonly conditions: NetworkConditions;
  /** The route from the first transport of every pair, and the route from the second. */
  readonly routes: readonly [SimulatedRoute, SimulatedRoute];
  readonly transports: readonly [Transport, Transport];
  readonly clock: Clock = () => this.nowMs;
  private nowMs = 0;
  private readonly random: SeededRandom;
  /** Scheduled events, soonest first. */
  private readonly events: { atMs: number; run(): void }[] = [];

  constructor({ seed, ...conditions }: NetworkConditions & { seed: number }) {
    this.conditions = conditions;
    this.random = new SeededRandom(seed);
    this.routes = [new SimulatedRoute(conditions, this.random), new SimulatedRoute(conditions, this.random)];
    this.transports = this.connect();
  }

  /** Returns a new pair of transports, on the same clock and under the same conditions. */
  connect(): readonly [Transport, Transport] {
    const first: Endpoint = { closed: false, inbound: [] };
    const second: Endpoint = { closed: false, inbound: [] };
    const [there, back] = this.routes;
    return [this.createTransport(first, second, there), this.createTransport(second, first, back)];
  }

  /** Moves the clock on, delivering whatever arrives meanwhile. */
  advance(elapsedMs: number): void {
    const endMs = this.nowMs + elapsedMs;
    while (this.events.length > 0 && this.events[0].atMs <= endMs) {
      const next = this.events.shift()!;
      this.nowMs = next.atMs;
      next.run();
    }
    this.nowMs = endMs;
  }

  after(delayMs: number, run: () => void): void {
    this.schedule(this.nowMs + delayMs, run);
  }

  private createTransport(sender: Endpoint, receiver: Endpoint, route: SimulatedRoute): Transport {
    // Retransmits until the item arrives. An item that arrives early waits for those sent before it.
    const transmit = (item: Endpoint['inbound'][number]): void => {
      if (receiver.closed) return;
      const atMs = route.arrivalMs(this.nowMs);
      if (atMs === undefined)
        return this.after(this.conditions.rttMs + RETRANSMIT_MARGIN_MS, () => transmit(item));
      this.schedule(atMs, () => {
        item.arrived = true;
        while (receiver.inbound[0]?.arrived) receiver.inbound.shift()?.deliver();
      });
    };
    const sendReliably = (deliver: () => void): void => {
      if (sender.closed) return;
      const item = { arrived: false, deliver };
      receiver.inbound.push(item);
      transmit(item);
    };
    return {
      sendPacket: (bytes) => {
        if (sender.closed) return;
        route.sentBytes += bytes.length;
        const { duplicatePercent } = this.conditions;
        const copies = duplicatePercent && this.random.chance(duplicatePercent) ? 2 : 1;
        for (let copy = 0; copy < copies; copy++) {
          const atMs = route.arrivalMs(this.nowMs);
          if (atMs !== undefined) this.schedule(atMs, () => receiver.listener?.onPacket(bytes));
        }
      },
      sendFragment: (bytes) => {
        route.sentBytes += bytes.length;
        sendReliably(() => receiver.listener?.onFragment(bytes));
      },
      listen: (listener) => void (sender.listener = listener),
      close: () => {
        sendReliably(() => receiver.listener?.onClose());
        sender.closed = true;
        sender.listener = undefined;
      },
    };
  }

  private schedule(atMs: number, run: () => void): void {
    const index = this.events.findLastIndex((event) => event.atMs <= atMs) + 1;
    this.events.splice(index, 0, { atMs, run });
  }
}
