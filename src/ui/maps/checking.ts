// The code that is needed only for a map that the game does not ship. It is fetched on demand, as one chunk.
export { parseMapDocument } from '../../content/map/document';
export { findEntriesMissingForMap } from '../../content/map/playable';
export { findMapProblems, rulesetWithMap } from '../../content/map/playable';
export { formatMap, readMapDocument } from '../../content/map/text';
export { addMapToLibrary, readStoredMap } from './library';
export { explainMissingMod, rememberModsOfMap } from '../mods/needed-mods';
