// The sprites of the field's buildings, flags and props, each drawn round the point that it stands on.
import {
  BEIGE,
  DARK_BROWN,
  darken,
  DEEP_RED,
  ENERGY_YELLOW,
  INK,
  IRON_GREY,
  lighten,
  PALE_GREY,
  STEEL_GREY,
  WHITE,
  WOOD_BROWN,
} from '../palette';
import {
  boxShape,
  circleShape,
  ellipseShape,
  filledPathShape,
  flatPathShape,
  gearShape,
  createPivotedSprite,
  rodShape,
  strokedPathShape,
} from './shapes';

const [EARTH, STRAW, ROOF] = [0x8a6845, 0xe6c85e, 0xa8523c];

const sandbag = (x: number, y: number, shade = BEIGE) => boxShape(x - 19, y - 9, 38, 18, shade, 8, 2.2);

export const FIELD_BUILDING_SPRITES = {
  dugout: createPivotedSprite('dugout', -122, -150, 122, 12, [
    rodShape('M-58 -90V-134h-12', IRON_GREY, 8),
    filledPathShape('M-116 6Q-104 -108 -30 -122H30Q104 -108 116 6Z', EARTH),
    strokedPathShape('M-84 -62l10 -4M70 -72l9 6M-62 -96l9 -2M88 -48l4 8', darken(EARTH), 3),
    flatPathShape('M-36 6V-100H36V6Z', 0x2a2026),
    ellipseShape(0, -62, 26, 34, 0x47312a, 0),
    circleShape(18, -80, 5, ENERGY_YELLOW, 1.5),
    boxShape(-47, -104, 13, 110, WOOD_BROWN, 2, 2.5),
    boxShape(34, -104, 13, 110, WOOD_BROWN, 2, 2.5),
    boxShape(-58, -117, 116, 16, WOOD_BROWN, 3, 2.5),
    [-1, 1].map((side) => [
      sandbag(side * 98, -1),
      sandbag(side * 64, -1),
      sandbag(side * 82, -17, 0xc4ae7e),
      sandbag(side * 66, -33),
    ]),
  ]),
  awning: createPivotedSprite('dugout-awning', -62, -128, 62, -88, [
    filledPathShape(
      'M-46 -123H46L57 -100q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0q-9 12 -19 0Z',
      PALE_GREY,
      2.4,
    ),
  ]),
  trough: createPivotedSprite('trough', -86, -158, 100, 10, [
    rodShape('M70 4V-146', DARK_BROWN, 7),
    boxShape(46, -148, 48, 42, WOOD_BROWN, 5, 2.5),
    strokedPathShape('M62 -116Q54 -138 70 -138T78 -116', IRON_GREY, 5),
    rodShape('M-62 4L-44 -34M-40 4L-58 -34M20 4L38 -34M42 4L24 -34', DARK_BROWN, 6),
    filledPathShape(
      'M-72 -52L-66 -68L-56 -62L-46 -78L-34 -68L-18 -82L-8 -70L10 -80L18 -66L36 -72L40 -62L52 -52Z',
      STRAW,
      2.2,
    ),
    strokedPathShape('M-46 -68l4 12M-16 -72l-2 16M12 -70l-6 14', darken(STRAW), 1.6),
    filledPathShape('M-80 -56H60L50 -20H-70Z', WOOD_BROWN, 2.6),
    strokedPathShape('M-72 -38H52', DARK_BROWN, 2),
    strokedPathShape('M-54 -54V-22M34 -54V-22', IRON_GREY, 4),
  ]),
  lifebelt: createPivotedSprite('pier-lifebelt', -32, -140, 32, 12, [
    rodShape('M0 6V-130', DARK_BROWN, 8),
    rodShape('M-20 -92a20 20 0 1 0 40 0a20 20 0 1 0 -40 0', WHITE, 10),
    strokedPathShape('M-15 -105l3 -3M12 -108l3 3M15 -79l-3 3M-12 -76l-3 -3', DEEP_RED, 10),
  ]),
  deck: createPivotedSprite('pier-deck', -52, -8, 52, 22, [
    boxShape(-50, 5, 100, 12, DARK_BROWN, 1, 2),
    [-50, -25, 0, 25].map((x) => boxShape(x, -5, 25, 10, WOOD_BROWN, 2, 2)),
  ]),
  bollard: createPivotedSprite('pier-bollard', -14, -40, 14, 4, [
    boxShape(-9, -36, 18, 38, DARK_BROWN, 4, 2.2),
    rodShape('M-9 -22H9M-9 -15H9', BEIGE, 3, 1.5),
  ]),
  outpost: createPivotedSprite('outpost', -96, -330, 96, 12, [
    rodShape('M-54 -20L44 -100L-40 -170M54 -20L-44 -100L40 -170', DARK_BROWN, 6),
    rodShape('M-60 4L-42 -180V-268M60 4L42 -180V-268', WOOD_BROWN, 9),
    rodShape('M-10 4V-176M12 4V-176M-10 -24H12M-10 -52H12M-10 -80H12M-10 -108H12M-10 -136H12', BEIGE, 3, 1.8),
    [-56, -33.6, -11.2, 11.2, 33.6].map((x) => boxShape(x, -222, 22.4, 46, WOOD_BROWN, 2, 2.2)),
    boxShape(-66, -182, 132, 12, DARK_BROWN, 3, 2.4),
    boxShape(-62, -228, 124, 9, DARK_BROWN, 3, 2.4),
    strokedPathShape('M0 -266V-254', INK, 2),
    boxShape(-6, -255, 12, 15, ENERGY_YELLOW, 3, 2),
    filledPathShape('M-84 -262Q-30 -284 0 -324Q30 -284 84 -262Z', ROOF),
    strokedPathShape('M-44 -276H44M-22 -294H22M-24 -275v10M22 -275v10M0 -293v16', darken(ROOF), 2),
    sandbag(-72, -1),
    sandbag(72, -1),
    sandbag(-66, -17, 0xc4ae7e),
  ]),
  stake: createPivotedSprite('stake', -8, -126, 8, 10, rodShape('M0 4V-120', WOOD_BROWN, 4, 2)),
  flagpole: createPivotedSprite('flagpole', -12, -392, 12, 10, [
    rodShape('M0 4V-376', STEEL_GREY, 4, 2),
    circleShape(0, -380, 7, ENERGY_YELLOW, 2),
  ]),
};

