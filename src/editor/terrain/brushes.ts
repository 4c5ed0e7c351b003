import type { MapDocument } from '../../content/map/document';
import { EDGE_METRES, type TerrainDescriptor } from '../../content/map/terrain';
import { clamp } from '../../fixed';
import { structuresOf } from '../forts';
import { liveTerrain, mean } from '../measures';
import { storedHeight } from './resize';

export const BRUSHES = ['raise', 'lower', 'smooth', 'flatten', 'cliff'] as const;
export type SculptBrush = (typeof BRUSHES)[number];

/** One touch of a brush. */
export interface Dab {
  readonly brush: SculptBrush;
  readonly x: number;
  readonly radius: number;
  /** From 0 to 1. */
  readonly strength: number;
  /** The height that flatten and cliff work towards. */
  readonly level: number;
}

/** At full strength, in the middle of the brush. */
const RISE_METRES = 0.6;
/** The ground moves as one with a fort to this far past its outer foundations. */
const APRON_METRES = 0.75;
/** Leaves room to build on the highest ground. */
const HIGHEST_METRES = EDGE_METRES - 100;

/** How much of a brush's strength reaches that share of its radius from its middle. */
export function falloff(brush: SculptBrush, part: number): number {
  if (brush === 'cliff') return 1;
  // Flatten has a wide core, so that what it leaves is really level.
  const near = clamp((1 - Math.abs(part)) * (brush === 'flatten' ? 2 : 1), 0, 1);
  return near * near * (3 - 2 * near);
}

export function sculpt(map: MapDocument, dab: Dab): TerrainDescriptor | undefined {
  const terrain = liveTerrain(map);
  if (!terrain) return map.terrain;
  const { left, spacing, verticalScale, heights } = terrain;
  const toSample = (x: number) => (x - left) / spacing;
  const inGrid = (sample: number) => clamp(sample, 0, heights.length - 1);
  // However coarse the grid, a brush reaches a sample.
  const radius = Math.max(dab.radius, 0.75 * spacing);
  const first = Math.max(Math.ceil(toSample(dab.x - radius)), 0);
  const last = Math.min(Math.floor(toSample(dab.x + radius)), heights.length - 1);
  if (first > last) return terrain;

  const reach = Math.max(Math.round(radius / spacing / 4), 1);
  const around = (sample: number) => heights[inGrid(sample)] * verticalScale;
  let windowSum = 0;
  for (let sample = first - reach - 1; sample < first + reach; sample++) windowSum += around(sample);
  const rises = new Float64Array(heights.length);
  for (let sample = first; sample <= last; sample++) {
    windowSum += around(sample + reach) - around(sample - reach - 1);
    const weight = falloff(dab.brush, (left + sample * spacing - dab.x) / radius);
    rises[sample] = weight * riseOf(dab, around(sample), windowSum / (2 * reach + 1));
  }

  // Otherwise one touch would twist a fort's foundations and bring it down.
  const touched = { first, last };
  for (const { from, to } of map.forts.flatMap(structuresOf)) {
    const start = inGrid(Math.floor(toSample(from - APRON_METRES)));
    const pad = rises.subarray(start, inGrid(Math.ceil(toSample(to + APRON_METRES))) + 1);
    if (start > last || start + pad.length <= first) continue;
    pad.fill(mean([...pad]));
    touched.first = Math.min(touched.first, start);
    touched.last = Math.max(touched.last, start + pad.length - 1);
  }

  const sculpted = heights.slice();
  for (let sample = touched.first; sample <= touched.last; sample++) {
    if (rises[sample] === 0) continue;
    const height = clamp(heights[sample] * verticalScale + rises[sample], -HIGHEST_METRES, HIGHEST_METRES);
    sculpted[sample] = storedHeight(terrain, height);
  }
  return { ...terrain, heights: sculpted };
}

function riseOf({ brush, strength, level }: Dab, height: number, average: number): number {
  switch (brush) {
    case 'raise':
      return strength * RISE_METRES;
    case 'lower':
      return -strength * RISE_METRES;
    case 'smooth':
      return strength * (average - height);
    case 'flatten':
      // It arrives, where a share of what is left would only ever come near.
      return clamp(level - height, -2 * strength, 2 * strength);
    case 'cliff':
      return level - height;
  }
}
