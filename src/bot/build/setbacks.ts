import type { Ticks } from '../../fixed';

/** What has lately failed or been lost, by name, so that something else is tried for a while. */
export class Setbacks {
  private readonly ends = new Map<string, number>();
  private now = 0;

  advanceTo(now: number): void {
    this.now = now;
  }

  note(name: string, ticks: Ticks): void {
    this.ends.set(name, this.now + ticks);
  }

  has(name: string): boolean {
    return this.now < (this.ends.get(name) ?? 0);
  }
}
