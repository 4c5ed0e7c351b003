// The vehicle rules know nothing of sappers, prices or pictures: they query `Surroundings`, and report events.
import type { Distance, Ticks } from '../../fixed';
import { NO_ROW, rowsWhere, type Player, type StateTables, type VehicleKind } from '../model';
import type { Surroundings } from './surroundings';

export type VehicleEvent = { readonly row: number } & (
  | { readonly kind: 'called' | 'mounted' | 'no-landing' | 'moved' | 'smashed' | 'swell' | 'hungry' | 'fed' }
  | { readonly kind: 'dismounted'; readonly x: Distance }
);

export type VehicleStateTables = Pick<StateTables, 'vehicles' | 'hulls'>;

/** All that the vehicle rules read and change, and where they report events. */
export interface VehicleSimContext extends VehicleStateTables {
  readonly kinds: readonly VehicleKind[];
  readonly env: Surroundings;
  readonly tick: Ticks;
  readonly riderRadius: Distance;
  /** The facing of a player's fort, which is that of a newly called vehicle. */
  facingOf(player: Player): number;
  report(event: VehicleEvent): void;
}

/** What a rider asks for. Steering is a choice of facing, and a direction of 0 is to stop. */
export interface RiderInput {
  readonly direction: number;
  readonly gallop: boolean;
}

export function vehicleKindOf({ kinds, vehicles }: VehicleSimContext, row: number): VehicleKind {
  return kinds[vehicles.kind[row]];
}

/** A player's own vehicle of a kind, or NO_ROW. */
export function findPlayerVehicleOfKind(tables: VehicleStateTables, player: Player, kind: number): number {
  return vehicleRowsOfPlayer(tables, player).find((row) => tables.vehicles.kind[row] === kind) ?? NO_ROW;
}

/** The rows of a player's vehicles. */
export function vehicleRowsOfPlayer({ vehicles }: VehicleStateTables, player: Player): number[] {
  return rowsWhere(vehicles, vehicles.player, player);
}

/** What a player's sapper is riding, or NO_ROW. */
export function vehicleRiddenBy({ vehicles }: VehicleStateTables, player: Player): number {
  for (let row = 0; row < vehicles.count; row++) {
    if (vehicles.player[row] === player && vehicles.isRidden[row] !== 0) return row;
  }
  return NO_ROW;
}

/** Frees the seat, and ties or moors the vehicle where it is. */
export function parkVehicle({ vehicles }: VehicleStateTables, row: number): void {
  vehicles.isRidden[row] = vehicles.speed[row] = vehicles.turnTicks[row] = 0;
  vehicles.mooringX[row] = vehicles.x[row];
}

/** Steered against its facing, a vehicle stops, goes backwards for a while, and then turns about. */
export function turnVehicleRound(context: VehicleSimContext, row: number, direction: number): void {
  const { facing, speed, turnTicks } = context.vehicles;
  turnTicks[row] = direction === -facing[row] && speed[row] <= 0 ? turnTicks[row] + 1 : 0;
  if (turnTicks[row] < vehicleKindOf(context, row).turnTicks) return;
  facing[row] = direction;
  speed[row] = Math.abs(speed[row]);
  turnTicks[row] = 0;
}

/** Ends a tick's travel. Speed is measured here, from the distance that was really covered. */
export function finishVehicleMove(context: VehicleSimContext, row: number, x: Distance, y: Distance): void {
  const { vehicles } = context;
  const hasMoved = x !== vehicles.x[row] || y !== vehicles.y[row];
  vehicles.speed[row] = (x - vehicles.x[row]) * vehicles.facing[row];
  vehicles.x[row] = x;
  vehicles.y[row] = y;
  if (hasMoved) context.report({ kind: 'moved', row });
}
