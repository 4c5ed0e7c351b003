import type { Random } from '../../src/fixed/random';

export interface NetworkConditions {
  rttMs: number;
  /** Each one-way trip is up to this much shorter or longer than half the round trip. */
  jitterMs: number;
  /** In each direction. At 100 the network is cut. */
  lossPercent: number;
  /** How many packets in a row are lost, on average. Without it, each is lost on its own. */
  burstPackets?: number;
  duplicatePercent?: number;
  /** The share of trips that take up to a round trip longer, and so are overtaken by many. */
  stragglerPercent?: number;
}

/** One direction of a simulated network. */
export class Route {
  /** Until then, all is lost. */
  cutUntilMs = 0;
  /** Until then nothing arrives, and then all at once. */
  stalledUntilMs = 0;
  /** Of payload, lost or not. */
  sentBytes = 0;
  private isInBurst = false;

  constructor(
    private readonly conditions: NetworkConditions,
    private readonly random: Random,
  ) {}

  /** When something sent now arrives, unless it is lost. */
  arrivalMs(nowMs: number): number | undefined {
    if (nowMs < this.cutUntilMs || this.isLost()) return undefined;
    const { rttMs, jitterMs, stragglerPercent } = this.conditions;
    const tripMs = rttMs / 2 + (jitterMs * this.random.between(-1000, 1000)) / 1000;
    const isStraggler = stragglerPercent && this.random.chance(stragglerPercent);
    const detourMs = isStraggler ? (rttMs * this.random.below(1000)) / 1000 : 0;
    return Math.max(nowMs, this.stalledUntilMs) + Math.max(0, tripMs) + detourMs;
  }

  /** Bursts follow Gilbert's model: they begin just often enough to give the share of loss that is asked for. */
  private isLost(): boolean {
    const { lossPercent, burstPackets } = this.conditions;
    if (!burstPackets || lossPercent === 100) return this.random.chance(lossPercent);
    const endPercent = 100 / burstPackets;
    const beginPercent = (endPercent * lossPercent) / (100 - lossPercent);
    return (this.isInBurst = this.random.chance(this.isInBurst ? 100 - endPercent : beginPercent));
  }
}
