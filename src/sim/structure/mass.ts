import {
  KILOGRAM,
  METRE,
  NEWTON_PER_METRE,
  SUBSTEPS_PER_SECOND,
  type Distance,
  type Grams,
} from '../../fixed';
import type { Material, Rules } from '../rules';
import type { World } from '../state/world';
import type { Adjacency } from './frame-types';

/** What a joint weighs, and what it must weigh for the solver to stay stable. */
export interface JointMass {
  carried: Grams;
  needed: Grams;
}

/** Semi-implicit Euler diverges once Σ(k·h² + 2c·h) at a node nears twice its mass; 1.8 leaves a margin. */
const STABLE_TENTHS = 18;

/** Adds one end of a strut to a joint; a `sign` of -1 takes it away. */
export function addStrutEnd(joint: JointMass, material: Material, restLength: Distance, sign = 1): void {
  joint.carried += sign * Math.trunc((material.mass * restLength) / (2 * METRE));
  // Damping is stored as c/h, so both terms are a Stiffness times h².
  const perSubstepSquared = NEWTON_PER_METRE * SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND;
  const pull = (material.stiffness + 2 * material.damping) * KILOGRAM * 10;
  joint.needed += sign * Math.trunc(pull / (perSubstepSquared * STABLE_TENTHS));
}

export function isStable(rules: Rules, { carried, needed }: JointMass): boolean {
  return needed <= Math.max(carried, rules.physics.minimumMass);
}

/** A node carries half of each of its struts, and its own load. */
export function weighJoint(
  { nodes, struts }: World,
  rules: Rules,
  adjacency: Adjacency,
  node: number,
): JointMass {
  const joint = { carried: nodes.load[node], needed: 0 };
  for (let at = adjacency.start[node]; at < adjacency.start[node + 1]; at++) {
    const strut = adjacency.struts[at];
    addStrutEnd(joint, rules.materials[struts.material[strut]], struts.restLength[strut]);
  }
  return joint;
}

/**
 * The mass that each node moves with, its share of any device included. Loading and building refuse an
 * unstable joint, but damage can still strip one of its heavy struts: it then keeps what stability needs.
 */
export function findMasses(world: World, rules: Rules, adjacency: Adjacency): Grams[] {
  const { nodes, struts, devices } = world;
  const joints: JointMass[] = [];
  for (let node = 0; node < nodes.count; node++) joints.push(weighJoint(world, rules, adjacency, node));
  for (let device = 0; device < devices.count; device++) {
    const strut = devices.strut[device];
    if (strut < 0) continue;
    const half = Math.trunc(rules.devices[devices.kind[device]].mass / 2);
    joints[struts.a[strut]].carried += half;
    joints[struts.b[strut]].carried += half;
  }
  return joints.map(({ carried, needed }) => Math.max(carried, needed, rules.physics.minimumMass));
}
