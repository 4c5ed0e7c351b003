import { segmentBetween, METRE, hypot, type Amount, type Distance, type Ticks } from '../../fixed';
import { deviceOf, groundPointAt, isSapperExposed, isDeviceWorking, placedGunOf, raycast } from '../../sim';
import { solveAim } from '../fight/aim';
import type { Sight } from '../sight';
import { ticksAt } from './atlas';
import type { Scout } from './scout';

/** The way is looked at this far apart, and under so many guns at most. */
const STRIDE: Distance = 3 * METRE;
const MOST_SENTRIES = 4;
/** An enemy sapper this near to a side's zone is taken for a raider. */
const APPROACHES: Distance = 8 * METRE;
/** An enemy sapper this near to a place would fight for it. */
const CONTESTED: Distance = 10 * METRE;

/** What the guns that fire by themselves would do to a sapper that went to x, and worked there. */
export function harmOnTheWay(scout: Scout, x: Distance, workTicks: Ticks): Amount {
  const { sight, world, rules, riding } = scout;
  const { sapper } = rules.field;
  const strideTicks = ticksAt(riding?.travels === 'land' ? riding.gallopSpeed : sapper.walkSpeed, STRIDE);
  const back = Math.sign(scout.x - x) * STRIDE;
  const sentries = sight.enemyDevices.filter(
    (gun) => deviceOf(world, rules, gun).weapon?.sentryRange && isDeviceWorking(world, gun),
  );
  let harm = 0;
  for (const gun of sentries.slice(0, MOST_SENTRIES)) {
    const weapon = deviceOf(world, rules, gun).weapon!;
    const placed = placedGunOf(world, rules, gun, weapon);
    const { centre } = placed;
    const sees = (at: Distance) => {
      const body = { x: at, y: groundPointAt(rules.map, at).y + sapper.radius };
      const options = { fort: placed.fort, gun: placed.id, ignoresField: true };
      return (
        hypot(body.x - centre.x, body.y - centre.y) <= weapon.sentryRange &&
        solveAim(rules, placed, body) &&
        !raycast(world, rules, segmentBetween(centre, body), options)
      );
    };
    let ticksSeen = sees(x) ? workTicks : 0;
    for (let stride = 1; stride * STRIDE < Math.abs(scout.x - x); stride++) {
      if (sees(x + stride * back)) ticksSeen += strideTicks;
    }
    const bursts = Math.ceil(ticksSeen / Math.max(weapon.reloadTicks, 1));
    harm += bursts * weapon.rounds * rules.projectiles[weapon.projectile].damage;
  }
  return harm;
}

/** Whether a fight at x would be lost. */
export function isOutmatchedAt({ world, rules, enemy, hp }: Scout, x: Distance): boolean {
  const { sappers } = world;
  const isThere =
    isSapperExposed(world, rules, enemy.player) && Math.abs(sappers.x[enemy.player] - x) <= CONTESTED;
  return isThere && sappers.hp[enemy.player] >= hp + rules.field.sapper.pickDamage;
}

export function isRaided({ world, rules, fort, enemy }: Sight): boolean {
  const { from, to } = rules.map.zones[fort];
  const x = world.sappers.x[enemy.player];
  return isSapperExposed(world, rules, enemy.player) && x >= from - APPROACHES && x <= to + APPROACHES;
}

export function isTruce({ world }: Sight): boolean {
  return world.tick < world.match.truceEndTick[0];
}
