import { METRE } from '../fixed';
import type { Projectile, Rules, SimEvent } from '../sim';
import { strutFrame } from './art/part-art';
import { thicknessOf } from './draw-struts';
import { mix, WHITE } from './palette';
import { randomBetween, type Particles } from './particles';
import { along, distance, endsOf, headingOf, headingOfAim, moved, toMetres, type Vec } from './space';

const BARREL_METRES = 0.7;
const SMOKE = 0x4a4a50;
const DUST = 0xcbb89a;
const FLASH = 0xfff1b8;

type EventOf<Kind> = SimEvent & { kind: Kind };

export function playEvent(particles: Particles, rules: Rules, event: SimEvent): void {
  switch (event.kind) {
    case 'strut-lost':
      return breakStrut(particles, rules, event);
    case 'device-lost':
      return wreckDevice(particles, rules, event);
    case 'fired':
      return flashMuzzle(particles, rules, event);
    case 'traced':
      return streak(particles, rules.projectiles[event.projectile], event);
    case 'burst':
      return explode(particles, rules.projectiles[event.projectile], toMetres(event.at));
    case 'shot-down':
      sparks(particles, 8, toMetres(event.at), 7, rules.projectiles[event.projectile].colour);
      return puffs(particles, 3, toMetres(event.at), 0.5, SMOKE);
    case 'ignited':
      return sparks(particles, 5, toMetres(event.at), 3, 0xffa53a);
    case 'carried-out':
    case 'refused':
      return;
  }
}

function puffs(particles: Particles, count: number, at: Vec, size: number, tint: number): void {
  particles.scatter(count, at, size * 1.1, {
    frame: 'puff',
    width: size,
    tint,
    alpha: 0.55,
    vy: 0.5,
    growth: 2.2,
    lifeSeconds: 0.8 + size * 0.6,
  });
}

function sparks(particles: Particles, count: number, at: Vec, speed: number, tint: number): void {
  particles.scatter(count, at, speed, {
    frame: 'line',
    width: 0.22,
    height: 0.07,
    tint,
    falls: true,
    lifeSeconds: 0.45,
  });
}

function chips(particles: Particles, count: number, at: Vec, size: number, tint: number): void {
  particles.scatter(count, at, 4.5, {
    frame: 'chip',
    width: size,
    height: size * 0.6,
    tint,
    vy: 2,
    falls: true,
    spin: 9,
    lifeSeconds: 1.1,
  });
}

function breakStrut(
  particles: Particles,
  rules: Rules,
  { material: index, line, cause }: EventOf<'strut-lost'>,
): void {
  const material = rules.materials[index];
  const ends = endsOf(line);
  const middle = along(...ends, 0.5);
  puffs(particles, 3, middle, 0.45, cause === 'burnt' ? SMOKE : DUST);
  if (cause === 'recycled') return;
  const tint = cause === 'burnt' ? mix(material.colour, 0, 0.7) : material.colour;
  chips(particles, 4, middle, 0.2, tint);
  if (cause === 'fallen') return;
  for (const part of [0.25, 0.75]) {
    particles.add({
      ...along(...ends, part),
      frame: strutFrame(material),
      width: distance(...ends) * 0.45,
      height: thicknessOf(material),
      tint,
      vx: randomBetween(-1.5, 1.5),
      vy: randomBetween(0, 2),
      falls: true,
      rotation: headingOf(...ends),
      spin: randomBetween(-6, 6),
      lifeSeconds: 1.1,
    });
  }
}

function wreckDevice(
  particles: Particles,
  rules: Rules,
  { device, at, cause }: EventOf<'device-lost'>,
): void {
  puffs(particles, 5, toMetres(at), 0.7, cause === 'recycled' ? DUST : SMOKE);
  if (cause !== 'recycled') chips(particles, 10, toMetres(at), 0.35, rules.devices[device].colour);
}

function flashMuzzle(
  particles: Particles,
  rules: Rules,
  { device, at, team, elevation }: EventOf<'fired'>,
): void {
  const { weapon, radius } = rules.devices[device];
  const heading = headingOfAim(team, elevation);
  const size = 0.5 + Math.min((weapon?.recoil ?? 0) / 700, 1.5);
  const mouth = moved(toMetres(at), heading, (0.65 * radius) / METRE + size * 0.4);
  particles.add({
    ...mouth,
    frame: 'flame',
    width: size * 0.55,
    height: size,
    tint: FLASH,
    rotation: heading - Math.PI / 2,
    lifeSeconds: 0.09,
  });
  if (size > 0.7) puffs(particles, 4, mouth, size * 0.4, 0xdcdcdc);
}

function streak(
  particles: Particles,
  { flight, colour }: Projectile,
  { line, struck }: EventOf<'traced'>,
): void {
  const [start, end] = endsOf(line);
  // The line starts at the gun's centre, and would be drawn over its barrel.
  const ends = [along(start, end, Math.min(BARREL_METRES / distance(start, end), 0.5)), end] as const;
  const ray = {
    ...along(...ends, 0.5),
    frame: 'line',
    width: distance(...ends),
    rotation: headingOf(...ends),
  };
  if (flight === 'beam') {
    particles.add({ ...ray, height: 0.42, tint: colour, alpha: 0.35, lifeSeconds: 0.05 });
    particles.add({ ...ray, height: 0.13, tint: mix(colour, WHITE, 0.75), lifeSeconds: 0.05 });
  } else {
    particles.add({ ...ray, height: 0.07, tint: colour, alpha: 0.85, lifeSeconds: 0.14 });
  }
  if (struck) sparks(particles, flight === 'beam' ? 1 : 3, ends[1], 5, mix(colour, FLASH, 0.5));
}

function explode(particles: Particles, { splashRadius, colour, empTicks }: Projectile, at: Vec): void {
  const radius = splashRadius / METRE;
  if (empTicks === 0) puffs(particles, 4 + radius * 3, at, Math.min(radius * 0.5, 1.8), SMOKE);
  particles.scatter(4 + radius * 2, at, radius * 1.8, {
    frame: 'puff',
    width: radius * 0.7,
    tint: colour,
    growth: 1.6,
    lifeSeconds: 0.3 + radius * 0.08,
  });
  particles.add({ ...at, frame: 'glow', width: radius * 3, tint: FLASH, lifeSeconds: 0.22 });
  particles.add({
    ...at,
    frame: 'ring',
    width: radius * 0.5,
    tint: mix(colour, WHITE, 0.6),
    alpha: 0.7,
    growth: 4.2,
    lifeSeconds: 0.3,
  });
  sparks(particles, 6 + radius * 5, at, 5 + radius * 3, colour);
}
