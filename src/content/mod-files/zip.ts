import { gzipSync, unzipSync, type UnzipFileInfo } from 'fflate';
import { ContentError, refuse } from '../problems';
import { chooseFiles, isWorthListing, limitListing, limitSize, type Listed } from './choose';
import { assembleMod, type ModFiles } from './decode';

const LARGEST_ZIP_BYTES = 50_000_000;

/** Call it before the zip is read into memory. */
export function limitZipSize(zipName: string, byteCount: number): void {
  limitSize(zipName, byteCount, LARGEST_ZIP_BYTES);
}

/** Sizes are checked from the zip's index, and fflate unpacks no more of a file than the index promised. */
export function readZip(zipName: string, zip: Uint8Array): ModFiles {
  const listing: (Listed & { name: string })[] = [];
  unzip(zipName, zip, ({ name, size, originalSize }) => {
    // PowerShell writes backslashes, and `zip -r x.zip ./mod` a leading dot.
    const path = name.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    if (!path.endsWith('/') && isWorthListing(path))
      limitListing(zipName, listing.push({ name, path, byteCount: Math.max(size, originalSize) }));
    return false;
  });
  const { files, warnings } = chooseFiles(zipName, listing);
  const wanted = new Set(files.map(({ name }) => name));
  const unpacked = unzip(zipName, zip, ({ name }) => wanted.has(name));
  const read = files.map(({ name, path }) => ({ path, bytes: unpacked[name] }));
  const promised = checksumsIn(zip);
  for (const { path, bytes } of read) {
    if (!promised.has(checksumOf(bytes)))
      refuse(`${zipName}/${path}`, 'it is damaged in the zip, or has a password; zip it again');
  }
  return assembleMod(zipName, read, warnings);
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** CRC-32, as the end of a gzip holds it. */
function checksumOf(bytes: Uint8Array): number {
  return viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getUint32(0);
}

const INDEX_ENTRY = { mark: 0x504b0102, checksumAt: 16 };
const LONGEST_INDEX_BYTES = 4_000_000;

/** From the index at the zip's end. fflate neither checks them nor hands them out. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const end = viewOf(zip.subarray(-LONGEST_INDEX_BYTES));
  const checksums = new Set<number>();
  for (let at = 0; at + INDEX_ENTRY.checksumAt + 4 <= end.byteLength; at++) {
    if (end.getUint32(at) === INDEX_ENTRY.mark) checksums.add(end.getUint32(at + INDEX_ENTRY.checksumAt));
  }
  return checksums;
}

const CANNOT_UNPACK =
  'it cannot be unpacked: it is damaged, has a password, or uses a compression other than Deflate; zip it again';

function unzip(zipName: string, zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean) {
  if (String.fromCharCode(...zip.subarray(0, 2)) !== 'PK')
    refuse(zipName, 'it is not a zip; a mod is a folder, or a zip of one');
  try {
    return unzipSync(zip, { filter, filenameDecoder: decodeName });
  } catch (error) {
    if (error instanceof ContentError) throw error;
    return refuse(zipName, CANNOT_UNPACK);
  }
}

/** The letters of the zip format's own code page, 437, from 0x80 on. Windows writes names in it. */
const CODE_PAGE_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

/** For a name that is not marked as UTF-8. Those from macOS are UTF-8 all the same. */
function decodeName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes('\uFFFD')) return name;
  return Array.from(bytes, (byte) => CODE_PAGE_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
