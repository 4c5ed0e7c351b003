// Point masses on damped springs, by semi-implicit Euler. Every value is an integer, every product is
// exact, and every quotient is truncated; tests/sim/bigint-twin.ts does the same sums on BigInt.
//
// The arrays here are working memory, not state: a caller fills them, runs its substeps and reads them back,
// all in one call. They are constants of the module so that engines compile their addresses into the loops.
import { KILOGRAM, NEWTON_PER_METRE, SUBSTEPS_PER_SECOND, VELOCITY_PER_DISTANCE } from '../../fixed';
import type { Distance, Grams, Stiffness, Velocity } from '../../fixed';
import { PER_FORT_LIMITS } from '../limits';
import { TEAM_NAMES } from '../owners';
import type { Material } from '../rules';

const newJointArray = () => new Float64Array(TEAM_NAMES.length * PER_FORT_LIMITS.nodes);
const x = newJointArray();
const y = newJointArray();
const vx = newJointArray();
const vy = newJointArray();
/** The force on each joint, in 2^-24 N, summed over this substep. */
const forceX = newJointArray();
const forceY = newJointArray();
/** The force that adds one unit of Velocity in one substep. */
const inertia = newJointArray();
export const SOLVER_JOINT_ARRAYS = { x, y, vx, vy, forceX, forceY, inertia };

const MAX_SPRINGS = TEAM_NAMES.length * PER_FORT_LIMITS.struts;
const jointA = new Uint16Array(MAX_SPRINGS);
const jointB = new Uint16Array(MAX_SPRINGS);
/** Each spring's stiffness × its rest length. */
const preload = new Float64Array(MAX_SPRINGS);
/** Each spring's length after the last substep. */
const length = new Float64Array(MAX_SPRINGS);
const tensionPerLength = new Float64Array(MAX_SPRINGS);
export const SOLVER_SPRING_ARRAYS = { a: jointA, b: jointB, preload, length };

/** A `slackBelow` under any real compression. Coincident joints give -Infinity, and so exert nothing. */
const NEVER_SLACK = -Number.MAX_SAFE_INTEGER;

/** The springs from `from` up to `to`, which are of one material. */
export class SpringBatch {
  // These start as NaN so that engines store them as doubles, and need not convert them for each spring.
  /** Stiffness + damping: k + c. */
  readonly gain: Stiffness = NaN;
  readonly damping: Stiffness = NaN;
  /** A spring exerts nothing while its tension per length is below this. */
  readonly slackBelow: Stiffness = NaN;

  constructor(
    { stiffness, damping, tensionOnly }: Pick<Material, 'stiffness' | 'damping' | 'tensionOnly'>,
    readonly from: number,
    readonly to: number,
  ) {
    this.gain = stiffness + damping;
    this.damping = damping;
    this.slackBelow = tensionOnly ? 0 : NEVER_SLACK;
  }
}

/** Two joints that a strut in its build grace holds at the offset that it was built with. */
export interface BuildGraceConstraint {
  readonly a: number;
  readonly b: number;
  readonly stiffness: Stiffness;
  readonly damping: Stiffness;
  readonly builtX: Distance;
  readonly builtY: Distance;
}

/** A local copy lets the compiler turn the division into an exact multiplication. */
const DISTANCE_PER_VELOCITY = 1 / VELOCITY_PER_DISTANCE;

/** One kilogram over a substep squared, as a Stiffness. */
export const STIFFNESS_PER_KILOGRAM = NEWTON_PER_METRE * SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND;

/** The force that gives a mass one unit of Velocity in a substep: Δv = F·h²/m, with F in Stiffness × Distance. */
export function solverInertiaOfMass(mass: Grams): number {
  return Math.trunc((mass * STIFFNESS_PER_KILOGRAM) / (KILOGRAM * VELOCITY_PER_DISTANCE));
}

/**
 * With L the length now and L' a substep ago, the tension is k(L - rest) + c(L - L'). Divided by L, so that
 * multiplying by (dx, dy) gives the force with no unit vector to round, it is
 *
 *   (k + c) - (k·rest + c·L') / L
 *
 * It takes two passes, because in the first no spring waits for another, so their roots and quotients overlap.
 */
export function pullSprings({ from, to, gain, damping, slackBelow }: SpringBatch): void {
  for (let spring = from; spring < to; spring++) {
    const a = jointA[spring];
    const b = jointB[spring];
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const now = Math.trunc(Math.sqrt(dx * dx + dy * dy));
    tensionPerLength[spring] = gain - Math.trunc((preload[spring] + damping * length[spring]) / now);
    length[spring] = now;
  }
  for (let spring = from; spring < to; spring++) {
    const perLength = tensionPerLength[spring];
    if (perLength < slackBelow) continue;
    const a = jointA[spring];
    const b = jointB[spring];
    const pullX = perLength * (x[b] - x[a]);
    const pullY = perLength * (y[b] - y[a]);
    forceX[a] += pullX;
    forceY[a] += pullY;
    forceX[b] -= pullX;
    forceY[b] -= pullY;
  }
}

/** Adds the force of each hold: F = k(d - built) + c·Δv. Pinning the joint instead would hang forts from the sky. */
export function pullBuildGraceConstraints(holds: readonly BuildGraceConstraint[]): void {
  for (let at = 0; at < holds.length; at++) {
    const { a, b, stiffness, damping, builtX, builtY } = holds[at];
    const pullX =
      stiffness * (x[b] - x[a] - builtX) + damping * Math.trunc((vx[b] - vx[a]) * DISTANCE_PER_VELOCITY);
    const pullY =
      stiffness * (y[b] - y[a] - builtY) + damping * Math.trunc((vy[b] - vy[a]) * DISTANCE_PER_VELOCITY);
    forceX[a] += pullX;
    forceY[a] += pullY;
    forceX[b] -= pullX;
    forceY[b] -= pullY;
  }
}

/** Moves those joints by one substep under their forces and gravity, and clears the forces. */
export function moveJoints(joints: readonly number[], gravity: Velocity): void {
  for (let at = 0; at < joints.length; at++) {
    const joint = joints[at];
    const newVx = vx[joint] + Math.trunc(forceX[joint] / inertia[joint]);
    const newVy = vy[joint] + Math.trunc(forceY[joint] / inertia[joint]) - gravity;
    vx[joint] = newVx;
    vy[joint] = newVy;
    x[joint] += Math.trunc(newVx * DISTANCE_PER_VELOCITY);
    y[joint] += Math.trunc(newVy * DISTANCE_PER_VELOCITY);
    forceX[joint] = 0;
    forceY[joint] = 0;
  }
}

/** Copies `count` rows of a table, from `first` on, into the solver's joints from 0 on, with no force on them. */
export function copyJointsToSolver(
  table: Record<'x' | 'y' | 'vx' | 'vy', Int32Array>,
  first: number,
  count: number,
): void {
  const { x: rowX, y: rowY, vx: rowVx, vy: rowVy } = table;
  for (let joint = 0; joint < count; joint++) {
    x[joint] = rowX[first + joint];
    y[joint] = rowY[first + joint];
    vx[joint] = rowVx[first + joint];
    vy[joint] = rowVy[first + joint];
    forceX[joint] = 0;
    forceY[joint] = 0;
  }
}
