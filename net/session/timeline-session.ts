import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import { TickPacer } from './tick-pacer';
import type { SessionState } from './session';
import type { RollbackTimeline } from './timeline';

/** The part of a session that only reads its timeline and its pacer. */
export abstract class TimelineSession<Snapshot> {
  abstract readonly state: SessionState;
  protected readonly pacer: TickPacer;

  constructor(
    protected readonly timeline: RollbackTimeline<Snapshot>,
    protected readonly clock: Clock,
  ) {
    this.pacer = new TickPacer(clock);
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
