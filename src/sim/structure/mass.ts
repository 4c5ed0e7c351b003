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
import type { Adjacency } from './topology-types';

/** What a joint weighs, and what it must weigh for the solver to stay stable. */
export interface JointMass {
  carried: Grams;
  needed: Grams;
}

/** Semi-implicit Euler diverges once Σ(k·h² + 2c·h) at a node nears twice its mass; 1.8 leaves a margin. */
const STABLE_TENTHS = 18;

function carriedAtEachEnd({ mass }: Material, restLength: Distance): Grams {
  return Math.trunc((mass * restLength) / (2 * METRE));
}

function neededAtEachEnd({ stiffness, damping }: Material): Grams {
  // Damping is stored as c/h, so both terms are a Stiffness times h².
  const perSubstepSquared = NEWTON_PER_METRE * SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND;
  return Math.trunc(((stiffness + 2 * damping) * KILOGRAM * 10) / (perSubstepSquared * STABLE_TENTHS));
}

/** Adds one end of a strut to a joint; a `sign` of -1 takes it away. */
export function addStrutToJointMass(
  joint: JointMass,
  material: Material,
  restLength: Distance,
  sign = 1,
): void {
  joint.carried += sign * carriedAtEachEnd(material, restLength);
  joint.needed += sign * neededAtEachEnd(material);
}

export function isJointMassStable(rules: Rules, { carried, needed }: JointMass): boolean {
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
    addStrutToJointMass(joint, rules.materials[struts.material[strut]], struts.restLength[strut]);
  }
  return joint;
}

/**
 * The mass that each node moves with, its share of any device included. Loading and building refuse an
 * unstable joint, but damage can still strip one of its heavy struts: it then keeps what stability needs.
 */
export function findJointMasses({ nodes, struts, devices }: World, rules: Rules): Float64Array {
  const { a, b, material, restLength } = struts;
  const carried = new Float64Array(nodes.load.subarray(0, nodes.count));
  const needed = new Float64Array(nodes.count);
  const addToEnds = (masses: Float64Array, strut: number, half: Grams) => {
    masses[a[strut]] += half;
    masses[b[strut]] += half;
  };
  const neededByMaterial = rules.materials.map(neededAtEachEnd);
  for (let strut = 0; strut < struts.count; strut++) {
    addToEnds(carried, strut, carriedAtEachEnd(rules.materials[material[strut]], restLength[strut]));
    addToEnds(needed, strut, neededByMaterial[material[strut]]);
  }
  for (let device = 0; device < devices.count; device++) {
    const half = Math.trunc(rules.devices[devices.kind[device]].mass / 2);
    if (devices.strut[device] >= 0) addToEnds(carried, devices.strut[device], half);
  }
  for (let node = 0; node < nodes.count; node++)
    carried[node] = Math.max(carried[node], needed[node], rules.physics.minimumMass);
  return carried;
}
