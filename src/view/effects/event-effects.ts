import { METRE } from '../../fixed';
import type { GameMap, Rules, SimEvent } from '../../sim';
import { DEVICE_BODY_WIDTH_IN_RADII, deviceBodySpriteName } from '../art/device-art';
import { strutSpriteName } from '../art/strut-art';
import { strutThickness } from '../draw-struts';
import { DARK_BROWN, INK, mixColours, STEEL_GREY, WHITE } from '../palette';
import {
  lerpPoint,
  distance,
  segmentEndsInMetres,
  angleBetweenPoints,
  aimRadians,
  polarOffset,
  groundPoint,
  pointAbove,
  groundTiltRadians,
  pointToMetres,
} from '../space';
import type { Vec } from '../space';
import { addFieldEffects } from './field-effects';
import { randomBetween, type Particles } from './particles';
import { DUST_TINT, FIRE_TINT, FLASH_TINT, SMOKE_TINTS, STEAM_TINT } from './preset-particles';
import type { PresetParticles } from './preset-particles';
import type { CameraShake } from './camera-shake';
import type { Wreckage } from './wreckage';

const BARREL_METRES = 0.7;
/** A blast of this radius or more is followed by smaller ones. */
const GREAT_BLAST_METRES = 4;

type EventOf<Kind> = SimEvent & { kind: Kind };

/** Everything that an event can add a visual effect to. */
interface EffectLayers {
  readonly particles: PresetParticles;
  /** Marks on the ground, which are drawn behind everything else. */
  readonly stains: Particles;
  readonly wreckage: Wreckage;
  readonly shake: CameraShake;
}

export function addEventEffects(layers: EffectLayers, rules: Rules, event: SimEvent): void {
  const { particles } = layers;
  switch (event.kind) {
    case 'strut-lost':
      return breakStrut(layers, rules, event);
    case 'device-lost':
      return wreckDevice(layers, rules, event);
    case 'fired':
      return flashMuzzle(layers, rules, event);
    case 'traced':
      return addTracer(particles, rules, event);
    case 'burst':
      return explode(layers, rules, event);
    case 'shot-down':
      particles.addPuffs(3, pointToMetres(event.at), 0.5, SMOKE_TINTS);
      particles.addSparks(8, pointToMetres(event.at), 7, rules.projectiles[event.projectile].colour);
      return particles.addFlash(pointToMetres(event.at), 1);
    case 'ignited':
      return particles.addSparks(5, pointToMetres(event.at), 3, FIRE_TINT);
    case 'carried-out':
    case 'refused':
      return;
    default:
      return addFieldEffects(particles, rules, event);
  }
}

function breakStrut({ particles, wreckage }: EffectLayers, rules: Rules, event: EventOf<'strut-lost'>) {
  const { cause } = event;
  const material = rules.materials[event.material];
  const ends = segmentEndsInMetres(event.line);
  const middle = lerpPoint(...ends, 0.5);
  // Dust would hide the blast that broke the strut.
  if (cause !== 'shot') particles.addPuffs(2, middle, 0.45, cause === 'burnt' ? SMOKE_TINTS : DUST_TINT);
  if (cause === 'recycled' || material.tensionOnly) return;
  if (material.shield) return particles.addSparks(12, middle, 5, material.colour);
  const tint = cause === 'burnt' ? mixColours(material.colour, INK, 0.75) : material.colour;
  particles.addChips(3, middle, 0.32, tint, material.burnRate > 0 ? 'splinter' : 'chip');
  const crack = randomBetween(0.3, 0.7);
  for (const [from, to] of [
    [0, crack],
    [crack, 1],
  ]) {
    wreckage.add({
      at: lerpPoint(...ends, (from + to) / 2),
      rotation: angleBetweenPoints(...ends) + (from === 0 ? 0 : Math.PI),
      width: distance(...ends) * (to - from) * 0.9,
      height: strutThickness(material),
      frame: strutSpriteName(material) === 'plank' ? 'broken-plank' : strutSpriteName(material),
      tint,
    });
  }
}

function wreckDevice({ particles, wreckage }: EffectLayers, rules: Rules, event: EventOf<'device-lost'>) {
  const [at, { colour, radius }] = [pointToMetres(event.at), rules.devices[event.device]];
  particles.addPuffs(3, at, 0.6, event.cause === 'recycled' ? DUST_TINT : SMOKE_TINTS);
  if (event.cause === 'recycled') return;
  particles.addChips(6, at, 0.35, colour);
  particles.addChips(3, at, 0.3, STEEL_GREY, 'cog');
  const size = (0.8 * DEVICE_BODY_WIDTH_IN_RADII * radius) / METRE;
  wreckage.add({
    at,
    rotation: 0,
    width: size,
    height: size,
    frame: deviceBodySpriteName(event.device),
    tint: 0x5a5254,
  });
}

