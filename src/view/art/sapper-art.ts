// A sapper faces right, and its limbs hang down from their joints. The pale parts take its side's colour.
import { ACCENT, DARK_TIMBER, INK, IRON, PALE, STEEL, TIMBER, WHITE } from '../palette';
import { box, cutout, disc, flat, line, oval, rod, shape } from './shapes';

const [SKIN, TROUSERS, LEATHER] = [0xf2bf94, 0x565b6b, 0x5e4028];

export const SAPPER = {
  thigh: cutout('sapper-thigh', -10, -10, 10, 28, box(-7, -7, 14, 32, TROUSERS, 7, 2.2)),
  shin: cutout('sapper-shin', -10, -8, 18, 24, [
    box(-5.5, -5, 11, 18, TROUSERS, 5, 2.2),
    shape('M-7 7H6V12Q15 13 15 21H-7Z', LEATHER, 2.2),
  ]),
  pack: cutout('sapper-pack', -30, -42, -4, -2, [
    box(-26, -29, 18, 23, 0x9a8455, 5, 2.2),
    disc(-18, -32, 7, 0xc9bc98, 2.2),
    line('M-26 -20H-12', LEATHER, 2),
  ]),
  coat: cutout('sapper-coat', -18, -38, 18, 9, [
    shape('M-14 5Q-15 -34 0 -34Q15 -34 14 5Z', PALE, 2.4),
    line('M-12 -4H12M-6 -31L7 -5', 0x4a4a4a, 4),
    box(5, -7, 6, 6, WHITE, 1, 1.2),
  ]),
  sleeve: cutout('sapper-sleeve', -9, -9, 9, 25, box(-5.5, -6, 11, 28, PALE, 5.5, 2.2)),
  hand: cutout('sapper-hand', -8, -8, 8, 8, disc(0, 0, 5.2, SKIN, 2)),
  head: cutout('sapper-head', -18, -32, 24, 5, [
    oval(1, -13, 15, 15, SKIN, 2.4),
    flat('M-13 -18Q-15 -5 -7 -2L-5 -18Z', LEATHER),
    shape('M4 -3Q7 -10 14 -8Q20 -7 19 -2Q12 -5 4 -3Z', LEATHER, 1),
    disc(16, -11, 4, 0xe89f7c, 1.8),
    oval(8, -14, 2, 2.8, INK, 0),
  ]),
  helmet: cutout('sapper-helmet', -24, -22, 26, 6, [
    shape('M-16 -2Q-16 -19 0 -19Q16 -19 17 -2Z', PALE, 2.4),
    box(-21, -3, 44, 5.5, PALE, 2.7, 2.2),
  ]),
  lamp: cutout('sapper-lamp', 8, -17, 22, -3, box(11, -14, 8, 8, ACCENT, 3, 1.8)),
  /** Held by the foot of its handle, with its head up. */
  pick: cutout('sapper-pick', -28, -60, 32, 14, [
    rod('M0 8V-52', TIMBER, 4, 2),
    shape('M-24 -42Q-10 -57 2 -55Q18 -55 29 -38Q14 -47 1 -46Q-12 -47 -24 -42Z', STEEL, 2.2),
    box(-4, -56, 8, 12, IRON, 2, 1.5),
  ]),
  swoosh: cutout('sapper-swoosh', 0, -84, 88, 30, flat('M6 -80A80 80 0 0 1 80 26A110 110 0 0 0 6 -80Z')),
  /** Hangs from its rowlock. */
  oar: cutout('sapper-oar', -11, -40, 11, 92, [
    rod('M0 -34V60', TIMBER, 4, 2),
    shape('M-3 50Q-9 62 -7 88H7Q9 62 3 50Z', DARK_TIMBER, 2.2),
  ]),
  /** Points at a sapper that is too small to see. */
  pin: cutout('sapper-pin', -44, -104, 44, 4, [
    shape('M0 -3L-27 -36A37 37 0 1 1 27 -36Z', WHITE, 7),
    flat('M-19 -55Q-19 -81 0 -81T19 -55H26V-47H-26V-55Z', INK),
  ]),
};
