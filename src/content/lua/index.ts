export { findMaps, orderMods, readManifest, type Layer, type MapSource, type Mod } from './layers';
export { DEFAULT_MAP, loadContent, type Content } from './load';
export { checkMap, checkMod, collectProblems } from './check';
