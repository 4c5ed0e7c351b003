import { METRE } from '../../fixed';
import { SCENERY_KINDS, SCENERY_SHAPES, type SceneryKind } from '../../sim/scenery';
import { css, SKY, WHITE } from '../palette';
import { markerPictures } from './marker-art';
import { box, disc, line, picture, shape, type Picture, type Shape } from './shapes';

export const RIDGE = { width: 1000, height: 160 } as const;
export const ZENITH = 0x4f93d6;

/** Whole numbers of waves, so that the ridge tiles. It runs past its frame, so that tiles meet cleanly. */
function ridge(
  name: string,
  waves: readonly (readonly [count: number, height: number])[],
  isPeaked: boolean,
): Picture {
  let path = `M-508 88`;
  for (let x = -508; x <= 508; x += 4) {
    const heights = waves.map(([count, height]) => {
      const wave = Math.sin((2 * Math.PI * count * x) / RIDGE.width + count * count);
      return height * (isPeaked ? Math.asin(wave * 0.97) / 1.4 : wave);
    });
    path += `L${x} ${heights.reduce((sum, height) => sum + height)}`;
  }
  return picture(name, RIDGE.width, RIDGE.height, [shape(`${path}V88Z`, WHITE, 0)]);
}

const sky: Picture = {
  name: 'sky',
  width: 8,
  height: 256,
  paint(context) {
    const gradient = context.createLinearGradient(0, -128, 0, 128);
    gradient.addColorStop(0, css(ZENITH));
    gradient.addColorStop(0.6, css(SKY));
    gradient.addColorStop(1, '#f6ecd6');
    context.fillStyle = gradient;
    context.fillRect(-12, -136, 24, 272);
  },
};

/** Room for the outline, in metres. */
export const SCENERY_MARGIN = 0.08;
export const sceneryFrame = (kind: SceneryKind) => `scenery-${kind}`;

const [TIMBER, GRAIN] = [0xa88a62, 0x6d563b];

/** In centimetres, and paler than a fort, so that none is taken for a target. */
const SCENERY: Record<SceneryKind, Shape[]> = {
  crate: [box(-40, -40, 80, 80, TIMBER), line('M-29 -29H29V29H-29ZL29 29M29 -29L-29 29', GRAIN, 4)],
  barrel: [
    shape('M-24 -42H24Q36 0 24 42H-24Q-36 0 -24 -42Z', TIMBER),
    line('M-9 -39Q-13 0 -9 39M9 -39Q13 0 9 39', GRAIN, 2),
    line('M-26 -22H26M-26 22H26', 0x5d6470, 6),
  ],
  plank: [box(-100, -8, 200, 16, TIMBER), line('M-80 -1H-20M10 2H76', GRAIN, 2)],
  bale: [
    box(-55, -30, 110, 60, 0xd8bd68, 10),
    line('M-44 -14h14M-10 -4h22M32 12h14M-42 14h10M-6 16h14M34 -16h10', 0xa88c3c, 3),
    line('M-22 -28V28M22 -28V28', GRAIN, 4),
  ],
  log: [
    disc(0, 0, 28, GRAIN),
    disc(0, 0, 21, 0xcdb083, 0),
    line('M0 -12A12 12 0 1 0 12 0M0 0L14 -14', GRAIN, 2),
  ],
  wheel: [
    line('M-44 0H44M-22 -38L22 38M22 -38L-22 38', GRAIN, 6),
    { ...disc(0, 0, 45, 0, 10), fill: undefined, stroke: GRAIN },
    { ...disc(0, 0, 44, 0, 4), fill: undefined, stroke: TIMBER },
    disc(0, 0, 9, TIMBER),
  ],
};

function sceneryPicture(kind: SceneryKind): Picture {
  const { width, height } = SCENERY_SHAPES[kind];
  const [wide, high] = [width, height].map((size) => Math.round(100 * (size / METRE + SCENERY_MARGIN)));
  return picture(sceneryFrame(kind), wide, high, SCENERY[kind]);
}

export function landPictures(): Picture[] {
  return [
    sky,
    ridge(
      'mountains',
      [
        [2, 26],
        [5, 26],
        [11, 12],
        [23, 5],
      ],
      true,
    ),
    ridge(
      'hills',
      [
        [1, 22],
        [3, 20],
        [7, 8],
      ],
      false,
    ),
    picture('cloud', 260, 100, [
      box(-120, 8, 240, 36, WHITE, 18, 0),
      disc(-58, 6, 32, WHITE, 0),
      disc(-4, -6, 42, WHITE, 0),
      disc(50, 10, 28, WHITE, 0),
    ]),
    ...SCENERY_KINDS.map(sceneryPicture),
    ...markerPictures(),
    picture('vein', 128, 128, [
      shape('M-44 -58L40 -60L54 -26L42 8L22 22L8 46L-16 36L-26 12L-48 -4L-54 -34Z', 0x4c4f5c, 0),
      shape('M-40 -22L-28 -30L-20 -18L-32 -10Z', 0xc3cfdc, 2),
      shape('M-12 -4L2 -12L12 0L-2 10Z', 0xaab6c4, 2),
      shape('M22 -20L34 -26L40 -14L28 -8Z', 0xd2dbe5, 2),
      shape('M-8 22L2 18L8 28L-2 33Z', 0x94a2b3, 2),
    ]),
    picture('ore', 128, 96, [
      shape('M-52 -14L-36 -34L-14 -26L-18 0L-42 6Z', 0xaab6c4),
      shape('M12 -30L38 -36L54 -10L36 8L14 -2Z', 0x94a2b3),
      shape('M-20 14L2 2L22 20L8 42L-16 38Z', 0x8492a3),
      shape('M-18 -24L-2 -44L18 -30L14 -6L-10 -4Z', 0xd2dbe5),
      line('M-6 -28L0 -35M-42 -16L-34 -26M24 -24L34 -28', WHITE, 4),
    ]),
    picture('pennant', 64, 128, [line('M-20 62V-58', 0x777777, 5), shape('M-20 -58L28 -40L-20 -22Z', WHITE)]),
  ];
}
