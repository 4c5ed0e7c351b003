import { angleOf, scale, span, type Angle } from '../../fixed';
import type { Rules, Weapon } from '../rules';
import { coast, fallPerTick, isInstant } from '../space/ballistics';
import { canBeShotDown } from '../space/trace';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { facingOf } from '../teams';
import { motionOf } from './flight';
import { centreOf, isOwnFortInTheWay } from './guns';

/** A gun leads its quarry by at most two seconds. */
const LONGEST_LEAD_TICKS = 120;

/** The elevation that meets a projectile in flight, if it lies in the gun's arc and clears its own fort. */
export function aimToIntercept(world: World, rules: Rules, gun: number, weapon: Weapon, quarry: number) {
  const from = centreOf(world, gun);
  const round = rules.projectiles[weapon.projectile];
  const target = motionOf(world, quarry);
  if (!isInstant(round)) {
    let leadTicks = 0;
    while (span(target.x - from.x, target.y - from.y) > leadTicks * weapon.maxSpeed) {
      if (++leadTicks > LONGEST_LEAD_TICKS) return undefined;
      coast(target, rules, rules.projectiles[world.projectiles.kind[quarry]]);
    }
    target.y += (scale(fallPerTick(rules), round.gravity) * leadTicks * (leadTicks + 1)) / 2;
  }
  const elevation: Angle = angleOf(
    (target.x - from.x) * facingOf(world.devices.team[gun]),
    target.y - from.y,
  );
  const isInArc = elevation >= weapon.minAngle && elevation <= weapon.maxAngle;
  return isInArc && !isOwnFortInTheWay(world, rules, gun, elevation) ? elevation : undefined;
}

/** The nearest incoming projectile that the gun can reach, or NO_ROW. */
export function pickQuarry(world: World, rules: Rules, gun: number, weapon: Weapon): number {
  const { projectiles, devices } = world;
  let nearest = weapon.interceptRange;
  let quarry = NO_ROW;
  for (let row = 0; row < projectiles.count; row++) {
    if (!canBeShotDown(world, rules, row, devices.team[gun])) continue;
    const distance = span(projectiles.x[row] - devices.x[gun], projectiles.y[row] - devices.y[gun]);
    if (distance >= nearest || aimToIntercept(world, rules, gun, weapon, row) === undefined) continue;
    nearest = distance;
    quarry = row;
  }
  return quarry;
}
