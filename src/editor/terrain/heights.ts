// Reads and edits the height samples of a map document, in metres.
import type { MapDocument } from '../../content/map/document';
import type { MapFileTerrain } from '../../content/map/terrain';
import { clamp } from '../../fixed';

export function terrainWidth({ sampleCount, spacing }: MapFileTerrain): number {
  return (sampleCount - 1) * spacing;
}

/** The ground's height in metres. Past either end the ground is level, and with no terrain it is at 0. */
export function terrainHeightAt({ terrain }: Pick<MapDocument, 'terrain'>, x: number): number {
  if (!terrain) return 0;
  const { left, spacing, heights, verticalScale } = terrain;
  const along = clamp((x - left) / spacing, 0, heights.length - 1);
  const cell = Math.min(Math.floor(along), heights.length - 2);
  return verticalScale * (heights[cell] + (heights[cell + 1] - heights[cell]) * (along - cell));
}

export function mirrorTerrain(terrain: MapFileTerrain, isLeftKept: boolean): MapFileTerrain {
  const was = terrain.heights;
  let heights: number[] | undefined;
  for (let left = 0, right = was.length - 1; left < right; left++, right--) {
    if (was[left] === was[right]) continue;
    heights ??= was.slice();
    heights[left] = heights[right] = was[isLeftKept ? left : right];
  }
  return heights ? { ...terrain, heights } : terrain;
}

/** A change of heights alone: the run of samples that differ, starting with sample number `first`. */
export interface HeightPatch {
  readonly heights?: { readonly first: number; readonly values: readonly number[] };
}

export function diffHeights(before: MapFileTerrain, after: MapFileTerrain): HeightPatch {
  const differs = (height: number, at: number) => height !== before.heights[at];
  const first = Math.max(after.heights.findIndex(differs), 0);
  return { heights: { first, values: after.heights.slice(first, after.heights.findLastIndex(differs) + 1) } };
}

/** The patched terrain, or undefined if the patch has no heights. */
export function applyHeightPatch(terrain: MapFileTerrain, { heights: run }: HeightPatch) {
  return (
    run && { ...terrain, heights: terrain.heights.map((height, at) => run.values[at - run.first] ?? height) }
  );
}
