// Chooses the gun to fire next. Energy is scarce, so the most expensive guns come first.
import type { Amount, Ticks } from '../../fixed';
import { fortBudgetOf, isDeviceWorking, priceOfShot, rowsOf, shortageOf, whyGunIsIdle } from '../../sim';
import type { BotView } from '../bot-view';
import { isHeavyGun, priceInMetalPoints } from '../catalogue';

/** The painted target, which guides missiles, is renewed when it has this long left. */
const REPAINT_TICKS = 120;

/**
 * The row of the gun to fire next. Only heavy guns may spend the energy in `savings`. A loaded gun waits up to
 * `maxWaitTicks` for the others of its volley.
 */
export function chooseBotGunToFire(
  view: BotView,
  savings: Amount,
  maxWaitTicks: Ticks,
  isResting: (gun: number) => boolean,
): number | undefined {
  const { world, rules, fort } = view;
  const loaded = view.ownDevices
    .filter((gun) => view.deviceOf(gun).weapon && view.roleOf(gun) !== 'flak')
    .filter((gun) => !isResting(gun) && !whyGunIsIdle(world, rules, gun))
    .toSorted((a, b) => priceInMetalPoints(view.deviceOf(b)) - priceInMetalPoints(view.deviceOf(a)));
  let heldBack = 0;
  for (const gun of loaded) {
    const role = view.roleOf(gun);
    const { metal, energy } = priceOfShot(view.deviceOf(gun).weapon!);
    const reserve = isHeavyGun(role) || mustPaintTarget(view, gun) ? 0 : heldBack + savings;
    const isWaiting =
      (maxWaitTicks > 0 && awaitsVolley(view, gun, maxWaitTicks)) ||
      (role === 'machine-gun' && isAnythingIncoming(view));
    if (!isWaiting && !shortageOf(world, fort, { metal, energy: energy + reserve })) return gun;
    if (isHeavyGun(role)) heldBack += energy;
  }
  return undefined;
}

/**
 * Whether a gun should wait to fire together with others. Heavy guns do, to hit before a breach is repaired. Mortars
 * do, to overwhelm the guns that shoot their shells down.
 */
function awaitsVolley(view: BotView, gun: number, maxWaitTicks: Ticks) {
  const { world, rules, fort } = view;
  const { reloadedTick } = world.devices;
  const role = view.roleOf(gun);
  if (!isHeavyGun(role) && role !== 'mortar') return false;
  const volleyGuns = view.ownDevices.filter(
    (other) =>
      (isHeavyGun(role) ? isHeavyGun(view.roleOf(other)) : view.roleOf(other) === role) &&
      isDeviceWorking(world, other),
  );
  const weaponOf = (other: number) => view.deviceOf(other).weapon!;
  // The wait is at most half a reload, or the gun would wait for one that has just opened the volley.
  const horizon = world.tick + Math.min(maxWaitTicks, weaponOf(gun).reloadTicks >> 1);
  if (volleyGuns.some((other) => reloadedTick[other] > world.tick && reloadedTick[other] <= horizon))
    return true;
  if (!isHeavyGun(role)) return false;
  const energy = volleyGuns.reduce((sum, other) => sum + weaponOf(other).shotEnergy, 0);
  const { energyCap } = fortBudgetOf(world, rules, fort);
  return world.forts.energy[fort] < Math.min(energy, energyCap) - (energy >> 3);
}

/** Whether this gun paints targets, and missiles are about to be without one. */
export function mustPaintTarget(view: BotView, gun: number): boolean {
  const { world, rules, fort } = view;
  const { weapon } = view.deviceOf(gun);
  if (!weapon || rules.projectiles[weapon.projectile].paintTicks === 0) return false;
  return world.forts.paintEndTick[fort] < world.tick + REPAINT_TICKS && view.ownWith('missiles').length > 0;
}

/** Whether any enemy shot in flight can be shot down. Machine guns stay loaded while one is. */
function isAnythingIncoming({ world, rules, fort }: BotView) {
  const { projectiles } = world;
  const canBeShotDown = (row: number) => rules.projectiles[projectiles.kind[row]].hitPoints > 0;
  const isEnemy = (row: number) => !world.areAllied(projectiles.fort[row], fort);
  return rowsOf(projectiles).filter(isEnemy).some(canBeShotDown);
}
