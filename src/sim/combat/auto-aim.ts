// How a gun aims by itself: at shots in the air, and at sappers.
import { angleOf, hypot, scale, type Angle, type Distance, type Point } from '../../fixed';
import { canBeShotDown } from '../damage';
import { centreOfSapper, isSapperExposed } from '../field/bodies';
import type { Player, Rules, Weapon, World } from '../model';
import { aimSegment, gravityPerTick, isHitscan } from '../space/ballistics';
import { raycast } from '../space/raycast';
import { advanceShot } from './advance-shot';
import { deviceCentre, isGunBlockedByOwnFort, placedGunOf } from './guns';
import { shotInRow } from './shot';

/** A gun aims at most two seconds ahead of a moving shot. */
const MAX_LEAD_TICKS = 120;

/** The elevation from a gun to a point, if that lies in the gun's arc. */
function elevationInArc(world: World, gun: number, weapon: Weapon, target: Point): Angle | undefined {
  const { x, y, fort } = world.devices;
  const elevation = angleOf((target.x - x[gun]) * world.facingOf(fort[gun]), target.y - y[gun]);
  return elevation >= weapon.minAngle && elevation <= weapon.maxAngle ? elevation : undefined;
}

/** The elevation that meets a projectile in flight, if it lies in the gun's arc and clears its own fort. */
function aimToMeet(world: World, rules: Rules, gun: number, weapon: Weapon, shot: number) {
  const from = deviceCentre(world, gun);
  const round = rules.projectiles[weapon.projectile];
  const target = shotInRow(world, shot);
  if (!isHitscan(round)) {
    let leadTicks = 0;
    while (hypot(target.x - from.x, target.y - from.y) > leadTicks * weapon.maxSpeed) {
      if (++leadTicks > MAX_LEAD_TICKS) return undefined;
      advanceShot(target, rules);
    }
    target.y += (scale(gravityPerTick(rules), round.gravity) * leadTicks * (leadTicks + 1)) / 2;
  }
  const elevation = elevationInArc(world, gun, weapon, target);
  return elevation !== undefined && !isGunBlockedByOwnFort(world, rules, gun, elevation)
    ? elevation
    : undefined;
}

/** The elevation that meets the nearest incoming projectile that the gun can reach. */
function aimToIntercept(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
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

/** The first hostile player whose sapper is in the open within a gun's SentryRange. */
export function findHostileSapperInRange(
  world: World,
  rules: Rules,
  gun: number,
  weapon: Weapon,
): Player | undefined {
  const { sappers, devices } = world;
  if (weapon.sentryRange === 0) return undefined;
  for (let player = 0; player < sappers.count; player++) {
    if (!world.areHostile(devices.fort[gun], world.fortOf(player)) || !isSapperExposed(world, rules, player))
      continue;
    const distance = hypot(sappers.x[player] - devices.x[gun], sappers.y[player] - devices.y[gun]);
    if (distance <= weapon.sentryRange) return player;
  }
  return undefined;
}

/** The elevation that meets an enemy's sapper. A gun wastes nothing on one that is behind cover. */
function aimAtSapper(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  const player = findHostileSapperInRange(world, rules, gun, weapon);
  if (player === undefined) return undefined;
  const elevation = elevationInArc(world, gun, weapon, centreOfSapper(world, rules, player));
  if (elevation === undefined) return undefined;
  const { id, fort, facing, centre } = placedGunOf(world, rules, gun, weapon);
  const line = aimSegment(centre, facing, elevation, weapon.sentryRange);
  const hit = raycast(world, rules, line, { fort, gun: id });
  return hit?.what === 'sapper' || hit?.what === 'vehicle' ? elevation : undefined;
}

/** The elevation that a gun picks by itself: at an incoming shot, or else at an enemy sapper. */
export function aimToDefend(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  return aimToIntercept(world, rules, gun, weapon) ?? aimAtSapper(world, rules, gun, weapon);
}
