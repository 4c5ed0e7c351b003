import { hypot, METRE, TICKS_PER_SECOND, type Distance, type Ticks } from '../fixed';
import type { SimEvent, World } from '../sim';

/** Longer than the deepest rollback, so that an event is remembered for as long as it can come again. */
export const MEMORY_TICKS: Ticks = 2 * TICKS_PER_SECOND;
/** A rerun may bring an event this much earlier or later, and this far away, and it is still the same one. */
export const SAME_EVENT: { ticks: Ticks; distance: Distance } = { ticks: 12, distance: METRE / 2 };

interface Sighting {
  readonly event: SimEvent;
  /** Of its latest run. */
  readonly tick: Ticks;
  isShown: boolean;
}

/** Passes each event on once, however often its tick is rerun, and tells of those that a rollback undid. */
export class EventFeed {
  /** The events of the ticks that led to the world as it is, oldest first. */
  private standing: Sighting[] = [];
  /** Shown events whose ticks were rolled back, and which have not come again. */
  private inDoubt: Sighting[] = [];
  /** How many of `standing`, from its start, `take` has already looked at. */
  private takenCount = 0;

  constructor(private readonly world: World) {}

  add(event: SimEvent): void {
    const { tick } = this.world;
    this.forgetStale();
    const at = this.inDoubt.findIndex(
      (earlier) => Math.abs(tick - earlier.tick) <= SAME_EVENT.ticks && isSameEvent(earlier.event, event),
    );
    // One that comes again keeps its first object, by which effects and sounds know their cause.
    const sighting = at < 0 ? { event, isShown: false } : this.inDoubt.splice(at, 1)[0];
    this.standing.push({ ...sighting, tick });
  }

  /** Call when the world has gone back, before its tick is rerun. */
  rewind(): void {
    const keptCount = this.standing.findLastIndex(({ tick }) => tick < this.world.tick) + 1;
    const doubted = this.standing.splice(keptCount).filter(({ isShown }) => isShown);
    this.inDoubt = [...this.inDoubt, ...doubted].toSorted((first, second) => first.tick - second.tick);
    this.takenCount = Math.min(this.takenCount, keptCount);
  }

  /** What has happened since the last frame. */
  take(): SimEvent[] {
    this.forgetStale();
    const due = this.standing.slice(this.takenCount).filter(({ isShown }) => !isShown);
    this.takenCount = this.standing.length;
    for (const sighting of due) sighting.isShown = true;
    return due.map(({ event }) => event);
  }

  /** What was shown and did not happen, as `take` gave it. Should it happen after all, it is news again. */
  takeUndone(): SimEvent[] {
    const mayYetCome = ({ tick }: Sighting) => this.world.tick <= tick + SAME_EVENT.ticks;
    const undone = this.inDoubt.filter((sighting) => !mayYetCome(sighting));
    this.inDoubt = this.inDoubt.filter(mayYetCome);
    return undone.map(({ event }) => event);
  }

  clear(): void {
    this.standing = [];
    this.inDoubt = [];
    this.takenCount = 0;
  }

  /** A hidden tab draws nothing, and should not return to a backlog of explosions. */
  private forgetStale() {
    while (this.standing.length > 0 && this.world.tick - this.standing[0].tick >= MEMORY_TICKS) {
      this.standing.shift();
      this.takenCount = Math.max(this.takenCount - 1, 0);
    }
  }
}

/** A late command shakes a fort and changes a round's spread, so places and angles need not agree exactly. */
function isSameEvent(first: SimEvent, second: SimEvent) {
  if (first.id !== second.id || factsOf(first) !== factsOf(second)) return false;
  const others = placesOf(second);
  return placesOf(first).every(
    ({ x, y }, at) => hypot(x - others[at].x, y - others[at].y) <= SAME_EVENT.distance,
  );
}

function factsOf(event: SimEvent) {
  return JSON.stringify({ ...event, at: undefined, line: undefined, elevation: undefined });
}

function placesOf(event: SimEvent) {
  if ('at' in event) return [event.at];
  if (!('line' in event)) return [];
  const { ax, ay, bx, by } = event.line;
  return [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
}
