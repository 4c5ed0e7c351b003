import type { SeededRandom } from '../../src/fixed/random';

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
export class SimulatedRoute {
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
