import type { TickInputs } from '../../../net';
import { randomBits } from '../../fixed';
import type { MatchOptions, Rules, Snapshot } from '../../sim';
import { SimRollbackAdapter } from '../sim-rollback-adapter';

interface Corruption {
  readonly tick: number;
  /** The seed that picks the row to corrupt, and the field too unless `field` is given. */
  readonly seed: number;
  /** The field to corrupt, such as `nodes.x`. */
  readonly field?: string;
}

/** A game that changes one value of its state by 1, each time that it reaches a given tick. */
export class DesyncInjectingGame extends SimRollbackAdapter {
  /** The value that was corrupted in the latest run of that tick. */
  changed: { field: string; row: number } | undefined;
  /** The tick, counted apart from the world's, which may be the value that is corrupted. */
  private tick = 0;
  private readonly savedTicks = new Map<Snapshot, number>();

  constructor(
    rules: Rules,
    options: MatchOptions,
    private readonly corruption: Corruption,
  ) {
    super(rules, options);
  }

  override advance(inputs: TickInputs): void {
    super.advance(inputs);
    if (++this.tick === this.corruption.tick) this.corrupt();
  }

  override save(into: Snapshot): void {
    super.save(into);
    this.savedTicks.set(into, this.tick);
  }

  override load(from: Snapshot): void {
    super.load(from);
    this.tick = this.savedTicks.get(from) ?? 0;
  }

  private corrupt() {
    const { seed, field: wanted } = this.corruption;
    const { materials, devices, projectiles } = this.rules;
    const { props, vehicles } = this.rules.field;
    const lists = {
      'struts.material': materials,
      'openings.material': materials,
      'devices.kind': devices,
      'projectiles.kind': projectiles,
      'props.kind': props,
      'vehicles.kind': vehicles,
    };
    // An index into a one-item list is never corrupted: the game could not run with any other value.
    const fixed = Object.entries(lists).flatMap(([field, { length }]) => (length === 1 ? [field] : []));
    const live = this.world.layout
      .filter(({ table }) => table.count > 0)
      .flatMap(({ name, table, fields, columns }) =>
        fields.map((field, at) => ({ field: `${name}.${field}`, column: columns[at], table })),
      )
      .filter(({ field }) => !fixed.includes(field) && field === (wanted ?? field));
    this.changed = undefined;
    if (live.length === 0) return;
    const { field, column, table } = live[randomBits(seed, 0) % live.length];
    const row = randomBits(seed, 1) % table.count;
    // Subtracts 1 where possible, so that an index stays inside its list and the game can keep running.
    column[row] += column[row] > 0 ? -1 : 1;
    this.world.structureChanged();
    this.changed = { field, row };
  }
}
