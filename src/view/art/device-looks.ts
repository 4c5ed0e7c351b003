// A device is drawn in a circle of radius 50, with its floor at y = 50 and its gun pointing along +x.
import {
  ACCENT,
  DANGER,
  dark,
  DARK_TIMBER,
  ENERGY,
  INK,
  IRON,
  light,
  STEEL,
  TIMBER,
  WHITE,
} from '../palette';
import { box, disc, gear, hoop, line, oval, rivets, rod, shape, type Shape } from './shapes';

export interface Look {
  readonly body: Shape[];
  /** Turns about the centre: a barrel, a rotor or a wheel. */
  readonly mover?: Shape[];
  /** Where it smokes while it works. */
  readonly chimney?: readonly [x: number, y: number];
}

export const plinth = [box(-44, 38, 88, 12, IRON), rivets([-34, 34], [44])];
export const pivot = [disc(0, 0, 8, STEEL, 2.5), disc(0, 0, 2.5, INK, 0)];

const bag = (x: number, y: number, colour: number) => [
  box(x - 24, y - 12, 48, 24, colour, 11),
  line(`M${x + 13} ${y - 6}q3 6 0 12`, dark(colour), 2),
];
const pane = (x: number, y: number, width: number, height: number) => [
  box(x, y, width, height, ENERGY, 1, 2.2),
  line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, INK, 1.5),
];
const hazard = (from: number, to: number, y: number) => [
  box(from, y, to - from, 12, ACCENT, 2),
  ...Array.from({ length: Math.floor((to - from - 8) / 18) }, (_, at) =>
    shape(`M${from + 6 + 18 * at} ${y + 11}l7 -10h9l-7 10z`, INK, 0),
  ),
];

