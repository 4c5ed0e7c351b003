import { HALF_TURN, KILOGRAM, NEWTON_PER_METRE, scale, SUBSTEPS_PER_SECOND } from '../../fixed';
import { VELOCITY_PER_DISTANCE, type Grams } from '../../fixed';
import { LONGEST_STRUT } from '../limits';
import type { Material, Rules } from '../rules';
import type { World } from '../state/world';
import { Particle, Spring, SpringLaw, type Frame } from './frame-types';
import { findAdjacency, findBraced, findRiders, findSupported } from './graph';
import { findMasses } from './mass';

/** Low enough for any real compression. Coincident joints give -Infinity, and so exert nothing. */
const NEVER_SLACK = -Number.MAX_SAFE_INTEGER;

/** The frame of the world as it is now, rebuilt if the structure has changed since it was last asked for. */
export function frameOf(world: World, rules: Rules): Frame {
  if (world.frame?.structureStamp !== world.structureStamp) world.frame = buildFrame(world, rules);
  return world.frame;
}

/** From Δv = F·h²/m, with force in Stiffness × Distance and Δv in Velocity. */
export function inertiaOf(mass: Grams): number {
  const perSubstepSquared = NEWTON_PER_METRE * SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND;
  return Math.trunc((mass * perSubstepSquared) / (KILOGRAM * VELOCITY_PER_DISTANCE));
}

export function lawOf({
  stiffness,
  damping,
  tensionOnly,
}: Pick<Material, 'stiffness' | 'damping' | 'tensionOnly'>): SpringLaw {
  const law = new SpringLaw();
  law.gain = stiffness + damping;
  law.damping = damping;
  law.slackBelow = tensionOnly ? 0 : NEVER_SLACK;
  return law;
}

function buildFrame(world: World, rules: Rules): Frame {
  const { nodes, struts, frame: previous } = world;
  const adjacency = findAdjacency(world);
  const masses = findMasses(world, rules, adjacency);
  // Reusing the last frame's objects spares the garbage collector during a collapse.
  const particles = masses.map((mass, node) => {
    const particle = previous?.particles[node] ?? new Particle();
    particle.inertia = inertiaOf(mass);
    return particle;
  });
  const frame: Frame = {
    structureStamp: world.structureStamp,
    adjacency,
    isSupported: findSupported(world, adjacency),
    masses,
    unbraced: [],
    riders: findRiders(world),
    powered: [],
    shortest: [],
    longest: [],
    particles,
    freeParticles: particles.filter((_, node) => nodes.foundation[node] === 0),
    springs: [],
    holds: [],
  };

  const laws = rules.materials.map(lawOf);
  const isBraced = findBraced(world, rules, adjacency);
  for (let row = 0; row < struts.count; row++) {
    const material = rules.materials[struts.material[row]];
    const { stiffness, damping, tensionOnly } = material;
    const restLength = struts.restLength[row];
    const a = particles[struts.a[row]];
    const b = particles[struts.b[row]];
    frame.shortest.push(tensionOnly ? 0 : scale(restLength, material.maxCompression));
    frame.longest.push(Math.min(scale(restLength, material.maxExpansion), LONGEST_STRUT));

    if (material.upkeep > 0) frame.powered.push(row);

    const isPinned = nodes.foundation[struts.a[row]] !== 0 && nodes.foundation[struts.b[row]] !== 0;
    if (isPinned) continue;
    if (!isBraced[row] && !tensionOnly && material.angleLimit < HALF_TURN) {
      frame.unbraced.push(row);
      if (world.tick < struts.graceEndTick[row]) {
        frame.holds.push({
          row,
          a,
          b,
          stiffness,
          damping,
          builtX: struts.builtX[row],
          builtY: struts.builtY[row],
        });
        continue;
      }
    }
    const law = laws[struts.material[row]];
    const spring = previous?.springs[frame.springs.length] ?? new Spring(a, b, law);
    spring.row = row;
    spring.a = a;
    spring.b = b;
    spring.law = law;
    spring.preload = stiffness * restLength;
    frame.springs.push(spring);
  }
  return frame;
}