function flashMuzzle({ particles, shake }: EffectLayers, rules: Rules, event: EventOf<'fired'>) {
  const { weapon, radius } = rules.devices[event.device];
  if (!weapon) return;
  const heading = aimRadians(event.facing, event.elevation);
  const size = 0.7 + Math.min(weapon.recoil / 500, 2);
  // A round starts a radius from the gun's centre, and a barrel is longer than that.
  const mouth = polarOffset(pointToMetres(event.at), heading, (0.6 * radius) / METRE);
  const { flight, colour } = rules.projectiles[weapon.projectile];
  if (flight === 'beam') return particles.addFlash(mouth, 0.9, mixColours(colour, WHITE, 0.6));
  particles.add(mouth, { frame: 'glow', width: size * 2, tint: FLASH_TINT, alpha: 0.7, lifeSeconds: 0.1 });
  for (const [length, tint] of [
    [size, FIRE_TINT],
    [0.7 * size, FLASH_TINT],
  ])
    particles.add(polarOffset(mouth, heading, length / 2), {
      frame: 'jet',
      width: length,
      height: 0.55 * length,
      tint,
      rotation: heading,
      lifeSeconds: 0.09,
    });
  if (size < 0.9) return;
  const { x: vx, y: vy } = polarOffset({ x: 0, y: 0 }, heading, size * 3.5);
  particles.scatter(5, mouth, size * 2, {
    frame: 'billow',
    width: size * 0.25,
    tint: STEAM_TINT,
    alpha: 0.7,
    vx,
    vy,
    motion: 'floats',
    growth: 2.6,
    lifeSeconds: 1.1,
  });
  shake.jolt(mouth, size * 0.4);
}

function addTracer(particles: PresetParticles, rules: Rules, event: EventOf<'traced'>) {
  const { flight, colour } = rules.projectiles[event.projectile];
  const [start, end] = segmentEndsInMetres(event.line);
  // The line starts at the gun's centre, and would be drawn over its barrel.
  const ends = [lerpPoint(start, end, Math.min(BARREL_METRES / distance(start, end), 0.5)), end] as const;
  const middle = lerpPoint(...ends, 0.5);
  const ray = { frame: 'line', width: distance(...ends), rotation: angleBetweenPoints(...ends) };
  if (flight === 'beam') {
    particles.add(middle, { ...ray, height: 0.5, tint: colour, alpha: 0.35, lifeSeconds: 0.05 });
    particles.add(middle, { ...ray, height: 0.14, tint: mixColours(colour, WHITE, 0.75), lifeSeconds: 0.05 });
  } else {
    particles.add(middle, { ...ray, height: 0.07, tint: colour, alpha: 0.85, lifeSeconds: 0.14 });
  }
  if (!event.struck) return;
  particles.addSparks(flight === 'beam' ? 1 : 3, end, 5, mixColours(colour, FIRE_TINT, 0.5));
  particles.addFlash(end, flight === 'beam' ? 1 : 0.45, mixColours(colour, WHITE, 0.6));
}

function explode(layers: EffectLayers, { map, projectiles }: Rules, event: EventOf<'burst'>) {
  const { particles, wreckage, shake } = layers;
  const { splashRadius, colour, empTicks } = projectiles[event.projectile];
  const at = pointToMetres(event.at);
  const radius = Math.max(splashRadius / METRE, 0.3);
  wreckage.blast(at, radius);
  shake.jolt(at, radius);
  if (empTicks > 0) {
    particles.scatter(7, at, radius * 3, {
      frame: 'bolt',
      width: radius * 0.6,
      tint: [WHITE, colour],
      lifeSeconds: 0.4,
    });
  } else if (map.waterLevel !== undefined && at.y <= map.waterLevel / METRE + 0.1) {
    return particles.addSplash(at, radius);
  } else {
    scorchGround(layers, map, at, radius);
    particles.addFireball(at, Math.min(radius, GREAT_BLAST_METRES), colour);
    for (const later of radius >= GREAT_BLAST_METRES ? [1, 2, 3, 4] : []) {
      const centre = polarOffset(at, randomBetween(0, Math.PI), radius * 0.14 * later);
      particles.addFireball(centre, radius * 0.35, FIRE_TINT, 0.11 * later);
    }
  }
  particles.add(at, {
    frame: 'glow',
    width: radius * 3.5,
    tint: mixColours(colour, FLASH_TINT, 0.6),
    alpha: 0.8,
    lifeSeconds: 0.25,
  });
  particles.addFlash(at, 1.9 * Math.min(radius, GREAT_BLAST_METRES), mixColours(colour, WHITE, 0.75));
  particles.addShock(at, radius, mixColours(colour, WHITE, 0.7));
  particles.addSparks(6 + radius * 5, at, 5 + radius * 3, colour);
}

/** A blast near the ground throws up earth and leaves a scorch mark. */
function scorchGround({ particles, stains }: EffectLayers, map: GameMap, at: Vec, radius: number) {
  const ground = groundPoint(map, at.x);
  const size = Math.min(radius - (at.y - ground.y), 2);
  if (size < radius / 3) return;
  particles.scatter(8 * size, pointAbove(ground, 0.1), 3 + size, {
    frame: 'chip',
    width: 0.25,
    height: 0.2,
    tint: DARK_BROWN,
    vy: 5,
    motion: 'falls',
    spin: 10,
    lifeSeconds: 1.3,
  });
  stains.add(pointAbove(ground, -0.2 * size), {
    frame: 'scorch',
    width: 1.7 * size,
    height: 0.6 * size,
    tint: INK,
    alpha: 0.45,
    rotation: groundTiltRadians(map, at.x, size),
    lifeSeconds: 25,
  });
}
