// Turns a folder or a zip into a Layer. The CLI and the page differ only in how they list and read files.
export {
  chooseModFiles,
  shouldListModPath,
  MAX_MAP_FILE_BYTES,
  checkModFileCount,
  checkFileSize,
} from './choose';
export { decodeModFiles, decodeUtf8File, type ModFiles } from './decode';
export { isZip, rejectNonTextFile, requireZip, FILE_SIGNATURE_BYTES } from './file-kinds';
export { checkZipSize, readModZip } from './zip';
