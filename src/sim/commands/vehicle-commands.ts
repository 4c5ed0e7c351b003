// Hiring, mounting and feeding. The vehicle rules say whether it can be done; the price is put on it here.
import type { Distance } from '../../fixed';
import { ZERO_PRICE } from '../devices/economy';
import { vehicleOf } from '../field/bodies';
import { directionToMapCentre, WorldSurroundings } from '../field/world-surroundings';
import { vehicleContextOf } from '../field/riders';
import type { Vehicle } from '../field/rules';
import { groundPointAt } from '../ground/queries';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { ID_ROLE } from '../state/ids';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { findVehicle, vehicleRiddenBy, vehiclesOf } from '../vehicles/context';
import { callVehicle, isParkingSpotFree, parkingSpotsAt, whyVehicleCannotBeCalled } from '../vehicles/hire';
import { isHungry } from '../vehicles/horse';
import { dismountVehicle, feedVehicle, isWithinMountingReach, dismountSpotOf } from '../vehicles/riding';
import { mountVehicle, whyVehicleCannotBeMounted } from '../vehicles/riding';
import type { CommandOf } from './command';
import type { CommandPlan } from './plan';

/** The troughs or the piers. */
export function hireStationsFor({ map }: Rules, { travels }: Vehicle): readonly Distance[] {
  return travels === 'land' ? map.troughs : map.piers;
}

/** The x of each bay or berth of the station that stands at x. */
export function parkingSpotsOf(world: World, rules: Rules, kind: Vehicle, x: Distance): Distance[] {
  return parkingSpotsAt(
    new WorldSurroundings(world, rules),
    kind,
    x,
    directionToMapCentre(rules.map, x) || 1,
  );
}

/** Whether a vehicle could be called to that bay or berth now. */
export function isParkingSpotVacant(world: World, rules: Rules, kind: Vehicle, x: Distance): boolean {
  return isParkingSpotFree(vehicleContextOf(world, rules), kind, x);
}

function isAtStation({ sappers }: World, rules: Rules, player: Player, x: Distance): boolean {
  return Math.abs(sappers.x[player] - x) <= rules.field.stationReach;
}

