// The ground as one height for each x, sampled at even steps. Only ./queries.ts reads it.
import {
  clamp,
  DISTANCE_PER_COARSE_UNIT,
  fractionOf,
  NO_HIT,
  ONE,
  scale,
  toCoarseDistance,
  vectorLength,
} from '../../fixed';
import type { UnitVector, Distance, Fraction, Segment } from '../../fixed';

export interface Heightfield {
  /** The x of the first sample. */
  readonly left: Distance;
  readonly spacing: Distance;
  /** The height at each sample, in 2^-12 m, so that interpolating stays exact. */
  readonly coarseHeights: readonly number[];
  readonly bounds: GroundBoundingBox;
}

/** The box round the ground's surface. Beyond `from` and `to` the ground runs on level. */
export type GroundBoundingBox = Readonly<Record<'from' | 'to' | 'bottom' | 'top', Distance>>;

export function createHeightfield(left: Distance, spacing: Distance, coarseHeights: number[]): Heightfield {
  const bottom = coarseHeights.reduce((a, b) => Math.min(a, b)) * DISTANCE_PER_COARSE_UNIT;
  const top = coarseHeights.reduce((a, b) => Math.max(a, b)) * DISTANCE_PER_COARSE_UNIT;
  const to = left + (coarseHeights.length - 1) * spacing;
  return { left, spacing, coarseHeights, bounds: { from: left, to, bottom, top } };
}

export function interpolateHeight({ left, spacing, coarseHeights }: Heightfield, x: Distance): Distance {
  const lastCell = coarseHeights.length - 2;
  const offset = clamp(x - left, 0, (lastCell + 1) * spacing);
  const cell = Math.min(Math.trunc(offset / spacing), lastCell);
  const into = offset - cell * spacing;
  const near = coarseHeights[cell];
  const far = coarseHeights[cell + 1];
  // Measured from the low end, so that a mirrored slope rounds the same way.
  const fromLowEnd = near <= far ? into : spacing - into;
  const rise = Math.trunc((Math.abs(far - near) * fromLowEnd) / spacing);
  return (Math.min(near, far) + rise) * DISTANCE_PER_COARSE_UNIT;
}

/** The upward normal at x, measured over one sample's spacing. */
export function heightfieldNormal(field: Heightfield, x: Distance): UnitVector {
  const half = field.spacing >> 1;
  const fall = toCoarseDistance(interpolateHeight(field, x - half) - interpolateHeight(field, x + half));
  const length = vectorLength(fall, toCoarseDistance(2 * half));
  return { x: fractionOf(fall, length), y: fractionOf(toCoarseDistance(2 * half), length) };
}

/** How far along `path` it first goes below the surface, or NO_HIT. */
export function sweepHeightfield(field: Heightfield, path: Segment): Fraction {
  if (Math.min(path.ay, path.by) > field.bounds.top) return NO_HIT;
  const { left, spacing, coarseHeights } = field;
  const run = path.bx - path.ax;
  const direction = run < 0 ? -1 : 1;
  let lastAlong = 0;
  let lastClearance = toCoarseDistance(path.ay - interpolateHeight(field, path.ax));
  if (lastClearance < 0) return 0;

  // The clearance is linear between samples, so it is enough to look at each sample passed, then the end.
  const cellsIn = Math.floor((path.ax - left) / spacing);
  let sample = direction > 0 ? Math.max(cellsIn + 1, 0) : Math.min(cellsIn, coarseHeights.length - 1);
  for (; ; sample += direction) {
    const sampleX = left + sample * spacing;
    const isPassed = sample >= 0 && sample < coarseHeights.length && (path.bx - sampleX) * direction > 0;
    const along = isPassed ? fractionOf(sampleX - path.ax, run) : ONE;
    const y = path.ay + scale(path.by - path.ay, along);
    const clearance = toCoarseDistance(y - interpolateHeight(field, isPassed ? sampleX : path.bx));
    if (clearance < 0) {
      return lastAlong + Math.trunc(((along - lastAlong) * lastClearance) / (lastClearance - clearance));
    }
    if (!isPassed) return NO_HIT;
    lastAlong = along;
    lastClearance = clearance;
  }
}
