import { KILOGRAM, METRE, type Distance, type Grams } from '../../fixed';
import type { Material, Rules, World } from '../model';
import { STIFFNESS_PER_KILOGRAM } from './springs';
import type { Adjacency } from './topology-types';

/** What a joint weighs, and what it must weigh for the solver to stay stable. */
interface JointMass {
  carried: Grams;
  needed: Grams;
}

/** Semi-implicit Euler diverges once Σ(k·h² + 2c·h) at a joint nears twice its mass; 1.8 leaves a margin. */
const STABLE_TENTHS = 18;

function carriedAtEachEnd({ mass }: Material, restLength: Distance): Grams {
  return Math.trunc((mass * restLength) / (2 * METRE));
}

function neededAtEachEnd({ stiffness, damping }: Material): Grams {
  // Damping is stored as c/h, so both terms are a Stiffness times h².

  return Math.trunc(((stiffness + 2 * damping) * KILOGRAM * 10) / (STIFFNESS_PER_KILOGRAM * STABLE_TENTHS));
}

/** Adds one end of a strut to a joint; a `sign` of -1 takes it away. */
export function addStrutToJointMass(
  mass: JointMass,
  material: Material,
  restLength: Distance,
  sign = 1,
): void {
  mass.carried += sign * carriedAtEachEnd(material, restLength);
  mass.needed += sign * neededAtEachEnd(material);
}

export function isJointMassStable(rules: Rules, { carried, needed }: JointMass): boolean {
  return needed <= Math.max(carried, rules.physics.minimumMass);
}

/** A joint's mass: half of each of its struts, and its own load. */
export function weighJoint(
  { nodes, struts }: World,
  rules: Rules,
  adjacency: Adjacency,
  joint: number,
): JointMass {
  const mass = { carried: nodes.load[joint], needed: 0 };
  for (let at = adjacency.start[joint]; at < adjacency.start[joint + 1]; at++) {
    const strut = adjacency.struts[at];
    addStrutToJointMass(mass, rules.materials[struts.material[strut]], struts.restLength[strut]);
  }
  return mass;
}

/**
 * The mass that each joint moves with, its share of any device included. Loading and building refuse an unstable
 * joint, but damage can still strip a joint of its heavy struts: it then keeps the mass that stability needs.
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
  for (let joint = 0; joint < nodes.count; joint++)
    carried[joint] = Math.max(carried[joint], needed[joint], rules.physics.minimumMass);
  return carried;
}
