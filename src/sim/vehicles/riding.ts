import { KILOGRAM, TICKS_PER_SECOND, type Distance, type Point } from '../../fixed';
import { NO_ROW } from '../state/rows';
import { moveBoat } from './boat';
import { vehicleKindOf, vehicleRiddenBy, parkVehicle, type VehicleContext, type RiderInput } from './context';
import { isHungry, moveHorse } from './horse';
import { findSafeSpot } from './surroundings';

export function riderPositionOf(fleet: VehicleContext, row: number): Point {
  return { x: fleet.vehicles.x[row], y: fleet.vehicles.y[row] + vehicleKindOf(fleet, row).seatHeight };
}

export function isWithinMountingReach(fleet: VehicleContext, row: number, riderX: Distance): boolean {
  return Math.abs(fleet.vehicles.x[row] - riderX) <= vehicleKindOf(fleet, row).mountReach;
}

export function whyVehicleCannotBeMounted(fleet: VehicleContext, row: number) {
  if (vehicleRiddenBy(fleet, fleet.vehicles.player[row]) !== NO_ROW) return 'riding';
  return isHungry(fleet, row) ? 'hungry' : undefined;
}

export function mountVehicle(fleet: VehicleContext, row: number): void {
  fleet.vehicles.isRidden[row] = 1;
  fleet.report({ kind: 'mounted', row });
}

/** Where its rider would be put down. The search starts behind it, since ahead is whatever stopped it. */
export function dismountSpotOf(fleet: VehicleContext, row: number): Distance | undefined {
  const { landingOffset, landingRange: range, landingWade: wade } = vehicleKindOf(fleet, row);
  const direction = fleet.vehicles.facing[row];
  const from = fleet.vehicles.x[row] - direction * landingOffset;
  return findSafeSpot(fleet.shore, { from, direction, range, wade, radius: fleet.riderRadius });
}

/** With no safe spot the rider stays aboard. Says whether it got off. */
export function dismountVehicle(fleet: VehicleContext, row: number): boolean {
  const x = dismountSpotOf(fleet, row);
  if (x !== undefined) parkVehicle(fleet, row);
  fleet.report(x === undefined ? { kind: 'no-landing', row } : { kind: 'dismounted', row, x });
  return x !== undefined;
}

export function feedVehicle(fleet: VehicleContext, row: number): void {
  const kind = vehicleKindOf(fleet, row);
  if (kind.travels !== 'land') return;
  fleet.vehicles.hay[row] = kind.hay;
  fleet.report({ kind: 'fed', row });
}

/** One tick. A vehicle with no rider ignores the reins. */
export function moveVehicle(fleet: VehicleContext, row: number, reins: RiderInput): void {
  const kind = vehicleKindOf(fleet, row);
  if (kind.travels === 'land') moveHorse(fleet, row, kind, reins);
  else moveBoat(fleet, row, kind, reins);
}

/** How far it would still run if let go now: v²/2a for a horse, and v·m/drag for a boat. */
export function stoppingDistance(fleet: VehicleContext, row: number): Distance {
  const kind = vehicleKindOf(fleet, row);
  const speed = Math.abs(fleet.vehicles.speed[row]);
  if (kind.travels === 'land') return Math.trunc((speed * speed) / (2 * kind.braking));
  return Math.trunc((speed * TICKS_PER_SECOND * kind.mass) / (kind.waterDrag * KILOGRAM));
}
