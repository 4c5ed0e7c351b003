// A device is drawn in a circle of radius 50, with its floor at y = 50 and its gun pointing along +x.
import {
  ACCENT,
  DARK_BROWN,
  darken,
  DEEP_RED,
  ENERGY_YELLOW,
  INK,
  IRON_GREY,
  lighten,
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
  hoopShape,
  rivetShapes,
  rodShape,
  strokedPathShape,
} from './shapes';
import type { ShapeList } from './shapes';

export interface DeviceArt {
  readonly body: ShapeList;
  /** The part that turns about the centre: a barrel, a rotor or a wheel. */
  readonly mover?: ShapeList;
  /** Where smoke comes out while the device works. */
  readonly chimney?: readonly [x: number, y: number];
}

const plinth = [boxShape(-44, 38, 88, 12, IRON_GREY), rivetShapes([-34, 34], [44])];
const pivot = [circleShape(0, 0, 8, STEEL_GREY, 2.5), circleShape(0, 0, 2.5, INK, 0)];

const bag = (x: number, y: number, colour: number) => [
  boxShape(x - 24, y - 12, 48, 24, colour, 11),
  strokedPathShape(`M${x + 13} ${y - 6}q3 6 0 12`, darken(colour), 2),
];
const pane = (x: number, y: number, width: number, height: number) => [
  boxShape(x, y, width, height, ENERGY_YELLOW, 1, 2.2),
  strokedPathShape(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, INK, 1.5),
];
const hazard = (from: number, to: number, y: number) => [
  boxShape(from, y, to - from, 12, ACCENT, 2),
  ...Array.from({ length: Math.floor((to - from - 8) / 18) }, (_, at) =>
    flatPathShape(`M${from + 6 + 18 * at} ${y + 11}l7 -10h9l-7 10z`, INK),
  ),
];

const spokedWheel = (x: number, y: number, radius: number) => [
  rodShape(`M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`, WOOD_BROWN, 2, 1.3),
  hoopShape(x, y, radius, WOOD_BROWN, 3),
  ellipseShape(x, y, 3.5, 3.5, STEEL_GREY, 1.8),
];

const COIL = 0x9fe8ff;
const tripod = [
  rodShape('M-32 46L0 4L32 46M0 4V46M-18 28H18', STEEL_GREY, 4),
  [-42, 22].map((x) => boxShape(x, 44, 20, 6, IRON_GREY, 2, 2)),
];
const carriage = (colour: number) => [
  filledPathShape('M-38 40L-16 -6H16L38 40Z', darken(colour)),
  circleShape(0, 24, 7, INK, 0),
  plinth,
];

