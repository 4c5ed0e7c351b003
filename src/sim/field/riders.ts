// Joins the vehicle rules to the world: a sapper's commands become rider input, and vehicle events become the world's.
import { METRE, type Distance } from '../../fixed';
import { ignoreEvents, NO_ROW, positionOfRow, rowsOf } from '../model';
import type { EventSink, Fort, Rules, VehicleEventKind, World } from '../model';
import { vehicleKindOf } from '../vehicles/context';
import type { RiderInput, VehicleSimContext, VehicleEvent } from '../vehicles/context';
import { retainVehicles } from '../vehicles/hire';
import { dismountVehicle, moveVehicle, riderPositionOf, stoppingDistance } from '../vehicles/riding';
import { damageProp, damageSapper } from './damage';
import { coverAhead } from './props';
import { placeSapperAt, startDiggingAtGoal, updateSapperStuckTimer } from './sappers';
import { WorldSurroundings } from './world-surroundings';

const NO_INPUT: RiderInput = { direction: 0, gallop: false };

/** A rider who was sent somewhere has arrived when the vehicle would stop this near to the goal. */
const ARRIVAL_DISTANCE: Distance = METRE / 2;

export function vehicleContextOf(world: World, rules: Rules, events = ignoreEvents): VehicleSimContext {
  const context: VehicleSimContext = {
    vehicles: world.vehicles,
    hulls: world.hulls,
    kinds: rules.field.vehicles,
    env: new WorldSurroundings(world, rules),
    tick: world.tick,
    facingOf: (player) => world.facingOf(world.fortOf(player)),
    riderRadius: rules.field.sapper.radius,
    report: (event) => handleVehicleEvent(world, context, event, events),
  };
  return context;
}

function handleVehicleEvent(
  world: World,
  context: VehicleSimContext,
  event: VehicleEvent,
  events: EventSink,
) {
  const { vehicles, sappers } = world;
  const { row } = event;
  const player = vehicles.player[row];
  if (event.kind === 'dismounted') placeSapperAt(world, context.env, player, event.x);
  else if (vehicles.isRidden[row] !== 0)
    ({ x: sappers.x[player], y: sappers.y[player] } = riderPositionOf(context, row));
  if (event.kind !== 'moved') emitVehicleEvent(world, row, event.kind, events);
}

function emitVehicleEvent(world: World, row: number, kind: VehicleEventKind, events: EventSink) {
  const { id, player, kind: kinds } = world.vehicles;
  const at = positionOfRow(world.vehicles, row);
  events({ kind, id: id[row], team: world.teamOfPlayer(player[row]), vehicle: kinds[row], at });
}

/** Moves every vehicle, and only then damages what they ran into, so no horse uses a gap made on this tick. */
export function moveVehicles(world: World, rules: Rules, events: EventSink): void {
  const { vehicles } = world;
  if (vehicles.count === 0) return;
  const smashes: { prop: number; fort: Fort; hits: number }[] = [];
  const plain = vehicleContextOf(world, rules, events);
  const report = (event: VehicleEvent) => {
    const { row } = event;
    const kind = vehicleKindOf(plain, row);
    if (event.kind === 'smashed' && kind.travels === 'land') {
      const prop = coverAhead(world, rules, vehicles.x[row], vehicles.facing[row], kind.radius);
      // The end of the map may have stopped the horse, and not a prop.
      if (prop === NO_ROW) return;
      smashes.push({ prop, fort: world.fortOf(vehicles.player[row]), hits: kind.smashHits });
    }
    plain.report(event);
  };
  const context = { ...plain, report };
  for (let row = 0; row < vehicles.count; row++) {
    if (vehicles.isRidden[row] === 0) moveVehicle(context, row, NO_INPUT);
    else moveRiddenVehicle(world, rules, context, row);
  }
  for (const { prop, fort, hits } of smashes) damageProp(world, rules, prop, fort, hits, events);
}

/** One tick of a ridden vehicle. A rider who was sent where the vehicle cannot go gets off, and walks on. */
function moveRiddenVehicle(world: World, rules: Rules, context: VehicleSimContext, row: number) {
  const { sappers, vehicles } = world;
  const player = vehicles.player[row];
  const held = sappers.heldDirection[player];
  const direction = held || directionToGoal(world, rules, context, row);
  const from = vehicles.x[row];
  moveVehicle(context, row, { direction, gallop: held === 0 || sappers.heldGallop[player] !== 0 });
  sappers.facing[player] = vehicles.facing[row];
  const hasProgressed = direction === 0 || (vehicles.x[row] - from) * direction > 0;
  if (
    updateSapperStuckTimer(world, rules, player, hasProgressed) &&
    held === 0 &&
    !dismountVehicle(context, row)
  )
    sappers.isSent[player] = 0;
}

function directionToGoal(world: World, rules: Rules, context: VehicleSimContext, row: number): number {
  const { sappers, vehicles } = world;
  const player = vehicles.player[row];
  if (sappers.isSent[player] === 0) return 0;
  const gap = sappers.goalX[player] - vehicles.x[row];
  const isClosing = Math.sign(gap) * vehicles.facing[row] * vehicles.speed[row] > 0;
  if (Math.abs(gap) > ARRIVAL_DISTANCE + (isClosing ? stoppingDistance(context, row) : 0))
    return Math.sign(gap);
  if (Math.abs(gap) <= ARRIVAL_DISTANCE) {
    sappers.isSent[player] = 0;
    startDiggingAtGoal(world, rules, player);
  }
  return 0;
}

/** Removes destroyed vehicles, and those of a team that gave up. A rider with no safe spot to get off at drowns. */
export function clearLostVehicles(world: World, rules: Rules, events: EventSink): void {
  const { vehicles, sappers, teams } = world;
  if (vehicles.count === 0) return;
  const isGone = (row: number) =>
    vehicles.hp[row] === 0 || teams.hasConceded[world.teamOfPlayer(vehicles.player[row])] !== 0;
  const gone = rowsOf(vehicles).filter(isGone);
  if (gone.length === 0) return;
  const context = vehicleContextOf(world, rules, events);
  for (const row of gone) {
    const player = vehicles.player[row];
    if (vehicles.isRidden[row] !== 0 && !dismountVehicle(context, row))
      damageSapper(world, rules, player, sappers.hp[player], events);
    if (vehicles.hp[row] === 0) emitVehicleEvent(world, row, 'vehicle-lost', events);
  }
  retainVehicles(world, (row) => !isGone(row));
}
