import { distance, type Rect, type Vec } from '../space';

const HALF_LIFE_SECONDS = 0.11;
const MAX_PIXELS = 16;
/** How far a blast in view shakes the picture, in metres for each metre of its radius. */
const METRES_PER_METRE = 0.045;

/** Shakes the picture for blasts in or near the view. `CameraRig` does not move, so picking stays exact. */
export class CameraShake {
  /** The event being played. Each jolt is tagged with it, so that a rollback can withdraw it. */
  cause: unknown;
  private jolts: { at: Vec; metres: number; cause: unknown }[] = [];
  private seconds = 0;

  jolt(at: Vec, radius: number): void {
    this.jolts.push({ at, metres: radius * METRES_PER_METRE, cause: this.cause });
  }

  withdraw(cause: unknown): void {
    this.jolts = this.jolts.filter((jolt) => jolt.cause !== cause);
  }

  advance(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    for (const jolt of this.jolts) jolt.metres *= 0.5 ** (elapsedSeconds / HALF_LIFE_SECONDS);
    this.jolts = this.jolts.filter(({ metres }) => metres > 0.002);
  }

  /** How far to shift the picture of this view, in metres. */
  offsetIn({ x, y, width, height }: Rect, pixelsPerMetre: number): Vec {
    const centre = { x: x + width / 2, y: y + height / 2 };
    const felt = this.jolts.map(
      ({ at, metres }) => metres * Math.min(2 - (2.5 * distance(at, centre)) / width, 1),
    );
    const size = Math.min(Math.max(0, ...felt), MAX_PIXELS / pixelsPerMetre);
    return { x: size * Math.sin(this.seconds * 71), y: size * Math.cos(this.seconds * 53) };
  }

  clear(): void {
    this.jolts = [];
    this.seconds = 0;
  }
}
