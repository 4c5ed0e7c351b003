// Shots at the enemy's sapper. One that only gathers scrap is left in peace.
import { between, ONE, scale, share, type Point } from '../../fixed';
import { centreOfSapper, isAtOutpost, opponentOf, placedGunOf, trace, type Id, type Weapon } from '../../sim';
import { isRaided } from '../field/danger';
import type { Sight } from '../sight';
import { solveAim } from './aim';

/** In points of metal, like `worthOf`. */
const SAPPER_WORTH = 250;

export function enemySapper({ world, rules, side }: Sight): { id: Id; at: Point } {
  return { id: world.sappers.id[opponentOf(side)], at: centreOfSapper(world, rules, opponentOf(side)) };
}

/** Whether it is raiding, or taking an outpost from this side. */
export function isSapperUpToHarm(sight: Sight): boolean {
  const { world, rules, side } = sight;
  const isLosing = (outpost: number) =>
    world.outposts.team[outpost] === side && isAtOutpost(world, rules, opponentOf(side), outpost);
  return isRaided(sight) || rules.map.outposts.some((_, outpost) => isLosing(outpost));
}

/** Only a bullet is quick enough, and cheap enough. */
export function weighShotAtSapper(sight: Sight, gun: number, weapon: Weapon): number {
  const { world, rules, side } = sight;
  const { flight, damage } = rules.projectiles[weapon.projectile];
  const placed = placedGunOf(world, rules, gun, weapon);
  const { at } = enemySapper(sight);
  if (flight !== 'bullet' || !solveAim(rules, placed, at)) return 0;
  const hit = trace(world, rules, between(placed.centre, at), {
    team: side,
    gun: world.devices.id[gun],
  });
  if (hit?.what !== 'sapper' && hit?.what !== 'vehicle') return 0;
  const hp = Math.max(world.sappers.hp[opponentOf(side)], 1);
  return scale(SAPPER_WORTH, Math.min(share(damage * weapon.rounds, hp), ONE));
}
