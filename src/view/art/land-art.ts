import { METRE } from '../../fixed';
import { SCENERY_KINDS, SCENERY_SHAPES, type SceneryKind } from '../../sim/scenery';
import { BAD, WHITE } from '../palette';
import { box, disc, flat, line, picture, ring, shape, type Drawing } from './shapes';

/** Room for the outline, in metres. */
export const SCENERY_MARGIN = 0.08;
export const sceneryFrame = (kind: SceneryKind) => `scenery-${kind}`;

const [WOOD, GRAIN] = [0xa88a62, 0x6d563b];

/** In centimetres, and paler than a fort, so that none is taken for a target. */
const SCENERY: Record<SceneryKind, Drawing> = {
  crate: [box(-40, -40, 80, 80, WOOD), line('M-29 -29H29V29H-29ZL29 29M29 -29L-29 29', GRAIN, 4)],
  barrel: [
    shape('M-24 -42H24Q36 0 24 42H-24Q-36 0 -24 -42Z', WOOD),
    line('M-9 -39Q-13 0 -9 39M9 -39Q13 0 9 39', GRAIN, 2),
    line('M-26 -22H26M-26 22H26', 0x5d6470, 6),
  ],
  plank: [box(-100, -8, 200, 16, WOOD), line('M-80 -1H-20M10 2H76', GRAIN, 2)],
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
    ring(45, GRAIN, 10),
    ring(44, WOOD, 4),
    disc(0, 0, 9, WOOD),
  ],
};

function sceneryPicture(kind: SceneryKind) {
  const { width, height } = SCENERY_SHAPES[kind];
  const [wide, high] = [width, height].map((size) => Math.round(100 * (size / METRE + SCENERY_MARGIN)));
  return picture(sceneryFrame(kind), wide, high, SCENERY[kind]);
}

export const LAND_SPRITES = [
  ...SCENERY_KINDS.map(sceneryPicture),
  picture('mark-problem', 64, 64, [disc(0, 0, 28, BAD), line('M0 -15V3M0 15V15.5', WHITE, 8)]),
  picture('vein', 128, 128, [
    flat('M-44 -58L40 -60L54 -26L42 8L22 22L8 46L-16 36L-26 12L-48 -4L-54 -34Z', 0x4c4f5c),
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
];
