// Bays at a trough and berths at a pier are both spots, to which a vehicle is called.
import { METRE, type Distance } from '../../fixed';
import type { Vehicle } from '../field/rules';
import type { Player } from '../owners';
import type { Id } from '../state/ids';
import { addRow, keepRows, NO_ROW, rowWithId, rowsOf } from '../state/rows';
import { isAground } from './boat';
import { findVehicle, parkVehicle, type VehicleContext } from './context';
import { isHungry } from './horse';
import { launchHull } from './hull';
import { waterDepthAt, findNearestSpot, type Surroundings } from './surroundings';

/** From its foot to its first berth. */
const LONGEST_PIER: Distance = 30 * METRE;

function canStandAt(shore: Surroundings, kind: Vehicle, x: Distance): boolean {
  if (kind.travels === 'land') return waterDepthAt(shore, x) === 0;
  return !isAground(shore, kind, x, -1) && !isAground(shore, kind, x, 1);
}

/** Bays lie either side of a trough. Berths run out from the nearest water, on a tie in that direction. */
export function parkingSpotsAt(
  shore: Surroundings,
  kind: Vehicle,
  station: Distance,
  direction: number,
): Distance[] {
  const places = rowsOf({ count: kind.spots });
  if (kind.travels === 'land')
    return places.map(
      (at) => station + direction * Math.trunc(((kind.spots - 1 - 2 * at) * kind.spotSpacing) / 2),
    );
  const first = findNearestSpot({ from: station, direction, range: LONGEST_PIER }, (x) =>
    canStandAt(shore, kind, x),
  );
  if (first === undefined) return [];
  const seaward = Math.sign(first - station) || direction;
  return places.map((at) => first + seaward * at * kind.spotSpacing);
}

export function isParkingSpotFree({ vehicles, shore }: VehicleContext, kind: Vehicle, x: Distance): boolean {
  const occupies = (row: number) =>
    vehicles.isRidden[row] === 0 && 2 * Math.abs(vehicles.mooringX[row] - x) <= kind.spotSpacing;
  return canStandAt(shore, kind, x) && shore.isClear(x, kind.radius) && !rowsOf(vehicles).some(occupies);
}

export interface VehicleCall {
  readonly player: Player;
  readonly kind: number;
  readonly x: Distance;
}

export function whyVehicleCannotBeCalled(fleet: VehicleContext, { player, kind, x }: VehicleCall) {
  if (!fleet.kinds[kind]) return 'no-such-vehicle';
  const row = findVehicle(fleet, player, kind);
  if (row !== NO_ROW && fleet.vehicles.isRidden[row] !== 0) return 'riding';
  if (row !== NO_ROW && isHungry(fleet, row)) return 'hungry';
  return isParkingSpotFree(fleet, fleet.kinds[kind], x) ? undefined : 'place-taken';
}

/** The first call creates the vehicle, with this id; a later one brings that same one over. */
export function callVehicle(fleet: VehicleContext, { player, kind, x }: VehicleCall, id: Id): void {
  const { vehicles, shore } = fleet;
  const entry = fleet.kinds[kind];
  let row = findVehicle(fleet, player, kind);
  if (row === NO_ROW) {
    const stores = entry.travels === 'land' && { stamina: entry.stamina, hay: entry.hay };
    row = addRow(vehicles, { id, player, kind, hp: entry.hitPoints, ...stores });
  }
  vehicles.x[row] = x;
  vehicles.y[row] =
    shore.groundAt(x) + (entry.travels === 'water' ? waterDepthAt(shore, x) - entry.draught : 0);
  vehicles.facing[row] = fleet.facingOf(player);
  parkVehicle(fleet, row);
  if (entry.travels === 'water') launchHull(fleet, row, entry);
  fleet.report({ kind: 'called', row });
}

export function keepVehicles(
  { vehicles, hulls }: Pick<VehicleContext, 'vehicles' | 'hulls'>,
  isKept: (row: number) => boolean,
): void {
  keepRows(vehicles, isKept);
  keepRows(hulls, (joint) => rowWithId(vehicles, hulls.boat[joint]) !== NO_ROW);
}
