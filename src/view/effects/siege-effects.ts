import { METRE } from '../../fixed';
import type { GameMap, Projectile, Rules, SimEvent } from '../../sim';
import { bodyFrame, BODY_RADII } from '../art/device-art';
import { strutFrame } from '../art/strut-art';
import { thicknessOf } from '../draw-struts';
import { DARK_TIMBER, INK, mix, STEEL, WHITE } from '../palette';
import {
  above,
  along,
  distance,
  endsOf,
  headingOf,
  headingOfAim,
  moved,
  onGround,
  slopeAt,
  toMetres,
  type Vec,
} from '../space';
import {
  chips,
  DUST,
  FIRE,
  fireball,
  flash,
  FLASH,
  puffs,
  shock,
  SMOKE,
  sparks,
  splash,
  STEAM,
} from './bits';
import type { Effects } from './effects';
import { playFieldEvent } from './field-effects';
import { randomBetween, type Particles } from './particles';

const BARREL_METRES = 0.7;
/** A blast of this radius or more goes on in smaller ones. */
const GREAT_BLAST_METRES = 4;

type EventOf<Kind> = SimEvent & { kind: Kind };

export function playEvent(effects: Effects, rules: Rules, event: SimEvent): void {
  const { particles } = effects;
  switch (event.kind) {
    case 'strut-lost':
      return breakStrut(effects, rules, event);
    case 'device-lost':
      return wreckDevice(effects, rules, event);
    case 'fired':
      return flashMuzzle(effects, rules, event);
    case 'traced':
      return streak(particles, rules.projectiles[event.projectile], event);
    case 'burst':
      return explode(effects, rules.map, rules.projectiles[event.projectile], toMetres(event.at));
    case 'shot-down':
      puffs(particles, 3, toMetres(event.at), 0.5, SMOKE);
      sparks(particles, 8, toMetres(event.at), 7, rules.projectiles[event.projectile].colour);
      return flash(particles, toMetres(event.at), 1);
    case 'ignited':
      return sparks(particles, 5, toMetres(event.at), 3, FIRE);
    case 'carried-out':
    case 'refused':
      return;
    default:
      return playFieldEvent(particles, rules, event);
  }
}

function breakStrut(
  { particles, wreckage }: Effects,
  rules: Rules,
  { material: index, line, cause }: EventOf<'strut-lost'>,
): void {
  const material = rules.materials[index];
  const ends = endsOf(line);
  const middle = along(...ends, 0.5);
  // Dust would hide the blast that did it.
  if (cause !== 'shot') puffs(particles, 2, middle, 0.45, cause === 'burnt' ? SMOKE : DUST);
  if (cause === 'recycled' || material.tensionOnly) return;
  if (material.shield) return sparks(particles, 12, middle, 5, material.colour);
  const tint = cause === 'burnt' ? mix(material.colour, INK, 0.75) : material.colour;
  chips(particles, 3, middle, 0.32, tint, material.burnRate > 0 ? 'splinter' : 'chip');
  const crack = randomBetween(0.3, 0.7);
  for (const [from, to] of [
    [0, crack],
    [crack, 1],
  ]) {
    wreckage.add({
      at: along(...ends, (from + to) / 2),
      rotation: headingOf(...ends) + (from === 0 ? 0 : Math.PI),
      width: distance(...ends) * (to - from) * 0.9,
      height: thicknessOf(material),
      frame: strutFrame(material) === 'plank' ? 'broken-plank' : strutFrame(material),
      tint,
    });
  }
}

function wreckDevice({ particles, wreckage }: Effects, rules: Rules, event: EventOf<'device-lost'>): void {
  const [at, { colour, radius }] = [toMetres(event.at), rules.devices[event.device]];
  puffs(particles, 3, at, 0.6, event.cause === 'recycled' ? DUST : SMOKE);
  if (event.cause === 'recycled') return;
  chips(particles, 6, at, 0.35, colour);
  chips(particles, 3, at, 0.3, STEEL, 'cog');
  const size = (0.8 * BODY_RADII * radius) / METRE;
  wreckage.add({
    at,
    rotation: 0,
    width: size,
    height: size,
    frame: bodyFrame(event.device),
    tint: 0x5a5254,
  });
}

function flashMuzzle(
  effects: Effects,
  rules: Rules,
  { device, at, team, elevation }: EventOf<'fired'>,
): void {
  const { particles } = effects;
  const { weapon, radius } = rules.devices[device];
  if (!weapon) return;
  const heading = headingOfAim(team, elevation);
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

function streak(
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

function explode(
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
function scar({ particles, stains }: Effects, { terrain }: GameMap, at: Vec, radius: number): void {
  const ground = onGround(terrain, at.x);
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
    rotation: slopeAt(terrain, at.x, size),
    lifeSeconds: 25,
  });
}
