// The sprites of struts and joints. They are pale, to be tinted as they are drawn.
import type { Material } from '../../sim';
import { INK, PALE_GREY, WHITE } from '../palette';
import {
  boxShape,
  circleShape,
  ellipseShape,
  filledPathShape,
  flatPathShape,
  rodShape,
  strokedPathShape,
  svgSprite,
} from './shapes';

export const STRUT_SPRITE_SIZE = [192, 36] as const;
const [GRAIN, SEAM] = [0xbcb4ac, 0x9a9aa2];

export const plainStrutArt = boxShape(-96, -14, 192, 28, PALE_GREY, 3, 3);
const rivet = (x: number, y: number) => [
  circleShape(x + 0.6, y + 1, 3, 0x77777f, 0),
  circleShape(x, y, 2.4, WHITE, 0),
];
const GRAIN_LINES = 'M-88 -4q24 -4 46 -1t34 -3M-84 4q30 4 56 1t38 3t40 -1t38 0M30 -4q16 3 30 0t28 1';

const CRACKS = [
  [strokedPathShape('M-30 -14l6 9l-5 6l7 3M44 14l-4 -9l5 -4M52 -3h16', INK, 2.6)],
  [
    flatPathShape('M0 15l4 -11l5 4l6 -7l5 14Z', INK),
    strokedPathShape('M10 2l-8 -6l3 -5M-62 14l5 -12l-6 -4M-24 -5l14 1', INK, 2.6),
  ],
  [
    flatPathShape('M-56 -15l7 15l5 -6l7 9l7 -18ZM54 -15l6 12l5 -4l6 10l8 -18Z', INK),
    strokedPathShape('M-40 2l-4 12M70 2l-6 12M14 2l24 -4', INK, 3),
  ],
];

/** Which damage sprite to draw: from 0 (none) for a whole or scratched piece, up to 3. */
export function damageStageOf(health: number): number {
  return Math.min(Math.ceil((0.97 - health) * CRACKS.length), CRACKS.length);
}
export const crackSpriteName = (stage: number) => `cracks-${stage}`;

export function strutSpriteName({ tensionOnly, shield, door, burnRate, picture: index }: Material): string {
  if (index !== undefined) return `strut-picture-${index}`;
  return tensionOnly ? 'rope' : shield ? 'shield' : door ? 'door' : burnRate > 0 ? 'plank' : 'plate';
}

/** The joint's sprite for each team. Each has its own shape. */
export const JOINT_SPRITE_NAMES = ['joint', 'joint-square', 'joint-hex'];

const bolt = [
  filledPathShape('M-9 0L-4.5 -8H4.5L9 0L4.5 8H-4.5Z', 0x6a6a72, 2),
  circleShape(-0.5, -0.5, 3, WHITE, 0),
];

/** Arrows that point to the middle of a squeezed strut (-1), or to the ends of a stretched one (1). */
function chevrons(sense: number) {
  const marks = [-46, -26, 26, 46].map((x) => `M${x} -9l${9 * sense * Math.sign(x)} 9L${x} 9`);
  return rodShape(marks.join(''), WHITE, 4.5, 2);
}

