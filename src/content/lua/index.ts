export { mapFilesInPacks, type ContentPack, type MapSourceFile } from '../content-pack';
export { checkCandidateMod, checkEnabledMods, checkMapFile, checkMod, type ModCheckResult } from './check';
export { readModManifest } from './read-manifest';
export { DEFAULT_MAP_NAME, loadContent, type LoadedContent } from './load';
export { isLuaPrintOutput } from './vm';
