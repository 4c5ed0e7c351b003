import { Random } from '../../src/fixed/random';
import type { Clock } from '../clock';
import type { Transport, TransportListener } from '../link/transport';
import { Route, type NetworkConditions } from './route';

/** How long after its acknowledgement was due a lost piece is sent again. */
const RETRANSMIT_MARGIN_MS = 200;

/** One end of a connection. */
interface End {
  listener?: TransportListener;
  closed: boolean;
  /** Reliable traffic on its way here, in the order sent. */
  inbound: Reliable[];
}

interface Reliable {
  arrived: boolean;
  deliver(): void;
}

/** Transports joined by a bad network, and the clock that it runs on. A seed decides all that happens. */
export class SimulatedNetwork {
  /** May be changed at any time. */
  readonly conditions: NetworkConditions;
  /** From the first transport of every pair, and from the second. */
  readonly routes: readonly [Route, Route];
  readonly transports: readonly [Transport, Transport];
  readonly clock: Clock = () => this.nowMs;
  private nowMs = 0;
  private readonly random: Random;
  /** Soonest first. */
  private readonly agenda: { atMs: number; happen(): void }[] = [];

  constructor({ seed, ...conditions }: NetworkConditions & { seed: number }) {
    this.conditions = conditions;
    this.random = new Random(seed);
    this.routes = [new Route(conditions, this.random), new Route(conditions, this.random)];
    this.transports = this.connect();
  }

  /** A further pair of transports, on the same clock and under the same conditions. */
  connect(): readonly [Transport, Transport] {
    const left: End = { closed: false, inbound: [] };
    const right: End = { closed: false, inbound: [] };
    return [this.transportAt(left, right, this.routes[0]), this.transportAt(right, left, this.routes[1])];
  }

  /** Moves the clock on, delivering whatever arrives meanwhile. */
  advance(elapsedMs: number): void {
    const endMs = this.nowMs + elapsedMs;
    while (this.agenda.length > 0 && this.agenda[0].atMs <= endMs) {
      const next = this.agenda[0];
      this.agenda.shift();
      this.nowMs = next.atMs;
      next.happen();
    }
    this.nowMs = endMs;
  }

  after(delayMs: number, happen: () => void): void {
    this.at(this.nowMs + delayMs, happen);
  }

  private transportAt(near: End, far: End, route: Route): Transport {
    const sendReliably = (deliver: () => void): void => {
      if (near.closed) return;
      const item = { arrived: false, deliver };
      far.inbound.push(item);
      this.transmitUntilArrival(item, far, route);
    };
    return {
      sendPacket: (bytes) => {
        if (near.closed) return;
        route.sentBytes += bytes.length;
        const { duplicatePercent } = this.conditions;
        for (
          let copies = duplicatePercent && this.random.chance(duplicatePercent) ? 2 : 1;
          copies > 0;
          copies--
        ) {
          const atMs = route.arrivalMs(this.nowMs);
          if (atMs !== undefined) this.at(atMs, () => far.listener?.packet(bytes));
        }
      },
      sendPiece: (bytes) => {
        route.sentBytes += bytes.length;
        sendReliably(() => far.listener?.piece(bytes));
      },
      listen: (listener) => {
        near.listener = listener;
      },
      close: () => {
        sendReliably(() => far.listener?.closed());
        near.closed = true;
        near.listener = undefined;
      },
    };
  }

  /** A piece that arrives early waits for those before it. */
  private transmitUntilArrival(item: Reliable, far: End, route: Route): void {
    if (far.closed) return;
    const atMs = route.arrivalMs(this.nowMs);
    if (atMs === undefined) {
      this.after(this.conditions.rttMs + RETRANSMIT_MARGIN_MS, () =>
        this.transmitUntilArrival(item, far, route),
      );
      return;
    }
    this.at(atMs, () => {
      item.arrived = true;
      while (far.inbound[0]?.arrived) far.inbound.shift()?.deliver();
    });
  }

  private at(atMs: number, happen: () => void): void {
    const place = this.agenda.findLastIndex((planned) => planned.atMs <= atMs) + 1;
    this.agenda.splice(place, 0, { atMs, happen });
  }
}
