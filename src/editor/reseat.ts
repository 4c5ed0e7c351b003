// Changes of terrain, and how what stands on it follows.
import type { MapDocument } from '../content/map/document';
import type { TerrainDescriptor } from '../content/map/terrain';
import { liftFort } from './forts';
import { axisOf, heightAt, storedHeight, tidy, widthOf } from './measures';

/** Forts and scenery rise and sink with the ground. All else has only an x. */
export function withTerrain(map: MapDocument, terrain: TerrainDescriptor | undefined): MapDocument {
  if (terrain === map.terrain) return map;
  const riseAt = (x: number) => heightAt({ terrain }, x) - heightAt(map, x);
  const forts = map.forts.map((fort) => liftFort(fort, riseAt));
  const scenery = map.scenery.map((piece) =>
    tidy(riseAt(piece.x)) === 0 ? piece : { ...piece, y: tidy(piece.y + riseAt(piece.x)) },
  );
  return { ...map, terrain, forts: orAsItWas(forts, map.forts), scenery: orAsItWas(scenery, map.scenery) };
}

function orAsItWas<Item>(now: readonly Item[], was: readonly Item[]): readonly Item[] {
  return now.every((item, at) => item === was[at]) ? was : now;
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
