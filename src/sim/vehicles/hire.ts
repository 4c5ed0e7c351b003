// Bays at a trough and berths at a pier are both spots, to which a vehicle is called.
import { METRE, type Distance } from '../../fixed';
import { addRow, retainRows, NO_ROW, rowsOf, rowWithId } from '../model';
import type { Id, Player, VehicleKind } from '../model';
import { isBoatAground, resetBoatHull } from './boat';
import { findPlayerVehicleOfKind, parkVehicle } from './context';
import type { VehicleSimContext, VehicleStateTables } from './context';
import { isHorseHungry } from './horse';
import { findNearestXWhere, waterDepthAt, type Surroundings } from './surroundings';

/** The furthest that a pier's first berth may be from its foot. */
const MAX_PIER_LENGTH: Distance = 30 * METRE;

function canStandAt(env: Surroundings, kind: VehicleKind, x: Distance) {
  if (kind.travels === 'land') return waterDepthAt(env, x) === 0;
  return !isBoatAground(env, kind, x, -1) && !isBoatAground(env, kind, x, 1);
}

/** The x of each spot: bays either side of a trough, or berths out from the nearest water (on a tie, in `direction`). */
export function parkingSpotsAt(
  env: Surroundings,
  kind: VehicleKind,
  station: Distance,
  direction: number,
): Distance[] {
  const places = rowsOf({ count: kind.spots });
  if (kind.travels === 'land')
    return places.map(
      (at) => station + direction * Math.trunc(((kind.spots - 1 - 2 * at) * kind.spotSpacing) / 2),
    );
  const first = findNearestXWhere({ from: station, direction, range: MAX_PIER_LENGTH }, (x) =>
    canStandAt(env, kind, x),
  );
  if (first === undefined) return [];
  const seaward = Math.sign(first - station) || direction;
  return places.map((at) => first + seaward * at * kind.spotSpacing);
}

export function isParkingSpotFree(
  { vehicles, env }: VehicleSimContext,
  kind: VehicleKind,
  x: Distance,
): boolean {
  const occupies = (row: number) =>
    vehicles.isRidden[row] === 0 && 2 * Math.abs(vehicles.mooringX[row] - x) <= kind.spotSpacing;
  return canStandAt(env, kind, x) && env.isClear(x, kind.radius) && !rowsOf(vehicles).some(occupies);
}

interface VehicleCall {
  readonly player: Player;
  readonly kind: number;
  readonly x: Distance;
}

export function whyVehicleCannotBeCalled(context: VehicleSimContext, { player, kind, x }: VehicleCall) {
  if (!context.kinds[kind]) return 'no-such-vehicle';
  const row = findPlayerVehicleOfKind(context, player, kind);
  if (row !== NO_ROW && context.vehicles.isRidden[row] !== 0) return 'riding';
  if (row !== NO_ROW && isHorseHungry(context, row)) return 'hungry';
  return isParkingSpotFree(context, context.kinds[kind], x) ? undefined : 'place-taken';
}

/** Puts a player's vehicle at x. The first call creates the vehicle, with this id; a later one moves that same one. */
export function callVehicle(context: VehicleSimContext, { player, kind, x }: VehicleCall, id: Id): void {
  const { vehicles, env } = context;
  const entry = context.kinds[kind];
  let row = findPlayerVehicleOfKind(context, player, kind);
  if (row === NO_ROW) {
    const stores = entry.travels === 'land' && { stamina: entry.stamina, hay: entry.hay };
    row = addRow(vehicles, { id, player, kind, hp: entry.hitPoints, ...stores });
  }
  vehicles.x[row] = x;
  vehicles.y[row] = env.groundAt(x) + (entry.travels === 'water' ? waterDepthAt(env, x) - entry.draught : 0);
  vehicles.facing[row] = context.facingOf(player);
  parkVehicle(context, row);
  if (entry.travels === 'water') resetBoatHull(context, row, entry);
  context.report({ kind: 'called', row });
}

export function retainVehicles(
  { vehicles, hulls }: VehicleStateTables,
  isKept: (row: number) => boolean,
): void {
  retainRows(vehicles, isKept);
  retainRows(hulls, (joint) => rowWithId(vehicles, hulls.boat[joint]) !== NO_ROW);
}
