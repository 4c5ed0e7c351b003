import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import type { SimEvent, World } from '../sim';

/** Longer than the deepest rollback, so that an event is remembered for as long as it can come again. */
const MEMORY_TICKS: Ticks = 2 * TICKS_PER_SECOND;

/** Passes each event on once, however often its tick is rerun. */
export class EventFeed {
  /** The tick at which each was first seen, oldest first. */
  private readonly seen = new Map<string, Ticks>();
  private waiting: { event: SimEvent; tick: Ticks }[] = [];

  constructor(private readonly world: World) {}

  /** Returns whether the event is new. */
  add(event: SimEvent): boolean {
    const { tick } = this.world;
    for (const [key, seenTick] of this.seen) {
      if (tick - seenTick < MEMORY_TICKS) break;
      this.seen.delete(key);
    }
    // A hidden tab draws nothing, and should not return to a backlog of explosions.
    while (this.waiting.length > 0 && this.isStale(this.waiting[0].tick)) this.waiting.shift();

    const key = `${event.kind} ${event.id}`;
    if (this.seen.has(key)) return false;
    this.seen.set(key, tick);
    this.waiting.push({ event, tick });
    return true;
  }

  /** What has happened since the last frame. */
  take(): SimEvent[] {
    return this.waiting
      .splice(0)
      .filter(({ tick }) => !this.isStale(tick))
      .map(({ event }) => event);
  }

  clear(): void {
    this.seen.clear();
    this.waiting = [];
  }

  private isStale(tick: Ticks): boolean {
    return this.world.tick - tick >= MEMORY_TICKS;
  }
}
