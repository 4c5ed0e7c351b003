import { METRE } from '../../fixed';
import { floorUnder, groundBounds, type Ground } from '../../sim';
import type { Brush } from '../brush';
import { mix } from '../palette';
import { toPoint, type Vec } from '../space';

export interface Look {
  readonly frame: string;
  readonly width: number;
  readonly height?: number;
  /** One colour, or several that it passes through in its life. */
  readonly tint: number | readonly number[];
  readonly lifeSeconds: number;
  readonly delaySeconds?: number;
  readonly alpha?: number;
  /** Metres a second. */
  readonly vx?: number;
  readonly vy?: number;
  /** What falls bounces on the ground, and what floats slows down, rises and goes with the wind. */
  readonly motion?: 'falls' | 'floats';
  readonly rotation?: number;
  /** Radians a second. Without it, what falls points the way that it flies. */
  readonly spin?: number;
  /** Its size at the end of its life, as a multiple of the first. */
  readonly growth?: number;
  /** The same for its height alone, which thins as it spreads. */
  readonly swell?: number;
}

const MOST_PARTICLES = 900;
/** So that a tracer or a trail still shows from afar. */
const LEAST_PIXELS = 2;
const GRAVITY = 9.81;
const AIR = { halfLifeSeconds: 0.16, risingSpeed: 1.1 };

export function randomBetween(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

/** Every particle gets every field, since objects of many shapes would be slow to read in each frame. */
function createParticle({ x, y }: Vec, look: Look, cause: unknown) {
  const { frame, width, height = width, tint, lifeSeconds, motion } = look;
  const { alpha = 1, vx = 0, vy = 0, rotation = 0, spin = 0, growth = 1, swell = 1, delaySeconds = 0 } = look;
  // No part of the particle is ever further than this from its centre.
  const reach = Math.max(width, height) * Math.max(growth, 1) * Math.max(swell, 1);
  const ageSeconds = -delaySeconds;
  return {
    frame,
    width,
    height,
    tint,
    alpha,
    motion,
    spin,
    growth,
    swell,
    lifeSeconds,
    cause,
    reach,
    ageSeconds,
    x,
    y,
    vx,
    vy,
    rotation,
  };
}

type Particle = ReturnType<typeof createParticle>;

function tintAt(tint: Look['tint'], age: number) {
  if (typeof tint === 'number') return tint;
  const along = age * (tint.length - 1);
  return mix(tint[Math.floor(along)], tint[Math.ceil(along)], along - Math.floor(along));
}

/** `age` runs from 0 to 1. */
function stamp(brush: Brush, particle: Particle, age: number) {
  const { frame, width, height, tint, alpha, growth, swell } = particle;
  const size = 1 + (growth - 1) * Math.sqrt(age);
  const spread = 1 + (swell - 1) * age;
  const high = Math.max(height * size * spread, LEAST_PIXELS * brush.pixel);
  const opacity = (alpha * (1 - age * age * age)) / spread;
  brush.stamp(frame, particle, width * size, high, tintAt(tint, age), opacity, particle.rotation);
}

/** Sparks, smoke and splinters. They are only ever seen: nothing here goes back into the world. */
export class Particles {
  /** What is added is put down to this, so that it can be taken back. */
  cause: unknown;
  private live: Particle[] = [];

  /** `windSpeed` is in metres a second, towards +x. */
  constructor(
    private readonly ground: Ground,
    private readonly windSpeed: number,
  ) {}

  add(at: Vec, look: Look): void {
    // The oldest gives way, so that a blast is seen however much smoke there is.
    if (this.live.length >= MOST_PARTICLES) this.live.shift();
    this.live.push(createParticle(at, look, this.cause));
  }

  /** Throws `count` copies in all directions, at up to `speed`. */
  scatter(count: number, at: Vec, speed: number, look: Look): void {
    for (let made = 0; made < count; made++) {
      const [heading, pace] = [randomBetween(0, 2 * Math.PI), randomBetween(0.3, 1) * speed];
      const size = randomBetween(0.7, 1.2);
      this.add(at, {
        ...look,
        width: look.width * size,
        height: (look.height ?? look.width) * size,
        vx: Math.cos(heading) * pace + (look.vx ?? 0),
        vy: Math.sin(heading) * pace + (look.vy ?? 0),
        rotation: look.motion === 'floats' ? randomBetween(-0.6, 0.6) : heading,
        spin: look.spin && look.spin * randomBetween(-1, 1),
        lifeSeconds: look.lifeSeconds * randomBetween(0.6, 1.2),
      });
    }
  }

  withdraw(cause: unknown): void {
    this.live = this.live.filter((particle) => particle.cause !== cause);
  }

  clear(): void {
    this.live = [];
  }

  /** Each is drawn before it ages, so that even the briefest is seen once. */
  draw(brush: Brush, elapsedSeconds: number): void {
    const kept = 0.5 ** (elapsedSeconds / AIR.halfLifeSeconds);
    for (const particle of this.live) {
      const { ageSeconds, lifeSeconds } = particle;
      particle.ageSeconds += elapsedSeconds;
      if (ageSeconds < 0) continue;
      if (brush.mayShow(particle, particle, particle.reach)) stamp(brush, particle, ageSeconds / lifeSeconds);
      this.move(particle, elapsedSeconds, kept);
    }
    this.live = this.live.filter(({ ageSeconds, lifeSeconds }) => ageSeconds < lifeSeconds);
  }

  private move(particle: Particle, elapsedSeconds: number, kept: number) {
    const { motion, spin } = particle;
    if (motion === 'falls') particle.vy -= GRAVITY * elapsedSeconds;
    if (motion === 'floats') {
      particle.vx = this.windSpeed + (particle.vx - this.windSpeed) * kept;
      particle.vy = AIR.risingSpeed + (particle.vy - AIR.risingSpeed) * kept;
    }
    particle.x += particle.vx * elapsedSeconds;
    particle.y += particle.vy * elapsedSeconds;

    const canLand = motion && particle.y <= groundBounds(this.ground).top / METRE;
    const floor = canLand ? floorUnder(this.ground, toPoint(particle)) / METRE : -Infinity;
    if (particle.y <= floor) {
      particle.y = floor;
      particle.vx *= 0.5;
      particle.vy = 0.3 * Math.abs(particle.vy);
    } else if (spin) particle.rotation += spin * elapsedSeconds;
    else if (motion === 'falls') particle.rotation = Math.atan2(particle.vy, particle.vx);
  }
}
