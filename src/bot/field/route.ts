// How a sapper gets somewhere. A route is worked out afresh for each order, so only its first leg is ever followed.
import { clamp, TICKS_PER_SECOND, type Distance, type Ticks } from '../../fixed';
import { findVehicle, isVacant, NO_ROW, shortageOf, spotsOf, stationsFor, type Command } from '../../sim';
import { worthOf } from '../catalogue';
import { ticksAt, type Hireling } from './atlas';
import type { Scout } from './scout';

/** To stop, get on and gather speed. */
const BOARDING_TICKS: Ticks = 2 * TICKS_PER_SECOND;
/** The detour that it would make to save a point of metal. A hire is paid once, for many journeys. */
const TICKS_PER_POINT = 2;

export interface Route {
  readonly ticks: Ticks;
  /** What to order now; nothing if it is on its way. */
  orders(): Command[];
}

/** A place to come by a vehicle: where it was left, or a station. */
interface Pickup extends Route {
  readonly at: Distance;
  /** Where the vehicle then is. */
  readonly start: Distance;
}

/** The quickest way to x, if there is any. */
export function findRoute(scout: Scout, x: Distance): Route | undefined {
  const { atlas } = scout;
  const [here, there] = [atlas.landAt(scout.x), atlas.landAt(x)];
  if (there < 0) return undefined;
  // Sent ashore, a rower runs aground and walks on.
  if (scout.riding?.travels === 'water' || here < 0) {
    const isPossible = canCross(scout, x, scout.x);
    return isPossible ? { ticks: atlas.ticksOnFoot(scout.x, x), orders: () => scout.goTo(x) } : undefined;
  }
  return here === there ? overland(scout, x) : byBoat(scout, x);
}

function quickest(routes: readonly Route[]): Route | undefined {
  return routes.toSorted((a, b) => a.ticks - b.ticks).at(0);
}

function overland(scout: Scout, x: Distance): Route {
  const { atlas } = scout;
  const { horse } = atlas;
  const onFoot = { ticks: atlas.ticksOnFoot(scout.x, x), orders: () => scout.goTo(x) };
  if (!horse) return onFoot;
  const ticksFrom = (start: Distance) => {
    const end = atlas.endOfRide(start, x);
    return ticksAt(horse.kind.gallopSpeed, end - start) + atlas.ticksOnFoot(end, x);
  };
  if (scout.riding) return { ticks: ticksFrom(scout.x), orders: () => [...feed(scout), ...scout.goTo(x)] };
  const rides = pickups(scout, horse).map(({ at, start, ticks, orders }) => ({
    ticks: atlas.ticksOnFoot(scout.x, at) + ticks + ticksFrom(start),
    orders: () => [...feed(scout), ...whenNoOrders(orders(), () => scout.goTo(at))],
  }));
  return quickest([onFoot, ...rides])!;
}

/** A boat is about as quick as a walk, so the crossing is timed as one. */
function byBoat(scout: Scout, x: Distance): Route | undefined {
  const { atlas } = scout;
  if (!atlas.boat) return undefined;
  const { from, to } = atlas.lands[atlas.landAt(scout.x)];
  const crossings = pickups(scout, atlas.boat)
    .filter(({ start }) => atlas.isSameWater(start, x > scout.x ? to : from) && canCross(scout, x, start))
    .map(({ at, start, ticks, orders }) => {
      const approach = overland(scout, at);
      return {
        ticks: approach.ticks + ticks + atlas.ticksOnFoot(start, x),
        orders: () => whenNoOrders(orders(), approach.orders),
      };
    });
  return quickest(crossings);
}

/** Whether each deep on the way to x is in the water where the boat then is, or has a pier on its near side. */
function canCross({ atlas, world, rules, x: here }: Scout, x: Distance, boatX: Distance): boolean {
  const { lands, boat } = atlas;
  const isLeftwards = x < here;
  const deeps = lands
    .slice(1)
    .map(({ from }, left) => ({ from: lands[left].to, to: from, nearLand: left + Number(isLeftwards) }))
    .filter(({ from, to }) => to > Math.min(here, x) && from < Math.max(here, x));
  let water = boatX;
  for (const { from, nearLand } of isLeftwards ? deeps.toReversed() : deeps) {
    const serves = (pier: Distance) =>
      boat &&
      atlas.landAt(pier) === nearLand &&
      spotsOf(world, rules, boat.kind, pier).some((berth) => atlas.isSameWater(berth, from));
    if (!atlas.isSameWater(water, from) && !rules.map.piers.some(serves)) return false;
    water = from;
  }
  return true;
}

/** Those on this land. Their orders are empty until the sapper is there. */
function pickups(scout: Scout, hireling: Hireling): Pickup[] {
  const { world, rules, side, atlas } = scout;
  const { index, kind } = hireling;
  const land = atlas.landAt(scout.x);
  const row = findVehicle(world, side, index);
  const found: Pickup[] = [];
  if (row === NO_ROW && shortageOf(world, side, kind)) return found;
  if (row !== NO_ROW) {
    const start = world.vehicles.x[row];
    const at = clamp(start, atlas.lands[land].from, atlas.lands[land].to);
    if (Math.abs(start - at) < kind.mountReach)
      found.push({ at, start, ticks: BOARDING_TICKS, orders: () => board(scout, hireling, start) });
  }
  const left = found.at(0);
  const hireTicks = row === NO_ROW ? worthOf(kind) * TICKS_PER_POINT : 0;
  for (const [station, at] of stationsFor(rules, kind).entries()) {
    const spots = atlas.landAt(at) === land ? spotsOf(world, rules, kind, at) : [];
    // What stands at a station already is fetched, or it would be called from spot to spot for ever.
    const isThere = left && spots.some((x) => Math.abs(left.start - x) <= kind.spotSpacing);
    const spot = isThere ? -1 : spots.findIndex((x) => isVacant(world, rules, kind, x));
    if (spot < 0) continue;
    const call: Command = { kind: 'call', vehicle: index, station, spot };
    const orders = () => (scout.sight.plan(call).refusal ? [] : [call]);
    found.push({ at, start: spots[spot], ticks: BOARDING_TICKS + hireTicks, orders });
  }
  return found;
}

/** A rider gets off well within reach of a boat, since it is put down behind its horse. */
function board(scout: Scout, { index, kind }: Hireling, x: Distance): Command[] {
  if (scout.riding) return scout.isNear(x, kind.mountReach / 2) ? scout.attempt('dismount') : [];
  if (!scout.isNear(x, kind.mountReach)) return [];
  // With both in reach, it would get on the one that it faces.
  return scout.plan('mount').deed?.vehicle === index ? scout.attempt('mount') : [{ kind: 'send', x }];
}

function feed(scout: Scout): Command[] {
  return scout.plan('feed').deed?.isUrgent ? scout.attempt('feed') : [];
}

function whenNoOrders(orders: Command[], otherwise: () => Command[]): Command[] {
  return orders.length > 0 ? orders : otherwise();
}
