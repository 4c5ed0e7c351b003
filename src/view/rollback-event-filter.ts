import { hypot, METRE, TICKS_PER_SECOND, type Distance, type Ticks } from '../fixed';
import type { SimEvent, World } from '../sim';

/** How long an event is remembered. It exceeds the deepest rollback, which could bring the event again. */
export const EVENT_MEMORY_TICKS: Ticks = 2 * TICKS_PER_SECOND;
/** A rerun may bring an event this much earlier or later, and this far away, and it is still the same one. */
export const EVENT_DEDUPE_TOLERANCE: { ticks: Ticks; distance: Distance } = {
  ticks: 12,
  distance: METRE / 2,
};

interface EventRecord {
  readonly event: SimEvent;
  /** The event's tick in the latest run that produced it. */
  readonly tick: Ticks;
  isShown: boolean;
}

/** Passes each event on once, however often its tick is rerun, and reports those that a rollback undid. */
export class RollbackEventFilter {
  /** The events of the ticks that led to the world as it is, oldest first. */
  private current: EventRecord[] = [];
  /** Shown events whose ticks were rolled back, and which have not come again. */
  private rolledBack: EventRecord[] = [];
  /** How many records of `current`, from its start, `take` has already looked at. */
  private takenCount = 0;

  constructor(private readonly world: World) {}

  add(event: SimEvent): void {
    const { tick } = this.world;
    this.forgetStale();
    const at = this.rolledBack.findIndex(
      (earlier) =>
        Math.abs(tick - earlier.tick) <= EVENT_DEDUPE_TOLERANCE.ticks && isSameEvent(earlier.event, event),
    );
    // A repeated event keeps its first object, since effects and sounds are tagged with that object.
    const record = at < 0 ? { event, isShown: false } : this.rolledBack.splice(at, 1)[0];
    this.current.push({ ...record, tick });
  }

  /** Call when the world has gone back, before its tick is rerun. */
  rewind(): void {
    const keptCount = this.current.findLastIndex(({ tick }) => tick < this.world.tick) + 1;
    const undone = this.current.splice(keptCount).filter(({ isShown }) => isShown);
    this.rolledBack = [...this.rolledBack, ...undone].toSorted((first, second) => first.tick - second.tick);
    this.takenCount = Math.min(this.takenCount, keptCount);
  }

  /** Returns the events that have not been shown yet. */
  take(): SimEvent[] {
    this.forgetStale();
    const due = this.current.slice(this.takenCount).filter(({ isShown }) => !isShown);
    this.takenCount = this.current.length;
    for (const record of due) record.isShown = true;
    return due.map(({ event }) => event);
  }

  /** Returns the shown events that a rollback undid. One that happens after all is then shown again. */
  takeUndone(): SimEvent[] {
    const mayYetCome = ({ tick }: EventRecord) => this.world.tick <= tick + EVENT_DEDUPE_TOLERANCE.ticks;
    const undone = this.rolledBack.filter((record) => !mayYetCome(record));
    this.rolledBack = this.rolledBack.filter(mayYetCome);
    return undone.map(({ event }) => event);
  }

  clear(): void {
    this.current = [];
    this.rolledBack = [];
    this.takenCount = 0;
  }

  /** A hidden tab draws nothing, and should not return to a backlog of explosions. */
  private forgetStale() {
    while (this.current.length > 0 && this.world.tick - this.current[0].tick >= EVENT_MEMORY_TICKS) {
      this.current.shift();
      this.takenCount = Math.max(this.takenCount - 1, 0);
    }
  }
}

/** A late command shakes a fort and changes a round's spread, so places and angles need not agree exactly. */
function isSameEvent(first: SimEvent, second: SimEvent) {
  if (first.id !== second.id || exactFields(first) !== exactFields(second)) return false;
  const others = pointsOf(second);
  return pointsOf(first).every(
    ({ x, y }, at) => hypot(x - others[at].x, y - others[at].y) <= EVENT_DEDUPE_TOLERANCE.distance,
  );
}

function exactFields(event: SimEvent) {
  return JSON.stringify({ ...event, at: undefined, line: undefined, elevation: undefined });
}

function pointsOf(event: SimEvent) {
  if ('at' in event) return [event.at];
  if (!('line' in event)) return [];
  const { ax, ay, bx, by } = event.line;
  return [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
}
