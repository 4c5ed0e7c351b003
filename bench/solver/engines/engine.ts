import { TICKS_PER_SECOND } from '../../../src/fixed';
import { PHYSICS, type Model } from '../model';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Each joint's place, in metres. */
export type Pose = { x: number; y: number }[];

export interface Engine {
  tick(): void;
  pose(): Pose;
}

/** Box2D and planck take a spring as the frequency and damping ratio that it has between its two masses. */
export function asOscillator({ joints }: Model, { a, b }: Model['springs'][number]) {
  const mobility = (joint: number) => (joints[joint].isPinned ? 0 : 1 / joints[joint].mass);
  const mass = 1 / (mobility(a) + mobility(b));
  const radiansPerSecond = Math.sqrt(PHYSICS.stiffness / mass);
  return {
    hertz: radiansPerSecond / (2 * Math.PI),
    dampingRatio: PHYSICS.damping / (2 * mass * radiansPerSecond),
  };
}
