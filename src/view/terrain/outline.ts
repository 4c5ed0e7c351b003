import { DISTANCE_PER_COARSE_UNIT, METRE } from '../../fixed';
import type { Terrain } from '../../sim';
import { lerpPoint, type Vec } from '../space';

/** A run of the terrain's height samples, by index, with both ends included. */
export interface HeightSampleRange {
  readonly first: number;
  readonly last: number;
}

export interface OutlinePoint extends Vec {
  /** A unit vector that points out of the ground. */
  readonly normal: Vec;
}

/** Samples closer than this are thinned for drawing, so that a frame's cost follows the metres in view. */
const MIN_CELL_METRES = 0.25;

export function heightSamplePoint({ left, spacing, coarseHeights }: Terrain, sample: number): Vec {
  return {
    x: (left + sample * spacing) / METRE,
    y: (coarseHeights[sample] * DISTANCE_PER_COARSE_UNIT) / METRE,
  };
}

/** The ground's outline as it is drawn. It has both ends of the range, so that neighbours meet exactly. */
export function terrainOutline(terrain: Terrain, { first, last }: HeightSampleRange): OutlinePoint[] {
  const stride = Math.ceil((MIN_CELL_METRES * METRE) / terrain.spacing);
  const samples = [first];
  for (let from = first + 1; from < last; from += stride) {
    samples.push(furthestFromSlope(terrain.coarseHeights, from, Math.min(from + stride, last)));
  }
  return [...samples, last].map((sample) => {
    const before = heightSamplePoint(terrain, Math.max(sample - 1, 0));
    const after = heightSamplePoint(terrain, Math.min(sample + 1, terrain.coarseHeights.length - 1));
    const [run, rise] = [after.x - before.x, after.y - before.y];
    const length = Math.sqrt(run * run + rise * rise);
    const { x, y } = heightSamplePoint(terrain, sample);
    return { x, y, normal: { x: -rise / length, y: run / length } };
  });
}

/** Of the samples from `from` up to `end`, the one furthest from a straight slope: a spike that stops shots must show. */
function furthestFromSlope(heights: readonly number[], from: number, end: number) {
  const slope = (heights[end] - heights[from - 1]) / (end - from + 1);
  let [best, furthest] = [(from + end) >> 1, 0];
  for (let sample = from; sample < end; sample++) {
    const offset = Math.abs(heights[sample] - heights[from - 1] - slope * (sample - from + 1));
    if (offset > furthest) [best, furthest] = [sample, offset];
  }
  return Math.min(best, end - 1);
}

/** The outline's point at `x`, interpolated between two neighbouring points. */
export function outlinePointAtX(from: OutlinePoint, to: OutlinePoint, x: number): OutlinePoint {
  const part = (x - from.x) / (to.x - from.x);
  return { x, y: lerpPoint(from, to, part).y, normal: lerpPoint(from.normal, to.normal, part) };
}
