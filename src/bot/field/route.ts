// How a sapper gets somewhere. A route is worked out afresh for each order, so only its first leg is ever followed.
import type { Distance, Ticks } from '../../fixed';
import { parkingSpotsOf, type Command } from '../../sim';
import { ticksAt } from './atlas';
import { listPickups } from './pickups';
import type { Scout } from './scout';

export interface Route {
  readonly ticks: Ticks;
  /** What to order now; nothing if it is on its way. */
  orders(): Command[];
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
  const rides = listPickups(scout, horse).map(({ at, start, ticks, orders }) => ({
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
  const crossings = listPickups(scout, atlas.boat)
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
      parkingSpotsOf(world, rules, boat.kind, pier).some((berth) => atlas.isSameWater(berth, from));
    if (!atlas.isSameWater(water, from) && !rules.map.piers.some(serves)) return false;
    water = from;
  }
  return true;
}

function feed(scout: Scout): Command[] {
  return scout.plan('feed').sapperAction?.isUrgent ? scout.attempt('feed') : [];
}

function whenNoOrders(orders: Command[], otherwise: () => Command[]): Command[] {
  return orders.length > 0 ? orders : otherwise();
}
