import { angleOf, clamp, METRE, ONE, hypot, wrapAngle, type Angle } from '../../fixed';
import {
  deviceCentre,
  deviceOf,
  isOwnFortInTheWay,
  NO_ROW,
  priceOfShot,
  rowWithId,
  shortageOf,
  Viewpoint,
} from '../../sim';
import { whyGunIsIdle, type Aim, type Command, type Id, type RefusalReason } from '../../sim';
import { ownDevices, type Cursor } from './picking';

/** Power runs from none to full between these distances from the gun, on the screen. */
const POWER_PX = { none: 60, full: 300 };
/** Nearer than this a group aims in parallel, as the cursor means a direction; beyond it, at the cursor. */
const CONVERGE_FROM = 15 * METRE;

/** The guns that the player has selected. They stay selected while the player builds. */
export class GunCrew {
  private chosen: Id[] = [];

  constructor(private readonly viewpoint: Viewpoint) {}

  /** Rows of those that still stand; the first leads. */
  get rows(): number[] {
    return this.chosen
      .map((id) => rowWithId(this.viewpoint.world.devices, id))
      .filter((row) => row !== NO_ROW);
  }

  get ids(): Id[] {
    return this.rows.map((row) => this.viewpoint.world.devices.id[row]);
  }

  /** What to call the selection. */
  get name(): string {
    const { rows, viewpoint } = this;
    return rows.length === 1
      ? deviceOf(viewpoint.world, viewpoint.rules, rows[0]).name
      : `${rows.length} guns`;
  }

  /** Rows of all the player's guns. */
  get allGuns(): number[] {
    return ownDevices(this.viewpoint).filter(
      (row) => deviceOf(this.viewpoint.world, this.viewpoint.rules, row).weapon,
    );
  }

  /** Taking hold of one of a group keeps the group, with that gun in the lead. */
  lead(gun: Id): void {
    this.chosen = this.chosen.includes(gun) ? [gun, ...this.chosen.filter((other) => other !== gun)] : [gun];
  }

  selectOnly(gun: Id): void {
    this.chosen = [gun];
  }

  toggle(gun: Id): void {
    this.chosen = this.chosen.includes(gun)
      ? this.chosen.filter((other) => other !== gun)
      : [...this.chosen, gun];
  }

  selectNext(): void {
    const guns = this.allGuns;
    if (guns.length > 0)
      this.selectOnly(this.viewpoint.world.devices.id[guns[(guns.indexOf(this.rows[0]) + 1) % guns.length]]);
  }

  selectKind(): void {
    const { id, kind } = this.viewpoint.world.devices;
    const [leader] = this.rows;
    if (leader === undefined) return;
    this.chosen = [leader, ...this.allGuns.filter((row) => row !== leader && kind[row] === kind[leader])].map(
      (row) => id[row],
    );
  }

  aimsAt(cursor: Cursor): Map<Id, Aim> {
    const { world, rules, facing } = this.viewpoint;
    const { rows } = this;
    const aims = new Map<Id, Aim>();
    for (const row of rows) {
      const { weapon } = deviceOf(world, rules, row);
      if (!weapon) continue;
      const leader = deviceCentre(world, rows[0]);
      const pull = hypot(cursor.x - leader.x, cursor.y - leader.y);
      const from = pull < CONVERGE_FROM ? leader : deviceCentre(world, row);
      // Measured from the middle of the arc, so that a cursor behind the gun takes the nearer limit.
      const middle = (weapon.minAngle + weapon.maxAngle) >> 1;
      const elevation = middle + wrapAngle(angleOf((cursor.x - from.x) * facing, cursor.y - from.y) - middle);
      const power = (pull / cursor.pixel - POWER_PX.none) / (POWER_PX.full - POWER_PX.none);
      aims.set(world.devices.id[row], {
        elevation: clamp(elevation, weapon.minAngle, weapon.maxAngle),
        power: weapon.minSpeed === weapon.maxSpeed ? ONE : Math.round(clamp(power, 0, 1) * ONE),
      });
    }
    return aims;
  }

  /** Why a gun would not fire at that elevation now. */
  whyNot(row: number, elevation: Angle): RefusalReason | undefined {
    const { world, rules, fort } = this.viewpoint;
    const { weapon } = deviceOf(world, rules, row);
    if (isOwnFortInTheWay(world, rules, row, elevation)) return 'own-fort-in-the-way';
    return whyGunIsIdle(world, rules, row) ?? (weapon && shortageOf(world, fort, priceOfShot(weapon)));
  }

  /** The aim is kept even if the gun cannot fire yet. */
  fireAt(cursor: Cursor): Command[] {
    return [...this.aimsAt(cursor)].flatMap(([gun, aim]): Command[] => [
      { kind: 'aim', gun, ...aim },
      { kind: 'fire', gun },
    ]);
  }

  fireAgain(): Command[] {
    return this.ids.map((gun) => ({ kind: 'fire', gun }));
  }

  toggleKeepFiring(): Command[] {
    const on = Number(this.rows.some((row) => this.viewpoint.world.devices.keepsFiring[row] === 0));
    return this.ids.map((gun) => ({ kind: 'keepFiring', gun, on }));
  }
}
