// One tick of every fort's motion. The arithmetic is in springs.ts.
import { clamp, scale, SUBSTEPS_PER_TICK, vectorLength, type Distance, type Fraction } from '../../fixed';
import { MAX_JOINT_SPEED, WORLD_EDGE, type Rules, type World } from '../model';
import {
  copyJointsToSolver,
  moveJoints,
  pullBuildGraceConstraints,
  pullSprings,
  SOLVER_JOINT_ARRAYS,
  SOLVER_SPRING_ARRAYS,
} from './springs';
import { topologyOf } from './topology';
import type { Topology } from './topology-types';

/** A joint that leaves the world is clamped to this coordinate, so it cannot wrap round before it is removed. */
const OUT_OF_WORLD: Distance = WORLD_EDGE + 1;

export function solveSprings(world: World, rules: Rules, drag: Fraction = rules.physics.airDrag): void {
  const topology = topologyOf(world, rules);
  const { batches, holds, freeJoints } = topology;
  loadSolver(world, topology);
  for (let substep = 0; substep < SUBSTEPS_PER_TICK; substep++) {
    for (let at = 0; at < batches.length; at++) pullSprings(batches[at]);
    pullBuildGraceConstraints(holds);
    moveJoints(freeJoints, rules.physics.gravity);
  }
  storeJoints(world, topology, drag);
  storeLengths(world, topology);
}

function loadSolver({ nodes, struts }: World, { inertias, springs }: Topology): void {
  copyJointsToSolver(nodes, 0, nodes.count);
  SOLVER_JOINT_ARRAYS.inertia.set(inertias);
  SOLVER_SPRING_ARRAYS.a.set(springs.a);
  SOLVER_SPRING_ARRAYS.b.set(springs.b);
  SOLVER_SPRING_ARRAYS.preload.set(springs.preload);
  const { rows } = springs;
  const { length } = struts;
  for (let spring = 0; spring < rows.length; spring++)
    SOLVER_SPRING_ARRAYS.length[spring] = length[rows[spring]];
}

/** Copies the joints back with drag, once a tick: spread over the substeps it would round to nothing at low speed. */
function storeJoints({ nodes }: World, { freeJoints }: Topology, drag: Fraction): void {
  const { x, y, vx, vy } = SOLVER_JOINT_ARRAYS;
  for (let at = 0; at < freeJoints.length; at++) {
    const joint = freeJoints[at];
    nodes.x[joint] = clamp(x[joint], -OUT_OF_WORLD, OUT_OF_WORLD);
    nodes.y[joint] = clamp(y[joint], -OUT_OF_WORLD, OUT_OF_WORLD);
    nodes.vx[joint] = clamp(vx[joint] - scale(vx[joint], drag), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
    nodes.vy[joint] = clamp(vy[joint] - scale(vy[joint], drag), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
  }
}

function storeLengths({ struts: { length } }: World, { springs: { rows }, holds }: Topology): void {
  const { x, y } = SOLVER_JOINT_ARRAYS;
  for (let spring = 0; spring < rows.length; spring++)
    length[rows[spring]] = SOLVER_SPRING_ARRAYS.length[spring];
  for (let at = 0; at < holds.length; at++) {
    const { row, a, b } = holds[at];
    length[row] = vectorLength(x[b] - x[a], y[b] - y[a]);
  }
}
