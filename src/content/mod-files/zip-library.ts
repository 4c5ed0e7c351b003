// The reading half of zip.js, as a separate download that is fetched when the first zip is opened.
export { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
