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
import { box, circle, ellipse, fillPath, flatPath, gear, hoop, rivets, rod, strokePath } from './shapes';
import type { ShapeList } from './shapes';

export interface DeviceArt {
  readonly body: ShapeList;
  /** The part that turns about the centre: a barrel, a rotor or a wheel. */
  readonly mover?: ShapeList;
  /** Where smoke comes out while the device works. */
  readonly chimney?: readonly [x: number, y: number];
}

const plinth = [box(-44, 38, 88, 12, IRON_GREY), rivets([-34, 34], [44])];
const pivot = [circle(0, 0, 8, STEEL_GREY, 2.5), circle(0, 0, 2.5, INK, 0)];

const bag = (x: number, y: number, colour: number) => [
  box(x - 24, y - 12, 48, 24, colour, 11),
  strokePath(`M${x + 13} ${y - 6}q3 6 0 12`, darken(colour), 2),
];
const pane = (x: number, y: number, width: number, height: number) => [
  box(x, y, width, height, ENERGY_YELLOW, 1, 2.2),
  strokePath(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, INK, 1.5),
];
const hazard = (from: number, to: number, y: number) => [
  box(from, y, to - from, 12, ACCENT, 2),
  ...Array.from({ length: Math.floor((to - from - 8) / 18) }, (_, at) =>
    flatPath(`M${from + 6 + 18 * at} ${y + 11}l7 -10h9l-7 10z`, INK),
  ),
];

const spokedWheel = (x: number, y: number, radius: number) => [
  rod(`M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`, WOOD_BROWN, 2, 1.3),
  hoop(x, y, radius, WOOD_BROWN, 3),
  ellipse(x, y, 3.5, 3.5, STEEL_GREY, 1.8),
];

const COIL = 0x9fe8ff;
const tripod = [
  rod('M-32 46L0 4L32 46M0 4V46M-18 28H18', STEEL_GREY, 4),
  [-42, 22].map((x) => box(x, 44, 20, 6, IRON_GREY, 2, 2)),
];
const carriage = (colour: number) => [
  fillPath('M-38 40L-16 -6H16L38 40Z', darken(colour)),
  circle(0, 24, 7, INK, 0),
  plinth,
];

