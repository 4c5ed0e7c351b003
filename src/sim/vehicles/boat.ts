import { scale, type Distance } from '../../fixed';
import type { Boat, Newtons } from '../field/rules';
import { finishVehicleMove, turnVehicleRound, type VehicleContext, type RiderInput } from './context';
import { floatHull, halfKeelLengthOf, stopHullAt, keelCentreOf } from './hull';
import { waterDepthAt, type Surroundings } from './surroundings';

/** Whether the end of the keel in that direction touches the bottom. */
export function isAground(shore: Surroundings, boat: Boat, x: Distance, direction: number): boolean {
  return waterDepthAt(shore, x + direction * halfKeelLengthOf(boat)) < boat.draught;
}

export function moveBoat(fleet: VehicleContext, row: number, boat: Boat, { direction }: RiderInput): void {
  const { vehicles, shore } = fleet;
  const isRowed = vehicles.isRidden[row] !== 0;
  const from = vehicles.x[row];
  floatHull(fleet, row, boat, isRowed ? pushOn(fleet, row, boat, direction) : 0);

  const to = keelCentreOf(fleet, row);
  let x = vehicles.mooringX[row];
  if (isRowed)
    x = isAground(shore, boat, to.x, Math.sign(to.x - from)) ? from : shore.furthest(from, to.x, boat.radius);
  if (x !== to.x) stopHullAt(fleet, row, x);
  finishVehicleMove(fleet, row, x, to.y);
  turnVehicleRound(fleet, row, isRowed ? direction : 0);
}

/** Oars and wind, less whatever of them would carry it out into the swell. */
function pushOn(fleet: VehicleContext, row: number, boat: Boat, direction: number): Newtons {
  const { vehicles, shore, tick } = fleet;
  const seaward = shore.swellAt(vehicles.x[row]);
  if (seaward !== 0 && direction === seaward && tick >= vehicles.nextSwellTick[row]) {
    vehicles.nextSwellTick[row] = tick + boat.swellTicks;
    fleet.report({ kind: 'swell', row });
  }
  const unlessSeaward = (force: Newtons) => (force * seaward > 0 ? 0 : force);
  return (
    unlessSeaward(direction * boat.rowingForce) +
    unlessSeaward(scale(boat.windForce, shore.windAt(vehicles.x[row])))
  );
}
