// A sapper faces right, and its limbs hang down from their joints. The pale parts take its team's colour.
import { ACCENT, DARK_BROWN, INK, IRON_GREY, PALE_GREY, STEEL_GREY, WHITE, WOOD_BROWN } from '../palette';
import {
  boxShape,
  circleShape,
  ellipseShape,
  filledPathShape,
  flatPathShape,
  createPivotedSprite,
  rodShape,
  strokedPathShape,
} from './shapes';

const [SKIN, TROUSERS, LEATHER] = [0xf2bf94, 0x565b6b, 0x5e4028];

export const SAPPER_ART = {
  thigh: createPivotedSprite('sapper-thigh', -10, -10, 10, 28, boxShape(-7, -7, 14, 32, TROUSERS, 7, 2.2)),
  shin: createPivotedSprite('sapper-shin', -10, -8, 18, 24, [
    boxShape(-5.5, -5, 11, 18, TROUSERS, 5, 2.2),
    filledPathShape('M-7 7H6V12Q15 13 15 21H-7Z', LEATHER, 2.2),
  ]),
  pack: createPivotedSprite('sapper-pack', -30, -42, -4, -2, [
    boxShape(-26, -29, 18, 23, 0x9a8455, 5, 2.2),
    circleShape(-18, -32, 7, 0xc9bc98, 2.2),
    strokedPathShape('M-26 -20H-12', LEATHER, 2),
  ]),
  coat: createPivotedSprite('sapper-coat', -18, -38, 18, 9, [
    filledPathShape('M-14 5Q-15 -34 0 -34Q15 -34 14 5Z', PALE_GREY, 2.4),
    strokedPathShape('M-12 -4H12M-6 -31L7 -5', 0x4a4a4a, 4),
    boxShape(5, -7, 6, 6, WHITE, 1, 1.2),
  ]),
  sleeve: createPivotedSprite(
    'sapper-sleeve',
    -9,
    -9,
    9,
    25,
    boxShape(-5.5, -6, 11, 28, PALE_GREY, 5.5, 2.2),
  ),
  hand: createPivotedSprite('sapper-hand', -8, -8, 8, 8, circleShape(0, 0, 5.2, SKIN, 2)),
  head: createPivotedSprite('sapper-head', -18, -32, 24, 5, [
    ellipseShape(1, -13, 15, 15, SKIN, 2.4),
    flatPathShape('M-13 -18Q-15 -5 -7 -2L-5 -18Z', LEATHER),
    filledPathShape('M4 -3Q7 -10 14 -8Q20 -7 19 -2Q12 -5 4 -3Z', LEATHER, 1),
    circleShape(16, -11, 4, 0xe89f7c, 1.8),
    ellipseShape(8, -14, 2, 2.8, INK, 0),
  ]),
  helmet: createPivotedSprite('sapper-helmet', -24, -22, 26, 6, [
    filledPathShape('M-16 -2Q-16 -19 0 -19Q16 -19 17 -2Z', PALE_GREY, 2.4),
    boxShape(-21, -3, 44, 5.5, PALE_GREY, 2.7, 2.2),
  ]),
  lamp: createPivotedSprite('sapper-lamp', 8, -17, 22, -3, boxShape(11, -14, 8, 8, ACCENT, 3, 1.8)),
  /** The pick pivots at the foot of its handle, with its head up. */
  pick: createPivotedSprite('sapper-pick', -28, -60, 32, 14, [
    rodShape('M0 8V-52', WOOD_BROWN, 4, 2),
    filledPathShape('M-24 -42Q-10 -57 2 -55Q18 -55 29 -38Q14 -47 1 -46Q-12 -47 -24 -42Z', STEEL_GREY, 2.2),
    boxShape(-4, -56, 8, 12, IRON_GREY, 2, 1.5),
  ]),
  swoosh: createPivotedSprite('sapper-swoosh', 0, -84, 88, 30, [
    flatPathShape('M6 -80A80 80 0 0 1 80 26A110 110 0 0 0 6 -80Z'),
  ]),
  /** The oar pivots at its rowlock. */
  oar: createPivotedSprite('sapper-oar', -11, -40, 11, 92, [
    rodShape('M0 -34V60', WOOD_BROWN, 4, 2),
    filledPathShape('M-3 50Q-9 62 -7 88H7Q9 62 3 50Z', DARK_BROWN, 2.2),
  ]),
  /** The pin marks a sapper that is too small to see. */
  pin: createPivotedSprite('sapper-pin', -44, -104, 44, 4, [
    filledPathShape('M0 -3L-27 -36A37 37 0 1 1 27 -36Z', WHITE, 7),
    flatPathShape('M-19 -55Q-19 -81 0 -81T19 -55H26V-47H-26V-55Z', INK),
  ]),
};
