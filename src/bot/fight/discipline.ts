// Which gun's turn it is. Energy is short, so the dearest guns come first and the rest get what is left.
import type { Amount, Ticks } from '../../fixed';
import { budgetOf, deviceOf, isDeviceWorking, priceOfShot, shortageOf, whyGunIsIdle } from '../../sim';
import { isHeavy, worthOf } from '../catalogue';
import type { Sight } from '../sight';

/** Paint is renewed when it has this long left. */
const REPAINT_TICKS: Ticks = 120;

export interface FireDiscipline {
  /** The energy that the builder is putting by, which only heavy guns may touch. */
  readonly savings: Amount;
  /** How long a loaded gun waits for its fellows; 0 once a volley has begun. */
  readonly patienceTicks: Ticks;
  readonly isResting: (gun: number) => boolean;
}

export function nextGun(
  sight: Sight,
  { savings, patienceTicks, isResting }: FireDiscipline,
): number | undefined {
  const { world, rules, fort } = sight;
  const loaded = sight.own
    .filter((gun) => deviceOf(world, rules, gun).weapon && sight.roleOf(gun) !== 'flak')
    .filter((gun) => !isResting(gun) && !whyGunIsIdle(world, rules, gun))
    .toSorted((a, b) => worthOf(deviceOf(world, rules, b)) - worthOf(deviceOf(world, rules, a)));
  let heldBack = 0;
  for (const gun of loaded) {
    const role = sight.roleOf(gun);
    const { metal, energy } = priceOfShot(deviceOf(world, rules, gun).weapon!);
    const spared = isHeavy(role) || needsPaint(sight, gun) ? 0 : heldBack + savings;
    const isWaiting =
      (patienceTicks > 0 && awaitsVolley(sight, gun, patienceTicks)) ||
      (role === 'gunner' && isAnythingIncoming(sight));
    if (!isWaiting && !shortageOf(world, fort, { metal, energy: energy + spared })) return gun;
    if (isHeavy(role)) heldBack += energy;
  }
  return undefined;
}

/** Heavy guns strike together, before a breach is mended. So do lobbers, to swamp the guns that stop them. */
function awaitsVolley(sight: Sight, gun: number, patienceTicks: Ticks): boolean {
  const { world, rules, fort } = sight;
  const { reloadedTick } = world.devices;
  const role = sight.roleOf(gun);
  if (!isHeavy(role) && role !== 'lobber') return false;
  const fellows = sight.own.filter(
    (other) =>
      (isHeavy(role) ? isHeavy(sight.roleOf(other)) : sight.roleOf(other) === role) &&
      isDeviceWorking(world, other),
  );
  const weaponOf = (other: number) => deviceOf(world, rules, other).weapon!;
  // Any longer, and it would wait for a gun that has just opened the volley.
  const horizon = world.tick + Math.min(patienceTicks, weaponOf(gun).reloadTicks >> 1);
  if (fellows.some((other) => reloadedTick[other] > world.tick && reloadedTick[other] <= horizon))
    return true;
  if (!isHeavy(role)) return false;
  const energy = fellows.reduce((sum, other) => sum + weaponOf(other).shotEnergy, 0);
  const { energyCap } = budgetOf(world, rules, fort);
  return world.forts.energy[fort] < Math.min(energy, energyCap) - (energy >> 3);
}

/** Whether this gun paints targets, and missiles are about to be without one. */
export function needsPaint(sight: Sight, gun: number): boolean {
  const { world, rules, fort } = sight;
  const { weapon } = deviceOf(world, rules, gun);
  if (!weapon || rules.projectiles[weapon.projectile].paintTicks === 0) return false;
  return world.forts.paintEndTick[fort] < world.tick + REPAINT_TICKS && sight.ownWith('missiles').length > 0;
}

/** A gun that can shoot down shells stays loaded while any are in the air. */
function isAnythingIncoming({ world, rules, fort }: Sight): boolean {
  const { projectiles } = world;
  for (let row = 0; row < projectiles.count; row++) {
    if (
      !world.areAllied(projectiles.fort[row], fort) &&
      rules.projectiles[projectiles.kind[row]].hitPoints > 0
    )
      return true;
  }
  return false;
}
