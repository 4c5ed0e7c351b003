import type { MapDocument } from '../../content/map/document';
import { WORLD_EDGE_METRES, type MapFileTerrain } from '../../content/map/terrain';
import { clamp } from '../../fixed';
import { groundedPartsOfMapFort } from '../forts';
import { mapTerrainIfEnabled, mean } from '../measures';
import { toHeightSample } from './resize';

export const SCULPT_BRUSHES = ['raise', 'lower', 'smooth', 'flatten', 'cliff'] as const;
export type SculptBrush = (typeof SCULPT_BRUSHES)[number];

/** One application of a sculpting brush. */
export interface SculptStamp {
  readonly brush: SculptBrush;
  readonly x: number;
  readonly radius: number;
  /** The strength, from 0 to 1. */
  readonly strength: number;
  /** The height that flatten and cliff work towards. */
  readonly level: number;
}

/** How far one stamp raises the ground at full strength, in the middle of the brush. */
const RISE_METRES = 0.6;
/** The ground under a fort moves as one block, which reaches this far past the outer foundations. */
const FORT_MARGIN_METRES = 0.75;
/** The limit leaves room to build on the highest ground. */
const MAX_HEIGHT_METRES = WORLD_EDGE_METRES - 100;

/** The share of a brush's strength that applies at `offset` radii from its middle. */
export function brushFalloff(brush: SculptBrush, offset: number): number {
  if (brush === 'cliff') return 1;
  // Flatten has a wide core, so that what it leaves is really level.
  const near = clamp((1 - Math.abs(offset)) * (brush === 'flatten' ? 2 : 1), 0, 1);
  return near * near * (3 - 2 * near);
}

export function sculptTerrain(map: MapDocument, stamp: SculptStamp): MapFileTerrain | undefined {
  const terrain = mapTerrainIfEnabled(map);
  if (!terrain) return map.terrain;
  const { left, spacing, verticalScale, heights } = terrain;
  const toSample = (x: number) => (x - left) / spacing;
  const inGrid = (sample: number) => clamp(sample, 0, heights.length - 1);
  // However coarse the grid, a brush reaches a sample.
  const radius = Math.max(stamp.radius, 0.75 * spacing);
  const first = Math.max(Math.ceil(toSample(stamp.x - radius)), 0);
  const last = Math.min(Math.floor(toSample(stamp.x + radius)), heights.length - 1);
  if (first > last) return terrain;

  const reach = Math.max(Math.round(radius / spacing / 4), 1);
  const heightOf = (sample: number) => heights[inGrid(sample)] * verticalScale;
  let windowSum = 0;
  for (let sample = first - reach - 1; sample < first + reach; sample++) windowSum += heightOf(sample);
  const rises = new Float64Array(heights.length);
  for (let sample = first; sample <= last; sample++) {
    windowSum += heightOf(sample + reach) - heightOf(sample - reach - 1);
    const weight = brushFalloff(stamp.brush, (left + sample * spacing - stamp.x) / radius);
    rises[sample] = weight * riseOf(stamp, heightOf(sample), windowSum / (2 * reach + 1));
  }

  // The ground under each structure rises evenly. Otherwise one stamp would twist a fort and bring it down.
  let [firstChanged, lastChanged] = [first, last];
  for (const { from, to } of map.forts.flatMap(groundedPartsOfMapFort)) {
    const start = inGrid(Math.floor(toSample(from - FORT_MARGIN_METRES)));
    const pad = rises.subarray(start, inGrid(Math.ceil(toSample(to + FORT_MARGIN_METRES))) + 1);
    if (start > last || start + pad.length <= first) continue;
    pad.fill(mean([...pad]));
    firstChanged = Math.min(firstChanged, start);
    lastChanged = Math.max(lastChanged, start + pad.length - 1);
  }

  const sculpted = heights.slice();
  for (let sample = firstChanged; sample <= lastChanged; sample++) {
    if (rises[sample] === 0) continue;
    const height = clamp(
      heights[sample] * verticalScale + rises[sample],
      -MAX_HEIGHT_METRES,
      MAX_HEIGHT_METRES,
    );
    sculpted[sample] = toHeightSample(terrain, height);
  }
  return { ...terrain, heights: sculpted };
}

function riseOf({ brush, strength, level }: SculptStamp, height: number, average: number): number {
  switch (brush) {
    case 'raise':
      return strength * RISE_METRES;
    case 'lower':
      return -strength * RISE_METRES;
    case 'smooth':
      return strength * (average - height);
    case 'flatten':
      // A bounded step reaches the level, which a share of the remaining distance never would.
      return clamp(level - height, -2 * strength, 2 * strength);
    case 'cliff':
      return level - height;
  }
}
