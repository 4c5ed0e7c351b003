import { METRE } from '../../fixed';
import type { GameMap, Projectile } from '../../sim';
import { DARK_TIMBER, INK, mix, WHITE } from '../palette';
import { above, moved, onGround, slopeAt, type Vec } from '../space';
import { FIRE, fireball, flash, FLASH, shock, sparks, splash } from './bits';
import type { Effects } from './effects';
import { randomBetween } from './particles';

/** A blast of this radius or more goes on in smaller ones. */
const GREAT_BLAST_METRES = 4;

export function explode(
  effects: Effects,
  map: GameMap,
  { splashRadius, colour, empTicks }: Projectile,
  at: Vec,
): void {
  const { particles } = effects;
  const radius = Math.max(splashRadius / METRE, 0.3);
  effects.blast(at, radius);
  if (empTicks > 0) {
    particles.scatter(7, at, radius * 3, {
      frame: 'bolt',
      width: radius * 0.6,
      tint: [WHITE, colour],
      lifeSeconds: 0.4,
    });
  } else if (map.waterLevel !== undefined && at.y <= map.waterLevel / METRE + 0.1) {
    return splash(particles, at, radius);
  } else {
    scar(effects, map, at, radius);
    fireball(particles, at, Math.min(radius, GREAT_BLAST_METRES), colour);
    for (const later of radius >= GREAT_BLAST_METRES ? [1, 2, 3, 4] : [])
      fireball(
        particles,
        moved(at, randomBetween(0, Math.PI), radius * 0.14 * later),
        radius * 0.35,
        FIRE,
        0.11 * later,
      );
  }
  particles.add(at, {
    frame: 'glow',
    width: radius * 3.5,
    tint: mix(colour, FLASH, 0.6),
    alpha: 0.8,
    lifeSeconds: 0.25,
  });
  flash(particles, at, 1.9 * Math.min(radius, GREAT_BLAST_METRES), mix(colour, WHITE, 0.75));
  shock(particles, at, radius, mix(colour, WHITE, 0.7));
  sparks(particles, 6 + radius * 5, at, 5 + radius * 3, colour);
}

/** A blast near the ground throws up earth, and leaves a mark. */
function scar({ particles, stains }: Effects, map: GameMap, at: Vec, radius: number): void {
  const ground = onGround(map, at.x);
  const size = Math.min(radius - (at.y - ground.y), 2);
  if (size < radius / 3) return;
  particles.scatter(8 * size, above(ground, 0.1), 3 + size, {
    frame: 'chip',
    width: 0.25,
    height: 0.2,
    tint: DARK_TIMBER,
    vy: 5,
    motion: 'falls',
    spin: 10,
    lifeSeconds: 1.3,
  });
  stains.add(above(ground, -0.2 * size), {
    frame: 'scorch',
    width: 1.7 * size,
    height: 0.6 * size,
    tint: INK,
    alpha: 0.45,
    rotation: slopeAt(map, at.x, size),
    lifeSeconds: 25,
  });
}
