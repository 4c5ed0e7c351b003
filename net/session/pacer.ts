import type { Clock } from '../clock';
import { TICK_MS, WINDOW_TICKS } from './limits';

/** A peer waits for us once it is a window ahead, so any time lost beyond that is lost for both. */
const MAX_OWED_TICKS = WINDOW_TICKS;

/** Turns the passing of time into ticks. */
export class Pacer {
  /** The share by which ticks are longer than TICK_MS. */
  stretch = 0;
  private owedWhenRead = 0;
  private readAtMs: number;

  constructor(private readonly clock: Clock) {
    this.readAtMs = clock();
  }

  /** Ticks that are due and not yet taken, with the fraction of the next. */
  get owedTicks(): number {
    return this.owedAt(this.clock());
  }

  get tickFraction(): number {
    return Math.min(this.owedTicks, 1);
  }

  /** How many ticks to run now: all that are due, as a page with slow frames gets only one update a frame. */
  takeDueTicks(): number {
    const nowMs = this.clock();
    const owed = this.owedAt(nowMs);
    const due = Math.floor(owed);
    this.owedWhenRead = owed - due;
    this.readAtMs = nowMs;
    return due;
  }

  /** Forgets the time that has passed. */
  restart(): void {
    this.owedWhenRead = 0;
    this.readAtMs = this.clock();
  }

  private owedAt(nowMs: number): number {
    const elapsedTicks = (nowMs - this.readAtMs) / (TICK_MS * (1 + this.stretch));
    return Math.min(this.owedWhenRead + elapsedTicks, MAX_OWED_TICKS);
  }
}
