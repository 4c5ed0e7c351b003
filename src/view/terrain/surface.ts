import { DISTANCE_PER_COARSE, METRE } from '../../fixed';
import type { Terrain } from '../../sim';
import { along, type Vec } from '../space';

/** From one sample to another, both included. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
}

export interface SurfacePoint extends Vec {
  /** Of unit length, out of the ground. */
  readonly normal: Vec;
}

/** Finer ground is drawn with one sample in several, so that a frame's cost follows the metres in view. */
const NARROWEST_METRES = 0.25;

export function samplePoint({ left, spacing, coarseHeights }: Terrain, sample: number): Vec {
  return { x: (left + sample * spacing) / METRE, y: (coarseHeights[sample] * DISTANCE_PER_COARSE) / METRE };
}

/** The outline that is drawn. It has both of the stretch's ends, so that neighbours meet exactly. */
export function surfaceOf(terrain: Terrain, { first, last }: Stretch): SurfacePoint[] {
  const stride = Math.ceil((NARROWEST_METRES * METRE) / terrain.spacing);
  const samples = [first];
  for (let from = first + 1; from < last; from += stride) {
    samples.push(mostStriking(terrain.coarseHeights, from, Math.min(from + stride, last)));
  }
  return [...samples, last].map((sample) => {
    const before = samplePoint(terrain, Math.max(sample - 1, 0));
    const after = samplePoint(terrain, Math.min(sample + 1, terrain.coarseHeights.length - 1));
    const [run, rise] = [after.x - before.x, after.y - before.y];
    const length = Math.sqrt(run * run + rise * rise);
    const { x, y } = samplePoint(terrain, sample);
    return { x, y, normal: { x: -rise / length, y: run / length } };
  });
}

/** Of the samples from `from` up to `end`, the one furthest from a straight slope: a spike that stops shots must show. */
function mostStriking(heights: readonly number[], from: number, end: number) {
  const slope = (heights[end] - heights[from - 1]) / (end - from + 1);
  let [best, furthest] = [(from + end) >> 1, 0];
  for (let sample = from; sample < end; sample++) {
    const offset = Math.abs(heights[sample] - heights[from - 1] - slope * (sample - from + 1));
    if (offset > furthest) [best, furthest] = [sample, offset];
  }
  return Math.min(best, end - 1);
}

/** The point of the outline between two neighbours that has that x. */
export function pointBetween(from: SurfacePoint, to: SurfacePoint, x: number): SurfacePoint {
  const part = (x - from.x) / (to.x - from.x);
  return { x, y: along(from, to, part).y, normal: along(from.normal, to.normal, part) };
}
