// Changes of the terrain's grid: its width, spacing and scale.
import type { TerrainDescriptor } from '../../content/map/terrain';
import { toInteger } from '../../content/schema/values';
import { axisOf } from '../measures';
import { heightAt, widthOf } from './heights';

/** A height in metres as the terrain stores it: with as few digits as still tell millimetres apart. */
export function storedHeight({ verticalScale }: TerrainDescriptor, metres: number): number {
  const steps = verticalScale > 10 ? 100_000 : verticalScale > 1 ? 10_000 : 1000;
  return toInteger(metres / verticalScale, steps) / steps;
}

/** With other figures, and its middle where it was. The heights are left as they are. */
export function refigured(
  terrain: TerrainDescriptor,
  changes: Partial<TerrainDescriptor>,
): TerrainDescriptor {
  const changed = { ...terrain, ...changes };
  if (widthOf(changed) === widthOf(terrain)) return changed;
  return { ...changed, left: Number((axisOf({ terrain }) - widthOf(changed) / 2).toFixed(6)) };
}

/** Discards every height. */
export function resizedFlat(
  terrain: TerrainDescriptor,
  changes: Partial<TerrainDescriptor>,
): TerrainDescriptor {
  const resized = refigured(terrain, changes);
  return { ...resized, heights: Array<number>(resized.sampleCount).fill(0) };
}

/** The same ground on another grid, which may cut its ends off or run them on level. */
export function resampled(
  terrain: TerrainDescriptor,
  changes: Partial<TerrainDescriptor>,
): TerrainDescriptor {
  const resized = refigured(terrain, changes);
  const { left, spacing, sampleCount, verticalScale } = resized;
  const source = { terrain: { ...terrain, verticalScale } };
  const heightOf = (sample: number) => storedHeight(resized, heightAt(source, left + sample * spacing));
  return { ...resized, heights: Array.from({ length: sampleCount }, (_, sample) => heightOf(sample)) };
}
