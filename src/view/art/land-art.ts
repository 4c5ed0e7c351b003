import { METRE } from '../../fixed';
import { SCENERY_KINDS, SCENERY_DIMENSIONS, type SceneryKind } from '../../sim/scenery';
import { BAD_RED, WHITE } from '../palette';
import {
  boxShape,
  circleShape,
  filledPathShape,
  flatPathShape,
  ringShape,
  strokedPathShape,
  svgSprite,
  type ShapeList,
} from './shapes';

/** The room for a scenery sprite's outline, in metres. */
export const SCENERY_SPRITE_PADDING = 0.08;
export const scenerySpriteName = (kind: SceneryKind) => `scenery-${kind}`;

const [WOOD, GRAIN] = [0xa88a62, 0x6d563b];

/** Scenery is drawn in centimetres, and paler than a fort, so that none is taken for a target. */
const SCENERY: Record<SceneryKind, ShapeList> = {
  crate: [
    boxShape(-40, -40, 80, 80, WOOD),
    strokedPathShape('M-29 -29H29V29H-29ZL29 29M29 -29L-29 29', GRAIN, 4),
  ],
  barrel: [
    filledPathShape('M-24 -42H24Q36 0 24 42H-24Q-36 0 -24 -42Z', WOOD),
    strokedPathShape('M-9 -39Q-13 0 -9 39M9 -39Q13 0 9 39', GRAIN, 2),
    strokedPathShape('M-26 -22H26M-26 22H26', 0x5d6470, 6),
  ],
  plank: [boxShape(-100, -8, 200, 16, WOOD), strokedPathShape('M-80 -1H-20M10 2H76', GRAIN, 2)],
  bale: [
    boxShape(-55, -30, 110, 60, 0xd8bd68, 10),
    strokedPathShape('M-44 -14h14M-10 -4h22M32 12h14M-42 14h10M-6 16h14M34 -16h10', 0xa88c3c, 3),
    strokedPathShape('M-22 -28V28M22 -28V28', GRAIN, 4),
  ],
  log: [
    circleShape(0, 0, 28, GRAIN),
    circleShape(0, 0, 21, 0xcdb083, 0),
    strokedPathShape('M0 -12A12 12 0 1 0 12 0M0 0L14 -14', GRAIN, 2),
  ],
  wheel: [
    strokedPathShape('M-44 0H44M-22 -38L22 38M22 -38L-22 38', GRAIN, 6),
    ringShape(45, GRAIN, 10),
    ringShape(44, WOOD, 4),
    circleShape(0, 0, 9, WOOD),
  ],
};

function scenerySprite(kind: SceneryKind) {
  const { width, height } = SCENERY_DIMENSIONS[kind];
  const [wide, high] = [width, height].map((size) =>
    Math.round(100 * (size / METRE + SCENERY_SPRITE_PADDING)),
  );
  return svgSprite(scenerySpriteName(kind), wide, high, SCENERY[kind]);
}

export const LAND_SPRITES = [
  ...SCENERY_KINDS.map(scenerySprite),
  svgSprite('mark-problem', 64, 64, [
    circleShape(0, 0, 28, BAD_RED),
    strokedPathShape('M0 -15V3M0 15V15.5', WHITE, 8),
  ]),
  svgSprite('vein', 128, 128, [
    flatPathShape('M-44 -58L40 -60L54 -26L42 8L22 22L8 46L-16 36L-26 12L-48 -4L-54 -34Z', 0x4c4f5c),
    filledPathShape('M-40 -22L-28 -30L-20 -18L-32 -10Z', 0xc3cfdc, 2),
    filledPathShape('M-12 -4L2 -12L12 0L-2 10Z', 0xaab6c4, 2),
    filledPathShape('M22 -20L34 -26L40 -14L28 -8Z', 0xd2dbe5, 2),
    filledPathShape('M-8 22L2 18L8 28L-2 33Z', 0x94a2b3, 2),
  ]),
  svgSprite('ore', 128, 96, [
    filledPathShape('M-52 -14L-36 -34L-14 -26L-18 0L-42 6Z', 0xaab6c4),
    filledPathShape('M12 -30L38 -36L54 -10L36 8L14 -2Z', 0x94a2b3),
    filledPathShape('M-20 14L2 2L22 20L8 42L-16 38Z', 0x8492a3),
    filledPathShape('M-18 -24L-2 -44L18 -30L14 -6L-10 -4Z', 0xd2dbe5),
    strokedPathShape('M-6 -28L0 -35M-42 -16L-34 -26M24 -24L34 -28', WHITE, 4),
  ]),
];
