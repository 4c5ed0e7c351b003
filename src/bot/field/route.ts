// Route finding for the bot's sapper. A route is recomputed for each command, so only its first leg is followed.
import { clamp, TICKS_PER_SECOND, type Distance, type Ticks } from '../../fixed';
import {
  findPlayerVehicleOfKind,
  hireStationsFor,
  isParkingSpotVacant,
  NO_ROW,
  parkingSpotsOf,
} from '../../sim';
import { shortageOf, type Command } from '../../sim';
import { priceInMetalPoints } from '../catalogue';
import type { BotSapperView } from './sapper-view';
import { ticksToCoverDistance, type IndexedVehicleKind } from './sapper-navigation-map';

/** The time that it takes to stop, get on a vehicle and gather speed. */
const BOARDING_TICKS = 2 * TICKS_PER_SECOND;
/** The detour that the bot accepts to save one point of metal. It is small, as one hire serves many journeys. */
const TICKS_PER_POINT = 2;

interface Route {
  readonly ticks: Ticks;
  /** The commands to give now. Empty while there is nothing new to do. */
  commands(): Command[];
}

/** A parked vehicle or a hire station. `ticks` is the cost of getting on, with any price converted to time. */
interface BoardingPoint extends Route {
  readonly at: Distance;
  /** The x of the vehicle when the sapper gets on. */
  readonly start: Distance;
}

/** The boarding points for a kind of vehicle, on the stretch of land where the sapper stands. */
function listBoardingPoints(view: BotSapperView, vehicleType: IndexedVehicleKind): BoardingPoint[] {
  const { world, rules, player, fort, terrain } = view;
  const { index, kind } = vehicleType;
  const land = terrain.landAt(view.x);
  const row = findPlayerVehicleOfKind(world, player, index);
  const found: BoardingPoint[] = [];
  if (row === NO_ROW && shortageOf(world, fort, kind)) return found;
  if (row !== NO_ROW) {
    const start = world.vehicles.x[row];
    const at = clamp(start, terrain.lands[land].from, terrain.lands[land].to);
    if (Math.abs(start - at) < kind.mountReach)
      found.push({ at, start, ticks: BOARDING_TICKS, commands: () => board(view, vehicleType, start) });
  }
  const parked = found.at(0);
  const hireTicks = row === NO_ROW ? priceInMetalPoints(kind) * TICKS_PER_POINT : 0;
  for (const [station, at] of hireStationsFor(rules, kind).entries()) {
    const spots = terrain.landAt(at) === land ? parkingSpotsOf(world, rules, kind, at) : [];
    // A vehicle that is already at this station is not called again, or it would move from spot to spot for ever.
    const isThere = parked && spots.some((x) => Math.abs(parked.start - x) <= kind.spotSpacing);
    const spot = isThere ? -1 : spots.findIndex((x) => isParkingSpotVacant(world, rules, kind, x));
    if (spot < 0) continue;
    const call: Command = { kind: 'call', vehicle: index, station, spot };
    const commands = () => (view.allows(call) ? [call] : []);
    found.push({ at, start: spots[spot], ticks: BOARDING_TICKS + hireTicks, commands });
  }
  return found;
}

/** Commands to board the vehicle at x. A rider dismounts well within reach, since it lands behind its horse. */
function board(view: BotSapperView, { index, kind }: IndexedVehicleKind, x: Distance): Command[] {
  if (view.riding) return view.isNear(x, kind.mountReach / 2) ? view.attempt('dismount') : [];
  if (!view.isNear(x, kind.mountReach)) return [];
  // With a horse and a boat both in reach, the sapper mounts the one that it faces, so it may have to turn first.
  return view.preview('mount')?.vehicle === index ? view.attempt('mount') : [{ kind: 'send', x }];
}

/** The quickest way to x, if there is any. */
export function findSapperRoute(view: BotSapperView, x: Distance): Route | undefined {
  const [here, there] = [view.x, x].map((each) => view.terrain.landAt(each));
  if (there < 0) return undefined;
  // A sapper in a boat that is sent to dry land runs aground and walks on.
  if (view.riding?.travels === 'water' || here < 0)
    return canCross(view, x, view.x) ? direct(view, x) : undefined;
  return here === there ? overland(view, x) : byBoat(view, x);
}

function direct(view: BotSapperView, x: Distance): Route {
  return { ticks: view.terrain.ticksOnFoot(view.x, x), commands: () => view.goTo(x) };
}

function quickest(routes: readonly Route[]) {
  return routes.toSorted((a, b) => a.ticks - b.ticks).at(0);
}

function overland(view: BotSapperView, x: Distance): Route {
  const { terrain } = view;
  const { horse } = terrain;
  if (!horse) return direct(view, x);
  const ticksFrom = (start: Distance) => {
    const end = terrain.endOfRide(start, x);
    return ticksToCoverDistance(horse.kind.gallopSpeed, end - start) + terrain.ticksOnFoot(end, x);
  };
  if (view.riding) return { ticks: ticksFrom(view.x), commands: () => [...feed(view), ...view.goTo(x)] };
  const rides = listBoardingPoints(view, horse).map(({ at, start, ticks, commands }) => ({
    ticks: terrain.ticksOnFoot(view.x, at) + ticks + ticksFrom(start),
    commands: () => [...feed(view), ...ifEmpty(commands(), () => view.goTo(at))],
  }));
  return quickest([direct(view, x), ...rides])!;
}

/** The quickest route by boat. A boat is about as fast as walking, so the crossing is timed as a walk. */
function byBoat(view: BotSapperView, x: Distance) {
  const { terrain } = view;
  if (!terrain.boat) return undefined;
  const { from, to } = terrain.lands[terrain.landAt(view.x)];
  const crossings = listBoardingPoints(view, terrain.boat)
    .filter(({ start }) => terrain.isSameWater(start, x > view.x ? to : from) && canCross(view, x, start))
    .map(({ at, start, ticks, commands }) => {
      const approach = overland(view, at);
      return {
        ticks: approach.ticks + ticks + terrain.ticksOnFoot(start, x),
        commands: () => ifEmpty(commands(), approach.commands),
      };
    });
  return quickest(crossings);
}

/** Whether each stretch of deep water on the way to x either holds the boat or has a pier on its near side. */
function canCross({ terrain, world, rules, x: here }: BotSapperView, x: Distance, boatX: Distance) {
  const { lands, boat } = terrain;
  const isLeftwards = x < here;
  const channels = lands
    .slice(1)
    .map(({ from }, left) => ({ from: lands[left].to, to: from, nearLand: left + Number(isLeftwards) }))
    .filter(({ from, to }) => to > Math.min(here, x) && from < Math.max(here, x));
  let water = boatX;
  for (const { from, nearLand } of isLeftwards ? channels.toReversed() : channels) {
    const serves = (pier: Distance) =>
      boat &&
      terrain.landAt(pier) === nearLand &&
      parkingSpotsOf(world, rules, boat.kind, pier).some((spot) => terrain.isSameWater(spot, from));
    if (!terrain.isSameWater(water, from) && !rules.map.piers.some(serves)) return false;
    water = from;
  }
  return true;
}

function feed(view: BotSapperView): Command[] {
  return view.preview('feed')?.isUrgent ? view.attempt('feed') : [];
}

function ifEmpty(commands: Command[], otherwise: () => Command[]): Command[] {
  return commands.length > 0 ? commands : otherwise();
}
