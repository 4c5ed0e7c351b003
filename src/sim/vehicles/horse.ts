import { clamp, METRE, scale, sin, TURN, type Distance, type SpeedPerTick } from '../../fixed';
import type { Horse } from '../field/rules';
import {
  finishVehicleMove,
  vehicleKindOf,
  turnVehicleRound,
  type VehicleContext,
  type RiderInput,
} from './context';
import { waterDepthAt, findSafeSpot, isTooSteep } from './surroundings';

/** How far a horse that is inside cover may be pushed. */
const WAY_OUT: Distance = 16 * METRE;

export function isHungry(fleet: VehicleContext, row: number): boolean {
  const kind = vehicleKindOf(fleet, row);
  return kind.travels === 'land' && fleet.vehicles.hay[row] < kind.hungryBelow;
}

export function moveHorse(fleet: VehicleContext, row: number, horse: Horse, reins: RiderInput): void {
  const { vehicles } = fleet;
  if (pushClear(fleet, row, horse)) return;
  if (vehicles.isRidden[row] === 0) wander(fleet, row, horse);
  else ride(fleet, row, horse, reins);
  const change = vehicles.speed[row] > horse.tiringSpeed ? -horse.staminaDrain : horse.staminaRecovery;
  vehicles.stamina[row] = clamp(vehicles.stamina[row] + change, 0, horse.stamina);
}

function pushClear(fleet: VehicleContext, row: number, { radius }: Horse): boolean {
  const { vehicles, shore } = fleet;
  const from = vehicles.x[row];
  if (shore.isClear(from, radius)) return false;
  const x = findSafeSpot(shore, { from, direction: -vehicles.facing[row], range: WAY_OUT, radius, wade: 0 });
  if (x === undefined) return false;
  finishVehicleMove(fleet, row, x, shore.groundAt(x));
  vehicles.speed[row] = 0;
  vehicles.mooringX[row] = x;
  return true;
}

function ride(fleet: VehicleContext, row: number, horse: Horse, reins: RiderInput): void {
  const { vehicles } = fleet;
  const wasHungry = isHungry(fleet, row);
  const speed = vehicles.speed[row];
  const wanted = wasHungry ? 0 : speedAskedFor(fleet, row, horse, reins);
  const isSlowing = (wanted - speed) * Math.sign(speed) < 0;
  const most = isSlowing ? horse.braking : horse.acceleration;
  const pace = speed + clamp(wanted - speed, -most, most);

  const from = vehicles.x[row];
  const hasMetCover = advance(fleet, row, horse, pace * vehicles.facing[row]);
  if (hasMetCover && speed > horse.tiringSpeed) fleet.report({ kind: 'smashed', row });
  turnVehicleRound(fleet, row, wasHungry ? 0 : reins.direction);

  const eaten = Math.trunc((Math.abs(vehicles.x[row] - from) * horse.hayPerMetre) / METRE);
  vehicles.hay[row] = Math.max(0, vehicles.hay[row] - eaten);
  if (!wasHungry && isHungry(fleet, row)) fleet.report({ kind: 'hungry', row });
}

function speedAskedFor(
  { vehicles }: VehicleContext,
  row: number,
  horse: Horse,
  { direction, gallop }: RiderInput,
): SpeedPerTick {
  if (direction === 0) return 0;
  if (direction !== vehicles.facing[row]) return -horse.reverseSpeed;
  return gallop && vehicles.stamina[row] > horse.gallopStamina ? horse.gallopSpeed : horse.walkSpeed;
}

/** Takes a step if the ground allows it, and says whether it ran into something. */
function advance(
  fleet: VehicleContext,
  row: number,
  { radius, maxGradient }: Horse,
  step: Distance,
): boolean {
  const { vehicles, shore } = fleet;
  const from = vehicles.x[row];
  const direction = Math.sign(step);
  const balks =
    waterDepthAt(shore, from + step + direction * radius) > 0 ||
    isTooSteep(shore, from, direction, maxGradient);
  const wanted = balks ? from : from + step;
  const x = shore.furthest(from, wanted, radius);
  finishVehicleMove(fleet, row, x, shore.groundAt(x));
  if (x !== wanted) vehicles.speed[row] = 0;
  return x !== wanted;
}

/** Tied, it ambles to and fro about its mooring. */
function wander(fleet: VehicleContext, row: number, horse: Horse): void {
  const { vehicles, tick } = fleet;
  const phase = Math.trunc(((tick % horse.wanderTicks) * TURN) / horse.wanderTicks);
  const goal = vehicles.mooringX[row] + vehicles.facing[row] * scale(horse.wanderDistance, sin(phase));
  advance(fleet, row, horse, clamp(goal - vehicles.x[row], -horse.reverseSpeed, horse.reverseSpeed));
}
