// The sounds of guns and blasts, made from their rules, so that a mod's weapon sounds as heavy as it is.
import { clamp, METRE, POINT, TICKS_PER_SECOND } from '../../fixed';
import type { Device, Projectile, Rules, Weapon } from '../../sim';
import {
  bandPass,
  clangSoundLayers,
  delaySoundLayers,
  highPass,
  knockSoundLayers,
  lowPass,
  soundFromLayers,
  noiseSoundLayer,
  toneSoundLayer,
} from './sound-layers';
import type { SynthSound } from './sound-layers';

/** Maps `value` to 0 at `min` and 1 at `max`, on a logarithmic scale, as the ear hears. */
function logScale(value: number, min: number, max: number) {
  return clamp(Math.log(Math.max(value, min) / min) / Math.log(max / min), 0, 1);
}

function rifle(weight: number) {
  return [
    noiseSoundLayer(highPass(2500), 0.03 + 0.05 * weight, 0.16 + 0.3 * weight),
    noiseSoundLayer(bandPass(1500, 600, 1), 0.1 + 0.2 * weight, 0.25 + 0.25 * weight),
    toneSoundLayer('triangle', [260 - 80 * weight, 70], 0.08 + 0.1 * weight, 0.2 + 0.15 * weight),
    noiseSoundLayer(lowPass(900, 300), 0.15 + 1.4 * weight, 0.03 + 0.1 * weight, { delaySeconds: 0.04 }),
  ];
}

function artillery(weight: number) {
  const seconds = 0.25 + 1.5 * weight ** 2;
  return [
    noiseSoundLayer(bandPass(2200, 900, 0.8), 0.08, 0.2 + 0.3 * weight ** 2),
    noiseSoundLayer(lowPass(1800, 140), seconds, 0.12 + 0.58 * weight ** 2),
    toneSoundLayer('sine', [190 - 80 * weight, 36], 0.6 * seconds, 0.12 + 0.53 * weight ** 2),
  ];
}

/** The hollow note of a short tube. */
function lob(weight: number) {
  return [
    toneSoundLayer('sine', [300 - 100 * weight, 70], 0.35, 0.3 + 0.25 * weight),
    noiseSoundLayer(bandPass(420, 240, 6), 0.4, 0.35),
    noiseSoundLayer(lowPass(1400, 300), 0.14, 0.25),
  ];
}

function rocket(weight: number) {
  return [
    ...knockSoundLayers(150, 0.15 + 0.15 * weight),
    noiseSoundLayer(bandPass(700, 2800, 1.2), 0.7 + 0.6 * weight, 0.14 + 0.14 * weight, {
      attackSeconds: 0.06,
    }),
  ];
}

/** One of the overlapping pieces that a beam's hum is made of. */
function beam(weight: number) {
  const shape = { attackSeconds: 0.03, holdSeconds: 0.08 };
  return [
    toneSoundLayer('sawtooth', 150 - 60 * weight, 0.34, 0.2, { ...shape, filter: lowPass(1500) }),
    toneSoundLayer('sine', [1500, 1200], 0.3, 0.09, { ...shape, wobble: { hz: 38, cents: 160 } }),
  ];
}

const zap = (fromHz: number, toHz: number, seconds: number, gain: number) =>
  toneSoundLayer('square', [fromHz, toHz], seconds, gain, {
    filter: lowPass(3200),
    wobble: { hz: 47, cents: 300 },
  });

function gunLayers(weapon: Weapon, { flight, boostTicks, empTicks }: Projectile) {
  const weight = logScale(weapon.recoil, 10, 1000);
  if (flight === 'beam') return beam(weight);
  if (flight === 'bullet') return rifle(logScale(weapon.recoil, 10, 80));
  if (empTicks > 0) return [...rocket(weight), zap(220, 1100, 0.6, 0.12)];
  if (flight === 'guided' || boostTicks > 0) return rocket(weight);
  return weapon.minSpeed < weapon.maxSpeed ? lob(weight) : artillery(weight);
}

export function gunSound({ projectiles }: Rules, { saveName, weapon }: Device): SynthSound | undefined {
  if (!weapon) return undefined;
  const projectile = projectiles[weapon.projectile];
  return {
    name: `gun ${saveName}`,
    layers: gunLayers(weapon, projectile),
    carryMetres: 25 + 50 * logScale(weapon.recoil, 10, 1000),
    gapSeconds: projectile.flight === 'beam' ? 0.08 : undefined,
  };
}

export function blastSound({ saveName, splashDamage, splashRadius, empTicks }: Projectile): SynthSound {
  const weight = logScale(((splashDamage / POINT) * splashRadius) / METRE, 20, 3000);
  const seconds = 0.5 + 3 * weight ** 1.5;
  const layers = [
    noiseSoundLayer(bandPass(1800, 500, 0.7), 0.1 + 0.2 * weight, 0.18 + 0.37 * weight),
    noiseSoundLayer(lowPass(1300 - 500 * weight, 90), seconds, 0.18 + 0.67 * weight, {
      holdSeconds: 0.25 * weight,
    }),
    toneSoundLayer('sine', [130 - 55 * weight, 30], 0.6 * seconds, 0.1 + 0.6 * weight),
  ];
  // Earth and splinters come down afterwards.
  if (weight > 0.4)
    layers.push(noiseSoundLayer(bandPass(2600, 1400), 0.7 * seconds, 0.06, { attackSeconds: 0.3 }));
  if (empTicks > 0) layers.push(zap(1600, 60, 0.5 + Math.min(empTicks / TICKS_PER_SECOND / 20, 1), 0.25));
  return { name: `blast ${saveName}`, layers, carryMetres: 30 + 90 * weight, gapSeconds: 0.06 };
}

export const WEAPON_SOUNDS = {
  'bullet hit': soundFromLayers([knockSoundLayers(420, 0.12)], { carryMetres: 10 }),
  'beam hit': soundFromLayers([noiseSoundLayer(highPass(3500), 0.25, 0.08, { attackSeconds: 0.03 })], {
    gapSeconds: 0.12,
  }),
  'shot down': soundFromLayers([
    noiseSoundLayer(bandPass(1700, 500), 0.3, 0.28),
    clangSoundLayers(930, 0.25, 0.12),
  ]),
  reloaded: soundFromLayers(
    [
      noiseSoundLayer(bandPass(2400, 2400, 4), 0.04, 0.13),
      delaySoundLayers(0.09, clangSoundLayers(620, 0.14, 0.14)),
    ],
    {
      carryMetres: 100,
    },
  ),
};