export const STRUT_SPRITES = [
  svgSprite('plank', ...STRUT_SPRITE_SIZE, [
    plainStrutArt,
    strokedPathShape(GRAIN_LINES, GRAIN, 1.8),
    ellipseShape(12, -2, 9, 4, GRAIN, 0),
    ellipseShape(12, -2, 4, 1.6, 0x8c8278, 0),
  ]),
  svgSprite('broken-plank', 96, 36, [
    filledPathShape('M-46 -14H30L44 -9L28 -4L46 2L30 6L38 14H-46Z', PALE_GREY),
    strokedPathShape('M-38 -4q24 -4 54 0M-34 5q24 3 48 0', GRAIN, 1.8),
  ]),
  svgSprite('plate', ...STRUT_SPRITE_SIZE, [
    [-96, -32, 32].map((x) => boxShape(x, -15, 64, 30, PALE_GREY, 2, 2.6)),
    strokedPathShape('M-72 7l10 -14M-6 7l10 -14M2 7l6 -8M56 7l10 -14', WHITE, 2.4),
    [-42, -22, 22, 42, -80, 80].map((x) => [rivet(x, -7), rivet(x, 6)]),
  ]),
  svgSprite('door', ...STRUT_SPRITE_SIZE, [
    boxShape(-96, -15, 192, 30, PALE_GREY, 3, 3),
    [-70, -44, 22, 48].map((x) => flatPathShape(`M${x} 11l10 -22h12l-10 22z`, 0x55555c)),
    strokedPathShape('M0 -14v8h-6v12h6v8', INK, 3.5),
    [-16, 12].map((x) => rivet(x, 0)),
  ]),
  svgSprite('shield', ...STRUT_SPRITE_SIZE, [
    boxShape(-96, -13, 192, 26, 0xd0d0d0, 10, 0),
    strokedPathShape(
      'M-84 0l14 -7l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 14l14 -14l14 7',
      WHITE,
      3.5,
    ),
    [-96, 68].map((x) => boxShape(x, -15, 28, 30, SEAM, 5, 2.6)),
  ]),
  svgSprite('rope', 64, 16, [
    rodShape('M-40 0H40', PALE_GREY, 9, 2),
    strokedPathShape('M-28 4l6 -8M-12 4l6 -8M4 4l6 -8M20 4l6 -8', SEAM, 2),
  ]),
  svgSprite('scaffold', ...STRUT_SPRITE_SIZE, [
    rodShape('M-90 12l22 -24l23 24l22 -24l23 24l22 -24l23 24l22 -24l23 24', PALE_GREY, 2.2, 1.1),
    rodShape('M-92 -13H92M-92 13H92', PALE_GREY, 3, 1.3),
  ]),
  svgSprite('squeezed', ...STRUT_SPRITE_SIZE, chevrons(-1)),
  svgSprite('stretched', ...STRUT_SPRITE_SIZE, chevrons(1)),
  ...CRACKS.map((_, at) => svgSprite(crackSpriteName(at + 1), ...STRUT_SPRITE_SIZE, CRACKS.slice(0, at + 1))),
  // The boards are painted past their frame, so that neighbours meet cleanly.
  svgSprite('boards', 128, 128, [
    boxShape(-70, -70, 140, 140, WHITE, 0, 0),
    [-38.4, 12.8].map((y) => boxShape(-70, y, 140, 25.6, 0xf2f2f2, 0, 0)),
    strokedPathShape('M-68 -38.4H68M-68 -12.8H68M-68 12.8H68M-68 38.4H68', 0xc6c6c6, 1.8),
    strokedPathShape('M-52 50h30M-20 26h34M-56 -24h18M22 53h20', 0xdedede, 1.5),
  ]),
  svgSprite(JOINT_SPRITE_NAMES[0], 48, 48, [circleShape(0, 0, 20, PALE_GREY, 3.5), bolt]),
  svgSprite(JOINT_SPRITE_NAMES[1], 48, 48, [boxShape(-18.5, -18.5, 37, 37, PALE_GREY, 6, 3.5), bolt]),
  svgSprite(JOINT_SPRITE_NAMES[2], 48, 48, [
    filledPathShape('M-21 0L-11 -19H11L21 0L11 19H-11Z', PALE_GREY, 3.5),
    bolt,
  ]),
  svgSprite('footing', 80, 64, [
    filledPathShape('M-24 -18H24L36 28H-36Z', PALE_GREY),
    strokedPathShape('M-14 6l7 5l-2 9M14 -2h7', SEAM, 2),
    boxShape(-29, -27, 58, 11, 0x77777f, 2, 2.5),
  ]),
];
