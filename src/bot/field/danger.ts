import { segmentBetween, METRE, hypot, type Amount, type Distance, type Ticks } from '../../fixed';
import { groundPointAt, isDeviceWorking, isSapperExposed, raycast } from '../../sim';
import type { BotView } from '../bot-view';
import { solveAim } from '../fight/aim';
import type { BotSapperView } from './sapper-view';
import { ticksToCoverDistance } from './sapper-navigation-map';

/** A route is checked for sentry fire at points this far apart. */
const SAMPLE_SPACING: Distance = 3 * METRE;
const MAX_SENTRIES_CHECKED = 4;
/** An enemy sapper within this distance of the bot's zone counts as a raider. */
const RAID_DISTANCE: Distance = 8 * METRE;
/** An enemy sapper within this distance of a place is expected to fight for it. */
const CONTEST_DISTANCE: Distance = 10 * METRE;

/** The damage that the enemy's automatic guns would do to the sapper while it went to x and worked there. */
export function sentryDamageOnRoute(view: BotSapperView, x: Distance, workTicks: Ticks): Amount {
  const { world, rules, riding } = view;
  const { sapper } = rules.field;
  const speed = riding?.travels === 'land' ? riding.gallopSpeed : sapper.walkSpeed;
  const strideTicks = ticksToCoverDistance(speed, SAMPLE_SPACING);
  const back = Math.sign(view.x - x) * SAMPLE_SPACING;
  const sentries = view.enemyDevices.filter(
    (gun) => view.deviceOf(gun).weapon?.sentryRange && isDeviceWorking(world, gun),
  );
  let damage = 0;
  for (const gun of sentries.slice(0, MAX_SENTRIES_CHECKED)) {
    const placed = view.gunAt(gun);
    const { weapon, centre } = placed;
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
    for (let stride = 1; stride * SAMPLE_SPACING < Math.abs(view.x - x); stride++) {
      if (sees(x + stride * back)) ticksSeen += strideTicks;
    }
    const bursts = Math.ceil(ticksSeen / Math.max(weapon.reloadTicks, 1));
    damage += bursts * weapon.rounds * rules.projectiles[weapon.projectile].damage;
  }
  return damage;
}

/** Whether the enemy's sapper is near x and has enough hit points to win a fight. */
export function wouldLoseFightAt({ world, rules, enemy, hp }: BotSapperView, x: Distance): boolean {
  const { sappers } = world;
  const isThere =
    isSapperExposed(world, rules, enemy.player) && Math.abs(sappers.x[enemy.player] - x) <= CONTEST_DISTANCE;
  return isThere && sappers.hp[enemy.player] >= hp + rules.field.sapper.pickDamage;
}

export function isBotFortRaided({ world, rules, fort, enemy }: BotView): boolean {
  const { from, to } = rules.map.zones[fort];
  const x = world.sappers.x[enemy.player];
  return isSapperExposed(world, rules, enemy.player) && x >= from - RAID_DISTANCE && x <= to + RAID_DISTANCE;
}
