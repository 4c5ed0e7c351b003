import type { Inputs } from '../../../net';
import type { Hash } from '../../fixed';
import { snapshotToBytes, type Side, type Snapshot } from '../../sim';
import { explainDesync, type DesyncReport } from '../desync-report';
import type { SiegeGame } from '../siege-game';

/**
 * Holds each side's confirmed ticks against a game that never rolls back. That also catches a fault which
 * both sides share, and which their own comparison therefore cannot see.
 */
export class Judge {
  /** How many ticks both sides have been compared on. */
  ticksCompared = 0;
  /** The earliest so far. `ours` is that side's value, and `theirs` the reference's. */
  mismatch: (DesyncReport & { side: Side }) | undefined;
  /** Ticks that only one side has confirmed yet. */
  private readonly awaited = new Map<number, Snapshot>();

  private readonly confirmedTicks = [0, 0];

  constructor(private readonly reference: SiegeGame) {}

  /** Each side reports its ticks in order. The first to confirm a tick moves the reference on. */
  confirm(side: Side, tick: number, snapshot: Snapshot, inputs: Inputs, hash: Hash): void {
    if (tick <= this.confirmedTicks[side]) return;
    this.confirmedTicks[side] = tick;
    let truth = this.awaited.get(tick);
    if (truth) {
      this.awaited.delete(tick);
      this.ticksCompared++;
    } else {
      truth = this.reference.createSnapshot();
      this.reference.advance(inputs);
      this.reference.save(truth);
      this.awaited.set(tick, truth);
    }
    if (tick >= (this.mismatch?.tick ?? Infinity) || hash === this.reference.hash(truth)) return;
    const [local, remote] = [snapshot, truth].map(snapshotToBytes);
    this.mismatch = { side, ...explainDesync({ tick, local, remote, isMended: false }) };
  }
}
