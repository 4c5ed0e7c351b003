import {
  clamp,
  fractionOf,
  METRE_PER_SECOND,
  midpoint,
  ONE,
  scale,
  SUBSTEPS_PER_TICK,
  vectorLength,
  VELOCITY_PER_DISTANCE,
} from '../../fixed';
import type { Distance, Point, Segment } from '../../fixed';
import { addRow, retainRows, rowWhere, type BoatKind, type Newtons } from '../model';
import { JOINTS_IN_A_HULL } from '../state/field-layout';
import {
  solverInertiaOfMass,
  copyJointsToSolver,
  moveJoints,
  pullSprings,
  SOLVER_JOINT_ARRAYS,
  SOLVER_SPRING_ARRAYS,
  SpringBatch,
} from '../structure/springs';
import { finishVehicleMove, turnVehicleRound } from './context';
import type { RiderInput, VehicleSimContext, VehicleStateTables } from './context';
import { waterDepthAt, type Surroundings } from './surroundings';

// A boat's hull: five joints and seven struts, moved by the solver that moves the forts.
//
//   2 ----- 4 ----- 3
//     \   /   \   /
//       0 ----- 1      the keel, which the water holds up

/** The hull's struts as pairs of joints: the outline, from the keel round, and then the two ribs. */
const STRUTS = [
  [0, 1],
  [1, 3],
  [3, 4],
  [4, 2],
  [2, 0],
  [0, 4],
  [1, 4],
] as const;

const KEEL = STRUTS[0];
const EVERY_JOINT = [...Array(JOINTS_IN_A_HULL).keys()];

/** The solver's force is in 2^-24 N. */
const NEWTON = 1 << 24;

export function halfKeelLengthOf({ radius }: BoatKind): Distance {
  return Math.trunc((radius * 3) / 5);
}

/** The position of each joint of a hull at rest, from the middle of the keel. */
function shapeOf(boat: BoatKind): Point[] {
  const [keel, { radius, height }] = [halfKeelLengthOf(boat), boat];
  return [
    { x: -keel, y: 0 },
    { x: keel, y: 0 },
    { x: -radius, y: height },
    { x: radius, y: height },
    { x: 0, y: height },
  ];
}

function firstJointOf({ vehicles, hulls }: VehicleStateTables, row: number): number {
  return rowWhere(hulls, hulls.boat, vehicles.id[row]);
}

/** A boat's struts where they are now: five of outline, starting with the keel, and two ribs. */
export function boatHullSegments(context: VehicleStateTables, row: number): Segment[] {
  const { x, y } = context.hulls;
  const first = firstJointOf(context, row);
  return STRUTS.map(([a, b]) => ({ ax: x[first + a], ay: y[first + a], bx: x[first + b], by: y[first + b] }));
}

function keelCentreOf(context: VehicleStateTables, row: number): Point {
  return midpoint(boatHullSegments(context, row)[0]);
}

/** Sets the hull down at rest where its vehicle is, in place of any that it had. */
export function resetBoatHull({ vehicles, hulls }: VehicleStateTables, row: number, boat: BoatKind): void {
  const id = vehicles.id[row];
  retainRows(hulls, (joint) => hulls.boat[joint] !== id);
  for (const { x, y } of shapeOf(boat)) {
    addRow(hulls, { boat: id, x: vehicles.x[row] + vehicles.facing[row] * x, y: vehicles.y[row] + y });
  }
}

/** Puts the middle of the keel at `x`, and stops the hull's horizontal motion. */
function stopHullAt(context: VehicleStateTables, row: number, x: Distance) {
  const { hulls } = context;
  const first = firstJointOf(context, row);
  const shift = x - keelCentreOf(context, row).x;
  for (let joint = first; joint < first + JOINTS_IN_A_HULL; joint++) {
    hulls.x[joint] += shift;
    hulls.vx[joint] = 0;
  }
}

