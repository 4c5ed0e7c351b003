import { METRE, type Ticks } from '../fixed';
import type { World } from '../sim';
import type { Vec } from './space';

type MovingTable = World['nodes' | 'devices' | 'projectiles' | 'sappers' | 'vehicles'];

/** A correction is the drawn offset that hides a rollback's jump. It halves in this time. */
const EASING_HALF_LIFE_SECONDS = 0.05;
const NEGLIGIBLE_METRES = 0.002;

/** Where one table's rows are drawn: between the last two ticks, plus what is left of any correction. */
export class SmoothedPositions {
  /** Each row's drawn position, as of the last `update`. */
  readonly at: Vec[] = [];
  private readonly previous;
  private readonly corrections = new Map<number, { x: number; y: number }>();
  /** The positions before a rollback, held until the world is back at that tick. */
  private mispredicted: { tick: Ticks; places: Map<number, Vec> } | undefined;

  constructor(
    private readonly world: World,
    private readonly table: MovingTable,
    private readonly halfLifeSeconds = EASING_HALF_LIFE_SECONDS,
  ) {
    this.previous = { count: 0, id: table.id.slice(), x: table.x.slice(), y: table.y.slice() };
  }

  beforeTick(): void {
    const { table, previous } = this;
    this.measureCorrections();
    previous.count = table.count;
    for (const column of ['id', 'x', 'y'] as const)
      previous[column].set(table[column].subarray(0, table.count));
  }

  beforeRollback(): void {
    const { id, x, y, count } = this.table;
    this.measureCorrections();
    const places = new Map<number, Vec>();
    for (let row = 0; row < count; row++) places.set(id[row], { x: x[row], y: y[row] });
    this.mispredicted = { tick: this.world.tick, places };
  }

  update(tickFraction: number, elapsedSeconds: number): void {
    const { table, previous, corrections } = this;
    this.measureCorrections();
    const remaining = 0.5 ** (elapsedSeconds / this.halfLifeSeconds);
    for (const [id, correction] of corrections) {
      correction.x *= remaining;
      correction.y *= remaining;
      if (Math.hypot(correction.x, correction.y) < NEGLIGIBLE_METRES) corrections.delete(id);
    }

    this.at.length = table.count;
    // Rows keep their order, so each one's previous row is found by skipping those that were removed.
    for (let row = 0, before = 0; row < table.count; row++) {
      while (before < previous.count && previous.id[before] !== table.id[row]) before++;
      const behind = before < previous.count ? 1 - tickFraction : 0;
      const correction = corrections.get(table.id[row]);
      const x = table.x[row] - (behind && (table.x[row] - previous.x[before]) * behind);
      const y = table.y[row] - (behind && (table.y[row] - previous.y[before]) * behind);
      this.at[row] = { x: x / METRE + (correction?.x ?? 0), y: y / METRE + (correction?.y ?? 0) };
    }
  }

  clear(): void {
    this.previous.count = 0;
    this.corrections.clear();
    this.mispredicted = undefined;
  }

  private measureCorrections() {
    if (this.mispredicted?.tick !== this.world.tick) return;
    const { id, x, y, count } = this.table;
    for (let row = 0; row < count; row++) {
      const was = this.mispredicted.places.get(id[row]);
      if (!was || (was.x === x[row] && was.y === y[row])) continue;
      const earlier = this.corrections.get(id[row]) ?? { x: 0, y: 0 };
      this.corrections.set(id[row], {
        x: earlier.x + (was.x - x[row]) / METRE,
        y: earlier.y + (was.y - y[row]) / METRE,
      });
    }
    this.mispredicted = undefined;
  }
}
