// The code that is needed only for a map that the game does not ship. It is fetched on demand, as one chunk.
export { toMapDocument } from '../../content/map/document';
export { missingEntries } from '../../content/map/missing-entries';
export { findMapProblems, withMap } from '../../content/map/playable';
export { formatMap, readMapDocument } from '../../content/map/text';
export { addMap, keptMap } from './library';
export { explainMissing, noteModsOf } from '../mods/needed-mods';
