// The field's fixed places, each round the spot of ground that it stands on.
import {
  CANVAS,
  DANGER,
  dark,
  DARK_TIMBER,
  ENERGY,
  INK,
  IRON,
  light,
  PALE,
  STEEL,
  TIMBER,
  WHITE,
} from '../palette';
import { box, cutout, disc, flat, gear, line, oval, rod, shape } from './shapes';

const [EARTH, STRAW, ROOF] = [0x8a6845, 0xe6c85e, 0xa8523c];

const sandbag = (x: number, y: number, shade = CANVAS) => box(x - 19, y - 9, 38, 18, shade, 8, 2.2);

export const PLACES = {
  dugout: cutout('dugout', -122, -150, 122, 12, [
    rod('M-58 -90V-134h-12', IRON, 8),
    shape('M-116 6Q-104 -108 -30 -122H30Q104 -108 116 6Z', EARTH),
    line('M-84 -62l10 -4M70 -72l9 6M-62 -96l9 -2M88 -48l4 8', dark(EARTH), 3),
    flat('M-36 6V-100H36V6Z', 0x2a2026),
    oval(0, -62, 26, 34, 0x47312a, 0),
    disc(18, -80, 5, ENERGY, 1.5),
    box(-47, -104, 13, 110, TIMBER, 2, 2.5),
    box(34, -104, 13, 110, TIMBER, 2, 2.5),
    box(-58, -117, 116, 16, TIMBER, 3, 2.5),
    [-1, 1].map((side) => [
      sandbag(side * 98, -1),
      sandbag(side * 64, -1),
      sandbag(side * 82, -17, 0xc4ae7e),
      sandbag(side * 66, -33),
    ]),
  ]),
  awning: cutout(
    'dugout-awning',
    -62,
    -128,
    62,
    -88,
    shape(
      'M-46 -123H46L57 -100q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0Z',
      PALE,
      2.4,
    ),
  ),
  trough: cutout('trough', -86, -158, 100, 10, [
    rod('M70 4V-146', DARK_TIMBER, 7),
    box(46, -148, 48, 42, TIMBER, 5, 2.5),
    line('M62 -116Q54 -138 70 -138T78 -116', IRON, 5),
    rod('M-62 4L-44 -34M-40 4L-58 -34M20 4L38 -34M42 4L24 -34', DARK_TIMBER, 6),
    shape(
      'M-72 -52L-66 -68L-56 -62L-46 -78L-34 -68L-18 -82L-8 -70L10 -80L18 -66L36 -72L40 -62L52 -52Z',
      STRAW,
      2.2,
    ),
    line('M-46 -68l4 12M-16 -72l-2 16M12 -70l-6 14', dark(STRAW), 1.6),
    shape('M-80 -56H60L50 -20H-70Z', TIMBER, 2.6),
    line('M-72 -38H52', DARK_TIMBER, 2),
    line('M-54 -54V-22M34 -54V-22', IRON, 4),
  ]),
  lifebelt: cutout('pier-lifebelt', -32, -140, 32, 12, [
    rod('M0 6V-130', DARK_TIMBER, 8),
    rod('M-20 -92a20 20 0 1 0 40 0a20 20 0 1 0 -40 0', WHITE, 10),
    line('M-15 -105l3 -3M12 -108l3 3M15 -79l-3 3M-12 -76l-3 -3', DANGER, 10),
  ]),
  deck: cutout('pier-deck', -52, -8, 52, 22, [
    box(-50, 5, 100, 12, DARK_TIMBER, 1, 2),
    [-50, -25, 0, 25].map((x) => box(x, -5, 25, 10, TIMBER, 2, 2)),
  ]),
  bollard: cutout('pier-bollard', -14, -40, 14, 4, [
    box(-9, -36, 18, 38, DARK_TIMBER, 4, 2.2),
    rod('M-9 -22H9M-9 -15H9', CANVAS, 3, 1.5),
  ]),
  outpost: cutout('outpost', -96, -330, 96, 12, [
    rod('M-54 -20L44 -100L-40 -170M54 -20L-44 -100L40 -170', DARK_TIMBER, 6),
    rod('M-60 4L-42 -180V-268M60 4L42 -180V-268', TIMBER, 9),
    rod('M-10 4V-176M12 4V-176M-10 -24H12M-10 -52H12M-10 -80H12M-10 -108H12M-10 -136H12', CANVAS, 3, 1.8),
    [-56, -33.6, -11.2, 11.2, 33.6].map((x) => box(x, -222, 22.4, 46, TIMBER, 2, 2.2)),
    box(-66, -182, 132, 12, DARK_TIMBER, 3, 2.4),
    box(-62, -228, 124, 9, DARK_TIMBER, 3, 2.4),
    line('M0 -266V-254', INK, 2),
    box(-6, -255, 12, 15, ENERGY, 3, 2),
    shape('M-84 -262Q-30 -284 0 -324Q30 -284 84 -262Z', ROOF),
    line('M-44 -276H44M-22 -294H22M-24 -275v10M22 -275v10M0 -293v16', dark(ROOF), 2),
    sandbag(-72, -1),
    sandbag(72, -1),
    sandbag(-66, -17, 0xc4ae7e),
  ]),
  stake: cutout('stake', -8, -126, 8, 10, rod('M0 4V-120', TIMBER, 4, 2)),
  flagpole: cutout('flagpole', -12, -392, 12, 10, [
    rod('M0 4V-376', STEEL, 4, 2),
    disc(0, -380, 7, ENERGY, 2),
  ]),
};

