export { findMaps, orderMods, type Layer, type MapSource, type Mod } from './layers';
export { CONTENT_FILES, DEFAULT_MAP, loadContent, type Content } from './load';
