import { fractionOf, hypot, METRE, ONE, POINT, scale, segmentBetween, type Point } from '../../fixed';
import { centreOfSapper, damageShareTaken, isAtOutpost, isDeviceWorking, isHitscan } from '../../sim';
import { raycast, type RaycastHit, type Id, type PlacedGun, type Projectile, type Weapon } from '../../sim';
import type { BotView } from '../bot-view';
import { priceInMetalPoints, type BotDeviceRole } from '../catalogue';
import { isBotFortRaided } from '../field/danger';
import { shotPathSegments, solveAim } from './aim';

/** The value of destroying the reactor, in points of metal, like `priceInMetalPoints`. */
const REACTOR_WORTH = 4000;
/** The score of a shot that only damages what stands in front of its target is divided by at least this. */
const INDIRECT_HIT_DIVISOR = 5;
/** The roles of the devices that are most worth disabling with an EMP. */
const EMP_TARGETS: readonly BotDeviceRole[] = ['flak', 'cannon', 'beam', 'missiles', 'machine-gun'];

/** The value of a shot from a gun at an enemy device, in points of metal; 0 if it would do no good. */
export function scoreShotAtDevice(view: BotView, gun: PlacedGun, target: number, at: Point): number {
  const { world, rules, fort } = view;
  const aim = solveAim(rules, gun, at);
  if (!aim) return 0;
  for (const leg of shotPathSegments(rules, gun, aim, at)) {
    const hit = raycast(world, rules, leg, { fort, gun: gun.id });
    if (hit) return scoreHit(view, gun.weapon, target, hit);
  }
  return 0;
}

function scoreHit(view: BotView, weapon: Weapon, target: number, hit: RaycastHit) {
  const { world, rules, fort } = view;
  if (hit.what !== 'strut' && hit.what !== 'device') return 0;
  if (!world.areHostile(fort, world[`${hit.what}s`].fort[hit.row])) return 0;
  const projectile = rules.projectiles[weapon.projectile];
  const { radius } = view.deviceOf(target);
  const gap = hypot(hit.at.x - world.devices.x[target], hit.at.y - world.devices.y[target]) - radius;
  if (projectile.empTicks > 0) return scoreEmpHit(view, projectile, target, hit, gap);

  const damage = (projectile.damage + projectile.splashDamage) * weapon.rounds;
  const harm = (dealt: number) =>
    scale(worthOfTarget(view, target), Math.min(fractionOf(dealt, world.devices.hp[target]), ONE));
  if (hit.what === 'device' && hit.row === target) return harm(damage);

  let damageShare = ONE;
  if (hit.what === 'strut') {
    const material = view.materialOf(hit.row);
    if (material.shield && isHitscan(projectile)) return 0;
    damageShare = damageShareTaken(projectile, material);
  }
  const { splashDamage, splashRadius } = projectile;
  const splash = gap < splashRadius ? scale(splashDamage, fractionOf(splashRadius - gap, splashRadius)) : 0;
  // The further the target lies behind what is hit, the more is left to shoot through.
  const depth = INDIRECT_HIT_DIVISOR + Math.trunc(gap / METRE);
  return harm(splash * weapon.rounds) + Math.trunc(harm(scale(damage, damageShare)) / depth);
}

function scoreEmpHit(view: BotView, projectile: Projectile, target: number, hit: RaycastHit, gap: number) {
  const { world } = view;
  const worth = priceInMetalPoints(view.deviceOf(target));
  if (hit.what === 'strut' && view.materialOf(hit.row).shield) {
    return view.ownWith('beam').length > 0 ? REACTOR_WORTH : 0;
  }
  if (gap >= projectile.splashRadius || !isDeviceWorking(world, target)) return 0;
  return EMP_TARGETS.includes(view.roleOf(target)) ? worth >> 2 : worth >> 4;
}

function worthOfTarget(view: BotView, target: number) {
  const device = view.deviceOf(target);
  if (device.reactor) return REACTOR_WORTH;
  // Guns count double, since an enemy gun does more harm than it costs to replace.
  return priceInMetalPoints(device) * (device.weapon ? 2 : 1) + Math.trunc(device.hitPoints / (10 * POINT));
}

/** The value of killing the enemy's sapper, in points of metal. */
const SAPPER_WORTH = 250;

export function enemySapperTarget({ world, rules, enemy }: BotView): { id: Id; at: Point } {
  return { id: world.sappers.id[enemy.player], at: centreOfSapper(world, rules, enemy.player) };
}

/** Whether the enemy's sapper is raiding, or taking one of the bot's outposts. One that gathers scrap is left alone. */
export function isEnemySapperAThreat(view: BotView): boolean {
  const { world, rules, team, enemy } = view;
  const isLosing = (outpost: number) =>
    world.outposts.team[outpost] === team && isAtOutpost(world, rules, enemy.player, outpost);
  return isBotFortRaided(view) || rules.map.outposts.some((_, outpost) => isLosing(outpost));
}

/** The value of a shot at the enemy's sapper. Only bullets score, as nothing else is fast and cheap enough. */
export function scoreShotAtSapper(view: BotView, gun: PlacedGun): number {
  const { world, rules, fort, enemy } = view;
  const { weapon } = gun;
  const { flight, damage } = rules.projectiles[weapon.projectile];
  const { at } = enemySapperTarget(view);
  if (flight !== 'bullet' || !solveAim(rules, gun, at)) return 0;
  const hit = raycast(world, rules, segmentBetween(gun.centre, at), { fort, gun: gun.id });
  if (hit?.what !== 'sapper' && hit?.what !== 'vehicle') return 0;
  const hp = Math.max(world.sappers.hp[enemy.player], 1);
  return scale(SAPPER_WORTH, Math.min(fractionOf(damage * weapon.rounds, hp), ONE));
}
