import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import type { SimEvent, World } from '../sim';

/** Longer than the deepest rollback, so that an event is remembered for as long as it can come again. */
const MEMORY_TICKS: Ticks = 2 * TICKS_PER_SECOND;
/** A rerun may bring an event this much later, and it is still the same one. */
const LATENESS_TICKS: Ticks = 12;

interface Sighting {
  readonly event: SimEvent;
  /** When it was first seen, and last. */
  readonly tick: Ticks;
  latestTick: Ticks;
  /** Its tick has been rolled back, and it has not come again. */
  isInDoubt: boolean;
}

/** Passes each event on once, however often its tick is rerun, and tells of those that a rollback undid. */
export class EventFeed {
  /** Oldest first. */
  private readonly seen = new Map<string, Sighting>();
  private waiting: Sighting[] = [];

  constructor(private readonly world: World) {}

  /** Returns whether the event is new. */
  add(event: SimEvent): boolean {
    const { tick } = this.world;
    for (const [key, sighting] of this.seen) {
      if (!this.isStale(sighting)) break;
      this.seen.delete(key);
    }
    // A hidden tab draws nothing, and should not return to a backlog of explosions.
    while (this.waiting.length > 0 && this.isStale(this.waiting[0])) this.waiting.shift();

    const key = `${event.kind} ${event.id}`;
    const earlier = this.seen.get(key);
    const sighting = Object.assign(earlier ?? { event, tick }, { latestTick: tick, isInDoubt: false });
    if (earlier) return false;
    this.seen.set(key, sighting);
    this.waiting.push(sighting);
    return true;
  }

  /** Call when the world has gone back, before its tick is rerun. */
  rewind(): void {
    for (const sighting of this.seen.values()) sighting.isInDoubt ||= sighting.latestTick >= this.world.tick;
  }

  /** What has happened since the last frame. */
  take(): SimEvent[] {
    const due = this.waiting.filter((sighting) => !sighting.isInDoubt && !this.isStale(sighting));
    this.waiting = this.waiting.filter(({ isInDoubt }) => isInDoubt);
    return due.map(({ event }) => event);
  }

  /** What was predicted and did not happen. Should it happen after all, it is news again. */
  takeUndone(): SimEvent[] {
    const undone: SimEvent[] = [];
    for (const [key, { event, latestTick, isInDoubt }] of this.seen) {
      if (!isInDoubt || this.world.tick <= latestTick + LATENESS_TICKS) continue;
      this.seen.delete(key);
      undone.push(event);
    }
    return undone;
  }

  clear(): void {
    this.seen.clear();
    this.waiting = [];
  }

  private isStale({ tick }: Sighting): boolean {
    return this.world.tick - tick >= MEMORY_TICKS;
  }
}
