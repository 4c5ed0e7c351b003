import { angleOf, clamp, METRE, ONE, hypot, wrapAngle, type Angle } from '../../fixed';
import { deviceCentre, deviceKindOf, isGunBlockedByOwnFort, NO_ROW, priceOfShot, rowWithId } from '../../sim';
import { shortageOf, whyGunIsIdle, type Aim, type Command, type Id, type Viewpoint } from '../../sim';
import { ownGunRows } from './own-fort';
import type { WorldCursor } from './picking';

/** Power runs from none to full between these distances from the gun, on the screen. */
const POWER_PX = { none: 60, full: 300 };
/** With the cursor nearer than this, a group of guns aims in parallel. Beyond it, each aims at the cursor. */
const CONVERGE_FROM = 15 * METRE;

/** Why one of the player's guns cannot fire now, whatever its aim. */
export function whyGunCannotFire({ world, rules, fort }: Viewpoint, row: number) {
  const { weapon } = deviceKindOf(world, rules, row);
  return whyGunIsIdle(world, rules, row) ?? (weapon && shortageOf(world, fort, priceOfShot(weapon)));
}

/** The guns that the player has selected. They stay selected while the player builds. */
export class GunSelection {
  private selected: Id[] = [];

  constructor(private readonly view: Viewpoint) {}

  /** The device rows of the selected guns that still stand. The first is the group's leader. */
  get rows(): number[] {
    return this.selected.map((id) => rowWithId(this.view.world.devices, id)).filter((row) => row !== NO_ROW);
  }

  get ids(): Id[] {
    return this.rows.map((row) => this.view.world.devices.id[row]);
  }

  /** The selection's name on the screen: one gun's name, or the number of guns. */
  get name(): string {
    const { rows, view } = this;
    return rows.length === 1 ? deviceKindOf(view.world, view.rules, rows[0]).name : `${rows.length} guns`;
  }

  /** The row of the gun that follows the leader among the player's guns. */
  get nextRow(): number | undefined {
    const guns = ownGunRows(this.view);
    return guns[(guns.indexOf(this.rows[0]) + 1) % guns.length];
  }

  /** Makes a gun the leader if it is in the selected group, or else selects it alone. */
  lead(gun: Id): void {
    this.selected = this.selected.includes(gun)
      ? [gun, ...this.selected.filter((other) => other !== gun)]
      : [gun];
  }

  selectOnly(gun: Id): void {
    this.selected = [gun];
  }

  toggle(gun: Id): void {
    this.selected = this.selected.includes(gun)
      ? this.selected.filter((other) => other !== gun)
      : [...this.selected, gun];
  }

  selectNext(): void {
    const row = this.nextRow;
    if (row !== undefined) this.selectOnly(this.view.world.devices.id[row]);
  }

  selectKind(): void {
    const { id, kind } = this.view.world.devices;
    const [leader] = this.rows;
    if (leader === undefined) return;
    const others = ownGunRows(this.view).filter((row) => row !== leader && kind[row] === kind[leader]);
    this.selected = [leader, ...others].map((row) => id[row]);
  }

  aimsAt(cursor: WorldCursor): Map<Id, Aim> {
    const { world, rules, facing } = this.view;
    const { rows } = this;
    const aims = new Map<Id, Aim>();
    for (const row of rows) {
      const { weapon } = deviceKindOf(world, rules, row);
      if (!weapon) continue;
      const leader = deviceCentre(world, rows[0]);
      const pull = hypot(cursor.x - leader.x, cursor.y - leader.y);
      const from = pull < CONVERGE_FROM ? leader : deviceCentre(world, row);
      // The angle is measured from the middle of the arc, so that a cursor behind the gun takes the nearer limit.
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
  whyCannotFire(row: number, elevation: Angle) {
    const { view } = this;
    const isBlocked = isGunBlockedByOwnFort(view.world, view.rules, row, elevation);
    return isBlocked ? 'own-fort-in-the-way' : whyGunCannotFire(view, row);
  }

  /** The commands to aim and fire at the cursor. A gun that cannot fire yet still takes the aim. */
  fireAt(cursor: WorldCursor): Command[] {
    return [...this.aimsAt(cursor)].flatMap(([gun, aim]): Command[] => [
      { kind: 'aim', gun, ...aim },
      { kind: 'fire', gun },
    ]);
  }

  fireAgain(): Command[] {
    return this.ids.map((gun) => ({ kind: 'fire', gun }));
  }

  toggleKeepFiring(): Command[] {
    const on = Number(this.rows.some((row) => this.view.world.devices.keepsFiring[row] === 0));
    return this.ids.map((gun) => ({ kind: 'keepFiring', gun, on }));
  }
}
