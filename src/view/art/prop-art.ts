// Rocks and heaps are drawn as domes of radius 100 round their centre on the ground.
import { CANVAS, DANGER, ENERGY, INK, IRON, light, PALE, STEEL, WHITE } from '../palette';
import { box, cutout, disc, gear, line, rod, shape } from './shapes';

const DOME = [-112, -112, 112, 16] as const;
const RUST = 0xb0623a;

export const PROPS = {
  rock: cutout('rock', DOME, [
    shape('M-100 10L-98 -28L-76 -70L-34 -98L20 -101L66 -78L94 -38L101 10Z', 0xd8d8d8, 3.5),
    shape('M-94 -29L-73 -68L-33 -95L19 -98L30 -70L-18 -52L-52 -24Z', WHITE, 0),
    shape('M32 -68L65 -75L91 -37L98 8H22L48 -28Z', 0xaaaab2, 0),
    line('M-52 -24L-18 -52L30 -70L48 -28L30 -4M-52 -24L-62 -2M-22 -22l12 -4M62 -14l10 -8', 0x8a8a92, 2.4),
    shape('M-108 11L-104 -8L-84 -16L-68 -2L-66 11Z', PALE, 2.6),
    shape('M62 11L68 -6L88 -10L106 2L107 11Z', 0xd0d0d0, 2.6),
  ]),
  cracks: cutout('rock-cracks', DOME, [
    line(
      'M-8 -98L2 -72L-12 -54L4 -30L-4 -8M2 -72L24 -60M-12 -54L-38 -48L-46 -34M92 -38L66 -42L56 -56M-96 -28L-74 -36',
      INK,
      3.6,
    ),
  ]),
  heap: cutout('heap', DOME, [shape('M-104 10Q-92 -44 -46 -56Q-14 -88 28 -62Q88 -52 104 10Z', PALE, 5)]),
  junk: cutout(
    'heap-junk',
    [-112, -124, 112, 16],
    [
      ...rod('M-30 -50L-58 -104h-18', STEEL, 10, 4.5),
      shape('M14 -44L52 -112L78 -98L44 -30Z', RUST, 4.5),
      disc(58, -94, 4, INK, 0),
      disc(44, -68, 4, INK, 0),
      ...gear(-12, -52, 38, light(STEEL)).map((each) => ({ ...each, strokeWidth: each.strokeWidth && 4.5 })),
      shape('M-92 6L-80 -30L-28 -14L-32 8Z', STEEL, 4.5),
      ...rod('M30 -14a24 24 0 1 1 48 4', IRON, 11, 4.5),
      ...rod('M-14 0L26 -6', ENERGY, 8, 4),
    ],
  ),
  /** Stands in a heap that will explode. */
  drum: cutout(
    'heap-drum',
    [-56, -140, 56, 14],
    [
      box(-44, -124, 88, 130, DANGER, 10, 5),
      box(-49, -132, 98, 14, DANGER, 6, 4.5),
      box(-49, -22, 98, 12, DANGER, 6, 4.5),
      shape('M0 -110L38 -38H-38Z', ENERGY, 4.5),
      line('M0 -86V-66M0 -51V-50', INK, 9),
    ],
  ),
  /** At its true size, round its middle. */
  charge: cutout(
    'charge',
    [-26, -30, 26, 28],
    [
      ...[-21, 7, -7].map((x) => box(x, -24, 14, 48, DANGER, 4, 2.2)),
      box(-23, -14, 46, 7, CANVAS, 2, 1.8),
      box(-23, 8, 46, 7, CANVAS, 2, 1.8),
    ],
  ),
};
