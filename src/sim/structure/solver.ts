// Point masses on damped springs, by semi-implicit Euler. Every value is an integer, every product is
// exact, and every quotient is truncated; tests/sim/bigint-twin.ts does the same sums on BigInt.
import { clamp, scale, SUBSTEPS_PER_TICK, vectorLength, VELOCITY_PER_DISTANCE } from '../../fixed';
import type { Fraction, Stiffness, Velocity } from '../../fixed';
import { TOP_SPEED } from '../limits';
import type { Rules } from '../rules';
import type { World } from '../state/world';
import { frameOf } from './frame';
import type { Frame, Hold, Particle, Spring } from './frame-types';

/** A local copy lets the compiler turn the division into an exact multiplication. */
const DISTANCE_PER_VELOCITY = 1 / VELOCITY_PER_DISTANCE;

export function solveSprings(world: World, rules: Rules, drag: Fraction = rules.physics.airDrag): void {
  const frame = frameOf(world, rules);
  loadMotion(world, frame);
  for (let substep = 0; substep < SUBSTEPS_PER_TICK; substep++) {
    pullSprings(frame.springs);
    pullHolds(frame.holds);
    moveParticles(frame.freeParticles, rules.physics.gravity);
  }
  storeMotion(world, frame, drag);
}

function loadMotion({ nodes, struts }: World, { particles, springs }: Frame): void {
  const { x, y, vx, vy } = nodes;
  for (let node = 0; node < particles.length; node++) {
    const particle = particles[node];
    particle.x = x[node];
    particle.y = y[node];
    particle.vx = vx[node];
    particle.vy = vy[node];
    particle.forceX = 0;
    particle.forceY = 0;
  }
  const { length } = struts;
  for (let at = 0; at < springs.length; at++) springs[at].length = length[springs[at].row];
}

/**
 * With L the length now and L' a substep ago, the tension is k(L - rest) + c(L - L'). Divided by L, so that
 * multiplying by (dx, dy) gives the force with no unit vector to round, it is
 *
 *   (k + c) - (k·rest + c·L') / L
 *
 * whose numerator need not wait for the square root.
 */
const measure = (spring: Spring): Stiffness => {
  const { a, b, law } = spring;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const length = Math.trunc(Math.sqrt(dx * dx + dy * dy));
  const tensionPerLength = law.gain - Math.trunc((spring.preload + law.damping * spring.length) / length);
  spring.length = length;
  return tensionPerLength;
};

const pull = ({ a, b, law }: Spring, tensionPerLength: Stiffness): void => {
  if (tensionPerLength < law.slackBelow) return;
  const forceX = tensionPerLength * (b.x - a.x);
  const forceY = tensionPerLength * (b.y - a.y);
  a.forceX += forceX;
  a.forceY += forceY;
  b.forceX -= forceX;
  b.forceY -= forceY;
};

/**
 * Two at a time, so that the processor works on one spring while it waits for the other's root and quotient.
 * `measure` and `pull` are constants because a declared function must be checked for replacement at each call.
 */
export function pullSprings(springs: readonly Spring[]): void {
  for (let at = 1; at < springs.length; at += 2) {
    const first = springs[at - 1];
    const second = springs[at];
    const firstTension = measure(first);
    const secondTension = measure(second);
    pull(first, firstTension);
    pull(second, secondTension);
  }
  if (springs.length % 2 === 0) return;
  const last = springs[springs.length - 1];
  pull(last, measure(last));
}

/** F = k(d - built) + c·Δv. Pinning the joint instead would hang forts from the sky. */
function pullHolds(holds: readonly Hold[]): void {
  for (let at = 0; at < holds.length; at++) {
    const { a, b, stiffness, damping, builtX, builtY } = holds[at];
    const forceX =
      stiffness * (b.x - a.x - builtX) + damping * Math.trunc((b.vx - a.vx) * DISTANCE_PER_VELOCITY);
    const forceY =
      stiffness * (b.y - a.y - builtY) + damping * Math.trunc((b.vy - a.vy) * DISTANCE_PER_VELOCITY);
    a.forceX += forceX;
    a.forceY += forceY;
    b.forceX -= forceX;
    b.forceY -= forceY;
  }
}

export function moveParticles(particles: readonly Particle[], gravity: Velocity): void {
  for (let at = 0; at < particles.length; at++) {
    const particle = particles[at];
    const vx = particle.vx + Math.trunc(particle.forceX / particle.inertia);
    const vy = particle.vy + Math.trunc(particle.forceY / particle.inertia) - gravity;
    particle.vx = vx;
    particle.vy = vy;
    particle.x += Math.trunc(vx * DISTANCE_PER_VELOCITY);
    particle.y += Math.trunc(vy * DISTANCE_PER_VELOCITY);
    particle.forceX = 0;
    particle.forceY = 0;
  }
}

/** Drag acts once a tick: spread over the substeps it would round to nothing at low speed. */
function storeMotion({ nodes, struts }: World, { particles, springs, holds }: Frame, drag: Fraction): void {
  const { x, y, vx, vy } = nodes;
  for (let node = 0; node < particles.length; node++) {
    const particle = particles[node];
    x[node] = particle.x;
    y[node] = particle.y;
    vx[node] = clamp(particle.vx - scale(particle.vx, drag), -TOP_SPEED, TOP_SPEED);
    vy[node] = clamp(particle.vy - scale(particle.vy, drag), -TOP_SPEED, TOP_SPEED);
  }
  const { length } = struts;
  for (let at = 0; at < springs.length; at++) length[springs[at].row] = springs[at].length;
  for (let at = 0; at < holds.length; at++) {
    const { row, a, b } = holds[at];
    length[row] = vectorLength(b.x - a.x, b.y - a.y);
  }
}
