// Joins the vehicle rules to the world: a sapper's orders go in as reins, and facts come out as events.
import { METRE, type Distance } from '../../fixed';
import { ignoreEvents, type EventSink } from '../events';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { NO_ROW, rowsOf } from '../state/rows';
import type { World } from '../state/world';
import { vehicleKindOf, type VehicleEvent, type VehicleContext, type RiderInput } from '../vehicles/context';
import { keepVehicles } from '../vehicles/hire';
import { dismountVehicle, moveVehicle, riderPositionOf, stoppingDistance } from '../vehicles/riding';
import { damageProp, damageSapper } from './damage';
import { coverAhead } from './props';
import { WorldSurroundings } from './world-surroundings';
import { placeSapperAt } from './sappers';
import { updateStuckTimer, startDiggingAtGoal } from './walking';

const SLACK_REINS: RiderInput = { direction: 0, gallop: false };

/** A rider who was sent somewhere has arrived when it would stop this near. */
const NEAR_ENOUGH: Distance = METRE / 2;

export function vehicleContextOf(
  world: World,
  rules: Rules,
  events: EventSink = ignoreEvents,
): VehicleContext {
  const fleet: VehicleContext = {
    vehicles: world.vehicles,
    hulls: world.hulls,
    kinds: rules.field.vehicles,
    shore: new WorldSurroundings(world, rules),
    tick: world.tick,
    facingOf: (player) => world.facingOf(world.fortOf(player)),
    riderRadius: rules.field.sapper.radius,
    report: (fact) => heed(world, fleet, fact, events),
  };
  return fleet;
}

function heed(world: World, fleet: VehicleContext, fact: VehicleEvent, events: EventSink): void {
  const { vehicles, sappers } = world;
  const { row } = fact;
  const player = vehicles.player[row];
  if (fact.kind === 'dismounted') placeSapperAt(world, fleet.shore, player, fact.x);
  else if (vehicles.isRidden[row] !== 0)
    ({ x: sappers.x[player], y: sappers.y[player] } = riderPositionOf(fleet, row));
  if (fact.kind !== 'moved') announce(world, row, fact.kind, events);
}

function announce(
  world: World,
  row: number,
  kind: Exclude<VehicleEvent['kind'], 'moved'> | 'vehicle-lost',
  events: EventSink,
): void {
  const { vehicles } = world;
  events({
    kind,
    id: vehicles.id[row],
    team: world.teamOfPlayer(vehicles.player[row]),
    vehicle: vehicles.kind[row],
    at: { x: vehicles.x[row], y: vehicles.y[row] },
  });
}

/** All move before any smashes, so that neither side's horse finds a gap that the other made on this tick. */
export function moveVehicles(world: World, rules: Rules, events: EventSink): void {
  const { vehicles } = world;
  if (vehicles.count === 0) return;
  const smashes: { prop: number; fort: Fort; hits: number }[] = [];
  const plain = vehicleContextOf(world, rules, events);
  const report = (fact: VehicleEvent) => {
    const { row } = fact;
    const kind = vehicleKindOf(plain, row);
    if (fact.kind === 'smashed' && kind.travels === 'land') {
      const prop = coverAhead(world, rules, vehicles.x[row], vehicles.facing[row], kind.radius);
      // It may be the map's end that stopped it.
      if (prop === NO_ROW) return;
      smashes.push({ prop, fort: world.fortOf(vehicles.player[row]), hits: kind.smashHits });
    }
    plain.report(fact);
  };
  const fleet = { ...plain, report };
  for (let row = 0; row < vehicles.count; row++) {
    if (vehicles.isRidden[row] === 0) moveVehicle(fleet, row, SLACK_REINS);
    else ride(world, rules, fleet, row);
  }
  for (const { prop, fort, hits } of smashes) damageProp(world, rules, prop, fort, hits, events);
}

/** A rider who was sent where its mount will not go gets off, and goes on by foot. */
function ride(world: World, rules: Rules, fleet: VehicleContext, row: number): void {
  const { sappers, vehicles } = world;
  const player = vehicles.player[row];
  const held = sappers.heldDirection[player];
  const direction = held || headForGoal(world, rules, fleet, row);
  const from = vehicles.x[row];
  moveVehicle(fleet, row, { direction, gallop: held === 0 || sappers.heldGallop[player] !== 0 });
  sappers.facing[player] = vehicles.facing[row];
  const hasProgressed = direction === 0 || (vehicles.x[row] - from) * direction > 0;
  if (updateStuckTimer(world, rules, player, hasProgressed) && held === 0 && !dismountVehicle(fleet, row))
    sappers.isSent[player] = 0;
}

function headForGoal(world: World, rules: Rules, fleet: VehicleContext, row: number): number {
  const { sappers, vehicles } = world;
  const player = vehicles.player[row];
  if (sappers.isSent[player] === 0) return 0;
  const gap = sappers.goalX[player] - vehicles.x[row];
  const isClosing = Math.sign(gap) * vehicles.facing[row] * vehicles.speed[row] > 0;
  if (Math.abs(gap) > NEAR_ENOUGH + (isClosing ? stoppingDistance(fleet, row) : 0)) return Math.sign(gap);
  if (Math.abs(gap) <= NEAR_ENOUGH) {
    sappers.isSent[player] = 0;
    startDiggingAtGoal(world, rules, player);
  }
  return 0;
}

/** A lost vehicle throws its rider, who drowns if there is no safe spot. A side that gives up takes its own along. */
export function clearLostVehicles(world: World, rules: Rules, events: EventSink): void {
  const { vehicles, sappers, teams } = world;
  if (vehicles.count === 0) return;
  const isGone = (row: number) =>
    vehicles.hp[row] === 0 || teams.hasConceded[world.teamOfPlayer(vehicles.player[row])] !== 0;
  const gone = rowsOf(vehicles).filter(isGone);
  if (gone.length === 0) return;
  const fleet = vehicleContextOf(world, rules, events);
  for (const row of gone) {
    const player = vehicles.player[row];
    if (vehicles.isRidden[row] !== 0 && !dismountVehicle(fleet, row))
      damageSapper(world, rules, player, sappers.hp[player], events);
    if (vehicles.hp[row] === 0) announce(world, row, 'vehicle-lost', events);
  }
  keepVehicles(world, (row) => !isGone(row));
}
