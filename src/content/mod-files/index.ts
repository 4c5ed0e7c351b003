// Turns a folder or a zip into a Layer. The CLI and the page differ only in how they list and read files.
export { chooseFiles, isWorthListing, LARGEST_MAP_BYTES, limitListing, limitSize } from './choose';
export { assembleMod, decodeText, type ModFiles } from './decode';
export { isZip, refuseOtherKinds, requireZip, SIGNATURE_BYTES } from './file-kinds';
export { limitZipSize, readZip } from './zip';
