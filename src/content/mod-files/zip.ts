import type { FileEntry } from '@zip.js/zip.js';
import { ContentError, throwContentError } from '../problems';
import { checkFileSize, checkModFileCount, filterLoadableModFiles, shouldListModPath } from './choose';
import type { ListedModFile } from './choose';
import { decodeModFiles, requireZip, type ModFiles } from './decode';

const MAX_ZIP_BYTES = 50_000_000;
/** Entries that are never listed, such as a repository's history, count too, since each takes time to skip. */
const MAX_ZIP_ENTRIES = 50_000;

/** Throws if a zip is too large. Call it before the zip is read into memory. */
export function checkZipSize(zipName: string, byteCount: number): void {
  checkFileSize(zipName, byteCount, MAX_ZIP_BYTES);
}

/** Reads a zipped mod. Sizes are checked in the zip's index, and zip.js unpacks no more than the index states. */
export async function readModZip(zipName: string, zip: Uint8Array): Promise<ModFiles> {
  requireZip(zipName, zip);
  const listing = await listFiles(zipName, zip).catch((error: unknown) => {
    if (error instanceof ContentError) throw error;
    return throwContentError(zipName, 'it cannot be unpacked: it is damaged or cut short; zip it again');
  });
  const chosen = filterLoadableModFiles(zipName, listing);
  const contents: Uint8Array[] = [];
  for (const { path, entry } of chosen.files) contents.push(await unpack(`${zipName}/${path}`, entry));
  return decodeModFiles(zipName, chosen, contents);
}

async function listFiles(zipName: string, zip: Uint8Array) {
  const { Uint8ArrayReader, ZipReader } = await import('./zip-library');
  // No entry's name is ever used as a path on disk, so zip.js need not reject unsafe names.
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
  const listing: (ListedModFile & { entry: FileEntry })[] = [];
  let entryCount = 0;
  for await (const entry of new ZipReader(new Uint8ArrayReader(zip), options).getEntriesGenerator()) {
    if (++entryCount > MAX_ZIP_ENTRIES) checkModFileCount(zipName, entryCount);
    // PowerShell writes backslashes, and `zip -r x.zip ./mod` a leading dot.
    const path = entry.filename.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    if (entry.directory || path.endsWith('/') || !shouldListModPath(path)) continue;
    checkModFileCount(zipName, listing.push({ path, byteCount: entry.uncompressedSize, entry }));
  }
  return listing;
}

async function unpack(file: string, entry: FileEntry) {
  if (entry.encrypted) throwContentError(file, 'it has a password; zip it again without one');
  const damaged = 'it is damaged in the zip, or uses a compression other than Deflate; zip it again';
  return new Uint8Array(await entry.arrayBuffer().catch(() => throwContentError(file, damaged)));
}
