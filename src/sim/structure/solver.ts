// One tick of every fort's motion. The arithmetic is in springs.ts.
import { clamp, scale, SUBSTEPS_PER_TICK, vectorLength, type Distance, type Fraction } from '../../fixed';
import { MAX_JOINT_SPEED, WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import type { World } from '../state/world';
import { topologyOf } from './topology';
import type { Topology } from './topology-types';
import {
  SOLVER_JOINTS,
  loadJoints,
  moveJoints,
  pullRigidHolds,
  pullSprings,
  SOLVER_SPRINGS,
} from './springs';

/** A joint that has left the world is kept here, where it cannot wrap round, until the tick's end removes it. */
const OUT_OF_WORLD: Distance = WORLD_EDGE + 1;

export function solveSprings(world: World, rules: Rules, drag: Fraction = rules.physics.airDrag): void {
  const frame = topologyOf(world, rules);
  const { batches, holds, freeJoints } = frame;
  load(world, frame);
  for (let substep = 0; substep < SUBSTEPS_PER_TICK; substep++) {
    for (let at = 0; at < batches.length; at++) pullSprings(batches[at]);
    pullRigidHolds(holds);
    moveJoints(freeJoints, rules.physics.gravity);
  }
  storeJoints(world, frame, drag);
  storeLengths(world, frame);
}

function load({ nodes, struts }: World, { inertias, springs }: Topology): void {
  loadJoints(nodes, 0, nodes.count);
  SOLVER_JOINTS.inertia.set(inertias);
  SOLVER_SPRINGS.a.set(springs.a);
  SOLVER_SPRINGS.b.set(springs.b);
  SOLVER_SPRINGS.preload.set(springs.preload);
  const { rows } = springs;
  const { length } = struts;
  for (let spring = 0; spring < rows.length; spring++) SOLVER_SPRINGS.length[spring] = length[rows[spring]];
}

/** Drag acts once a tick: spread over the substeps it would round to nothing at low speed. */
function storeJoints({ nodes }: World, { freeJoints }: Topology, drag: Fraction): void {
  const { x, y, vx, vy } = SOLVER_JOINTS;
  for (let at = 0; at < freeJoints.length; at++) {
    const node = freeJoints[at];
    nodes.x[node] = clamp(x[node], -OUT_OF_WORLD, OUT_OF_WORLD);
    nodes.y[node] = clamp(y[node], -OUT_OF_WORLD, OUT_OF_WORLD);
    nodes.vx[node] = clamp(vx[node] - scale(vx[node], drag), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
    nodes.vy[node] = clamp(vy[node] - scale(vy[node], drag), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
  }
}

function storeLengths({ struts: { length } }: World, { springs: { rows }, holds }: Topology): void {
  const { x, y } = SOLVER_JOINTS;
  for (let spring = 0; spring < rows.length; spring++) length[rows[spring]] = SOLVER_SPRINGS.length[spring];
  for (let at = 0; at < holds.length; at++) {
    const { row, a, b } = holds[at];
    length[row] = vectorLength(x[b] - x[a], y[b] - y[a]);
  }
}
