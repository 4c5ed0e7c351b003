import { Random } from '../../src/fixed/random';
import type { Clock } from '../clock';
import type { Transport, TransportListener } from '../link/transport';

export interface NetworkConditions {
  rttMs: number;
  /** Each one-way trip is up to this much shorter or longer than half the round trip. */
  jitterMs: number;
  /** In each direction. At 100 the network is cut. */
  lossPercent: number;
}

/** How long after its acknowledgement was due a lost piece is sent again. */
const RETRANSMIT_MARGIN_MS = 200;

/** One end of the network. */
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

/** Two transports joined by a bad network, and the clock that it runs on. A seed decides all that happens. */
export class SimulatedNetwork {
  /** May be changed at any time. */
  readonly conditions: NetworkConditions;
  readonly transports: readonly [Transport, Transport];
  readonly clock: Clock = () => this.nowMs;
  private nowMs = 0;
  private readonly random: Random;
  /** Soonest first. */
  private readonly agenda: { atMs: number; happen(): void }[] = [];

  constructor({ seed, ...conditions }: NetworkConditions & { seed: number }) {
    this.conditions = conditions;
    this.random = new Random(seed);
    this.transports = this.connect();
  }

  /** A further pair of transports, on the same clock and under the same conditions. */
  connect(): readonly [Transport, Transport] {
    const left: End = { closed: false, inbound: [] };
    const right: End = { closed: false, inbound: [] };
    return [this.transportAt(left, right), this.transportAt(right, left)];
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

  private transportAt(near: End, far: End): Transport {
    const sendReliably = (deliver: () => void): void => {
      if (near.closed) return;
      const item = { arrived: false, deliver };
      far.inbound.push(item);
      this.transmitUntilArrival(item, far);
    };
    return {
      sendPacket: (bytes) => {
        if (near.closed || this.isLost()) return;
        this.after(this.tripMs(), () => far.listener?.packet(bytes));
      },
      sendPiece: (bytes) => sendReliably(() => far.listener?.piece(bytes)),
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
  private transmitUntilArrival(item: Reliable, far: End): void {
    if (this.isLost()) {
      this.after(this.conditions.rttMs + RETRANSMIT_MARGIN_MS, () => this.transmitUntilArrival(item, far));
      return;
    }
    this.after(this.tripMs(), () => {
      item.arrived = true;
      while (far.inbound[0]?.arrived) far.inbound.shift()?.deliver();
    });
  }

  private isLost(): boolean {
    return this.random.chance(this.conditions.lossPercent);
  }

  private tripMs(): number {
    const { rttMs, jitterMs } = this.conditions;
    return Math.max(0, rttMs / 2 + (jitterMs * this.random.between(-1000, 1000)) / 1000);
  }

  private after(delayMs: number, happen: () => void): void {
    const atMs = this.nowMs + delayMs;
    const place = this.agenda.findLastIndex((planned) => planned.atMs <= atMs) + 1;
    this.agenda.splice(place, 0, { atMs, happen });
  }
}