export const DEVICE_LOOKS: Record<string, (colour: number) => Look> = {
  reactor: (colour) => ({
    body: [
      ...rod('M-30 -26H-44Q-51 -26 -51 -18V40M30 -26H44Q51 -26 51 -18V40', 0xd08a4a, 6),
      ...[-57, 45].flatMap((x) => [-8, 18].map((y) => box(x, y, 12, 7, ACCENT, 2, 2))),
      box(-22, -56, 14, 18, IRON, 2),
      box(8, -56, 14, 18, IRON, 2),
      shape('M-40 40V-18Q-40 -46 0 -46T40 -18V40Z', light(STEEL)),
      line('M-40 30H40', dark(STEEL), 2),
      ...hazard(-54, 54, 38),
      disc(0, 0, 34, IRON),
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
        disc(29.5 * Math.cos(at * 0.785), 29.5 * Math.sin(at * 0.785), 1.8, STEEL, 0),
      ),
      disc(0, 0, 25, dark(colour), 0),
      disc(0, 0, 22, colour, 0),
      disc(0, 0, 13, light(light(colour)), 0),
    ],
    mover: [
      line(
        'M-20 0a20 7 0 1 0 40 0a20 7 0 1 0 -40 0M-10 -17a20 7 60 1 0 20 34a20 7 60 1 0 -20 -34M10 -17a20 7 -60 1 0 -20 34a20 7 -60 1 0 20 -34',
        WHITE,
        2,
      ),
      disc(0, 0, 5, WHITE, 0),
    ],
    chimney: [-15, -58],
  }),
  mine: (colour) => ({
    body: [
      line('M-27 0V48M27 0L36 20', INK, 2.5),
      ...rod('M-24 22L30 46M24 22L-30 46M-22 22H22', dark(colour), 3),
      ...rod('M-36 46L-6 -4H6L36 46', colour, 6),
      shape('M22 20L28 8L36 12L44 5L52 12L55 20Z', light(STEEL), 2.2),
      shape('M17 18H57L52 38H22Z', IRON),
      disc(28, 39, 4.5, STEEL, 2),
      disc(46, 39, 4.5, STEEL, 2),
      box(-54, 43, 108, 11, DARK_TIMBER),
    ],
    mover: [
      ...rod('M-27 0H27M0 -27V27M-19 -19L19 19M-19 19L19 -19', STEEL, 2, 1.3),
      ...hoop(0, 0, 28, colour, 5),
      ...pivot,
    ],
  }),
  turbine: (colour) => ({
    body: [
      shape('M-11 44L-4 0H4L11 44Z', dark(colour)),
      line('M-6 24H6', DANGER, 6),
      box(-24, 40, 48, 10, IRON),
    ],
    mover: [
      shape('M0 0L-10 -16L-3 -48H2L7 -14Z', colour, 2.5),
      shape('M0 0L19 -1L43 21L41 26L9 13Z', colour, 2.5),
      shape('M0 0L-9 17L-40 27L-43 22L-16 1Z', colour, 2.5),
      line('M-3 -38H1M35 16l-2 4M-31 22l-3 -4', DANGER, 4),
      disc(0, 0, 7, ACCENT, 2.5),
    ],
  }),
  battery: (colour) => ({
    body: [
      ...rod('M20 -40Q24 -56 40 -48T48 -10', DANGER, 3, 2),
      box(-28, -42, 16, 14, STEEL),
      box(12, -42, 16, 14, ACCENT),
      box(-40, -26, 80, 76, colour, 7),
      line('M-30 -8V40M30 -8V40', dark(colour), 3),
      box(-44, -31, 88, 15, IRON, 4),
      shape('M6 -8L-15 20H-2L-6 42L15 12H2Z', ENERGY, 2.4),
    ],
  }),
  store: (colour) => ({
    body: [
      shape('M-34 -14L-28 -32H-2L4 -14Z', light(STEEL)),
      shape('M0 -14L6 -32H30L36 -14Z', STEEL),
      shape('M-16 -32L-10 -48H14L20 -32Z', light(STEEL)),
      box(-44, -14, 88, 64, dark(colour), 3),
      ...rod('M-36 -4L36 40M36 -4L-36 40', colour, 7, 2),
      box(-48, -16, 96, 13, colour, 2),
      box(-48, 37, 96, 13, colour, 2),
      rivets([-38, 38], [-9.5, 43.5]),
    ],
  }),
  sandbags: (colour) => ({
    body: [
      bag(-24, 38, dark(colour)),
      bag(24, 38, colour),
      bag(-22, 14, colour),
      bag(22, 14, light(colour)),
      bag(-18, -10, light(colour)),
      bag(20, -10, colour),
      bag(0, -34, colour),
    ].flat(),
  }),
  workshop: (colour) => ({
    body: [
      box(-38, -50, 13, 30, STEEL, 1),
      shape('M-44 50V-14L0 -42L44 -14V50Z', colour),
      line('M-42 -2H42M-42 12H42M-42 26H42M-42 39H42', dark(colour), 1.5),
      ...rod('M-52 -10L0 -45L52 -10', IRON, 8),
      box(18, 20, 20, 30, DARK_TIMBER, 2),
      ...pane(-36, 22, 22, 17),
    ],
    mover: gear(0, 0, 19, light(STEEL)),
    chimney: [-31, -52],
  }),
  factory: (colour) => ({
    body: [
      shape('M27 -56H41L44 -4H24Z', dark(colour)),
      line('M28 -46H40', WHITE, 4),
      shape('M-50 50V-8L-24 -32V-8L2 -32V-8L28 -28V-8H50V50Z', colour),
      line('M-48 28H48M-48 39H48M-36 28v11M32 39v10M38 28v11M-30 39v10', dark(colour), 1.5),
      shape('M-28 -22V-10H-41ZM-2 -22V-10H-15Z', 0xbfe4f5, 0),
      ...pane(-43, 2, 18, 18),
      ...pane(25, 2, 18, 18),
      box(-18, 26, 36, 24, IRON, 1),
      line('M-14 33H14M-14 41H14', STEEL, 1.5),
    ],
    mover: gear(0, 0, 14, ACCENT, 6),
    chimney: [34, -58],
  }),
};

export const spokedWheel = (x: number, y: number, radius: number) => [
  ...rod(`M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`, TIMBER, 2, 1.3),
  ...hoop(x, y, radius, TIMBER, 3),
  oval(x, y, 3.5, 3.5, STEEL, 1.8),
];
