import { TICKS_PER_SECOND, type Ticks } from '../fixed';

const BACK_OFF_TICKS = 12 * TICKS_PER_SECOND;
const MAX_BACK_OFFS = 5;

/** Named timers. The bot starts one when something fails or is lost, and tries other things until it ends. */
export class BotCooldowns {
  private readonly ends = new Map<string, number>();
  private readonly repeats = new Map<string, number>();
  private now = 0;

  advanceTo(now: number): void {
    this.now = now;
  }

  start(name: string, ticks: Ticks): void {
    this.ends.set(name, this.now + ticks);
  }

  /** Starts a cooldown that grows with each repeat, so that the bot does not spend everything on what keeps being shot. */
  backOff(name: string, minTicks: Ticks = 0): void {
    const repeats = this.repeats.get(name) ?? 0;
    this.repeats.set(name, Math.min(repeats + 1, MAX_BACK_OFFS));
    this.start(name, minTicks + repeats * BACK_OFF_TICKS);
  }

  wasEverStarted(name: string): boolean {
    return this.ends.has(name);
  }

  isActive(name: string): boolean {
    return this.now < (this.ends.get(name) ?? 0);
  }
}
