import { cos, scale, sin, SUBSTEPS_PER_TICK, VELOCITY_PER_DISTANCE } from '../../fixed';
import type { Angle, Distance, Fraction, Point, Segment, SpeedPerTick } from '../../fixed';
import type { Projectile, Rules, Weapon } from '../model';

export interface Aim {
  readonly elevation: Angle;
  readonly power: Fraction;
}

/** The speed that gravity adds in one tick. */
export function gravityPerTick({ physics }: Rules): SpeedPerTick {
  return Math.trunc((physics.gravity * SUBSTEPS_PER_TICK * SUBSTEPS_PER_TICK) / VELOCITY_PER_DISTANCE);
}

/** A vector of that length, at that elevation from a facing. */
export function aimVector(facing: number, elevation: Angle, length: number): { x: number; y: number } {
  return { x: facing * scale(length, cos(elevation)), y: scale(length, sin(elevation)) };
}

export function aimSegment(from: Point, facing: number, elevation: Angle, length: Distance): Segment {
  const { x, y } = aimVector(facing, elevation, length);
  return { ax: from.x, ay: from.y, bx: from.x + x, by: from.y + y };
}

export function muzzleSpeed({ minSpeed, maxSpeed }: Weapon, power: Fraction): SpeedPerTick {
  return minSpeed + scale(maxSpeed - minSpeed, power);
}

export function isHitscan({ flight }: Projectile): boolean {
  return flight === 'bullet' || flight === 'beam';
}
