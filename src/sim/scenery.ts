import { METRE, type Angle, type Distance, type Point } from '../fixed';

const centimetres = (count: number): Distance => Math.round((count * METRE) / 100);
const shape = (width: number, height: number, isRound = false) => ({
  width: centimetres(width),
  height: centimetres(height),
  isRound,
});

/** The scenery that a map can be dressed with. It stands behind the match, and stops nothing. */
export const SCENERY_DIMENSIONS = {
  crate: shape(80, 80),
  barrel: shape(60, 84),
  plank: shape(200, 16),
  bale: shape(110, 60),
  log: shape(56, 56, true),
  wheel: shape(100, 100, true),
} as const;

export type SceneryKind = keyof typeof SCENERY_DIMENSIONS;
export const SCENERY_KINDS = Object.keys(SCENERY_DIMENSIONS) as SceneryKind[];

/** One piece of scenery on a map, placed by its centre. */
export interface PlacedScenery extends Point {
  readonly kind: SceneryKind;
  readonly angle: Angle;
}
