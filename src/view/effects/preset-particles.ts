import { mixColours, WHITE } from '../palette';
import type { Vec } from '../space';
import { Particles, randomBetween } from './particles';

export const SMOKE_TINTS = [0x514c54, 0x837f87, 0xb0aeb4];
export const DUST_TINT = 0xdcc9a6;
export const STEAM_TINT = 0xf2f2f2;
export const FLASH_TINT = 0xfff1b8;
export const FIRE_TINT = 0xff8a2a;
const SPRAY_TINT = 0xe4f7ff;

/** Particles with a method for each group that several effects use. */
export class PresetParticles extends Particles {
  addPuffs(count: number, at: Vec, size: number, tint: number | readonly number[]): void {
    this.scatter(count, at, size * 5, {
      frame: 'billow',
      width: size,
      tint,
      alpha: 0.7,
      motion: 'floats',
      spin: 0.8,
      growth: 2,
      lifeSeconds: 0.7 + size * 0.8,
    });
  }

  addSparks(count: number, at: Vec, speed: number, tint: number): void {
    this.scatter(count, at, speed, {
      frame: 'spark',
      width: 0.2 + speed * 0.03,
      height: 0.08,
      tint: [WHITE, tint, tint],
      motion: 'falls',
      growth: 0.4,
      lifeSeconds: 0.5,
    });
  }

  addChips(count: number, at: Vec, size: number, tint: number, frame = 'chip'): void {
    const height = frame === 'cog' ? size : size / 2;
    this.scatter(count, at, 4.5, {
      frame,
      width: size,
      height,
      tint,
      vy: 2.5,
      motion: 'falls',
      spin: 16,
      lifeSeconds: 1.4,
    });
  }

  addFlash(at: Vec, size: number, tint = FLASH_TINT): void {
    this.add(at, {
      frame: 'flash',
      width: size,
      tint,
      rotation: randomBetween(0, 6),
      growth: 1.3,
      lifeSeconds: 0.08 + size * 0.01,
    });
  }

  addShock(at: Vec, radius: number, tint: number): void {
    this.add(at, {
      frame: 'shock',
      width: radius / 2,
      tint,
      alpha: 0.8,
      growth: 4.4,
      lifeSeconds: 0.25 + radius * 0.04,
    });
  }

  addSplash(at: Vec, size: number): void {
    this.scatter(6 + 8 * size, at, 1.5 + size, {
      frame: 'dot',
      width: 0.12 + 0.1 * size,
      tint: SPRAY_TINT,
      vy: 2 + 2.5 * size,
      motion: 'falls',
      growth: 0.4,
      lifeSeconds: 0.5 + 0.35 * size,
    });
    this.add(at, {
      frame: 'billow',
      width: size,
      height: size / 2,
      tint: SPRAY_TINT,
      growth: 2.2,
      lifeSeconds: 0.5,
    });
  }

  /** A fireball cools from white, through `colour`, to soot. */
  addFireball(at: Vec, radius: number, colour: number, delaySeconds = 0): void {
    const ball = { frame: 'billow', motion: 'floats', spin: 1.5, delaySeconds } as const;
    this.scatter(2 + radius * 1.5, at, radius * 4, {
      ...ball,
      width: radius * 0.45,
      tint: [colour, ...SMOKE_TINTS],
      alpha: 0.6,
      growth: 2.2,
      lifeSeconds: 1 + radius * 0.25,
    });
    this.scatter(4 + radius * 2, at, radius * 3.4, {
      ...ball,
      width: radius * 0.5,
      tint: [FLASH_TINT, colour, mixColours(colour, 0xff6a1a, 0.75), 0xc8482a, SMOKE_TINTS[0]],
      growth: 2,
      lifeSeconds: 0.45 + radius * 0.1,
    });
    this.scatter(3, at, radius * 1.4, {
      ...ball,
      width: radius * 0.9,
      tint: [WHITE, FLASH_TINT, colour],
      growth: 0.6,
      lifeSeconds: 0.25 + radius * 0.07,
    });
  }
}
