// The commands that hire, mount and feed vehicles. ../vehicles says what is possible, and this module adds prices.
import type { Distance } from '../../fixed';
import { ZERO_PRICE } from '../devices/economy';
import { vehicleKindInRow } from '../field/bodies';
import { vehicleContextOf } from '../field/riders';
import { directionToMapCentre, WorldSurroundings } from '../field/world-surroundings';
import { groundPointAt } from '../ground/queries';
import { ID_ROLE_OFFSETS, NO_ROW, positionOfRow } from '../model';
import type {
  CommandPlan,
  CommandPlanner,
  Player,
  Rules,
  SapperActionPlanner,
  VehicleKind,
  World,
} from '../model';
import { findPlayerVehicleOfKind, vehicleRiddenBy, vehicleRowsOfPlayer } from '../vehicles/context';
import { callVehicle, isParkingSpotFree, parkingSpotsAt, whyVehicleCannotBeCalled } from '../vehicles/hire';
import { isHorseHungry } from '../vehicles/horse';
import {
  dismountSpotOf,
  dismountVehicle,
  refillHorseHay,
  isWithinMountingReach,
  mountVehicle,
  whyVehicleCannotBeMounted,
} from '../vehicles/riding';

/** The x of each place where a kind of vehicle is hired: the troughs or the piers. */
export function hireStationsFor({ map }: Rules, { travels }: VehicleKind): readonly Distance[] {
  return travels === 'land' ? map.troughs : map.piers;
}

/** The x of each bay or berth of the station that stands at x. */
export function parkingSpotsOf(world: World, rules: Rules, kind: VehicleKind, x: Distance): Distance[] {
  const direction = directionToMapCentre(rules.map, x) || 1;
  return parkingSpotsAt(new WorldSurroundings(world, rules), kind, x, direction);
}

/** Whether a vehicle could be called to that bay or berth now. */
export function isParkingSpotVacant(world: World, rules: Rules, kind: VehicleKind, x: Distance): boolean {
  return isParkingSpotFree(vehicleContextOf(world, rules), kind, x);
}

function isAtStation({ sappers }: World, rules: Rules, player: Player, x: Distance) {
  return Math.abs(sappers.x[player] - x) <= rules.field.stationReach;
}

