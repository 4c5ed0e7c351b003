// Changes of the terrain's grid: its width, spacing and scale.
import type { MapFileTerrain } from '../../content/map/terrain';
import { toSimUnits } from '../../content/schema/values';
import { mirrorAxisX } from '../measures';
import { terrainHeightAt, terrainWidth } from './heights';

/** Converts metres to a height sample, with the fewest digits that still tell millimetres apart. */
export function toHeightSample({ verticalScale }: MapFileTerrain, metres: number): number {
  const steps = verticalScale > 10 ? 100_000 : verticalScale > 1 ? 10_000 : 1000;
  return toSimUnits(metres / verticalScale, steps) / steps;
}

type Changes = Partial<MapFileTerrain>;

/** Changes the terrain's settings and keeps its middle in place. The height samples are unchanged. */
export function reconfigureTerrain(terrain: MapFileTerrain, changes: Changes): MapFileTerrain {
  const changed = { ...terrain, ...changes };
  if (terrainWidth(changed) === terrainWidth(terrain)) return changed;
  return { ...changed, left: Number((mirrorAxisX({ terrain }) - terrainWidth(changed) / 2).toFixed(6)) };
}

/** Changes the grid, and sets every height to 0. */
export function resetTerrainFlat(terrain: MapFileTerrain, changes: Changes): MapFileTerrain {
  const resized = reconfigureTerrain(terrain, changes);
  return { ...resized, heights: Array<number>(resized.sampleCount).fill(0) };
}

/** The same ground on another grid, which may cut its ends off or extend them level. */
export function resampleTerrain(terrain: MapFileTerrain, changes: Changes): MapFileTerrain {
  const resized = reconfigureTerrain(terrain, changes);
  const { left, spacing, sampleCount, verticalScale } = resized;
  const source = { terrain: { ...terrain, verticalScale } };
  const heightOf = (sample: number) =>
    toHeightSample(resized, terrainHeightAt(source, left + sample * spacing));
  return { ...resized, heights: Array.from({ length: sampleCount }, (_, sample) => heightOf(sample)) };
}
