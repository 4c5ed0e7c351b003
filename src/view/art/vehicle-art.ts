// The sprites of the horse and the boat, facing right. Pale parts take the vehicle's or the team's colour.
import { BEIGE, darken, INK, IRON_GREY, PALE_GREY, STEEL_GREY } from '../palette';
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

const [MANE, LEATHER, HAIRLINE] = [0x55504e, 0x5e4028, 0xa6a6a6];

/** The sizes that the sprites are drawn for. */
export const HORSE_SEAT_METRES = 1.1;
export const BOAT_ART_RADIUS_METRES = 1.3;

export const HORSE_ART = {
  /** The body pivots at its middle. */
  body: createPivotedSprite('horse-body', -68, -32, 66, 32, [
    filledPathShape(
      'M-38 -27Q-10 -19 8 -22Q26 -29 42 -24Q64 -16 61 6Q56 27 32 26Q0 31 -26 21Q-60 27 -64 -2Q-63 -26 -38 -27Z',
      PALE_GREY,
      2.6,
    ),
  ]),
  /** The head pivots at the root of the neck. */
  head: createPivotedSprite('horse-head', -26, -78, 68, 22, [
    filledPathShape('M22 -62Q2 -64 -4 -46Q-16 -40 -14 -28Q-24 -20 -21 -6L4 -14Z', MANE, 2.2),
    flatPathShape(
      'M-16 -6Q-6 -42 17 -56L19 -73L29 -59Q40 -56 47 -46L62 -28Q66 -16 54 -14Q46 -15 41 -22Q31 -24 27 -30Q20 -12 21 12Q-4 22 -16 -6Z',
      PALE_GREY,
    ),
    strokedPathShape(
      'M-14 -12Q-4 -43 17 -56L19 -73L29 -59Q40 -56 47 -46L62 -28Q66 -16 54 -14Q46 -15 41 -22Q31 -24 27 -30Q20 -12 21 10',
      INK,
      2.6,
    ),
    filledPathShape('M22 -58Q34 -66 40 -51Q30 -50 22 -58Z', MANE, 1.5),
    strokedPathShape('M54 -35L44 -21M49 -28L24 -50', 0x444444, 2.4),
    ellipseShape(38, -44, 2.4, 3, INK, 0),
    ellipseShape(58, -24, 1.6, 2.2, INK, 0),
  ]),
  haunch: createPivotedSprite('horse-haunch', -18, -18, 18, 44, [
    flatPathShape('M-14 -4Q-12 -15 0 -15T14 -4L6 36Q0 43 -6 36Z', PALE_GREY),
    strokedPathShape('M-14 2L-6 36Q0 43 6 36L13 4', INK, 2.5),
  ]),
  shank: createPivotedSprite('horse-shank', -10, -9, 13, 41, [
    filledPathShape('M-6 -1Q0 -10 6 -1L4 22L7 30H-6L-4 22Z', PALE_GREY, 2.3),
    filledPathShape('M-6 29H7L10 37H-7Z', MANE, 2.3),
  ]),
  tail: createPivotedSprite('horse-tail', -20, -8, 12, 62, [
    filledPathShape('M2 -4Q-14 -2 -15 22Q-17 42 -9 58L-3 46L3 53Q10 30 4 14Z', MANE, 2.3),
  ]),
  blanket: createPivotedSprite('horse-blanket', -30, -28, 26, 18, [
    filledPathShape('M-25 -24Q0 -18 21 -25V6Q21 13 14 13H-18Q-25 13 -25 6Z', PALE_GREY, 2.3),
    strokedPathShape('M-21 6H17', HAIRLINE, 2.5),
  ]),
  saddle: createPivotedSprite('horse-saddle', -26, -38, 24, 30, [
    strokedPathShape('M2 -10V26', LEATHER, 5),
    filledPathShape('M-21 -33Q-10 -24 0 -24T17 -33L19 -20Q10 -6 0 -6T-20 -20Z', LEATHER, 2.2),
  ]),
};

export const BOAT_ART = {
  /** The hull pivots at the middle of its keel. */
  hull: createPivotedSprite('boat-hull', -142, -90, 150, 10, [
    filledPathShape('M-134 -66Q0 -48 132 -68L137 -84H145Q140 -8 78 5H-78Q-122 -4 -134 -66Z', PALE_GREY, 3),
    strokedPathShape('M-124 -38Q0 -24 130 -42M-108 -16Q0 -6 114 -19', HAIRLINE, 2.4),
    strokedPathShape('M-60 -46v14M44 -30v16M-20 -12v12M84 -50v14', HAIRLINE, 2),
  ]),
  gunwale: createPivotedSprite(
    'boat-gunwale',
    -142,
    -78,
    142,
    -46,
    rodShape('M-134 -66Q0 -48 134 -68', PALE_GREY, 7),
  ),
  gear: createPivotedSprite('boat-gear', -136, -150, 110, -40, [
    rodShape('M-118 -60L-126 -142', darken(BEIGE), 3, 2),
    boxShape(62, -78, 36, 26, BEIGE, 8, 2.2),
    strokedPathShape('M74 -77V-56M86 -77V-56', LEATHER, 2),
  ]),
  bolt: createPivotedSprite('boat-bolt', -9, -9, 9, 9, [
    circleShape(0, 0, 6.5, STEEL_GREY, 2),
    circleShape(0, 0, 2, IRON_GREY, 0),
  ]),
  foam: createPivotedSprite('boat-foam', -44, -20, 30, 8, [
    flatPathShape('M-42 4Q-20 2 -10 -8Q-2 -20 12 -16Q4 -12 8 -6Q20 -12 28 4Z'),
  ]),
};
