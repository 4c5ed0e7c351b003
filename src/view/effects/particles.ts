import { METRE } from '../../fixed';
import { floorUnder, groundBounds, type Ground } from '../../sim';
import type { SpriteBatch } from '../sprite-batch';
import { mixColours } from '../palette';
import { toSimPoint, type Vec } from '../space';

interface ParticleStyle {
  readonly frame: string;
  readonly width: number;
  readonly height?: number;
  /** One colour, or several that the particle passes through in its life. */
  readonly tint: number | readonly number[];
  readonly lifeSeconds: number;
  readonly delaySeconds?: number;
  readonly alpha?: number;
  /** Metres a second. */
  readonly vx?: number;
  readonly vy?: number;
  /** A falling particle bounces on the ground. A floating one slows down, rises and drifts with the wind. */
  readonly motion?: 'falls' | 'floats';
  readonly rotation?: number;
  /** Radians a second. With no spin, a falling particle points the way that it flies. */
  readonly spin?: number;
  /** The final size, as a multiple of the first. */
  readonly growth?: number;
  /** A further multiple for the height alone. The particle grows fainter as it spreads. */
  readonly swell?: number;
}

const MAX_PARTICLES = 900;
/** The least height on screen, so that a tracer or a trail still shows from afar. */
const MIN_PIXELS = 2;
const GRAVITY = 9.81;
const AIR = { halfLifeSeconds: 0.16, risingSpeed: 1.1 };

export function randomBetween(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

/** Every particle gets every field, since objects of many shapes would be slow to read in each frame. */
function createParticle({ x, y }: Vec, style: ParticleStyle, cause: unknown) {
  const { frame, width, height = width, tint, lifeSeconds, motion, alpha = 1, growth = 1, swell = 1 } = style;
  const { vx = 0, vy = 0, rotation = 0, spin = 0, delaySeconds = 0 } = style;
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

function tintAt(tint: ParticleStyle['tint'], age: number) {
  if (typeof tint === 'number') return tint;
  const step = age * (tint.length - 1);
  return mixColours(tint[Math.floor(step)], tint[Math.ceil(step)], step - Math.floor(step));
}

/** `age` runs from 0 to 1. */
function drawParticle(batch: SpriteBatch, particle: Particle, age: number) {
  const { frame, width, height, tint, alpha, growth, swell } = particle;
  const size = 1 + (growth - 1) * Math.sqrt(age);
  const spread = 1 + (swell - 1) * age;
  const high = Math.max(height * size * spread, MIN_PIXELS * batch.pixel);
  const opacity = (alpha * (1 - age * age * age)) / spread;
  batch.stamp(frame, particle, width * size, high, tintAt(tint, age), opacity, particle.rotation);
}

/** A particle system, for sparks, smoke and splinters. Particles never affect the simulation. */
export class Particles {
  /** The event being played. Whatever is added is tagged with it, so that a rollback can withdraw it. */
  cause: unknown;
  private live: Particle[] = [];

  /** `windSpeed` is in metres a second, towards +x. */
  constructor(
    private readonly ground: Ground,
    private readonly windSpeed: number,
  ) {}

  add(at: Vec, style: ParticleStyle): void {
    // The oldest particle is dropped, so that a blast is seen however much smoke there is.
    if (this.live.length >= MAX_PARTICLES) this.live.shift();
    this.live.push(createParticle(at, style, this.cause));
  }

  /** Adds `count` particles that fly in random directions, at up to `speed`. */
  scatter(count: number, at: Vec, speed: number, style: ParticleStyle): void {
    for (let made = 0; made < count; made++) {
      const [heading, launchSpeed] = [randomBetween(0, 2 * Math.PI), randomBetween(0.3, 1) * speed];
      const size = randomBetween(0.7, 1.2);
      this.add(at, {
        ...style,
        width: style.width * size,
        height: (style.height ?? style.width) * size,
        vx: Math.cos(heading) * launchSpeed + (style.vx ?? 0),
        vy: Math.sin(heading) * launchSpeed + (style.vy ?? 0),
        rotation: style.motion === 'floats' ? randomBetween(-0.6, 0.6) : heading,
        spin: style.spin && style.spin * randomBetween(-1, 1),
        lifeSeconds: style.lifeSeconds * randomBetween(0.6, 1.2),
      });
    }
  }

  withdraw(cause: unknown): void {
    this.live = this.live.filter((particle) => particle.cause !== cause);
  }

  clear(): void {
    this.live = [];
  }

  /** Draws and moves the particles. Each is drawn before it ages, so that even the briefest is seen once. */
  draw(batch: SpriteBatch, elapsedSeconds: number): void {
    const speedShare = 0.5 ** (elapsedSeconds / AIR.halfLifeSeconds);
    for (const particle of this.live) {
      const { ageSeconds, lifeSeconds } = particle;
      particle.ageSeconds += elapsedSeconds;
      if (ageSeconds < 0) continue;
      if (batch.mayShow(particle, particle, particle.reach))
        drawParticle(batch, particle, ageSeconds / lifeSeconds);
      this.move(particle, elapsedSeconds, speedShare);
    }
    this.live = this.live.filter(({ ageSeconds, lifeSeconds }) => ageSeconds < lifeSeconds);
  }

  private move(particle: Particle, elapsedSeconds: number, speedShare: number) {
    const { motion, spin } = particle;
    if (motion === 'falls') particle.vy -= GRAVITY * elapsedSeconds;
    if (motion === 'floats') {
      particle.vx = this.windSpeed + (particle.vx - this.windSpeed) * speedShare;
      particle.vy = AIR.risingSpeed + (particle.vy - AIR.risingSpeed) * speedShare;
    }
    particle.x += particle.vx * elapsedSeconds;
    particle.y += particle.vy * elapsedSeconds;

    const canLand = motion && particle.y <= groundBounds(this.ground).top / METRE;
    const floor = canLand ? floorUnder(this.ground, toSimPoint(particle)) / METRE : -Infinity;
    if (particle.y <= floor) {
      particle.y = floor;
      particle.vx *= 0.5;
      particle.vy = 0.3 * Math.abs(particle.vy);
    } else if (spin) particle.rotation += spin * elapsedSeconds;
    else if (motion === 'falls') particle.rotation = Math.atan2(particle.vy, particle.vx);
  }
}
