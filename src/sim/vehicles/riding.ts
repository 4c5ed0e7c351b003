import { KILOGRAM, TICKS_PER_SECOND, type Distance, type Point } from '../../fixed';
import { NO_ROW } from '../state/rows';
import { moveBoat } from './boat';
import { kindOf, riddenBy, tieUp, type Fleet, type Reins } from './fleet';
import { isHungry, moveHorse } from './horse';
import { findSafeSpot } from './shore';

export function seatOf(fleet: Fleet, row: number): Point {
  return { x: fleet.vehicles.x[row], y: fleet.vehicles.y[row] + kindOf(fleet, row).seatHeight };
}

export function isWithinMountingReach(fleet: Fleet, row: number, riderX: Distance): boolean {
  return Math.abs(fleet.vehicles.x[row] - riderX) <= kindOf(fleet, row).mountReach;
}

export function whyNotMounted(fleet: Fleet, row: number) {
  if (riddenBy(fleet, fleet.vehicles.player[row]) !== NO_ROW) return 'riding';
  return isHungry(fleet, row) ? 'hungry' : undefined;
}

export function mountVehicle(fleet: Fleet, row: number): void {
  fleet.vehicles.isRidden[row] = 1;
  fleet.report({ kind: 'mounted', row });
}

/** Where its rider would be put down. The search starts behind it, since ahead is whatever stopped it. */
export function landingOf(fleet: Fleet, row: number): Distance | undefined {
  const { landingOffset, landingRange: range, landingWade: wade } = kindOf(fleet, row);
  const direction = fleet.vehicles.facing[row];
  const from = fleet.vehicles.x[row] - direction * landingOffset;
  return findSafeSpot(fleet.shore, { from, direction, range, wade, radius: fleet.riderRadius });
}

/** With no safe spot the rider stays aboard. Says whether it got off. */
export function dismountVehicle(fleet: Fleet, row: number): boolean {
  const x = landingOf(fleet, row);
  if (x !== undefined) tieUp(fleet, row);
  fleet.report(x === undefined ? { kind: 'no-landing', row } : { kind: 'dismounted', row, x });
  return x !== undefined;
}

export function feedVehicle(fleet: Fleet, row: number): void {
  const kind = kindOf(fleet, row);
  if (kind.travels !== 'land') return;
  fleet.vehicles.hay[row] = kind.hay;
  fleet.report({ kind: 'fed', row });
}

/** One tick. A vehicle with no rider ignores the reins. */
export function moveVehicle(fleet: Fleet, row: number, reins: Reins): void {
  const kind = kindOf(fleet, row);
  if (kind.travels === 'land') moveHorse(fleet, row, kind, reins);
  else moveBoat(fleet, row, kind, reins);
}

/** How far it would still run if let go now: v²/2a for a horse, and v·m/drag for a boat. */
export function stoppingDistance(fleet: Fleet, row: number): Distance {
  const kind = kindOf(fleet, row);
  const speed = Math.abs(fleet.vehicles.speed[row]);
  if (kind.travels === 'land') return Math.trunc((speed * speed) / (2 * kind.braking));
  return Math.trunc((speed * TICKS_PER_SECOND * kind.mass) / (kind.waterDrag * KILOGRAM));
}
