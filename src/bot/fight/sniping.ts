// Shots at the enemy's sapper. One that only gathers scrap is left in peace.
import { segmentBetween, ONE, scale, fractionOf, type Point } from '../../fixed';
import { centreOfSapper, isAtOutpost, placedGunOf, raycast, type Id, type Weapon } from '../../sim';
import { isRaided } from '../field/danger';
import type { Sight } from '../sight';
import { solveAim } from './aim';

/** In points of metal, like `worthOf`. */
const SAPPER_WORTH = 250;

export function enemySapper({ world, rules, enemy }: Sight): { id: Id; at: Point } {
  return { id: world.sappers.id[enemy.player], at: centreOfSapper(world, rules, enemy.player) };
}

/** Whether it is raiding, or taking an outpost from this side. */
export function isSapperUpToHarm(sight: Sight): boolean {
  const { world, rules, team, enemy } = sight;
  const isLosing = (outpost: number) =>
    world.outposts.team[outpost] === team && isAtOutpost(world, rules, enemy.player, outpost);
  return isRaided(sight) || rules.map.outposts.some((_, outpost) => isLosing(outpost));
}

/** Only a bullet is quick enough, and cheap enough. */
export function weighShotAtSapper(sight: Sight, gun: number, weapon: Weapon): number {
  const { world, rules, fort, enemy } = sight;
  const { flight, damage } = rules.projectiles[weapon.projectile];
  const placed = placedGunOf(world, rules, gun, weapon);
  const { at } = enemySapper(sight);
  if (flight !== 'bullet' || !solveAim(rules, placed, at)) return 0;
  const hit = raycast(world, rules, segmentBetween(placed.centre, at), {
    fort,
    gun: world.devices.id[gun],
  });
  if (hit?.what !== 'sapper' && hit?.what !== 'vehicle') return 0;
  const hp = Math.max(world.sappers.hp[enemy.player], 1);
  return scale(SAPPER_WORTH, Math.min(fractionOf(damage * weapon.rounds, hp), ONE));
}