const FLAG_PHASES = 8;

/** From the top of its hoist. `notch` is how far the middle of its fly reaches beyond the corners. */
function flag(name: string, notch: number, step: number) {
  const point = (x: number, y: number) =>
    `${x} ${y + (x / 14) * Math.sin(x / 14 - (2 * Math.PI * step) / FLAG_PHASES)}`;
  const xs = Array.from({ length: 9 }, (_, at) => (at * (72 - Math.max(notch, 0))) / 8);
  const outline = [
    ...xs.map((x) => point(x, 0)),
    point(xs[8] + notch, 22),
    ...xs.toReversed().map((x) => point(x, 44)),
  ];
  return cutout(`flag-${name}-${step}`, -3, -9, 76, 53, [shape(`M${outline.join('L')}Z`, PALE, 2.4)]);
}

/** By team, and then by the phase of its wave. Each team's has a shape of its own. */
export const FLAGS = Object.entries({ pointed: 22, forked: -22, square: 0 }).map(([name, notch]) =>
  Array.from({ length: FLAG_PHASES }, (_, step) => flag(name, notch, step)),
);

const DOME = [-112, -112, 112, 16] as const;
const RUST = 0xb0623a;

export const PROPS = {
  rock: cutout('rock', ...DOME, [
    shape('M-100 10L-98 -28L-76 -70L-34 -98L20 -101L66 -78L94 -38L101 10Z', 0xd8d8d8, 3.5),
    flat('M-94 -29L-73 -68L-33 -95L19 -98L30 -70L-18 -52L-52 -24Z'),
    flat('M32 -68L65 -75L91 -37L98 8H22L48 -28Z', 0xaaaab2),
    line('M-52 -24L-18 -52L30 -70L48 -28L30 -4M-52 -24L-62 -2M-22 -22l12 -4M62 -14l10 -8', 0x8a8a92, 2.4),
    shape('M-108 11L-104 -8L-84 -16L-68 -2L-66 11Z', PALE, 2.6),
    shape('M62 11L68 -6L88 -10L106 2L107 11Z', 0xd0d0d0, 2.6),
  ]),
  cracks: cutout(
    'rock-cracks',
    ...DOME,
    line(
      'M-8 -98L2 -72L-12 -54L4 -30L-4 -8M2 -72L24 -60M-12 -54L-38 -48L-46 -34M92 -38L66 -42L56 -56M-96 -28L-74 -36',
      INK,
      3.6,
    ),
  ),
  heap: cutout('heap', ...DOME, shape('M-104 10Q-92 -44 -46 -56Q-14 -88 28 -62Q88 -52 104 10Z', PALE, 5)),
  junk: cutout('heap-junk', -112, -124, 112, 16, [
    rod('M-30 -50L-58 -104h-18', STEEL, 10, 4.5),
    shape('M14 -44L52 -112L78 -98L44 -30Z', RUST, 4.5),
    disc(58, -94, 4, INK, 0),
    disc(44, -68, 4, INK, 0),
    gear(-12, -52, 38, light(STEEL)).map((each) => ({ ...each, strokeWidth: each.strokeWidth && 4.5 })),
    shape('M-92 6L-80 -30L-28 -14L-32 8Z', STEEL, 4.5),
    rod('M30 -14a24 24 0 1 1 48 4', IRON, 11, 4.5),
    rod('M-14 0L26 -6', ENERGY, 8, 4),
  ]),
  /** Stands in a heap that will explode. */
  drum: cutout('heap-drum', -56, -140, 56, 14, [
    box(-44, -124, 88, 130, DANGER, 10, 5),
    box(-49, -132, 98, 14, DANGER, 6, 4.5),
    box(-49, -22, 98, 12, DANGER, 6, 4.5),
    shape('M0 -110L38 -38H-38Z', ENERGY, 4.5),
    line('M0 -86V-66M0 -51V-50', INK, 9),
  ]),
  /** At its true size, round its middle. */
  charge: cutout('charge', -26, -30, 26, 28, [
    [-21, 7, -7].map((x) => box(x, -24, 14, 48, DANGER, 4, 2.2)),
    box(-23, -14, 46, 7, CANVAS, 2, 1.8),
    box(-23, 8, 46, 7, CANVAS, 2, 1.8),
  ]),
};