const FLAG_PHASES = 8;

/** A flag, pivoted at its top by the pole. `notch` is how far the middle of its free edge sticks out. */
function flag(name: string, notch: number, step: number) {
  const point = (x: number, y: number) =>
    `${x} ${y + (x / 14) * Math.sin(x / 14 - (2 * Math.PI * step) / FLAG_PHASES)}`;
  const xs = Array.from({ length: 9 }, (_, at) => (at * (72 - Math.max(notch, 0))) / 8);
  const outline = [
    ...xs.map((x) => point(x, 0)),
    point(xs[8] + notch, 22),
    ...xs.toReversed().map((x) => point(x, 44)),
  ];
  return createPivotedSprite(`flag-${name}-${step}`, -3, -9, 76, 53, [
    filledPathShape(`M${outline.join('L')}Z`, PALE_GREY, 2.4),
  ]);
}

/** Flags by team, and then by animation step. Each team's flag has its own shape. */
export const FLAG_SPRITES = Object.entries({ pointed: 22, forked: -22, square: 0 }).map(([name, notch]) =>
  Array.from({ length: FLAG_PHASES }, (_, step) => flag(name, notch, step)),
);

/** The bounds of a rock or a heap, which is drawn as a dome of radius 100 round its centre on the ground. */
const DOME = [-112, -112, 112, 16] as const;
const RUST = 0xb0623a;

export const PROP_SPRITES = {
  rock: createPivotedSprite('rock', ...DOME, [
    filledPathShape('M-100 10L-98 -28L-76 -70L-34 -98L20 -101L66 -78L94 -38L101 10Z', 0xd8d8d8, 3.5),
    flatPathShape('M-94 -29L-73 -68L-33 -95L19 -98L30 -70L-18 -52L-52 -24Z'),
    flatPathShape('M32 -68L65 -75L91 -37L98 8H22L48 -28Z', 0xaaaab2),
    strokedPathShape(
      'M-52 -24L-18 -52L30 -70L48 -28L30 -4M-52 -24L-62 -2M-22 -22l12 -4M62 -14l10 -8',
      0x8a8a92,
      2.4,
    ),
    filledPathShape('M-108 11L-104 -8L-84 -16L-68 -2L-66 11Z', PALE_GREY, 2.6),
    filledPathShape('M62 11L68 -6L88 -10L106 2L107 11Z', 0xd0d0d0, 2.6),
  ]),
  cracks: createPivotedSprite('rock-cracks', ...DOME, [
    strokedPathShape(
      'M-8 -98L2 -72L-12 -54L4 -30L-4 -8M2 -72L24 -60M-12 -54L-38 -48L-46 -34M92 -38L66 -42L56 -56M-96 -28L-74 -36',
      INK,
      3.6,
    ),
  ]),
  heap: createPivotedSprite('heap', ...DOME, [
    filledPathShape('M-104 10Q-92 -44 -46 -56Q-14 -88 28 -62Q88 -52 104 10Z', PALE_GREY, 5),
  ]),
  junk: createPivotedSprite('heap-junk', -112, -124, 112, 16, [
    rodShape('M-30 -50L-58 -104h-18', STEEL_GREY, 10, 4.5),
    filledPathShape('M14 -44L52 -112L78 -98L44 -30Z', RUST, 4.5),
    circleShape(58, -94, 4, INK, 0),
    circleShape(44, -68, 4, INK, 0),
    gearShape(-12, -52, 38, lighten(STEEL_GREY)).map((each) => ({
      ...each,
      strokeWidth: each.strokeWidth && 4.5,
    })),
    filledPathShape('M-92 6L-80 -30L-28 -14L-32 8Z', STEEL_GREY, 4.5),
    rodShape('M30 -14a24 24 0 1 1 48 4', IRON_GREY, 11, 4.5),
    rodShape('M-14 0L26 -6', ENERGY_YELLOW, 8, 4),
  ]),
  /** The drum marks a scrap heap that will explode. */
  drum: createPivotedSprite('heap-drum', -56, -140, 56, 14, [
    boxShape(-44, -124, 88, 130, DEEP_RED, 10, 5),
    boxShape(-49, -132, 98, 14, DEEP_RED, 6, 4.5),
    boxShape(-49, -22, 98, 12, DEEP_RED, 6, 4.5),
    filledPathShape('M0 -110L38 -38H-38Z', ENERGY_YELLOW, 4.5),
    strokedPathShape('M0 -86V-66M0 -51V-50', INK, 9),
  ]),
  /** The charge is drawn at its true size, round its centre. */
  charge: createPivotedSprite('charge', -26, -30, 26, 28, [
    [-21, 7, -7].map((x) => boxShape(x, -24, 14, 48, DEEP_RED, 4, 2.2)),
    boxShape(-23, -14, 46, 7, BEIGE, 2, 1.8),
    boxShape(-23, 8, 46, 7, BEIGE, 2, 1.8),
  ]),
};
