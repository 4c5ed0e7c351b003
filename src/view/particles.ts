import { METRE } from '../fixed';
import { groundHeight, type Terrain } from '../sim';
import type { Brush } from './brush';
import type { Vec } from './space';

export interface Particle {
  readonly frame: string;
  x: number;
  y: number;
  readonly width: number;
  readonly height?: number;
  readonly tint: number;
  readonly lifeSeconds: number;
  readonly alpha?: number;
  /** Metres a second. */
  readonly vx?: number;
  vy?: number;
  readonly falls?: boolean;
  readonly rotation?: number;
  readonly spin?: number;
  /** Its size at the end of its life, as a multiple of the first. */
  readonly growth?: number;
}

const MOST_PARTICLES = 900;
const GRAVITY = 9.81;

export function randomBetween(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

/** Sparks, smoke and splinters. They are only ever seen: nothing here goes back into the world. */
export class Particles {
  private live: { particle: Particle; ageSeconds: number }[] = [];

  constructor(private readonly terrain: Terrain) {}

  add(particle: Particle): void {
    if (this.live.length < MOST_PARTICLES) this.live.push({ particle, ageSeconds: 0 });
  }

  clear(): void {
    this.live = [];
  }

  /** Throws `count` copies in all directions, at up to `speed`. */
  scatter(count: number, at: Vec, speed: number, look: Omit<Particle, 'x' | 'y'>): void {
    for (let made = 0; made < count; made++) {
      const [heading, pace] = [randomBetween(0, 2 * Math.PI), randomBetween(0.3, 1) * speed];
      this.add({
        ...look,
        ...at,
        vx: Math.cos(heading) * pace,
        vy: Math.sin(heading) * pace + (look.vy ?? 0),
        rotation: heading,
        lifeSeconds: look.lifeSeconds * randomBetween(0.6, 1.2),
      });
    }
  }

  /** Each is drawn before it ages, so that even the briefest is seen once. */
  draw(brush: Brush, elapsedSeconds: number): void {
    for (const entry of this.live) {
      const { particle, ageSeconds } = entry;
      const { frame, width, height = width, tint, alpha = 1, rotation = 0, spin = 0, growth = 1 } = particle;
      const age = ageSeconds / particle.lifeSeconds;
      const size = 1 + (growth - 1) * Math.sqrt(age);
      brush.stamp(
        frame,
        particle,
        width * size,
        height * size,
        tint,
        alpha * (1 - age * age),
        rotation + spin * ageSeconds,
      );
      if (particle.falls) particle.vy = (particle.vy ?? 0) - GRAVITY * elapsedSeconds;
      particle.x += (particle.vx ?? 0) * elapsedSeconds;
      particle.y += (particle.vy ?? 0) * elapsedSeconds;
      entry.ageSeconds += elapsedSeconds;
      // Debris comes to rest on the ground, and smoke rolls along it.
      const ground = groundHeight(this.terrain, Math.round(particle.x * METRE)) / METRE;
      if (particle.vy !== undefined) particle.y = Math.max(particle.y, ground);
    }
    this.live = this.live.filter(({ particle, ageSeconds }) => ageSeconds < particle.lifeSeconds);
  }
}
