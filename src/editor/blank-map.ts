import type { MapDocument } from '../content/map/document';
import { LEVEL_GROUND } from '../content/map/terrain';
import { withTerrain } from './reseat';

/** Level ground with another map's forts, ore and zones, so that it can be played from the start. */
export function blankMap(starter: MapDocument): MapDocument {
  return {
    ...withTerrain(starter, LEVEL_GROUND),
    name: 'My map',
    description: '',
    rock: [],
    scatter: [],
    props: [],
    piers: [],
    troughs: [],
    outposts: [],
    scenery: [],
  };
}
