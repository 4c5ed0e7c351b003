// The backdrop's sprites. All are white or nearly, and are tinted by the terrain's material.
import { WHITE } from '../palette';
import { boxShape, circleShape, ellipseShape, flatPathShape, svgSprite } from './shapes';

const [LIT, SHADED] = [0xe0e6f0, 0xc6d0e8];

export const HILLS_SPRITE_SIZE = { width: 640, height: 96 } as const;

/** The skyline's depth in the hills' sprite, from 0 to 1, at a share of the sprite's width. It tiles. */
export function backdropHillDepthAt(part: number): number {
  const wave = (count: number) => Math.sin(2 * Math.PI * count * part + count * count);
  return 0.5 + 0.22 * wave(1) + 0.18 * wave(2) + 0.06 * wave(5);
}

/** The hills are painted past their frame, so that tiles meet cleanly. */
function hills() {
  let path = 'M-326 54';
  for (let x = -326; x <= 326; x += 4)
    path += `L${x} ${HILLS_SPRITE_SIZE.height * (backdropHillDepthAt(x / HILLS_SPRITE_SIZE.width + 0.5) - 0.5)}`;
  return svgSprite('hills', HILLS_SPRITE_SIZE.width, HILLS_SPRITE_SIZE.height, flatPathShape(`${path}V54Z`));
}

function cloud(name: string, xs: number[], radii: number[]) {
  const heap = (colour: number, lift: number) => [
    boxShape(-124 + lift, 22 - lift, 248 - 3 * lift, 22, colour, 11, 0),
    radii.map((radius, at) =>
      circleShape(xs[at] - lift / 2, 42 - radius - lift, radius - lift / 4, colour, 0),
    ),
  ];
  return svgSprite(name, 260, 104, [heap(0xdbe6f5, 0), heap(WHITE, 8)]);
}

export const SKY_SPRITES = [
  hills(),
  cloud('cloud-0', [-84, -48, 2, 52, 88], [20, 32, 42, 28, 17]),
  cloud('cloud-1', [-76, -38, 4, 42, 82], [16, 26, 20, 31, 19]),
  svgSprite('peak-0', 400, 190, [
    flatPathShape('M-200 99L-128 26L-104 34L-52 -44L-34 -48L-4 -92L30 -50L46 -44L84 8L104 2L200 99Z', LIT),
    flatPathShape(
      'M-4 -92L30 -50L46 -44L84 8L104 2L200 99H20L44 52L4 14L18 -22L-8 -50ZM-104 34L-84 62L-96 99H-116Z',
      SHADED,
    ),
    flatPathShape('M-4 -92L-34 -48L-52 -44L-64 -26L-42 -32L-34 -14L-18 -32L-4 -18L4 -37L-8 -50Z'),
    flatPathShape('M-4 -92L30 -50L46 -44L58 -28L38 -30L32 -14L4 -37L-8 -50Z', 0xe8ecf8),
  ]),
  svgSprite('peak-1', 400, 190, [
    flatPathShape('M-200 99L-136 22L-92 -38L-70 -58L-38 -22L-14 -12L34 -70L56 -80L92 -30L122 4L200 99Z', LIT),
    flatPathShape(
      'M56 -80L92 -30L122 4L200 99H84L60 44L76 6L48 -32ZM-70 -58L-38 -22L-14 -12L-30 14L6 99H-52L-62 30L-78 -14Z',
      SHADED,
    ),
    flatPathShape('M56 -80L34 -70L10 -41L28 -48L36 -32L50 -44Z'),
    flatPathShape('M56 -80L80 -46L64 -50L50 -44Z', 0xe8ecf8),
  ]),
  svgSprite('mesa-0', 400, 190, [
    flatPathShape('M-200 99L-116 34L-104 -30L-88 -40H44L58 -26L68 20L104 28L110 -8H134L142 44L200 99Z'),
    flatPathShape(
      'M14 -40H44L58 -26L68 20L104 28L130 99H52L22 30ZM124 -8H134L142 44L200 99H160L128 44ZM-66 -30h8l4 56h-14Z',
      LIT,
    ),
  ]),
  svgSprite('tree', 64, 96, [
    boxShape(-3, 10, 6, 38, LIT, 0, 0),
    ellipseShape(0, -2, 28, 24, LIT, 0),
    circleShape(2, -24, 20, LIT, 0),
    ellipseShape(-6, -8, 21, 18, WHITE, 0),
    circleShape(-2, -27, 16, WHITE, 0),
  ]),
  svgSprite('pine', 64, 96, [
    flatPathShape('M0 -47L14 -18H8L21 8H13L28 34H3V48H-3V34H-28L-13 8H-21L-8 -18H-14Z'),
    flatPathShape('M0 -47L14 -18H8L21 8H13L28 34H3V48H0Z', LIT),
  ]),
  svgSprite('cactus', 64, 96, [
    boxShape(-6, -26, 12, 76, WHITE, 6, 0),
    flatPathShape(
      'M-22 -6a4 4 0 0 1 8 0V10H0V19H-14Q-22 19 -22 10ZM22 -16a4 4 0 0 0 -8 0V0H0V9H14Q22 9 22 0Z',
    ),
  ]),
];
