// Turns a folder or a zip into a mod's files. The CLI and the page differ only in how they list and read files.
export { checkFileSize, checkModFileCount, filterLoadableModFiles } from './choose';
export { MAX_MAP_FILE_BYTES, shouldListModPath } from './choose';
export * from './decode';
export * from './zip';
