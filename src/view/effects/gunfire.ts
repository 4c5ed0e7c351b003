import { METRE } from '../../fixed';
import type { Projectile, Rules } from '../../sim';
import { mix, WHITE } from '../palette';
import { along, distance, endsOf, headingOf, headingOfAim, moved, toMetres } from '../space';
import { FIRE, flash, FLASH, sparks, STEAM, type EventOf } from './bits';
import type { Effects } from './effects';
import type { Particles } from './particles';

const BARREL_METRES = 0.7;

export function flashMuzzle(
  effects: Effects,
  rules: Rules,
  { device, at, facing, elevation }: EventOf<'fired'>,
): void {
  const { particles } = effects;
  const { weapon, radius } = rules.devices[device];
  if (!weapon) return;
  const heading = headingOfAim(facing, elevation);
  const size = 0.7 + Math.min(weapon.recoil / 500, 2);
  // A round starts a radius from the gun's centre, and a barrel is longer than that.
  const mouth = moved(toMetres(at), heading, (0.6 * radius) / METRE);
  const { flight, colour } = rules.projectiles[weapon.projectile];
  if (flight === 'beam') return flash(particles, mouth, 0.9, mix(colour, WHITE, 0.6));
  particles.add(mouth, { frame: 'glow', width: size * 2, tint: FLASH, alpha: 0.7, lifeSeconds: 0.1 });
  for (const [length, tint] of [
    [size, FIRE],
    [0.7 * size, FLASH],
  ])
    particles.add(moved(mouth, heading, length / 2), {
      frame: 'jet',
      width: length,
      height: 0.55 * length,
      tint,
      rotation: heading,
      lifeSeconds: 0.09,
    });
  if (size < 0.9) return;
  const { x: vx, y: vy } = moved({ x: 0, y: 0 }, heading, size * 3.5);
  particles.scatter(5, mouth, size * 2, {
    frame: 'billow',
    width: size * 0.25,
    tint: STEAM,
    alpha: 0.7,
    vx,
    vy,
    motion: 'floats',
    growth: 2.6,
    lifeSeconds: 1.1,
  });
  effects.shake.jolt(mouth, size * 0.4);
}

export function streak(
  particles: Particles,
  { flight, colour }: Projectile,
  { line, struck }: EventOf<'traced'>,
): void {
  const [start, end] = endsOf(line);
  // The line starts at the gun's centre, and would be drawn over its barrel.
  const ends = [along(start, end, Math.min(BARREL_METRES / distance(start, end), 0.5)), end] as const;
  const middle = along(...ends, 0.5);
  const ray = { frame: 'line', width: distance(...ends), rotation: headingOf(...ends) };
  if (flight === 'beam') {
    particles.add(middle, { ...ray, height: 0.5, tint: colour, alpha: 0.35, lifeSeconds: 0.05 });
    particles.add(middle, { ...ray, height: 0.14, tint: mix(colour, WHITE, 0.75), lifeSeconds: 0.05 });
  } else {
    particles.add(middle, { ...ray, height: 0.07, tint: colour, alpha: 0.85, lifeSeconds: 0.14 });
  }
  if (!struck) return;
  sparks(particles, flight === 'beam' ? 1 : 3, end, 5, mix(colour, FIRE, 0.5));
  flash(particles, end, flight === 'beam' ? 1 : 0.45, mix(colour, WHITE, 0.6));
}
