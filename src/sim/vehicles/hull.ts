// A boat's hull: five joints and seven struts, moved by the solver that moves the forts.
//
//   2 ----- 4 ----- 3
//     \   /   \   /
//       0 ----- 1      the keel, which the water holds up
import { clamp, METRE_PER_SECOND, midpoint, ONE, fractionOf, SUBSTEPS_PER_TICK } from '../../fixed';
import { vectorLength, VELOCITY_PER_DISTANCE, type Distance, type Point, type Segment } from '../../fixed';
import type { Boat, Newtons } from '../field/rules';
import { JOINTS_IN_A_HULL } from '../state/field-layout';
import { addRow, keepRows, rowWhere } from '../state/rows';
import {
  SpringBatch,
  inertiaOf,
  SOLVER_JOINTS,
  loadJoints,
  moveJoints,
  pullSprings,
  SOLVER_SPRINGS,
} from '../structure/springs';
import type { VehicleContext } from './context';

type Hulls = Pick<VehicleContext, 'vehicles' | 'hulls'>;

/** The outline first, from the keel round, and then the two ribs. */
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

export function halfKeelLengthOf({ radius }: Boat): Distance {
  return Math.trunc((radius * 3) / 5);
}

/** Each joint, from the middle of the keel. */
function shapeOf(boat: Boat): Point[] {
  const [keel, { radius, height }] = [halfKeelLengthOf(boat), boat];
  return [
    { x: -keel, y: 0 },
    { x: keel, y: 0 },
    { x: -radius, y: height },
    { x: radius, y: height },
    { x: 0, y: height },
  ];
}

function firstJointOf({ vehicles, hulls }: Hulls, row: number): number {
  return rowWhere(hulls, hulls.boat, vehicles.id[row]);
}

/** A boat's struts where they are now: five of outline, starting with the keel, and two ribs. */
export function hullSegmentsOf(fleet: Hulls, row: number): Segment[] {
  const { x, y } = fleet.hulls;
  const first = firstJointOf(fleet, row);
  return STRUTS.map(([a, b]) => ({ ax: x[first + a], ay: y[first + a], bx: x[first + b], by: y[first + b] }));
}

export function keelCentreOf(fleet: Hulls, row: number): Point {
  return midpoint(hullSegmentsOf(fleet, row)[0]);
}

/** Sets the hull down at rest where its vehicle is, in place of any that it had. */
export function launchHull({ vehicles, hulls }: Hulls, row: number, boat: Boat): void {
  const id = vehicles.id[row];
  keepRows(hulls, (joint) => hulls.boat[joint] !== id);
  for (const { x, y } of shapeOf(boat)) {
    addRow(hulls, {
      boat: id,
      x: vehicles.x[row] + vehicles.facing[row] * x,
      y: vehicles.y[row] + y,
    });
  }
}

/** Puts the middle of the keel at `x`, and takes the way off the boat. */
export function stopHullAt(fleet: Hulls, row: number, x: Distance): void {
  const { hulls } = fleet;
  const first = firstJointOf(fleet, row);
  const shift = x - keelCentreOf(fleet, row).x;
  for (let joint = first; joint < first + JOINTS_IN_A_HULL; joint++) {
    hulls.x[joint] += shift;
    hulls.vx[joint] = 0;
  }
}

/** One tick afloat, pushed along the keel towards +x. */
export function floatHull(fleet: VehicleContext, row: number, boat: Boat, push: Newtons): void {
  const { hulls, shore } = fleet;
  const first = firstJointOf(fleet, row);
  const inertia = inertiaOf(Math.trunc(boat.mass / JOINTS_IN_A_HULL));
  loadJoints(hulls, first, JOINTS_IN_A_HULL);
  SOLVER_JOINTS.inertia.fill(inertia, 0, JOINTS_IN_A_HULL);
  const springs = loadSprings(boat);

  const { x, y, vx, vy, forceX, forceY } = SOLVER_JOINTS;
  const halfWeight = Math.trunc((JOINTS_IN_A_HULL * inertia * shore.gravity) / 2 / ONE);
  const dragOn = (velocity: number) =>
    Math.trunc((fractionOf(velocity, METRE_PER_SECOND) * boat.waterDrag * (NEWTON / ONE)) / JOINTS_IN_A_HULL);
  for (let substep = 0; substep < SUBSTEPS_PER_TICK; substep++) {
    for (const joint of EVERY_JOINT) {
      forceX[joint] -= dragOn(vx[joint]);
      forceY[joint] -= dragOn(vy[joint]);
    }
    for (const joint of KEEL) {
      // At its draught it displaces its own weight.
      const depth = clamp((shore.waterLevel ?? y[joint]) - y[joint], 0, 2 * boat.draught);
      forceY[joint] += halfWeight * fractionOf(depth, boat.draught);
      forceX[joint] += push * (NEWTON / 2);
    }
    pullSprings(springs);
    moveJoints(EVERY_JOINT, shore.gravity);
  }
  for (const joint of EVERY_JOINT) {
    hulls.x[first + joint] = x[joint];
    hulls.y[first + joint] = y[joint];
    hulls.vx[first + joint] = vx[joint];
    hulls.vy[first + joint] = vy[joint];
  }
}

function loadSprings(boat: Boat): SpringBatch {
  const shape = shapeOf(boat);
  STRUTS.forEach(([a, b], spring) => {
    SOLVER_SPRINGS.a[spring] = a;
    SOLVER_SPRINGS.b[spring] = b;
    SOLVER_SPRINGS.preload[spring] =
      boat.stiffness * vectorLength(shape[b].x - shape[a].x, shape[b].y - shape[a].y);
    SOLVER_SPRINGS.length[spring] = lengthASubstepAgo(a, b);
  });
  return new SpringBatch(
    { stiffness: boat.stiffness, damping: boat.damping, tensionOnly: false },
    0,
    STRUTS.length,
  );
}

/** Damping acts on the change from this, which the velocities give back without its being stored. */
function lengthASubstepAgo(a: number, b: number): Distance {
  const { x, y, vx, vy } = SOLVER_JOINTS;
  const before = (place: Distance, velocity: number) => place - Math.trunc(velocity / VELOCITY_PER_DISTANCE);
  return vectorLength(before(x[b], vx[b]) - before(x[a], vx[a]), before(y[b], vy[b]) - before(y[a], vy[a]));
}
