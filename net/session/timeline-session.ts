import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import { Pacer } from './pacer';
import type { SessionState } from './session';
import type { Timeline } from './timeline';

/** The part of a session that only reads its timeline and its pacer. */
export abstract class TimelineSession<Snapshot> {
  abstract readonly state: SessionState;
  protected readonly pacer: Pacer;

  constructor(
    protected readonly timeline: Timeline<Snapshot>,
    protected readonly clock: Clock,
  ) {
    this.pacer = new Pacer(clock);
  }

  get tick(): number {
    return this.timeline.tick;
  }

  get confirmedTick(): number {
    return this.timeline.confirmedTick;
  }

  get tickFraction(): number {
    return this.state === 'running' ? this.pacer.tickFraction : 1;
  }

  hashAt(tick: number): Hash | undefined {
    return this.timeline.hashAt(tick);
  }
}