/** One tick of a floating hull, with `push` acting along the keel towards +x. */
function floatHull(context: VehicleSimContext, row: number, boat: BoatKind, push: Newtons) {
  const { hulls, env } = context;
  const first = firstJointOf(context, row);
  const inertia = solverInertiaOfMass(Math.trunc(boat.mass / JOINTS_IN_A_HULL));
  copyJointsToSolver(hulls, first, JOINTS_IN_A_HULL);
  SOLVER_JOINT_ARRAYS.inertia.fill(inertia, 0, JOINTS_IN_A_HULL);
  const springs = loadSprings(boat);

  const { x, y, vx, vy, forceX, forceY } = SOLVER_JOINT_ARRAYS;
  const halfWeight = Math.trunc((JOINTS_IN_A_HULL * inertia * env.gravity) / 2 / ONE);
  const dragOn = (velocity: number) =>
    Math.trunc((fractionOf(velocity, METRE_PER_SECOND) * boat.waterDrag * (NEWTON / ONE)) / JOINTS_IN_A_HULL);
  for (let substep = 0; substep < SUBSTEPS_PER_TICK; substep++) {
    for (const joint of EVERY_JOINT) {
      forceX[joint] -= dragOn(vx[joint]);
      forceY[joint] -= dragOn(vy[joint]);
    }
    for (const joint of KEEL) {
      // Buoyancy: at its draught the boat displaces its own weight.
      const depth = clamp((env.waterLevel ?? y[joint]) - y[joint], 0, 2 * boat.draught);
      forceY[joint] += halfWeight * fractionOf(depth, boat.draught);
      forceX[joint] += push * (NEWTON / 2);
    }
    pullSprings(springs);
    moveJoints(EVERY_JOINT, env.gravity);
  }
  for (const joint of EVERY_JOINT) {
    hulls.x[first + joint] = x[joint];
    hulls.y[first + joint] = y[joint];
    hulls.vx[first + joint] = vx[joint];
    hulls.vy[first + joint] = vy[joint];
  }
}

function loadSprings(boat: BoatKind): SpringBatch {
  const shape = shapeOf(boat);
  STRUTS.forEach(([a, b], spring) => {
    SOLVER_SPRING_ARRAYS.a[spring] = a;
    SOLVER_SPRING_ARRAYS.b[spring] = b;
    SOLVER_SPRING_ARRAYS.preload[spring] =
      boat.stiffness * vectorLength(shape[b].x - shape[a].x, shape[b].y - shape[a].y);
    SOLVER_SPRING_ARRAYS.length[spring] = lengthASubstepAgo(a, b);
  });
  const { stiffness, damping } = boat;
  return new SpringBatch({ stiffness, damping, tensionOnly: false }, 0, STRUTS.length);
}

/** A strut's length one substep ago, for damping. It is worked out from the velocities, so it need not be stored. */
function lengthASubstepAgo(a: number, b: number): Distance {
  const { x, y, vx, vy } = SOLVER_JOINT_ARRAYS;
  const before = (place: Distance, velocity: number) => place - Math.trunc(velocity / VELOCITY_PER_DISTANCE);
  return vectorLength(before(x[b], vx[b]) - before(x[a], vx[a]), before(y[b], vy[b]) - before(y[a], vy[a]));
}

/** Whether the end of the keel in that direction touches the bottom. */
export function isBoatAground(env: Surroundings, boat: BoatKind, x: Distance, direction: number): boolean {
  return waterDepthAt(env, x + direction * halfKeelLengthOf(boat)) < boat.draught;
}

export function moveBoat(
  context: VehicleSimContext,
  row: number,
  boat: BoatKind,
  { direction }: RiderInput,
): void {
  const { vehicles, env } = context;
  const isRowed = vehicles.isRidden[row] !== 0;
  const from = vehicles.x[row];
  floatHull(context, row, boat, isRowed ? forceOnBoat(context, row, boat, direction) : 0);

  const to = keelCentreOf(context, row);
  let x = vehicles.mooringX[row];
  if (isRowed)
    x = isBoatAground(env, boat, to.x, Math.sign(to.x - from)) ? from : env.furthest(from, to.x, boat.radius);
  if (x !== to.x) stopHullAt(context, row, x);
  finishVehicleMove(context, row, x, to.y);
  turnVehicleRound(context, row, isRowed ? direction : 0);
}

/** The force of the oars and the wind, leaving out whichever would carry the boat out into the swell. */
function forceOnBoat(context: VehicleSimContext, row: number, boat: BoatKind, direction: number): Newtons {
  const { vehicles, env, tick } = context;
  const seaward = env.swellAt(vehicles.x[row]);
  if (seaward !== 0 && direction === seaward && tick >= vehicles.nextSwellTick[row]) {
    vehicles.nextSwellTick[row] = tick + boat.swellTicks;
    context.report({ kind: 'swell', row });
  }
  const unlessSeaward = (force: Newtons) => (force * seaward > 0 ? 0 : force);
  return (
    unlessSeaward(direction * boat.rowingForce) +
    unlessSeaward(scale(boat.windForce, env.windAt(vehicles.x[row])))
  );
}
