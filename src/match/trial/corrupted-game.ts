import type { TickInputs } from '../../../net';
import { randomBits } from '../../fixed';
import type { MatchOptions, Rules, Snapshot } from '../../sim';
import { SiegeGame } from '../siege-game';

export interface Corruption {
  readonly tick: number;
  /** Chooses the row, and the field unless one is named. */
  readonly seed: number;
  /** Such as `nodes.x`. */
  readonly field?: string;
}

/** A game that gets one live value wrong by one, each time that it reaches a certain tick. */
export class CorruptedGame extends SiegeGame {
  /** What the latest run of that tick spoilt. */
  spoilt: { field: string; row: number } | undefined;
  /** Counted apart from the world, whose own tick may be the value spoilt. */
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

  private corrupt(): void {
    const { seed, field: wanted } = this.corruption;
    const {
      materials,
      devices,
      projectiles,
      field: { props, vehicles },
    } = this.rules;
    const lists = {
      'struts.material': materials,
      'openings.material': materials,
      'devices.kind': devices,
      'projectiles.kind': projectiles,
      'props.kind': props,
      'vehicles.kind': vehicles,
    };
    // An index into a list of one has no wrong value that the game could run on with.
    const fixed = Object.entries(lists).flatMap(([field, { length }]) => (length === 1 ? [field] : []));
    const live = this.world.layout
      .flatMap(({ name, table, fields, columns }) =>
        fields.map((field, at) => ({
          field: `${name}.${field}`,
          column: columns[at],
          rowCount: table.count,
        })),
      )
      .filter(({ field, rowCount }) => rowCount > 0 && !fixed.includes(field) && field === (wanted ?? field));
    this.spoilt = undefined;
    if (live.length === 0) return;
    const { field, column, rowCount } = live[randomBits(seed, 0) % live.length];
    const row = randomBits(seed, 1) % rowCount;
    // Downwards where it can be, so that an index stays inside its list and the game can run on.
    column[row] += column[row] > 0 ? -1 : 1;
    this.world.structureChanged();
    this.spoilt = { field, row };
  }
}
