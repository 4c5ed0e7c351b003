// Struts and joints. They are pale, to be tinted as they are drawn.
import type { Material } from '../../sim';
import { INK, PALE, WHITE } from '../palette';
import { box, disc, flat, line, oval, picture, rod, shape } from './shapes';

export const BAR = [192, 36] as const;
const [GRAIN, SEAM] = [0xbcb4ac, 0x9a9aa2];

export const slab = box(-96, -14, 192, 28, PALE, 3, 3);
const rivet = (x: number, y: number) => [disc(x + 0.6, y + 1, 3, 0x77777f, 0), disc(x, y, 2.4, WHITE, 0)];
const GRAIN_LINES = 'M-88 -4q24 -4 46 -1t34 -3M-84 4q30 4 56 1t38 3t40 -1t38 0M30 -4q16 3 30 0t28 1';

const CRACKS = [
  [line('M-30 -14l6 9l-5 6l7 3M44 14l-4 -9l5 -4M52 -3h16', INK, 2.6)],
  [
    flat('M0 15l4 -11l5 4l6 -7l5 14Z', INK),
    line('M10 2l-8 -6l3 -5M-62 14l5 -12l-6 -4M-24 -5l14 1', INK, 2.6),
  ],
  [
    flat('M-56 -15l7 15l5 -6l7 9l7 -18ZM54 -15l6 12l5 -4l6 10l8 -18Z', INK),
    line('M-40 2l-4 12M70 2l-6 12M14 2l24 -4', INK, 3),
  ],
];

/** From 0 for what is whole, or only scratched, to 3. */
export function damageStageOf(health: number): number {
  return Math.min(Math.ceil((0.97 - health) * CRACKS.length), CRACKS.length);
}
export const crackFrame = (stage: number) => `cracks-${stage}`;

export function strutFrame({ tensionOnly, shield, door, burnRate, picture: index }: Material): string {
  if (index !== undefined) return `strut-picture-${index}`;
  return tensionOnly ? 'rope' : shield ? 'shield' : door ? 'door' : burnRate > 0 ? 'plank' : 'plate';
}

/** By team. Each has a shape of its own. */
export const JOINT_FRAMES = ['joint', 'joint-square', 'joint-hex'];

const bolt = [shape('M-9 0L-4.5 -8H4.5L9 0L4.5 8H-4.5Z', 0x6a6a72, 2), disc(-0.5, -0.5, 3, WHITE, 0)];

/** They point to the middle of a strut that is squeezed, and to the ends of one that is stretched. */
function chevrons(sense: number) {
  const marks = [-46, -26, 26, 46].map((x) => `M${x} -9l${9 * sense * Math.sign(x)} 9L${x} 9`);
  return rod(marks.join(''), WHITE, 4.5, 2);
}

export const STRUT_SPRITES = [
  picture('plank', ...BAR, [
    slab,
    line(GRAIN_LINES, GRAIN, 1.8),
    oval(12, -2, 9, 4, GRAIN, 0),
    oval(12, -2, 4, 1.6, 0x8c8278, 0),
  ]),
  picture('broken-plank', 96, 36, [
    shape('M-46 -14H30L44 -9L28 -4L46 2L30 6L38 14H-46Z', PALE),
    line('M-38 -4q24 -4 54 0M-34 5q24 3 48 0', GRAIN, 1.8),
  ]),
  picture('plate', ...BAR, [
    [-96, -32, 32].map((x) => box(x, -15, 64, 30, PALE, 2, 2.6)),
    line('M-72 7l10 -14M-6 7l10 -14M2 7l6 -8M56 7l10 -14', WHITE, 2.4),
    [-42, -22, 22, 42, -80, 80].map((x) => [rivet(x, -7), rivet(x, 6)]),
  ]),
  picture('door', ...BAR, [
    box(-96, -15, 192, 30, PALE, 3, 3),
    [-70, -44, 22, 48].map((x) => flat(`M${x} 11l10 -22h12l-10 22z`, 0x55555c)),
    line('M0 -14v8h-6v12h6v8', INK, 3.5),
    [-16, 12].map((x) => rivet(x, 0)),
  ]),
  picture('shield', ...BAR, [
    box(-96, -13, 192, 26, 0xd0d0d0, 10, 0),
    line('M-84 0l14 -7l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 7', WHITE, 3.5),
    [-96, 68].map((x) => box(x, -15, 28, 30, SEAM, 5, 2.6)),
  ]),
  picture('rope', 64, 16, [
    rod('M-40 0H40', PALE, 9, 2),
    line('M-28 4l6 -8M-12 4l6 -8M4 4l6 -8M20 4l6 -8', SEAM, 2),
  ]),
  picture('scaffold', ...BAR, [
    rod('M-90 12l22 -24l23 24l22 -24l23 24l22 -24l23 24l22 -24l23 24', PALE, 2.2, 1.1),
    rod('M-92 -13H92M-92 13H92', PALE, 3, 1.3),
  ]),
  picture('squeezed', ...BAR, chevrons(-1)),
  picture('stretched', ...BAR, chevrons(1)),
  ...CRACKS.map((_, at) => picture(crackFrame(at + 1), ...BAR, CRACKS.slice(0, at + 1))),
  // It runs past its frame, so that neighbours meet cleanly.
  picture('boards', 128, 128, [
    box(-70, -70, 140, 140, WHITE, 0, 0),
    [-38.4, 12.8].map((y) => box(-70, y, 140, 25.6, 0xf2f2f2, 0, 0)),
    line('M-68 -38.4H68M-68 -12.8H68M-68 12.8H68M-68 38.4H68', 0xc6c6c6, 1.8),
    line('M-52 50h30M-20 26h34M-56 -24h18M22 53h20', 0xdedede, 1.5),
  ]),
  picture(JOINT_FRAMES[0], 48, 48, [disc(0, 0, 20, PALE, 3.5), bolt]),
  picture(JOINT_FRAMES[1], 48, 48, [box(-18.5, -18.5, 37, 37, PALE, 6, 3.5), bolt]),
  picture(JOINT_FRAMES[2], 48, 48, [shape('M-21 0L-11 -19H11L21 0L11 19H-11Z', PALE, 3.5), bolt]),
  picture('footing', 80, 64, [
    shape('M-24 -18H24L36 28H-36Z', PALE),
    line('M-14 6l7 5l-2 9M14 -2h7', SEAM, 2),
    box(-29, -27, 58, 11, 0x77777f, 2, 2.5),
  ]),
];
