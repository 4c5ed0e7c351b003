// A sapper faces right, and its limbs hang down from their joints. The pale parts take its team's colour.
import { ACCENT, DARK_BROWN, INK, IRON_GREY, PALE_GREY, STEEL_GREY, WHITE, WOOD_BROWN } from '../palette';
import { box, circle, ellipse, fillPath, flatPath, pivotSprite, rod, strokePath } from './shapes';

const [SKIN, TROUSERS, LEATHER] = [0xf2bf94, 0x565b6b, 0x5e4028];

export const SAPPER_ART = {
  thigh: pivotSprite('sapper-thigh', -10, -10, 10, 28, box(-7, -7, 14, 32, TROUSERS, 7, 2.2)),
  shin: pivotSprite('sapper-shin', -10, -8, 18, 24, [
    box(-5.5, -5, 11, 18, TROUSERS, 5, 2.2),
    fillPath('M-7 7H6V12Q15 13 15 21H-7Z', LEATHER, 2.2),
  ]),
  pack: pivotSprite('sapper-pack', -30, -42, -4, -2, [
    box(-26, -29, 18, 23, 0x9a8455, 5, 2.2),
    circle(-18, -32, 7, 0xc9bc98, 2.2),
    strokePath('M-26 -20H-12', LEATHER, 2),
  ]),
  coat: pivotSprite('sapper-coat', -18, -38, 18, 9, [
    fillPath('M-14 5Q-15 -34 0 -34Q15 -34 14 5Z', PALE_GREY, 2.4),
    strokePath('M-12 -4H12M-6 -31L7 -5', 0x4a4a4a, 4),
    box(5, -7, 6, 6, WHITE, 1, 1.2),
  ]),
  sleeve: pivotSprite('sapper-sleeve', -9, -9, 9, 25, box(-5.5, -6, 11, 28, PALE_GREY, 5.5, 2.2)),
  hand: pivotSprite('sapper-hand', -8, -8, 8, 8, circle(0, 0, 5.2, SKIN, 2)),
  head: pivotSprite('sapper-head', -18, -32, 24, 5, [
    ellipse(1, -13, 15, 15, SKIN, 2.4),
    flatPath('M-13 -18Q-15 -5 -7 -2L-5 -18Z', LEATHER),
    fillPath('M4 -3Q7 -10 14 -8Q20 -7 19 -2Q12 -5 4 -3Z', LEATHER, 1),
    circle(16, -11, 4, 0xe89f7c, 1.8),
    ellipse(8, -14, 2, 2.8, INK, 0),
  ]),
  helmet: pivotSprite('sapper-helmet', -24, -22, 26, 6, [
    fillPath('M-16 -2Q-16 -19 0 -19Q16 -19 17 -2Z', PALE_GREY, 2.4),
    box(-21, -3, 44, 5.5, PALE_GREY, 2.7, 2.2),
  ]),
  lamp: pivotSprite('sapper-lamp', 8, -17, 22, -3, box(11, -14, 8, 8, ACCENT, 3, 1.8)),
  /** The pick pivots at the foot of its handle, with its head up. */
  pick: pivotSprite('sapper-pick', -28, -60, 32, 14, [
    rod('M0 8V-52', WOOD_BROWN, 4, 2),
    fillPath('M-24 -42Q-10 -57 2 -55Q18 -55 29 -38Q14 -47 1 -46Q-12 -47 -24 -42Z', STEEL_GREY, 2.2),
    box(-4, -56, 8, 12, IRON_GREY, 2, 1.5),
  ]),
  swoosh: pivotSprite('sapper-swoosh', 0, -84, 88, 30, [
    flatPath('M6 -80A80 80 0 0 1 80 26A110 110 0 0 0 6 -80Z'),
  ]),
  /** The oar pivots at its rowlock. */
  oar: pivotSprite('sapper-oar', -11, -40, 11, 92, [
    rod('M0 -34V60', WOOD_BROWN, 4, 2),
    fillPath('M-3 50Q-9 62 -7 88H7Q9 62 3 50Z', DARK_BROWN, 2.2),
  ]),
  /** The pin marks a sapper that is too small to see. */
  pin: pivotSprite('sapper-pin', -44, -104, 44, 4, [
    fillPath('M0 -3L-27 -36A37 37 0 1 1 27 -36Z', WHITE, 7),
    flatPath('M-19 -55Q-19 -81 0 -81T19 -55H26V-47H-26V-55Z', INK),
  ]),
};
