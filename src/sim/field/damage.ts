import { hypot, NO_HIT, type Amount, type Distance, type Point, type Segment } from '../../fixed';
import { payPrice } from '../devices/economy';
import { NEUTRAL_FORT, NO_ID, NO_ROW, ALL_PLAYERS, positionOfRow } from '../model';
import type { EventSink, Fort, Player, Rules, World } from '../model';
import { parkVehicle, vehicleRiddenBy } from '../vehicles/context';
import { centreOfSapper, distanceToVehicle, isSapperExposed, sapperEvent, sweepProp } from './bodies';
import { propKindOf } from './props';

export function damageSapper(
  world: World,
  rules: Rules,
  player: Player,
  damage: Amount,
  events: EventSink,
): void {
  const { hp, returnTick, isSent, quarry, stuckTicks } = world.sappers;
  if (hp[player] === 0 || damage <= 0) return;
  hp[player] = Math.max(0, hp[player] - damage);
  events(sapperEvent(world, player, 'sapper-struck'));
  if (hp[player] > 0) return;
  returnTick[player] = world.tick + rules.field.sapper.returnTicks;
  isSent[player] = stuckTicks[player] = 0;
  quarry[player] = NO_ID;
  const ridden = vehicleRiddenBy(world, player);
  if (ridden !== NO_ROW) parkVehicle(world, ridden);
  events(sapperEvent(world, player, 'sapper-lost'));
}

export function damageVehicle({ vehicles }: World, row: number, damage: Amount): void {
  vehicles.hp[row] = Math.max(0, vehicles.hp[row] - damage);
}

/** Deals splash damage to the sappers and vehicles of both teams. Props take only direct hits, one for each shot. */
export function splashSappersAndVehicles(
  world: World,
  rules: Rules,
  at: Point,
  damageAt: (distance: Distance) => Amount,
  events: EventSink,
): void {
  for (const player of ALL_PLAYERS) {
    if (!isSapperExposed(world, rules, player)) continue;
    const { x, y } = centreOfSapper(world, rules, player);
    const distance = hypot(x - at.x, y - at.y) - rules.field.sapper.radius;
    damageSapper(world, rules, player, damageAt(distance), events);
  }
  for (let row = 0; row < world.vehicles.count; row++) {
    damageVehicle(world, row, damageAt(distanceToVehicle(world, rules, row, at)));
  }
}

/** The first of the clutter that a shot enters and flies on through, or NO_ROW. */
export function firstClutterOnPath(world: World, rules: Rules, path: Segment): number {
  let first = NO_ROW;
  let nearest = NO_HIT;
  for (let prop = 0; prop < world.props.count; prop++) {
    if (propKindOf(world, rules, prop).blocksShots) continue;
    // At 0 it was inside already, and has been counted.
    const along = sweepProp(world, rules, prop, path);
    if (along > 0 && along < nearest) [first, nearest] = [prop, along];
  }
  return first;
}

/**
 * Deals hits to a prop, and pays a fort for them. The caller saw the prop standing on this tick, so the fort is paid
 * for the last hit even if another's came first; but only once, however many of its shots arrive together.
 */
export function damageProp(
  world: World,
  rules: Rules,
  prop: number,
  fort: Fort,
  hits: number,
  events: EventSink,
): void {
  const { id, kind, hitsLeft } = world.props;
  if (world.propBreakers.some((breaker) => breaker.prop === prop && breaker.fort === fort)) return;
  const landed = Math.min(hits, Math.max(hitsLeft[prop], 1));
  const metal = fort === NEUTRAL_FORT ? 0 : propKindOf(world, rules, prop).scrapPerHit * landed;
  hitsLeft[prop] = Math.max(0, hitsLeft[prop] - landed);
  if (hitsLeft[prop] === 0) world.propBreakers.push({ prop, fort });
  payPrice(world, fort, { metal: -metal, energy: 0 });
  events({
    kind: 'chipped',
    id: id[prop],
    team: world.teamOf(fort),
    prop: kind[prop],
    hitsLeft: hitsLeft[prop],
    metal,
    at: positionOfRow(world.props, prop),
  });
}