export const DEVICE_ART: Record<string, (colour: number) => DeviceArt> = {
  reactor: (colour) => ({
    body: [
      rod('M-30 -26H-44Q-51 -26 -51 -18V40M30 -26H44Q51 -26 51 -18V40', 0xd08a4a, 6),
      [-57, 45].map((x) => [-8, 18].map((y) => box(x, y, 12, 7, ACCENT, 2, 2))),
      box(-22, -56, 14, 18, IRON_GREY, 2),
      box(8, -56, 14, 18, IRON_GREY, 2),
      fillPath('M-40 40V-18Q-40 -46 0 -46T40 -18V40Z', lighten(STEEL_GREY)),
      strokePath('M-40 30H40', darken(STEEL_GREY), 2),
      hazard(-54, 54, 38),
      circle(0, 0, 34, IRON_GREY),
      [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
        circle(29.5 * Math.cos(at * 0.785), 29.5 * Math.sin(at * 0.785), 1.8, STEEL_GREY, 0),
      ),
      circle(0, 0, 25, darken(colour), 0),
      circle(0, 0, 22, colour, 0),
      circle(0, 0, 13, lighten(lighten(colour)), 0),
    ],
    mover: [
      strokePath(
        'M-20 0a20 7 0 1 0 40 0a20 7 0 1 0 -40 0M-10 -17a20 7 60 1 0 20 34a20 7 60 1 0 -20 -34M10 -17a20 7 -60 1 0 -20 34a20 7 -60 1 0 20 -34',
        WHITE,
        2,
      ),
      circle(0, 0, 5, WHITE, 0),
    ],
    chimney: [-15, -58],
  }),
  mine: (colour) => ({
    body: [
      strokePath('M-27 0V48M27 0L36 20', INK, 2.5),
      rod('M-24 22L30 46M24 22L-30 46M-22 22H22', darken(colour), 3),
      rod('M-36 46L-6 -4H6L36 46', colour, 6),
      fillPath('M22 20L28 8L36 12L44 5L52 12L55 20Z', lighten(STEEL_GREY), 2.2),
      fillPath('M17 18H57L52 38H22Z', IRON_GREY),
      circle(28, 39, 4.5, STEEL_GREY, 2),
      circle(46, 39, 4.5, STEEL_GREY, 2),
      box(-54, 43, 108, 11, DARK_BROWN),
    ],
    mover: [
      rod('M-27 0H27M0 -27V27M-19 -19L19 19M-19 19L19 -19', STEEL_GREY, 2, 1.3),
      hoop(0, 0, 28, colour, 5),
      pivot,
    ],
  }),
  turbine: (colour) => ({
    body: [
      fillPath('M-11 44L-4 0H4L11 44Z', darken(colour)),
      strokePath('M-6 24H6', DEEP_RED, 6),
      box(-24, 40, 48, 10, IRON_GREY),
    ],
    mover: [
      fillPath('M0 0L-10 -16L-3 -48H2L7 -14Z', colour, 2.5),
      fillPath('M0 0L19 -1L43 21L41 26L9 13Z', colour, 2.5),
      fillPath('M0 0L-9 17L-40 27L-43 22L-16 1Z', colour, 2.5),
      strokePath('M-3 -38H1M35 16l-2 4M-31 22l-3 -4', DEEP_RED, 4),
      circle(0, 0, 7, ACCENT, 2.5),
    ],
  }),
  battery: (colour) => ({
    body: [
      rod('M20 -40Q24 -56 40 -48T48 -10', DEEP_RED, 3, 2),
      box(-28, -42, 16, 14, STEEL_GREY),
      box(12, -42, 16, 14, ACCENT),
      box(-40, -26, 80, 76, colour, 7),
      strokePath('M-30 -8V40M30 -8V40', darken(colour), 3),
      box(-44, -31, 88, 15, IRON_GREY, 4),
      fillPath('M6 -8L-15 20H-2L-6 42L15 12H2Z', ENERGY_YELLOW, 2.4),
    ],
  }),
  store: (colour) => ({
    body: [
      fillPath('M-34 -14L-28 -32H-2L4 -14Z', lighten(STEEL_GREY)),
      fillPath('M0 -14L6 -32H30L36 -14Z', STEEL_GREY),
      fillPath('M-16 -32L-10 -48H14L20 -32Z', lighten(STEEL_GREY)),
      box(-44, -14, 88, 64, darken(colour), 3),
      rod('M-36 -4L36 40M36 -4L-36 40', colour, 7, 2),
      box(-48, -16, 96, 13, colour, 2),
      box(-48, 37, 96, 13, colour, 2),
      rivets([-38, 38], [-9.5, 43.5]),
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
      box(-38, -50, 13, 30, STEEL_GREY, 1),
      fillPath('M-44 50V-14L0 -42L44 -14V50Z', colour),
      strokePath('M-42 -2H42M-42 12H42M-42 26H42M-42 39H42', darken(colour), 1.5),
      rod('M-52 -10L0 -45L52 -10', IRON_GREY, 8),
      box(18, 20, 20, 30, DARK_BROWN, 2),
      pane(-36, 22, 22, 17),
    ],
    mover: gear(0, 0, 19, lighten(STEEL_GREY)),
    chimney: [-31, -52],
  }),
  factory: (colour) => ({
    body: [
      fillPath('M27 -56H41L44 -4H24Z', darken(colour)),
      strokePath('M28 -46H40', WHITE, 4),
      fillPath('M-50 50V-8L-24 -32V-8L2 -32V-8L28 -28V-8H50V50Z', colour),
      strokePath('M-48 28H48M-48 39H48M-36 28v11M32 39v10M38 28v11M-30 39v10', darken(colour), 1.5),
      flatPath('M-28 -22V-10H-41ZM-2 -22V-10H-15Z', 0xbfe4f5),
      pane(-43, 2, 18, 18),
      pane(25, 2, 18, 18),
      box(-18, 26, 36, 24, IRON_GREY, 1),
      strokePath('M-14 33H14M-14 41H14', STEEL_GREY, 1.5),
    ],
    mover: gear(0, 0, 14, ACCENT, 6),
    chimney: [34, -58],
  }),
  // The movers of guns are their barrels.
  'machine-gun': (colour) => ({
    body: [tripod, box(-46, 24, 26, 22, 0x6f7a45, 2, 2.5), rod('M-32 24Q-30 8 -10 12', ACCENT, 6, 2)],
    mover: [
      rod('M-30 -6h-12v14h12', WOOD_BROWN, 4),
      box(20, -4, 54, 8, IRON_GREY, 2, 2.5),
      fillPath('M68 -4L82 -8V8L68 4Z', IRON_GREY, 2.5),
      box(18, -10, 42, 20, STEEL_GREY, 4),
      rivets([29, 39, 49], [-3, 4], INK),
      box(-32, -14, 54, 28, lighten(colour)),
      box(14, -28, 7, 50, darken(colour), 3, 2.5),
      pivot,
    ],
  }),
  sniper: (colour) => ({
    body: tripod,
    mover: [
      box(14, -4, 64, 8, STEEL_GREY, 2, 2.5),
      box(72, -7, 13, 14, IRON_GREY, 2, 2.5),
      fillPath('M-52 -6H-16V8L-26 10L-52 20Z', WOOD_BROWN),
      box(-20, -8, 56, 16, lighten(colour), 4),
      strokePath('M-4 -14V-8M14 -14V-8', INK, 4),
      fillPath('M-16 -24H14L28 -28V-11L14 -15H-16Z', IRON_GREY, 2.5),
      strokePath('M29 -25V-14', COIL, 3),
      pivot,
    ],
  }),
  mortar: (colour) => ({
    body: [carriage(colour), [-50, -39].map((x) => fillPath(`M${x} 38V20q5 -14 10 0V38Z`, ACCENT, 2.2))],
    mover: [
      fillPath('M-12 -21L50 -19V19L-12 21A21 21 0 0 1 -12 -21Z', lighten(colour)),
      box(16, -23, 8, 46, ACCENT, 2, 2.4),
      box(44, -25, 14, 50, colour, 4),
      pivot,
    ],
  }),
  flak: (colour) => ({
    body: carriage(colour),
    mover: [
      [-11, 11].map((y) => [
        box(10, y - 4, 58, 8, STEEL_GREY, 2, 2.5),
        box(16, y - 7, 26, 14, IRON_GREY, 3, 2.5),
        fillPath(`M64 ${y - 4}l17 -4v16l-17 -4Z`, IRON_GREY, 2.5),
      ]),
      box(-18, -36, 24, 16, ACCENT, 3, 2.5),
      box(-30, -23, 54, 46, lighten(colour), 9),
      rivets([-21, 15], [-14, 14]),
      pivot,
    ],
  }),
  swarm: (colour) => ({
    body: carriage(colour),
    mover: [
      [-18, 0, 18].map((y) => [
        box(30, y - 6, 18, 12, WHITE, 1, 2.2),
        fillPath(`M47 ${y - 6}q10 1 16 6q-6 5 -16 6Z`, DEEP_RED, 2.2),
      ]),
      [-27, -9, 9].map((y) => box(-40, y, 78, 18, lighten(colour), 4, 2.5)),
      [-30, 20].map((x) => box(x, -30, 9, 60, IRON_GREY, 2, 2.2)),
      pivot,
    ],
  }),
  emp: (colour) => ({
    body: carriage(colour),
    mover: [
      fillPath('M50 -12Q68 -10 80 0Q68 10 50 12Z', COIL),
      fillPath('M-50 -24L-28 -12V12L-50 24Z', IRON_GREY),
      box(-42, -13, 94, 26, lighten(colour), 5),
      [14, 26, 38].map((x) => box(x, -19, 7, 38, COIL, 3, 2)),
      strokePath('M-16 -8l-12 8h10l-12 8', WHITE, 2.5),
      pivot,
    ],
  }),
  cannon: (colour) => ({
    body: [
      fillPath('M-46 40V26H-34V14H-22V-4H22L40 22V40Z', WOOD_BROWN),
      spokedWheel(-24, 35, 12),
      spokedWheel(24, 35, 12),
    ],
    mover: [
      circle(-46, 0, 7, colour),
      fillPath('M-22 -21L72 -13V13L-22 21A21 21 0 0 1 -22 -21Z', colour),
      strokePath('M-22 -13L64 -7', lighten(lighten(colour)), 3),
      [-24, 16, 46].map((x) => box(x, -21 + x / 12, 7, 42 - x / 6, ACCENT, 2, 2.2)),
      box(68, -17, 13, 34, lighten(colour), 5),
      pivot,
    ],
  }),
  laser: (colour) => ({
    body: [rod('M-30 0Q-56 10 -42 38', DEEP_RED, 4, 2), carriage(STEEL_GREY)],
    mover: [
      box(10, -7, 66, 14, lighten(lighten(colour))),
      [28, 44, 60].map((x) => box(x, -22 + x / 8, 8, 44 - x / 4, lighten(STEEL_GREY), 3, 2.4)),
      [-32, -20, -8].map((x) => box(x, -30, 7, 14, IRON_GREY, 2, 2)),
      box(-42, -21, 64, 42, colour, 14),
      box(-34, -5, 20, 10, 0xffd0dc, 5, 2),
      circle(78, 0, 7, 0xffd0dc, 2.5),
      pivot,
    ],
  }),
};
