import type { MapDocument } from '../content/map/document';
import type { TerrainDescriptor } from '../content/map/terrain';
import { liftFort } from './forts';
import { tidy } from './measures';
import { heightAt } from './terrain/heights';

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
