import { METRE } from '../../fixed';
import type { Rules } from '../../sim';
import { bodyFrame, BODY_RADII } from '../art/device-art';
import { strutFrame } from '../art/strut-art';
import { thicknessOf } from '../draw-struts';
import { INK, mix, STEEL } from '../palette';
import { along, distance, endsOf, headingOf, toMetres } from '../space';
import { chips, DUST, puffs, SMOKE, sparks, type EventOf } from './bits';
import type { Effects } from './effects';
import { randomBetween } from './particles';

export function breakStrut(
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

export function wreckDevice(
  { particles, wreckage }: Effects,
  rules: Rules,
  event: EventOf<'device-lost'>,
): void {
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
