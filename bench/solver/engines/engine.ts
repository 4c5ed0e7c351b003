import { TICKS_PER_SECOND } from '../../../src/fixed';
import { TRUSS_PHYSICS, type SpringModel } from '../model';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Each joint's place, in metres. */
export type JointPositions = { x: number; y: number }[];

export interface PhysicsEngine {
  tick(): void;
  pose(): JointPositions;
}

/** Box2D and planck take a spring as the frequency and damping ratio that it has between its two masses. */
export function asOscillator({ joints }: SpringModel, { a, b }: SpringModel['springs'][number]) {
  const mobility = (joint: number) => (joints[joint].isPinned ? 0 : 1 / joints[joint].mass);
  const mass = 1 / (mobility(a) + mobility(b));
  const radiansPerSecond = Math.sqrt(TRUSS_PHYSICS.stiffness / mass);
  return {
    hertz: radiansPerSecond / (2 * Math.PI),
    dampingRatio: TRUSS_PHYSICS.damping / (2 * mass * radiansPerSecond),
  };
}
