import { clamp, TICKS_PER_SECOND, type Distance, type Ticks } from '../../fixed';
import {
  findVehicle,
  isParkingSpotVacant,
  NO_ROW,
  shortageOf,
  parkingSpotsOf,
  hireStationsFor,
  type Command,
} from '../../sim';
import { worthOf } from '../catalogue';
import type { Hireling } from './atlas';
import type { Scout } from './scout';

/** To stop, get on and gather speed. */
const BOARDING_TICKS: Ticks = 2 * TICKS_PER_SECOND;
/** The detour that it would make to save a point of metal. A hire is paid once, for many journeys. */
const TICKS_PER_POINT = 2;

/** A place to come by a vehicle: where it was left, or a station. */
interface Pickup {
  readonly at: Distance;
  /** Where the vehicle then is. */
  readonly start: Distance;
  /** What getting on costs, a hire included. */
  readonly ticks: Ticks;
  /** Nothing, until the sapper is there. */
  orders(): Command[];
}

/** Those on the land where the sapper stands. */
export function listPickups(scout: Scout, hireling: Hireling): Pickup[] {
  const { world, rules, player, fort, atlas } = scout;
  const { index, kind } = hireling;
  const land = atlas.landAt(scout.x);
  const row = findVehicle(world, player, index);
  const found: Pickup[] = [];
  if (row === NO_ROW && shortageOf(world, fort, kind)) return found;
  if (row !== NO_ROW) {
    const start = world.vehicles.x[row];
    const at = clamp(start, atlas.lands[land].from, atlas.lands[land].to);
    if (Math.abs(start - at) < kind.mountReach)
      found.push({ at, start, ticks: BOARDING_TICKS, orders: () => board(scout, hireling, start) });
  }
  const parked = found.at(0);
  const hireTicks = row === NO_ROW ? worthOf(kind) * TICKS_PER_POINT : 0;
  for (const [station, at] of hireStationsFor(rules, kind).entries()) {
    const spots = atlas.landAt(at) === land ? parkingSpotsOf(world, rules, kind, at) : [];
    // What stands at a station already is fetched, or it would be called from spot to spot for ever.
    const isThere = parked && spots.some((x) => Math.abs(parked.start - x) <= kind.spotSpacing);
    const spot = isThere ? -1 : spots.findIndex((x) => isParkingSpotVacant(world, rules, kind, x));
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
  return scout.plan('mount').sapperAction?.vehicle === index ? scout.attempt('mount') : [{ kind: 'send', x }];
}
