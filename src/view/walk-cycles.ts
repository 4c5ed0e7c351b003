import type { Id } from '../sim';

/** The metres covered by one whole cycle of the legs, at a speed in m/s. */
export const STRIDE_LENGTHS = {
  sappers: (speed: number) => 0.7 + 0.22 * speed,
  vehicles: (speed: number) => 0.8 + 0.32 * speed,
};

const SPEED_HALF_LIFE_SECONDS = 0.06;
/** A unit that moves faster than this was teleported, so its legs do not move. */
const MAX_METRES_PER_SECOND = 40;

/** `velocity` is in m/s towards +x, smoothed. `phase` is the legs' cycle in radians, and grows towards +x. */
const STILL = { x: 0, velocity: 0, phase: 0 };
type WalkCycle = typeof STILL;

/** Animates each unit's legs by the distance that it is drawn to cover, so feet never slide in a correction. */
export class WalkCycles {
  private readonly byId = new Map<Id, WalkCycle>();

  of(id: Id): Readonly<WalkCycle> {
    return this.byId.get(id) ?? STILL;
  }

  update(id: Id, x: number, elapsedSeconds: number, strideAt: (speed: number) => number): void {
    const cycle = this.byId.get(id) ?? { ...STILL, x };
    this.byId.set(id, cycle);
    const covered = x - cycle.x;
    cycle.x = x;
    if (Math.abs(covered) >= MAX_METRES_PER_SECOND * elapsedSeconds) return;
    const kept = 0.5 ** (elapsedSeconds / SPEED_HALF_LIFE_SECONDS);
    cycle.velocity = kept * cycle.velocity + ((1 - kept) * covered) / elapsedSeconds;
    cycle.phase += (2 * Math.PI * covered) / strideAt(Math.abs(cycle.velocity));
  }

  clear(): void {
    this.byId.clear();
  }
}