/** Only the first call is paid for. */
export function planVehicleCall(
  world: World,
  rules: Rules,
  player: Player,
  { vehicle, station, spot }: CommandOf<'call'>,
): CommandPlan {
  const kind = rules.field.vehicles[vehicle];
  if (!kind) return { refusal: 'no-such-vehicle' };
  const stationX = hireStationsFor(rules, kind)[station];
  const x = stationX === undefined ? undefined : parkingSpotsOf(world, rules, kind, stationX)[spot];
  if (x === undefined) return { refusal: 'unknown' };
  if (world.sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  if (!isAtStation(world, rules, player, stationX)) return { refusal: 'not-at-station' };
  const ground = groundPointAt(rules.map, x).y;
  const call = { player, kind: vehicle, x };
  return {
    sapperAction: { kind: 'hire', at: { x, y: Math.max(ground, rules.map.waterLevel ?? ground) }, vehicle },
    refusal: whyVehicleCannotBeCalled(vehicleContextOf(world, rules), call),
    price:
      findVehicle(world, player, vehicle) === NO_ROW
        ? { metal: kind.metal, energy: kind.energy }
        : ZERO_PRICE,
    carryOut: (id, events) => callVehicle(vehicleContextOf(world, rules, events), call, id + ID_ROLE.device),
  };
}

/** Calls the first kind that the nearest station serves, to its nearest free spot. */
export function planVehicleHire(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const gap = (x: Distance) => Math.abs(x - world.sappers.x[player]);
  const calls = rules.field.vehicles.flatMap((kind, vehicle) =>
    hireStationsFor(rules, kind).flatMap((stationX, station) =>
      isAtStation(world, rules, player, stationX)
        ? parkingSpotsOf(world, rules, kind, stationX).map((x, spot) => ({
            vehicle,
            station,
            spot,
            stationX,
            x,
          }))
        : [],
    ),
  );
  const plans = calls
    .toSorted((a, b) => gap(a.stationX) - gap(b.stationX) || a.vehicle - b.vehicle || gap(a.x) - gap(b.x))
    .map((call) => planVehicleCall(world, rules, player, { kind: 'call', ...call }));
  return plans.find(({ refusal }) => refusal !== 'place-taken') ?? plans.at(0);
}

function aboutVehicle({ vehicles }: World, row: number) {
  return { at: { x: vehicles.x[row], y: vehicles.y[row] }, vehicle: vehicles.kind[row] };
}

/** What a sapper faces comes first. Of a horse and a boat, the boat: it faces the water, where a horse is no use. */
function likeliest(
  { sappers }: World,
  { field }: Rules,
  player: Player,
  plans: CommandPlan[],
): CommandPlan | undefined {
  const ahead = ({ sapperAction }: CommandPlan) =>
    ((sapperAction?.at.x ?? 0) - sappers.x[player]) * sappers.facing[player];
  const rank = (plan: CommandPlan) =>
    ahead(plan) < 0 ? 2 : Number(field.vehicles[plan.sapperAction?.vehicle ?? 0].travels === 'land');
  return plans.toSorted((a, b) => rank(a) - rank(b) || Math.abs(ahead(a)) - Math.abs(ahead(b))).at(0);
}

function planEachMounting(world: World, rules: Rules, player: Player): CommandPlan[] {
  const fleet = vehicleContextOf(world, rules);
  return vehiclesOf(world, player)
    .filter((row) => isWithinMountingReach(fleet, row, world.sappers.x[player]))
    .map((row) => ({
      sapperAction: { kind: 'mount', ...aboutVehicle(world, row) },
      refusal: whyVehicleCannotBeMounted(fleet, row),
      carryOut: (_, events) => mountVehicle(vehicleContextOf(world, rules, events), row),
    }));
}

export function planBoarding(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  return likeliest(world, rules, player, planEachMounting(world, rules, player));
}

/** Mounting or hiring, whichever is likelier meant. What is within reach already is not called again. */
export function planBoardingOrHire(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const mountings = planEachMounting(world, rules, player);
  const hire = planVehicleHire(world, rules, player);
  const isNeeded =
    hire && !mountings.some(({ sapperAction }) => sapperAction?.vehicle === hire.sapperAction?.vehicle);
  return likeliest(world, rules, player, isNeeded ? [...mountings, hire] : mountings);
}

export function planDismount(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const row = vehicleRiddenBy(world, player);
  if (row === NO_ROW) return undefined;
  return {
    sapperAction: { kind: 'dismount', ...aboutVehicle(world, row) },
    refusal: dismountSpotOf(vehicleContextOf(world, rules), row) === undefined ? 'no-landing' : undefined,
    carryOut: (_, events) => void dismountVehicle(vehicleContextOf(world, rules, events), row),
  };
}

/** A horse is fed from beside it, or from a trough wherever it is, so that a hungry one is never out of reach. */
export function planHorseFeeding(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const fleet = vehicleContextOf(world, rules);
  const isAtTrough = rules.map.troughs.some((x) => isAtStation(world, rules, player, x));
  for (const row of vehiclesOf(world, player)) {
    const horse = vehicleOf(world, rules, row);
    if (horse.travels !== 'land' || world.vehicles.hay[row] >= horse.hay) continue;
    if (!isAtTrough && !isWithinMountingReach(fleet, row, world.sappers.x[player])) continue;
    return {
      sapperAction: { kind: 'feed', ...aboutVehicle(world, row), isUrgent: isHungry(fleet, row) },
      price: { metal: horse.feedMetal, energy: horse.feedEnergy },
      carryOut: (_, events) => feedVehicle(vehicleContextOf(world, rules, events), row),
    };
  }
  return undefined;
}
