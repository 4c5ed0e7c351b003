// The sounds of the sapper, its horse and its boat.
import { bandPass, clang, delayBy, highPass, knock, lowPass, mixLayers, noise, tone } from './sound-layers';

const NEAR = { carryMetres: 8 };
const hoof = (hz: number, gain: number) => [
  tone('sine', [hz, hz * 0.75], 0.06, gain),
  noise(bandPass(hz * 2.5), 0.04, gain * 0.6),
];
const splash = (seconds: number, gain: number) => [
  noise(bandPass(900, 2400), seconds, gain, { attackSeconds: 0.04 }),
  tone('sine', [240, 620], 0.12, gain * 0.5, { delaySeconds: 0.05 }),
];

export const FIELD_SOUNDS = {
  step: mixLayers([noise(bandPass(520, 300), 0.08, 0.06)], NEAR),
  wade: mixLayers([splash(0.3, 0.06)], NEAR),
  'pick on rock': mixLayers(
    [noise(bandPass(3000, 1500), 0.06, 0.24), clang(1500, 0.12, 0.12), knock(210, 0.14)],
    NEAR,
  ),
  'pick on scrap': mixLayers([noise(highPass(3000), 0.03, 0.14), clang(760, 0.4, 0.24)], NEAR),
  rubble: mixLayers([
    noise(lowPass(1500, 250), 0.7, 0.3),
    delayBy(0.1, knock(150, 0.18)),
    delayBy(0.23, knock(200, 0.1)),
  ]),
  blow: mixLayers([tone('sine', [190, 70], 0.16, 0.3), noise(bandPass(800, 400), 0.08, 0.24)]),
  fall: mixLayers([
    tone('sawtooth', [280, 110], 0.5, 0.4, { filter: bandPass(750, 450, 3), holdSeconds: 0.15 }),
    delayBy(0.3, knock(100, 0.24)),
  ]),
  saddle: mixLayers(
    [noise(bandPass(600, 1100), 0.18, 0.1, { attackSeconds: 0.05 }), delayBy(0.1, knock(140, 0.16))],
    NEAR,
  ),
  trot: mixLayers([hoof(560, 0.11), delayBy(0.17, hoof(450, 0.09))], NEAR),
  gallop: mixLayers([hoof(480, 0.11), delayBy(0.08, hoof(560, 0.12)), delayBy(0.17, hoof(400, 0.17))], {
    carryMetres: 14,
  }),
  whinny: mixLayers([
    tone('sawtooth', [1050, 420], 0.95, 0.22, {
      filter: bandPass(1700, 900, 2),
      attackSeconds: 0.06,
      holdSeconds: 0.35,
      wobble: { hz: 11, cents: 220 },
    }),
  ]),
  munch: mixLayers(
    [0, 0.2, 0.4].map((at) => delayBy(at, noise(bandPass(1500, 800), 0.13, 0.1, { attackSeconds: 0.02 }))),
    NEAR,
  ),
  oar: mixLayers([knock(190, 0.06), delayBy(0.08, splash(0.7, 0.1))], { carryMetres: 12 }),
  splash: mixLayers([splash(0.9, 0.25), noise(lowPass(500, 200), 0.5, 0.2)]),
  'boat bell': mixLayers([clang(880, 0.7, 0.14), delayBy(0.22, clang(880, 0.9, 0.14))]),
  fuse: mixLayers([noise(highPass(5000), 0.5, 0.05, { attackSeconds: 0.08, holdSeconds: 0.15 })], {
    carryMetres: 20,
  }),
  'fuse tick': mixLayers([tone('sine', 1320, 0.07, 0.12)], { carryMetres: 80 }),
  snuff: mixLayers([noise(bandPass(5000, 900), 0.5, 0.14)]),
};
