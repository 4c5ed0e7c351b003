import { angleOf, scale, hypot, type Angle, type Distance } from '../../fixed';
import { canBeShotDown } from '../damage';
import type { Rules, Weapon } from '../rules';
import { gravityPerTick, isHitscan } from '../space/ballistics';
import type { World } from '../state/world';
import { advanceShot } from './advance-shot';
import { deviceCentre, isOwnFortInTheWay } from './guns';
import { shotInRow } from './shot';

/** A gun leads its quarry by at most two seconds. */
const LONGEST_LEAD_TICKS = 120;

/** The elevation that meets a projectile in flight, if it lies in the gun's arc and clears its own fort. */
function aimToMeet(world: World, rules: Rules, gun: number, weapon: Weapon, quarry: number) {
  const from = deviceCentre(world, gun);
  const round = rules.projectiles[weapon.projectile];
  const target = shotInRow(world, quarry);
  if (!isHitscan(round)) {
    let leadTicks = 0;
    while (hypot(target.x - from.x, target.y - from.y) > leadTicks * weapon.maxSpeed) {
      if (++leadTicks > LONGEST_LEAD_TICKS) return undefined;
      advanceShot(target, rules);
    }
    target.y += (scale(gravityPerTick(rules), round.gravity) * leadTicks * (leadTicks + 1)) / 2;
  }
  const elevation: Angle = angleOf(
    (target.x - from.x) * world.facingOf(world.devices.fort[gun]),
    target.y - from.y,
  );
  const isInArc = elevation >= weapon.minAngle && elevation <= weapon.maxAngle;
  return isInArc && !isOwnFortInTheWay(world, rules, gun, elevation) ? elevation : undefined;
}

/** The elevation that meets the nearest incoming projectile that the gun can reach. */
export function aimToIntercept(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  const { projectiles, devices } = world;
  const inRange: { row: number; distance: Distance }[] = [];
  for (let row = 0; row < projectiles.count; row++) {
    if (!canBeShotDown(world, rules, row, devices.fort[gun])) continue;
    const distance = hypot(projectiles.x[row] - devices.x[gun], projectiles.y[row] - devices.y[gun]);
    if (distance < weapon.interceptRange) inRange.push({ row, distance });
  }
  for (const { row } of inRange.toSorted((first, second) => first.distance - second.distance)) {
    const elevation = aimToMeet(world, rules, gun, weapon, row);
    if (elevation !== undefined) return elevation;
  }
  return undefined;
}
