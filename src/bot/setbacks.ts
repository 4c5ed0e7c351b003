import { TICKS_PER_SECOND, type Ticks } from '../fixed';

const BACK_OFF_TICKS: Ticks = 12 * TICKS_PER_SECOND;
const MOST_BACK_OFFS = 5;

/** What has lately failed or been lost, by name, so that something else is tried for a while. */
export class Setbacks {
  private readonly ends = new Map<string, number>();
  private readonly repeats = new Map<string, number>();
  private now = 0;

  advanceTo(now: number): void {
    this.now = now;
  }

  note(name: string, ticks: Ticks): void {
    this.ends.set(name, this.now + ticks);
  }

  /** For longer each time, lest a side spend all that it earns on what is shot away again. */
  noteAgain(name: string, leastTicks: Ticks = 0): void {
    const repeats = this.repeats.get(name) ?? 0;
    this.repeats.set(name, Math.min(repeats + 1, MOST_BACK_OFFS));
    this.note(name, leastTicks + repeats * BACK_OFF_TICKS);
  }

  hasEver(name: string): boolean {
    return this.ends.has(name);
  }

  has(name: string): boolean {
    return this.now < (this.ends.get(name) ?? 0);
  }
}
