import { HALF_TURN, scale } from '../../fixed';
import { MAX_STRUT_LENGTH, type Rules, type World } from '../model';
import { findAdjacency, findBracedStruts, findDevicesOnStruts, findSupportedJoints } from './graph';
import { findJointMasses } from './mass';
import { solverInertiaOfMass, SpringBatch } from './springs';
import type { Topology } from './topology-types';

/** The world's current topology, rebuilt if the structure has changed since the last call. */
export function topologyOf(world: World, rules: Rules): Topology {
  if (world.topology?.structureStamp !== world.structureStamp) world.topology = buildTopology(world, rules);
  return world.topology;
}

function buildTopology(world: World, rules: Rules): Topology {
  const { nodes } = world;
  const adjacency = findAdjacency(world);
  const masses = findJointMasses(world, rules);
  const inertias = new Float64Array(nodes.count);
  const freeJoints: number[] = [];
  for (let joint = 0; joint < nodes.count; joint++) {
    inertias[joint] = solverInertiaOfMass(masses[joint]);
    if (nodes.foundation[joint] === 0) freeJoints.push(joint);
  }
  const isBraced = findBracedStruts(world, rules, adjacency);
  const sorted = sortStruts(world, rules, isBraced);
  const { shortest, longest, powered, doors, unbraced, holds, springsByMaterial } = sorted;
  const { springs, batches } = packSprings(world, rules, springsByMaterial);
  return {
    structureStamp: world.structureStamp,
    adjacency,
    isSupported: findSupportedJoints(world, adjacency),
    masses,
    unbraced,
    strutDevices: findDevicesOnStruts(world),
    powered,
    doors,
    shortest,
    longest,
    inertias,
    freeJoints,
    springs,
    batches,
    holds,
  };
}

/** A strut is a spring, unless its build grace holds it, or it lies between two foundations. */
function sortStruts({ nodes, struts, tick }: World, { materials }: Rules, isBraced: Uint8Array) {
  const { foundation } = nodes;
  const { a, b, material, restLength, graceEndTick, builtX, builtY, count } = struts;
  const shortest = new Int32Array(count);
  const longest = new Int32Array(count);
  const [powered, doors, unbraced]: number[][] = [[], [], []];
  const holds: Topology['holds'] = [];
  const springsByMaterial = materials.map((): number[] => []);
  for (let row = 0; row < count; row++) {
    const entry = materials[material[row]];
    shortest[row] = entry.tensionOnly ? 0 : scale(restLength[row], entry.maxCompression);
    longest[row] = Math.min(scale(restLength[row], entry.maxExpansion), MAX_STRUT_LENGTH);
    if (entry.upkeep > 0) powered.push(row);
    if (entry.door) doors.push(row);

    if (foundation[a[row]] !== 0 && foundation[b[row]] !== 0) continue;
    const isLoose = !isBraced[row] && !entry.tensionOnly && entry.angleLimit < HALF_TURN;
    if (isLoose) unbraced.push(row);
    if (isLoose && tick < graceEndTick[row]) {
      const { stiffness, damping } = entry;
      holds.push({ row, a: a[row], b: b[row], stiffness, damping, builtX: builtX[row], builtY: builtY[row] });
    } else springsByMaterial[material[row]].push(row);
  }
  return { shortest, longest, powered, doors, unbraced, holds, springsByMaterial };
}

function packSprings({ struts }: World, { materials }: Rules, rowsByMaterial: readonly number[][]) {
  const rows = ([] as number[]).concat(...rowsByMaterial);
  const a = new Uint16Array(rows.length);
  const b = new Uint16Array(rows.length);
  const preload = new Float64Array(rows.length);
  const batches: Topology['batches'] = [];
  let spring = 0;
  for (const [material, { length }] of rowsByMaterial.entries()) {
    if (length === 0) continue;
    const batch = new SpringBatch(materials[material], spring, spring + length);
    batches.push(batch);
    for (; spring < batch.to; spring++) {
      a[spring] = struts.a[rows[spring]];
      b[spring] = struts.b[rows[spring]];
      preload[spring] = materials[material].stiffness * struts.restLength[rows[spring]];
    }
  }
  return { springs: { rows, a, b, preload }, batches };
}
