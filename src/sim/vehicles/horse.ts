import { clamp, METRE, scale, sin, TURN, type Distance } from '../../fixed';
import type { HorseKind } from '../model';
import { finishVehicleMove, turnVehicleRound, vehicleKindOf } from './context';
import type { RiderInput, VehicleSimContext } from './context';
import { findClearStandingSpot, isGroundTooSteep, waterDepthAt } from './surroundings';

/** How far a horse that is inside cover may be pushed. */
const MAX_PUSH_DISTANCE: Distance = 16 * METRE;

export function isHorseHungry(context: VehicleSimContext, row: number): boolean {
  const kind = vehicleKindOf(context, row);
  return kind.travels === 'land' && context.vehicles.hay[row] < kind.hungryBelow;
}

export function moveHorse(
  context: VehicleSimContext,
  row: number,
  horse: HorseKind,
  input: RiderInput,
): void {
  const { vehicles } = context;
  if (pushClear(context, row, horse)) return;
  if (vehicles.isRidden[row] === 0) wander(context, row, horse);
  else ride(context, row, horse, input);
  const change = vehicles.speed[row] > horse.tiringSpeed ? -horse.staminaDrain : horse.staminaRecovery;
  vehicles.stamina[row] = clamp(vehicles.stamina[row] + change, 0, horse.stamina);
}

function pushClear(context: VehicleSimContext, row: number, { radius }: HorseKind) {
  const { vehicles, env } = context;
  const from = vehicles.x[row];
  if (env.isClear(from, radius)) return false;
  const x = findClearStandingSpot(env, {
    from,
    direction: -vehicles.facing[row],
    range: MAX_PUSH_DISTANCE,
    radius,
    wade: 0,
  });
  if (x === undefined) return false;
  finishVehicleMove(context, row, x, env.groundAt(x));
  vehicles.speed[row] = 0;
  vehicles.mooringX[row] = x;
  return true;
}

function ride(context: VehicleSimContext, row: number, horse: HorseKind, input: RiderInput) {
  const { vehicles } = context;
  const wasHungry = isHorseHungry(context, row);
  const speed = vehicles.speed[row];
  const wanted = wasHungry ? 0 : speedAskedFor(context, row, horse, input);
  const isSlowing = (wanted - speed) * Math.sign(speed) < 0;
  const maxChange = isSlowing ? horse.braking : horse.acceleration;
  const newSpeed = speed + clamp(wanted - speed, -maxChange, maxChange);

  const from = vehicles.x[row];
  const hasMetCover = advance(context, row, horse, newSpeed * vehicles.facing[row]);
  if (hasMetCover && speed > horse.tiringSpeed) context.report({ kind: 'smashed', row });
  turnVehicleRound(context, row, wasHungry ? 0 : input.direction);

  const eaten = Math.trunc((Math.abs(vehicles.x[row] - from) * horse.hayPerMetre) / METRE);
  vehicles.hay[row] = Math.max(0, vehicles.hay[row] - eaten);
  if (!wasHungry && isHorseHungry(context, row)) context.report({ kind: 'hungry', row });
}

function speedAskedFor({ vehicles }: VehicleSimContext, row: number, horse: HorseKind, input: RiderInput) {
  const { direction, gallop } = input;
  if (direction === 0) return 0;
  if (direction !== vehicles.facing[row]) return -horse.reverseSpeed;
  return gallop && vehicles.stamina[row] > horse.gallopStamina ? horse.gallopSpeed : horse.walkSpeed;
}

/** Moves a horse by `step` if the ground allows, and says whether it ran into something. */
function advance(context: VehicleSimContext, row: number, horse: HorseKind, step: Distance) {
  const { radius, maxGradient } = horse;
  const { vehicles, env } = context;
  const from = vehicles.x[row];
  const direction = Math.sign(step);
  const isBlocked =
    waterDepthAt(env, from + step + direction * radius) > 0 ||
    isGroundTooSteep(env, from, direction, maxGradient);
  const wanted = isBlocked ? from : from + step;
  const x = env.furthest(from, wanted, radius);
  finishVehicleMove(context, row, x, env.groundAt(x));
  if (x !== wanted) vehicles.speed[row] = 0;
  return x !== wanted;
}

/** Walks a tied horse to and fro about the place where it was left. */
function wander(context: VehicleSimContext, row: number, horse: HorseKind) {
  const { vehicles, tick } = context;
  const phase = Math.trunc(((tick % horse.wanderTicks) * TURN) / horse.wanderTicks);
  const goal = vehicles.mooringX[row] + vehicles.facing[row] * scale(horse.wanderDistance, sin(phase));
  advance(context, row, horse, clamp(goal - vehicles.x[row], -horse.reverseSpeed, horse.reverseSpeed));
}
