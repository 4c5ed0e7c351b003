export { findMaps, type Layer, type MapSource } from '../layer';
export { checkMap, checkMod } from './check';
export { readManifest } from './read-manifest';
export { DEFAULT_MAP, loadContent, type Content } from './load';
export { isPrinted } from './vm';
export { reviewMods, reviewWith, type Lineup, type Verdict } from './check-several';
