// The sounds of a fort being built, strained, burnt and broken.
import { clamp } from '../../fixed';
import type { Material } from '../../sim';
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
import type { SynthSound, SoundLayer } from './sound-layers';

type Substance = 'rope' | 'shield' | 'wood' | 'metal';

function substanceOf({ tensionOnly, shield, burnRate }: Material): Substance {
  return tensionOnly ? 'rope' : shield ? 'shield' : burnRate > 0 ? 'wood' : 'metal';
}

const crack = (hz: number, gain: number) => noiseSoundLayer(bandPass(hz, hz * 0.6, 1.2), 0.07, gain);

const SNAPS: Record<Substance, SoundLayer[]> = {
  wood: [
    crack(2600, 0.4),
    ...delaySoundLayers(0.03, crack(1700, 0.45), knockSoundLayers(170, 0.3)),
    ...delaySoundLayers(0.1, noiseSoundLayer(bandPass(1200, 700, 2), 0.3, 0.15)),
  ],
  metal: [crack(3200, 0.35), ...clangSoundLayers(210, 1, 0.4), toneSoundLayer('sine', [337, 300], 0.7, 0.12)],
  rope: [
    crack(3800, 0.25),
    toneSoundLayer('sawtooth', [330, 90], 0.35, 0.25, { filter: lowPass(1800, 300) }),
  ],
  shield: [noiseSoundLayer(highPass(4000), 0.3, 0.15), toneSoundLayer('triangle', [1400, 120], 0.5, 0.25)],
};

const BUILDS: Record<Substance, SoundLayer[]> = {
  wood: [...knockSoundLayers(290, 0.22), ...delaySoundLayers(0.11, knockSoundLayers(330, 0.18))],
  metal: [...clangSoundLayers(520, 0.22, 0.2), ...delaySoundLayers(0.11, clangSoundLayers(560, 0.3, 0.16))],
  rope: [
    noiseSoundLayer(bandPass(700, 2200, 2), 0.25, 0.14, { attackSeconds: 0.1 }),
    ...delaySoundLayers(0.13, knockSoundLayers(220, 0.14)),
  ],
  shield: [toneSoundLayer('triangle', [260, 780], 0.4, 0.16, { attackSeconds: 0.08 })],
};

export function strutSnapSound(material: Material): SynthSound {
  return { name: `snap ${substanceOf(material)}`, layers: SNAPS[substanceOf(material)], gapSeconds: 0.07 };
}

export function strutBuiltSound(material: Material): SynthSound {
  return { name: `fit ${substanceOf(material)}`, layers: BUILDS[substanceOf(material)] };
}

/**
 * A creak is a joint that sticks and slips: a slow train of clicks that rings the strut. As `strain` goes
 * from 0 to 1 the clicks come faster, and ring higher, longer and louder.
 */
export function creakSound(material: Material, strain: number): SynthSound {
  const rise = clamp(strain, 0, 1);
  const substance = substanceOf(material);
  const [ringHz, q] = substance === 'wood' ? [520, 7] : substance === 'rope' ? [900, 4] : [300, 14];
  const slipHz = 28 + 90 * rise;
  const seconds = 0.45 + 0.35 * rise;
  const layers = [1, 2.3].map((overtone) => {
    const hz = ringHz * overtone * (1 + 0.6 * rise);
    return toneSoundLayer('sawtooth', [slipHz, slipHz * 1.5], seconds, 0.4 + 0.7 * rise, {
      filter: bandPass(hz, hz * 1.2, q),
      attackSeconds: 0.08,
      holdSeconds: 0.4 * seconds,
      wobble: { hz: 9, cents: 140 },
    });
  });
  return { name: `creak ${substance}`, layers, carryMetres: 15 };
}

const ratchet = [0, 0.06, 0.12].flatMap((at) =>
  delaySoundLayers(at, noiseSoundLayer(bandPass(2800, 2800, 5), 0.03, 0.14)),
);

export const FORT_SOUNDS = {
  mount: soundFromLayers([
    knockSoundLayers(130, 0.28),
    clangSoundLayers(340, 0.25, 0.12),
    delaySoundLayers(0.16, ratchet),
  ]),
  repair: soundFromLayers([ratchet, delaySoundLayers(0.2, clangSoundLayers(880, 0.2, 0.1))], {
    gapSeconds: 0.25,
  }),
  recycle: soundFromLayers([
    noiseSoundLayer(bandPass(1800, 500, 2), 0.25, 0.16),
    delaySoundLayers(0.1, clangSoundLayers(1180, 0.25, 0.1)),
  ]),
  hammer: soundFromLayers([knockSoundLayers(370, 0.06)], { carryMetres: 6 }),
  crash: soundFromLayers(
    [
      knockSoundLayers(110, 0.3),
      noiseSoundLayer(lowPass(900, 200), 0.45, 0.25),
      delaySoundLayers(0.12, knockSoundLayers(180, 0.14)),
    ],
    {
      gapSeconds: 0.09,
    },
  ),
  wreck: soundFromLayers([
    noiseSoundLayer(bandPass(1100, 300), 0.4, 0.35),
    clangSoundLayers(160, 0.6, 0.3),
    delaySoundLayers(0.14, clangSoundLayers(430, 0.3, 0.14)),
  ]),
  crumble: soundFromLayers([noiseSoundLayer(bandPass(900, 350), 0.6, 0.18), crack(2200, 0.18)], {
    gapSeconds: 0.1,
  }),
  ignite: soundFromLayers([noiseSoundLayer(bandPass(300, 1300, 0.8), 0.7, 0.2, { attackSeconds: 0.12 })], {
    gapSeconds: 0.2,
  }),
  roar: soundFromLayers(
    [noiseSoundLayer(lowPass(520), 1.5, 0.11, { attackSeconds: 0.35, holdSeconds: 0.25 })],
    {
      carryMetres: 12,
    },
  ),
  crackle: soundFromLayers(
    [noiseSoundLayer(bandPass(3200, 2200), 0.025, 0.16), delaySoundLayers(0.05, crack(1900, 0.07))],
    {
      carryMetres: 12,
    },
  ),
};
