// The sounds of the sapper, its horse and its boat.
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

const NEAR = { carryMetres: 8 };
const hoof = (hz: number, gain: number) => [
  toneSoundLayer('sine', [hz, hz * 0.75], 0.06, gain),
  noiseSoundLayer(bandPass(hz * 2.5), 0.04, gain * 0.6),
];
const splash = (seconds: number, gain: number) => [
  noiseSoundLayer(bandPass(900, 2400), seconds, gain, { attackSeconds: 0.04 }),
  toneSoundLayer('sine', [240, 620], 0.12, gain * 0.5, { delaySeconds: 0.05 }),
];

export const FIELD_SOUNDS = {
  step: soundFromLayers([noiseSoundLayer(bandPass(520, 300), 0.08, 0.06)], NEAR),
  wade: soundFromLayers([splash(0.3, 0.06)], NEAR),
  'pick on rock': soundFromLayers(
    [
      noiseSoundLayer(bandPass(3000, 1500), 0.06, 0.24),
      clangSoundLayers(1500, 0.12, 0.12),
      knockSoundLayers(210, 0.14),
    ],
    NEAR,
  ),
  'pick on scrap': soundFromLayers(
    [noiseSoundLayer(highPass(3000), 0.03, 0.14), clangSoundLayers(760, 0.4, 0.24)],
    NEAR,
  ),
  rubble: soundFromLayers([
    noiseSoundLayer(lowPass(1500, 250), 0.7, 0.3),
    delaySoundLayers(0.1, knockSoundLayers(150, 0.18)),
    delaySoundLayers(0.23, knockSoundLayers(200, 0.1)),
  ]),
  blow: soundFromLayers([
    toneSoundLayer('sine', [190, 70], 0.16, 0.3),
    noiseSoundLayer(bandPass(800, 400), 0.08, 0.24),
  ]),
  fall: soundFromLayers([
    toneSoundLayer('sawtooth', [280, 110], 0.5, 0.4, { filter: bandPass(750, 450, 3), holdSeconds: 0.15 }),
    delaySoundLayers(0.3, knockSoundLayers(100, 0.24)),
  ]),
  saddle: soundFromLayers(
    [
      noiseSoundLayer(bandPass(600, 1100), 0.18, 0.1, { attackSeconds: 0.05 }),
      delaySoundLayers(0.1, knockSoundLayers(140, 0.16)),
    ],
    NEAR,
  ),
  trot: soundFromLayers([hoof(560, 0.11), delaySoundLayers(0.17, hoof(450, 0.09))], NEAR),
  gallop: soundFromLayers(
    [hoof(480, 0.11), delaySoundLayers(0.08, hoof(560, 0.12)), delaySoundLayers(0.17, hoof(400, 0.17))],
    {
      carryMetres: 14,
    },
  ),
  whinny: soundFromLayers([
    toneSoundLayer('sawtooth', [1050, 420], 0.95, 0.22, {
      filter: bandPass(1700, 900, 2),
      attackSeconds: 0.06,
      holdSeconds: 0.35,
      wobble: { hz: 11, cents: 220 },
    }),
  ]),
  munch: soundFromLayers(
    [0, 0.2, 0.4].map((at) =>
      delaySoundLayers(at, noiseSoundLayer(bandPass(1500, 800), 0.13, 0.1, { attackSeconds: 0.02 })),
    ),
    NEAR,
  ),
  oar: soundFromLayers([knockSoundLayers(190, 0.06), delaySoundLayers(0.08, splash(0.7, 0.1))], {
    carryMetres: 12,
  }),
  splash: soundFromLayers([splash(0.9, 0.25), noiseSoundLayer(lowPass(500, 200), 0.5, 0.2)]),
  'boat bell': soundFromLayers([
    clangSoundLayers(880, 0.7, 0.14),
    delaySoundLayers(0.22, clangSoundLayers(880, 0.9, 0.14)),
  ]),
  fuse: soundFromLayers(
    [noiseSoundLayer(highPass(5000), 0.5, 0.05, { attackSeconds: 0.08, holdSeconds: 0.15 })],
    {
      carryMetres: 20,
    },
  ),
  'fuse tick': soundFromLayers([toneSoundLayer('sine', 1320, 0.07, 0.12)], { carryMetres: 80 }),
  snuff: soundFromLayers([noiseSoundLayer(bandPass(5000, 900), 0.5, 0.14)]),
};
