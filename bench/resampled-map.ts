import { readFileSync } from 'node:fs';
import type { MapSourceFile } from '../src/content/lua';
import { formatMap, readMapDocument } from '../src/content/map/text';
import { resampleTerrain } from '../src/editor/terrain/resize';

/** A shipped map, with its terrain resampled to `sampleCount` heights. */
export function resampledMap(name: string, sampleCount: number): MapSourceFile {
  const document = readMapDocument({ file: name, text: readFileSync(`data/maps/${name}.json`, 'utf8') });
  const terrain = document.terrain!;
  const spacing = (terrain.spacing * (terrain.sampleCount - 1)) / (sampleCount - 1);
  return {
    file: name,
    text: formatMap({ ...document, terrain: resampleTerrain(terrain, { sampleCount, spacing }) }),
  };
}
