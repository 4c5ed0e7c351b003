import { KILOGRAM, TICKS_PER_SECOND, type Distance, type Point } from '../../fixed';
import { NO_ROW } from '../model';
import { moveBoat } from './boat';
import { parkVehicle, vehicleKindOf, vehicleRiddenBy } from './context';
import type { RiderInput, VehicleSimContext } from './context';
import { isHorseHungry, moveHorse } from './horse';
import { findClearStandingSpot } from './surroundings';

export function riderPositionOf(context: VehicleSimContext, row: number): Point {
  return { x: context.vehicles.x[row], y: context.vehicles.y[row] + vehicleKindOf(context, row).seatHeight };
}

export function isWithinMountingReach(context: VehicleSimContext, row: number, riderX: Distance): boolean {
  return Math.abs(context.vehicles.x[row] - riderX) <= vehicleKindOf(context, row).mountReach;
}

export function whyVehicleCannotBeMounted(context: VehicleSimContext, row: number) {
  if (vehicleRiddenBy(context, context.vehicles.player[row]) !== NO_ROW) return 'riding';
  return isHorseHungry(context, row) ? 'hungry' : undefined;
}

export function mountVehicle(context: VehicleSimContext, row: number): void {
  context.vehicles.isRidden[row] = 1;
  context.report({ kind: 'mounted', row });
}

/** Where a vehicle's rider would get off. The search starts behind the vehicle, since ahead is whatever stopped it. */
export function dismountSpotOf(context: VehicleSimContext, row: number): Distance | undefined {
  const { landingOffset, landingRange: range, landingWade: wade } = vehicleKindOf(context, row);
  const direction = context.vehicles.facing[row];
  const from = context.vehicles.x[row] - direction * landingOffset;
  return findClearStandingSpot(context.env, { from, direction, range, wade, radius: context.riderRadius });
}

/** Puts the rider down and returns true. With no safe spot the rider stays aboard. */
export function dismountVehicle(context: VehicleSimContext, row: number): boolean {
  const x = dismountSpotOf(context, row);
  if (x !== undefined) parkVehicle(context, row);
  context.report(x === undefined ? { kind: 'no-landing', row } : { kind: 'dismounted', row, x });
  return x !== undefined;
}

export function refillHorseHay(context: VehicleSimContext, row: number): void {
  const kind = vehicleKindOf(context, row);
  if (kind.travels !== 'land') return;
  context.vehicles.hay[row] = kind.hay;
  context.report({ kind: 'fed', row });
}

/** One tick of a vehicle. One with no rider ignores the input. */
export function moveVehicle(context: VehicleSimContext, row: number, input: RiderInput): void {
  const kind = vehicleKindOf(context, row);
  if (kind.travels === 'land') moveHorse(context, row, kind, input);
  else moveBoat(context, row, kind, input);
}

/** How far a vehicle would run on with no input: v²/2a for a horse, and v·m/drag for a boat. */
export function stoppingDistance(context: VehicleSimContext, row: number): Distance {
  const kind = vehicleKindOf(context, row);
  const speed = Math.abs(context.vehicles.speed[row]);
  if (kind.travels === 'land') return Math.trunc((speed * speed) / (2 * kind.braking));
  return Math.trunc((speed * TICKS_PER_SECOND * kind.mass) / (kind.waterDrag * KILOGRAM));
}
