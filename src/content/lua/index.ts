export { findMaps, type Layer, type MapSource } from '../layer';
export { checkMapFile, checkMod } from './check';
export { readModManifest } from './read-manifest';
export { DEFAULT_MAP_NAME, loadContent, type LoadedContent } from './load';
export { isLuaPrintOutput } from './vm';
export { checkEnabledMods, checkCandidateMod, type ModsToCheck, type ModCheckResult } from './check-several';
