import { METRE, type Ticks } from '../fixed';
import type { World } from '../sim';
import type { Vec } from './space';

type Moving = World['nodes' | 'devices' | 'projectiles' | 'sappers' | 'vehicles'];

/** A correction loses half of its size in this time. */
const EASING_HALF_LIFE_SECONDS = 0.05;
const NEGLIGIBLE_METRES = 0.002;

/** Where one table's rows are drawn: between the last two ticks, plus what is left of any correction. */
export class Track {
  /** By row, as of the last `update`. */
  readonly at: Vec[] = [];
  private readonly previous;
  private readonly corrections = new Map<number, { x: number; y: number }>();
  /** Where things were before a rollback, until the world is back at that tick. */
  private mistaken: { tick: Ticks; places: Map<number, Vec> } | undefined;

  constructor(
    private readonly world: World,
    private readonly table: Moving,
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
    this.mistaken = { tick: this.world.tick, places };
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
    // Rows keep their order, so each one's earlier self is found by walking on past those that have gone.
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
    this.mistaken = undefined;
  }

  private measureCorrections() {
    if (this.mistaken?.tick !== this.world.tick) return;
    const { id, x, y, count } = this.table;
    for (let row = 0; row < count; row++) {
      const was = this.mistaken.places.get(id[row]);
      if (!was || (was.x === x[row] && was.y === y[row])) continue;
      const earlier = this.corrections.get(id[row]) ?? { x: 0, y: 0 };
      this.corrections.set(id[row], {
        x: earlier.x + (was.x - x[row]) / METRE,
        y: earlier.y + (was.y - y[row]) / METRE,
      });
    }
    this.mistaken = undefined;
  }
}
