import { SeededRandom } from '../../src/fixed/random';
import type { Clock } from '../clock';
import type { Transport, TransportListener } from '../link/transport';
import { SimulatedRoute, type NetworkConditions } from './simulated-route';

/** How long after its acknowledgement was due a lost fragment is sent again. */
const RETRANSMIT_MARGIN_MS = 200;

/** One end of a connection. */
interface Endpoint {
  listener?: TransportListener;
  closed: boolean;
  /** Reliable traffic on its way to this endpoint, in the order sent. */
  inbound: ReliableItem[];
}

interface ReliableItem {
  arrived: boolean;
  deliver(): void;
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
    return [
      this.createTransport(first, second, this.routes[0]),
      this.createTransport(second, first, this.routes[1]),
    ];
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
    const sendReliably = (deliver: () => void): void => {
      if (sender.closed) return;
      const item = { arrived: false, deliver };
      receiver.inbound.push(item);
      this.transmitUntilArrival(item, receiver, route);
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

  /** Retransmits until the item arrives. An item that arrives early waits for those sent before it. */
  private transmitUntilArrival(item: ReliableItem, receiver: Endpoint, route: SimulatedRoute): void {
    if (receiver.closed) return;
    const atMs = route.arrivalMs(this.nowMs);
    if (atMs === undefined) {
      const timeoutMs = this.conditions.rttMs + RETRANSMIT_MARGIN_MS;
      return this.after(timeoutMs, () => this.transmitUntilArrival(item, receiver, route));
    }
    this.schedule(atMs, () => {
      item.arrived = true;
      while (receiver.inbound[0]?.arrived) receiver.inbound.shift()?.deliver();
    });
  }

  private schedule(atMs: number, run: () => void): void {
    const index = this.events.findLastIndex((event) => event.atMs <= atMs) + 1;
    this.events.splice(index, 0, { atMs, run });
  }
}
