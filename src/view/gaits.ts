import type { Id } from '../sim';

/** How far a whole cycle of the legs carries each, at a speed in metres a second. */
export const STRIDES = {
  sappers: (speed: number) => 0.7 + 0.22 * speed,
  vehicles: (speed: number) => 0.8 + 0.32 * speed,
};

const SPEED_HALF_LIFE_SECONDS = 0.06;
/** Faster than this, it was put there and did not walk. */
const FASTEST_METRES_PER_SECOND = 40;

/** `velocity` is in m/s towards +x, smoothed. `phase` is the legs' cycle in radians, and grows towards +x. */
const STILL = { x: 0, velocity: 0, phase: 0 };
type Gait = typeof STILL;

/** Legs follow the ground that is seen to be covered, so feet do not slide, even through a correction. */
export class Gaits {
  private readonly byId = new Map<Id, Gait>();

  of(id: Id): Readonly<Gait> {
    return this.byId.get(id) ?? STILL;
  }

  follow(id: Id, x: number, elapsedSeconds: number, strideAt: (speed: number) => number): void {
    const gait = this.byId.get(id) ?? { ...STILL, x };
    this.byId.set(id, gait);
    const covered = x - gait.x;
    gait.x = x;
    if (Math.abs(covered) >= FASTEST_METRES_PER_SECOND * elapsedSeconds) return;
    const kept = 0.5 ** (elapsedSeconds / SPEED_HALF_LIFE_SECONDS);
    gait.velocity = kept * gait.velocity + ((1 - kept) * covered) / elapsedSeconds;
    gait.phase += (2 * Math.PI * covered) / strideAt(Math.abs(gait.velocity));
  }

  clear(): void {
    this.byId.clear();
  }
}
