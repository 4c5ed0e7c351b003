import { METRE, ONE, POINT, scale, fractionOf, hypot, type Point } from '../../fixed';
import {
  damageShareTaken,
  deviceOf,
  isHitscan,
  isDeviceWorking,
  materialOf,
  placedGunOf,
  raycast,
} from '../../sim';
import type { Hit, Projectile, Weapon } from '../../sim';
import { worthOf, type Role } from '../catalogue';
import type { Sight } from '../sight';
import { legsOf, solveAim } from './aim';

/** In points of metal, like `worthOf`. */
const REACTOR_WORTH = 4000;
/** What a shot is worth that only wears at the walls before its target: this many times less. */
const DIGGING = 5;
/** What an EMP is best spent on. */
const WORTH_JAMMING: readonly Role[] = ['flak', 'breaker', 'beam', 'missiles', 'gunner'];

/** The good that a shot from a gun at an enemy device would do, in points of metal; 0 if none. */
export function weighShot(sight: Sight, gun: number, weapon: Weapon, target: number, at: Point): number {
  const { world, rules, fort } = sight;
  const placed = placedGunOf(world, rules, gun, weapon);
  const aim = solveAim(rules, placed, at);
  if (!aim) return 0;
  for (const leg of legsOf(rules, placed, aim, at)) {
    const hit = raycast(world, rules, leg, { fort, gun: world.devices.id[gun] });
    if (hit) return weighHit(sight, weapon, target, hit);
  }
  return 0;
}

function weighHit(sight: Sight, weapon: Weapon, target: number, hit: Hit): number {
  const { world, rules, fort } = sight;
  if (hit.what !== 'strut' && hit.what !== 'device') return 0;
  if (!world.areHostile(fort, world[`${hit.what}s`].fort[hit.row])) return 0;
  const projectile = rules.projectiles[weapon.projectile];
  const { radius } = deviceOf(world, rules, target);
  const gap = hypot(hit.at.x - world.devices.x[target], hit.at.y - world.devices.y[target]) - radius;
  if (projectile.empTicks > 0) return weighJamming(sight, projectile, target, hit, gap);

  const damage = (projectile.damage + projectile.splashDamage) * weapon.rounds;
  const harm = (dealt: number) =>
    scale(worthOfTarget(sight, target), Math.min(fractionOf(dealt, world.devices.hp[target]), ONE));
  if (hit.what === 'device' && hit.row === target) return harm(damage);

  let bite = ONE;
  if (hit.what === 'strut') {
    const material = materialOf(world, rules, hit.row);
    if (material.shield && isHitscan(projectile)) return 0;
    bite = damageShareTaken(projectile, material);
  }
  const { splashDamage, splashRadius } = projectile;
  const splash = gap < splashRadius ? scale(splashDamage, fractionOf(splashRadius - gap, splashRadius)) : 0;
  // The deeper the target lies behind what is hit, the more there is still to dig through.
  const depth = DIGGING + Math.trunc(gap / METRE);
  return harm(splash * weapon.rounds) + Math.trunc(harm(scale(damage, bite)) / depth);
}

function weighJamming(sight: Sight, projectile: Projectile, target: number, hit: Hit, gap: number): number {
  const { world, rules } = sight;
  const worth = worthOf(deviceOf(world, rules, target));
  if (hit.what === 'strut' && materialOf(world, rules, hit.row).shield) {
    return sight.ownWith('beam').length > 0 ? REACTOR_WORTH : 0;
  }
  if (gap >= projectile.splashRadius || !isDeviceWorking(world, target)) return 0;
  return WORTH_JAMMING.includes(sight.roleOf(target)) ? worth >> 2 : worth >> 4;
}

function worthOfTarget(sight: Sight, target: number): number {
  const device = deviceOf(sight.world, sight.rules, target);
  if (device.reactor) return REACTOR_WORTH;
  // A gun costs more to face than to replace.
  return worthOf(device) * (device.weapon ? 2 : 1) + Math.trunc(device.hitPoints / (10 * POINT));
}