/** Calls a vehicle to a spot at a trough or pier. Only the first call, which creates the vehicle, is paid for. */
export const planVehicleCall: CommandPlanner<'call', Player> = (world, rules, player, command) => {
  const { vehicle, station, spot } = command;
  const kind = rules.field.vehicles[vehicle];
  if (!kind) return { refusal: 'no-such-vehicle' };
  const stationX = hireStationsFor(rules, kind)[station];
  const x = stationX === undefined ? undefined : parkingSpotsOf(world, rules, kind, stationX)[spot];
  if (x === undefined) return { refusal: 'unknown' };
  if (world.sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  if (!isAtStation(world, rules, player, stationX)) return { refusal: 'not-at-station' };
  const ground = groundPointAt(rules.map, x).y;
  const isOwned = findPlayerVehicleOfKind(world, player, vehicle) !== NO_ROW;
  const call = { player, kind: vehicle, x };
  return {
    sapperAction: { kind: 'hire', at: { x, y: Math.max(ground, rules.map.waterLevel ?? ground) }, vehicle },
    refusal: whyVehicleCannotBeCalled(vehicleContextOf(world, rules), call),
    price: isOwned ? ZERO_PRICE : { metal: kind.metal, energy: kind.energy },
    carryOut: (id, events) =>
      callVehicle(vehicleContextOf(world, rules, events), call, id + ID_ROLE_OFFSETS.device),
  };
};

/** Calls the first kind that the nearest station serves, to its nearest free spot. */
export const planVehicleHire: SapperActionPlanner = (world, rules, player) => {
  const gap = (x: Distance) => Math.abs(x - world.sappers.x[player]);
  const calls = rules.field.vehicles.flatMap((kind, vehicle) =>
    hireStationsFor(rules, kind).flatMap((stationX, station) => {
      if (!isAtStation(world, rules, player, stationX)) return [];
      return parkingSpotsOf(world, rules, kind, stationX).map((x, spot) => ({
        vehicle,
        station,
        spot,
        stationX,
        x,
      }));
    }),
  );
  const plans = calls
    .toSorted((a, b) => gap(a.stationX) - gap(b.stationX) || a.vehicle - b.vehicle || gap(a.x) - gap(b.x))
    .map((call) => planVehicleCall(world, rules, player, { kind: 'call', ...call }));
  return plans.find(({ refusal }) => refusal !== 'place-taken') ?? plans.at(0);
};

function vehicleActionFields({ vehicles }: World, row: number) {
  return { at: positionOfRow(vehicles, row), vehicle: vehicles.kind[row] };
}

/** The plan most likely meant: what the sapper faces comes first, then a boat before a horse, since it faces water. */
function likeliestPlan({ sappers }: World, { field }: Rules, player: Player, plans: CommandPlan[]) {
  const ahead = ({ sapperAction }: CommandPlan) =>
    ((sapperAction?.at.x ?? 0) - sappers.x[player]) * sappers.facing[player];
  const rank = (plan: CommandPlan) =>
    ahead(plan) < 0 ? 2 : Number(field.vehicles[plan.sapperAction?.vehicle ?? 0].travels === 'land');
  return plans.toSorted((a, b) => rank(a) - rank(b) || Math.abs(ahead(a)) - Math.abs(ahead(b))).at(0);
}

function planEachMounting(world: World, rules: Rules, player: Player): CommandPlan[] {
  const context = vehicleContextOf(world, rules);
  return vehicleRowsOfPlayer(world, player)
    .filter((row) => isWithinMountingReach(context, row, world.sappers.x[player]))
    .map((row) => ({
      sapperAction: { kind: 'mount', ...vehicleActionFields(world, row) },
      refusal: whyVehicleCannotBeMounted(context, row),
      carryOut: (_, events) => mountVehicle(vehicleContextOf(world, rules, events), row),
    }));
}

export const planBoarding: SapperActionPlanner = (world, rules, player) =>
  likeliestPlan(world, rules, player, planEachMounting(world, rules, player));

/** Mounting or hiring, whichever is likelier meant. What is within reach already is not called again. */
export const planBoardingOrHire: SapperActionPlanner = (world, rules, player) => {
  const mountings = planEachMounting(world, rules, player);
  const hire = planVehicleHire(world, rules, player);
  const isNeeded =
    hire && !mountings.some(({ sapperAction }) => sapperAction?.vehicle === hire.sapperAction?.vehicle);
  return likeliestPlan(world, rules, player, isNeeded ? [...mountings, hire] : mountings);
};

export const planDismount: SapperActionPlanner = (world, rules, player) => {
  const row = vehicleRiddenBy(world, player);
  if (row === NO_ROW) return undefined;
  return {
    sapperAction: { kind: 'dismount', ...vehicleActionFields(world, row) },
    refusal: dismountSpotOf(vehicleContextOf(world, rules), row) === undefined ? 'no-landing' : undefined,
    carryOut: (_, events) => void dismountVehicle(vehicleContextOf(world, rules, events), row),
  };
};

/** A horse is fed from beside it, or from a trough wherever it is, so that a hungry one is never out of reach. */
export const planHorseFeeding: SapperActionPlanner = (world, rules, player) => {
  const context = vehicleContextOf(world, rules);
  const isAtTrough = rules.map.troughs.some((x) => isAtStation(world, rules, player, x));
  for (const row of vehicleRowsOfPlayer(world, player)) {
    const horse = vehicleKindInRow(world, rules, row);
    if (horse.travels !== 'land' || world.vehicles.hay[row] >= horse.hay) continue;
    if (!isAtTrough && !isWithinMountingReach(context, row, world.sappers.x[player])) continue;
    return {
      sapperAction: {
        kind: 'feed',
        ...vehicleActionFields(world, row),
        isUrgent: isHorseHungry(context, row),
      },
      price: { metal: horse.feedMetal, energy: horse.feedEnergy },
      carryOut: (_, events) => refillHorseHay(vehicleContextOf(world, rules, events), row),
    };
  }
  return undefined;
};
