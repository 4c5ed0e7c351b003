import { cos, scale, sin, SUBSTEPS_PER_TICK, VELOCITY_PER_DISTANCE } from '../../fixed';
import type { Angle, Distance, Fraction, Pace, Point, Segment } from '../../fixed';
import type { Projectile, Rules, Weapon } from '../rules';
import { facingOf } from '../teams';

export interface Motion {
  x: Distance;
  y: Distance;
  vx: Pace;
  vy: Pace;
}

export interface Aim {
  readonly elevation: Angle;
  readonly power: Fraction;
}

/** The Pace that gravity adds in one tick. */
export function fallPerTick({ physics }: Rules): Pace {
  return Math.trunc((physics.gravity * SUBSTEPS_PER_TICK * SUBSTEPS_PER_TICK) / VELOCITY_PER_DISTANCE);
}

/** A vector of that length, at that elevation from the team's facing. */
export function aimVector(team: number, elevation: Angle, length: number): Point {
  return { x: facingOf(team) * scale(length, cos(elevation)), y: scale(length, sin(elevation)) };
}

export function aimLine(from: Point, team: number, elevation: Angle, length: Distance): Segment {
  const { x, y } = aimVector(team, elevation, length);
  return { ax: from.x, ay: from.y, bx: from.x + x, by: from.y + y };
}

export function muzzleSpeed({ minSpeed, maxSpeed }: Weapon, power: Fraction): Pace {
  return minSpeed + scale(maxSpeed - minSpeed, power);
}

/** One tick of unguided flight. Shots, aiming lines and the computer player all move by this. */
export function coast(motion: Motion, rules: Rules, projectile: Projectile): void {
  motion.vx -= scale(motion.vx, projectile.drag);
  motion.vy -= scale(motion.vy, projectile.drag) + scale(fallPerTick(rules), projectile.gravity);
  motion.x += motion.vx;
  motion.y += motion.vy;
}

export function isInstant({ flight }: Projectile): boolean {
  return flight === 'bullet' || flight === 'beam';
}
