// Guns are drawn as other devices are, and their movers are their barrels.
import { ACCENT, DANGER, dark, INK, IRON, light, STEEL, TIMBER, WHITE } from '../palette';
import { pivot, plinth, spokedWheel, type Look } from './device-looks';
import { box, disc, line, rivets, rod, shape } from './shapes';

const COIL = 0x9fe8ff;
const tripod = [
  ...rod('M-32 46L0 4L32 46M0 4V46M-18 28H18', STEEL, 4),
  ...[-42, 22].map((x) => box(x, 44, 20, 6, IRON, 2, 2)),
];
const carriage = (colour: number) => [
  shape('M-38 40L-16 -6H16L38 40Z', dark(colour)),
  disc(0, 24, 7, INK, 0),
  ...plinth,
];

export const GUN_LOOKS: Record<string, (colour: number) => Look> = {
  'machine-gun': (colour) => ({
    body: [
      ...tripod,
      box(-46, 24, 26, 22, 0x6f7a45, 2, 2.5),
      line('M-32 24Q-30 8 -10 12', INK, 10),
      line('M-32 24Q-30 8 -10 12', ACCENT, 6),
    ],
    mover: [
      ...rod('M-30 -6h-12v14h12', TIMBER, 4),
      box(20, -4, 54, 8, IRON, 2, 2.5),
      shape('M68 -4L82 -8V8L68 4Z', IRON, 2.5),
      box(18, -10, 42, 20, STEEL, 4),
      rivets([29, 39, 49], [-3, 4], INK),
      box(-32, -14, 54, 28, light(colour)),
      box(14, -28, 7, 50, dark(colour), 3, 2.5),
      ...pivot,
    ],
  }),
  sniper: (colour) => ({
    body: tripod,
    mover: [
      box(14, -4, 64, 8, STEEL, 2, 2.5),
      box(72, -7, 13, 14, IRON, 2, 2.5),
      shape('M-52 -6H-16V8L-26 10L-52 20Z', TIMBER),
      box(-20, -8, 56, 16, light(colour), 4),
      line('M-4 -14V-8M14 -14V-8', INK, 4),
      shape('M-16 -24H14L28 -28V-11L14 -15H-16Z', IRON, 2.5),
      line('M29 -25V-14', COIL, 3),
      ...pivot,
    ],
  }),
  mortar: (colour) => ({
    body: [...carriage(colour), ...[-50, -39].map((x) => shape(`M${x} 38V20q5 -14 10 0V38Z`, ACCENT, 2.2))],
    mover: [
      shape('M-12 -21L50 -19V19L-12 21A21 21 0 0 1 -12 -21Z', light(colour)),
      box(16, -23, 8, 46, ACCENT, 2, 2.4),
      box(44, -25, 14, 50, colour, 4),
      ...pivot,
    ],
  }),
  flak: (colour) => ({
    body: carriage(colour),
    mover: [
      ...[-11, 11].flatMap((y) => [
        box(10, y - 4, 58, 8, STEEL, 2, 2.5),
        box(16, y - 7, 26, 14, IRON, 3, 2.5),
        shape(`M64 ${y - 4}l17 -4v16l-17 -4Z`, IRON, 2.5),
      ]),
      box(-18, -36, 24, 16, ACCENT, 3, 2.5),
      box(-30, -23, 54, 46, light(colour), 9),
      rivets([-21, 15], [-14, 14]),
      ...pivot,
    ],
  }),
  swarm: (colour) => ({
    body: carriage(colour),
    mover: [
      ...[-18, 0, 18].flatMap((y) => [
        box(30, y - 6, 18, 12, WHITE, 1, 2.2),
        shape(`M47 ${y - 6}q10 1 16 6q-6 5 -16 6Z`, DANGER, 2.2),
      ]),
      ...[-27, -9, 9].map((y) => box(-40, y, 78, 18, light(colour), 4, 2.5)),
      ...[-30, 20].map((x) => box(x, -30, 9, 60, IRON, 2, 2.2)),
      ...pivot,
    ],
  }),
  emp: (colour) => ({
    body: carriage(colour),
    mover: [
      shape('M50 -12Q68 -10 80 0Q68 10 50 12Z', COIL),
      shape('M-50 -24L-28 -12V12L-50 24Z', IRON),
      box(-42, -13, 94, 26, light(colour), 5),
      ...[14, 26, 38].map((x) => box(x, -19, 7, 38, COIL, 3, 2)),
      line('M-16 -8l-12 8h10l-12 8', WHITE, 2.5),
      ...pivot,
    ],
  }),
  cannon: (colour) => ({
    body: [
      shape('M-46 40V26H-34V14H-22V-4H22L40 22V40Z', TIMBER),
      ...spokedWheel(-24, 35, 12),
      ...spokedWheel(24, 35, 12),
    ],
    mover: [
      disc(-46, 0, 7, colour),
      shape('M-22 -21L72 -13V13L-22 21A21 21 0 0 1 -22 -21Z', colour),
      line('M-22 -13L64 -7', light(light(colour)), 3),
      ...[-24, 16, 46].map((x) => box(x, -21 + x / 12, 7, 42 - x / 6, ACCENT, 2, 2.2)),
      box(68, -17, 13, 34, light(colour), 5),
      ...pivot,
    ],
  }),
  laser: (colour) => ({
    body: [...rod('M-30 0Q-56 10 -42 38', DANGER, 4, 2), ...carriage(STEEL)],
    mover: [
      box(10, -7, 66, 14, light(light(colour))),
      ...[28, 44, 60].map((x) => box(x, -22 + x / 8, 8, 44 - x / 4, light(STEEL), 3, 2.4)),
      ...[-32, -20, -8].map((x) => box(x, -30, 7, 14, IRON, 2, 2)),
      box(-42, -21, 64, 42, colour, 14),
      box(-34, -5, 20, 10, 0xffd0dc, 5, 2),
      disc(78, 0, 7, 0xffd0dc, 2.5),
      ...pivot,
    ],
  }),
};