export const DEVICE_ART: Record<string, (colour: number) => DeviceArt> = {
  reactor: (colour) => ({
    body: [
      rodShape('M-30 -26H-44Q-51 -26 -51 -18V40M30 -26H44Q51 -26 51 -18V40', 0xd08a4a, 6),
      [-57, 45].map((x) => [-8, 18].map((y) => boxShape(x, y, 12, 7, ACCENT, 2, 2))),
      boxShape(-22, -56, 14, 18, IRON_GREY, 2),
      boxShape(8, -56, 14, 18, IRON_GREY, 2),
      filledPathShape('M-40 40V-18Q-40 -46 0 -46T40 -18V40Z', lighten(STEEL_GREY)),
      strokedPathShape('M-40 30H40', darken(STEEL_GREY), 2),
      hazard(-54, 54, 38),
      circleShape(0, 0, 34, IRON_GREY),
      [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
        circleShape(29.5 * Math.cos(at * 0.785), 29.5 * Math.sin(at * 0.785), 1.8, STEEL_GREY, 0),
      ),
      circleShape(0, 0, 25, darken(colour), 0),
      circleShape(0, 0, 22, colour, 0),
      circleShape(0, 0, 13, lighten(lighten(colour)), 0),
    ],
    mover: [
      strokedPathShape(
        'M-20 0a20 7 0 1 0 40 0a20 7 0 1 0 -40 0M-10 -17a20 7 60 1 0 20 34a20 7 60 1 0 -20 -34M10 -17a20 7 -60 1 0 -20 34a20 7 -60 1 0 20 -34',
        WHITE,
        2,
      ),
      circleShape(0, 0, 5, WHITE, 0),
    ],
    chimney: [-15, -58],
  }),
  mine: (colour) => ({
    body: [
      strokedPathShape('M-27 0V48M27 0L36 20', INK, 2.5),
      rodShape('M-24 22L30 46M24 22L-30 46M-22 22H22', darken(colour), 3),
      rodShape('M-36 46L-6 -4H6L36 46', colour, 6),
      filledPathShape('M22 20L28 8L36 12L44 5L52 12L55 20Z', lighten(STEEL_GREY), 2.2),
      filledPathShape('M17 18H57L52 38H22Z', IRON_GREY),
      circleShape(28, 39, 4.5, STEEL_GREY, 2),
      circleShape(46, 39, 4.5, STEEL_GREY, 2),
      boxShape(-54, 43, 108, 11, DARK_BROWN),
    ],
    mover: [
      rodShape('M-27 0H27M0 -27V27M-19 -19L19 19M-19 19L19 -19', STEEL_GREY, 2, 1.3),
      hoopShape(0, 0, 28, colour, 5),
      pivot,
    ],
  }),
  turbine: (colour) => ({
    body: [
      filledPathShape('M-11 44L-4 0H4L11 44Z', darken(colour)),
      strokedPathShape('M-6 24H6', DEEP_RED, 6),
      boxShape(-24, 40, 48, 10, IRON_GREY),
    ],
    mover: [
      filledPathShape('M0 0L-10 -16L-3 -48H2L7 -14Z', colour, 2.5),
      filledPathShape('M0 0L19 -1L43 21L41 26L9 13Z', colour, 2.5),
      filledPathShape('M0 0L-9 17L-40 27L-43 22L-16 1Z', colour, 2.5),
      strokedPathShape('M-3 -38H1M35 16l-2 4M-31 22l-3 -4', DEEP_RED, 4),
      circleShape(0, 0, 7, ACCENT, 2.5),
    ],
  }),
  battery: (colour) => ({
    body: [
      rodShape('M20 -40Q24 -56 40 -48T48 -10', DEEP_RED, 3, 2),
      boxShape(-28, -42, 16, 14, STEEL_GREY),
      boxShape(12, -42, 16, 14, ACCENT),
      boxShape(-40, -26, 80, 76, colour, 7),
      strokedPathShape('M-30 -8V40M30 -8V40', darken(colour), 3),
      boxShape(-44, -31, 88, 15, IRON_GREY, 4),
      filledPathShape('M6 -8L-15 20H-2L-6 42L15 12H2Z', ENERGY_YELLOW, 2.4),
    ],
  }),
  store: (colour) => ({
    body: [
      filledPathShape('M-34 -14L-28 -32H-2L4 -14Z', lighten(STEEL_GREY)),
      filledPathShape('M0 -14L6 -32H30L36 -14Z', STEEL_GREY),
      filledPathShape('M-16 -32L-10 -48H14L20 -32Z', lighten(STEEL_GREY)),
      boxShape(-44, -14, 88, 64, darken(colour), 3),
      rodShape('M-36 -4L36 40M36 -4L-36 40', colour, 7, 2),
      boxShape(-48, -16, 96, 13, colour, 2),
      boxShape(-48, 37, 96, 13, colour, 2),
      rivetShapes([-38, 38], [-9.5, 43.5]),
    ],
  }),
  sandbags: (colour) => ({
    body: [
      bag(-24, 38, darken(colour)),
      bag(24, 38, colour),
      bag(-22, 14, colour),
      bag(22, 14, lighten(colour)),
      bag(-18, -10, lighten(colour)),
      bag(20, -10, colour),
      bag(0, -34, colour),
    ],
  }),
  workshop: (colour) => ({
    body: [
      boxShape(-38, -50, 13, 30, STEEL_GREY, 1),
      filledPathShape('M-44 50V-14L0 -42L44 -14V50Z', colour),
      strokedPathShape('M-42 -2H42M-42 12H42M-42 26H42M-42 39H42', darken(colour), 1.5),
      rodShape('M-52 -10L0 -45L52 -10', IRON_GREY, 8),
      boxShape(18, 20, 20, 30, DARK_BROWN, 2),
      pane(-36, 22, 22, 17),
    ],
    mover: gearShape(0, 0, 19, lighten(STEEL_GREY)),
    chimney: [-31, -52],
  }),
  factory: (colour) => ({
    body: [
      filledPathShape('M27 -56H41L44 -4H24Z', darken(colour)),
      strokedPathShape('M28 -46H40', WHITE, 4),
      filledPathShape('M-50 50V-8L-24 -32V-8L2 -32V-8L28 -28V-8H50V50Z', colour),
      strokedPathShape('M-48 28H48M-48 39H48M-36 28v11M32 39v10M38 28v11M-30 39v10', darken(colour), 1.5),
      flatPathShape('M-28 -22V-10H-41ZM-2 -22V-10H-15Z', 0xbfe4f5),
      pane(-43, 2, 18, 18),
      pane(25, 2, 18, 18),
      boxShape(-18, 26, 36, 24, IRON_GREY, 1),
      strokedPathShape('M-14 33H14M-14 41H14', STEEL_GREY, 1.5),
    ],
    mover: gearShape(0, 0, 14, ACCENT, 6),
    chimney: [34, -58],
  }),
  // The movers of guns are their barrels.
  'machine-gun': (colour) => ({
    body: [
      tripod,
      boxShape(-46, 24, 26, 22, 0x6f7a45, 2, 2.5),
      rodShape('M-32 24Q-30 8 -10 12', ACCENT, 6, 2),
    ],
    mover: [
      rodShape('M-30 -6h-12v14h12', WOOD_BROWN, 4),
      boxShape(20, -4, 54, 8, IRON_GREY, 2, 2.5),
      filledPathShape('M68 -4L82 -8V8L68 4Z', IRON_GREY, 2.5),
      boxShape(18, -10, 42, 20, STEEL_GREY, 4),
      rivetShapes([29, 39, 49], [-3, 4], INK),
      boxShape(-32, -14, 54, 28, lighten(colour)),
      boxShape(14, -28, 7, 50, darken(colour), 3, 2.5),
      pivot,
    ],
  }),
  sniper: (colour) => ({
    body: tripod,
    mover: [
      boxShape(14, -4, 64, 8, STEEL_GREY, 2, 2.5),
      boxShape(72, -7, 13, 14, IRON_GREY, 2, 2.5),
      filledPathShape('M-52 -6H-16V8L-26 10L-52 20Z', WOOD_BROWN),
      boxShape(-20, -8, 56, 16, lighten(colour), 4),
      strokedPathShape('M-4 -14V-8M14 -14V-8', INK, 4),
      filledPathShape('M-16 -24H14L28 -28V-11L14 -15H-16Z', IRON_GREY, 2.5),
      strokedPathShape('M29 -25V-14', COIL, 3),
      pivot,
    ],
  }),
  mortar: (colour) => ({
    body: [
      carriage(colour),
      [-50, -39].map((x) => filledPathShape(`M${x} 38V20q5 -14 10 0V38Z`, ACCENT, 2.2)),
    ],
    mover: [
      filledPathShape('M-12 -21L50 -19V19L-12 21A21 21 0 0 1 -12 -21Z', lighten(colour)),
      boxShape(16, -23, 8, 46, ACCENT, 2, 2.4),
      boxShape(44, -25, 14, 50, colour, 4),
      pivot,
    ],
  }),
  flak: (colour) => ({
    body: carriage(colour),
    mover: [
      [-11, 11].map((y) => [
        boxShape(10, y - 4, 58, 8, STEEL_GREY, 2, 2.5),
        boxShape(16, y - 7, 26, 14, IRON_GREY, 3, 2.5),
        filledPathShape(`M64 ${y - 4}l17 -4v16l-17 -4Z`, IRON_GREY, 2.5),
      ]),
      boxShape(-18, -36, 24, 16, ACCENT, 3, 2.5),
      boxShape(-30, -23, 54, 46, lighten(colour), 9),
      rivetShapes([-21, 15], [-14, 14]),
      pivot,
    ],
  }),
  swarm: (colour) => ({
    body: carriage(colour),
    mover: [
      [-18, 0, 18].map((y) => [
        boxShape(30, y - 6, 18, 12, WHITE, 1, 2.2),
        filledPathShape(`M47 ${y - 6}q10 1 16 6q-6 5 -16 6Z`, DEEP_RED, 2.2),
      ]),
      [-27, -9, 9].map((y) => boxShape(-40, y, 78, 18, lighten(colour), 4, 2.5)),
      [-30, 20].map((x) => boxShape(x, -30, 9, 60, IRON_GREY, 2, 2.2)),
      pivot,
    ],
  }),
  emp: (colour) => ({
    body: carriage(colour),
    mover: [
      filledPathShape('M50 -12Q68 -10 80 0Q68 10 50 12Z', COIL),
      filledPathShape('M-50 -24L-28 -12V12L-50 24Z', IRON_GREY),
      boxShape(-42, -13, 94, 26, lighten(colour), 5),
      [14, 26, 38].map((x) => boxShape(x, -19, 7, 38, COIL, 3, 2)),
      strokedPathShape('M-16 -8l-12 8h10l-12 8', WHITE, 2.5),
      pivot,
    ],
  }),
  cannon: (colour) => ({
    body: [
      filledPathShape('M-46 40V26H-34V14H-22V-4H22L40 22V40Z', WOOD_BROWN),
      spokedWheel(-24, 35, 12),
      spokedWheel(24, 35, 12),
    ],
    mover: [
      circleShape(-46, 0, 7, colour),
      filledPathShape('M-22 -21L72 -13V13L-22 21A21 21 0 0 1 -22 -21Z', colour),
      strokedPathShape('M-22 -13L64 -7', lighten(lighten(colour)), 3),
      [-24, 16, 46].map((x) => boxShape(x, -21 + x / 12, 7, 42 - x / 6, ACCENT, 2, 2.2)),
      boxShape(68, -17, 13, 34, lighten(colour), 5),
      pivot,
    ],
  }),
  laser: (colour) => ({
    body: [rodShape('M-30 0Q-56 10 -42 38', DEEP_RED, 4, 2), carriage(STEEL_GREY)],
    mover: [
      boxShape(10, -7, 66, 14, lighten(lighten(colour))),
      [28, 44, 60].map((x) => boxShape(x, -22 + x / 8, 8, 44 - x / 4, lighten(STEEL_GREY), 3, 2.4)),
      [-32, -20, -8].map((x) => boxShape(x, -30, 7, 14, IRON_GREY, 2, 2)),
      boxShape(-42, -21, 64, 42, colour, 14),
      boxShape(-34, -5, 20, 10, 0xffd0dc, 5, 2),
      circleShape(78, 0, 7, 0xffd0dc, 2.5),
      pivot,
    ],
  }),
};
