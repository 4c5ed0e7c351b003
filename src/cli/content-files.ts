import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { ContentError } from '../content';
import { haveSameFiles } from '../content/content-pack';
import { mapFilesInPacks, loadContent } from '../content/lua';
import type { LoadedContent, ContentPack, MapSourceFile } from '../content/lua';
import { checkFileSize, checkModFileCount, checkZipSize, filterLoadableModFiles } from '../content/mod-files';
import { decodeModFiles, decodeUtf8File, FILE_SIGNATURE_BYTES } from '../content/mod-files';
import { MAX_MAP_FILE_BYTES, readModZip, rejectNonTextFile, requireZip } from '../content/mod-files';
import { shouldListModPath, type ModFiles } from '../content/mod-files';
import { throwContentError, type ContentWarningListener } from '../content/problems';

/** The package's folder, which is two levels up from both src/cli and dist/cli. */
export const PACKAGE_ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs `read`, and turns any file system error into a ContentError about that file. */
function readOrThrow<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ContentError) throw error;
    return throwContentError(file, `it cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The first bytes of a file: enough to tell its type without reading all of it. */
export function readFileSignature(file: string): Uint8Array {
  return readOrThrow(file, () => {
    if (!statSync(file).isFile()) throwContentError(file, 'it is not a file');
    const [descriptor, bytes] = [openSync(file, 'r'), new Uint8Array(FILE_SIGNATURE_BYTES)];
    try {
      return bytes.subarray(0, readSync(descriptor, bytes));
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readMapFile(file: string): MapSourceFile {
  return readOrThrow(file, () => {
    rejectNonTextFile(file, readFileSignature(file));
    checkFileSize(file, statSync(file).size, MAX_MAP_FILE_BYTES);
    return { file, text: decodeUtf8File(file, readFileSync(file)) };
  });
}

export function readModFolder(folder: string, label = folder): ModFiles {
  const listing: { path: string; byteCount: number; place: string }[] = [];
  const folders = [''];
  for (const within of folders) {
    const names = readOrThrow(`${label}/${within}`, () => readdirSync(path.join(folder, within)));
    for (const inner of names.map((name) => within + name).filter(shouldListModPath)) {
      const place = path.join(folder, inner);
      const stats = readOrThrow(`${label}/${inner}`, () => statSync(place, { throwIfNoEntry: false }));
      if (stats?.isDirectory()) folders.push(`${inner}/`);
      else if (stats?.isFile()) listing.push({ path: inner, byteCount: stats.size, place });
      checkModFileCount(label, listing.length + folders.length);
    }
  }
  const chosen = filterLoadableModFiles(label, listing);
  const read = chosen.files.map((file) =>
    readOrThrow(`${label}/${file.path}`, () => readFileSync(file.place)),
  );
  return decodeModFiles(label, chosen, read);
}

/** Reads a mod from a folder or a zip. */
export async function readModFolderOrZip(
  place: string,
  label = place.replace(/(?<=.)[\\/]+$/, ''),
): Promise<ModFiles> {
  return readOrThrow(label, () => {
    const stats = existsSync(place) ? statSync(place) : undefined;
    if (stats?.isDirectory()) return readModFolder(place, label);
    if (!stats?.isFile()) throwContentError(label, 'there is no such mod folder or zip');
    requireZip(label, readFileSignature(place));
    checkZipSize(label, stats.size);
    return readModZip(label, readFileSync(place));
  });
}

/** Reads several mods. One that is named twice, even as a folder and as its zip, is returned once. */
export async function readModsFromDisk(places: readonly string[]): Promise<ModFiles[]> {
  const mods: ModFiles[] = [];
  for (const place of places) {
    const mod = await readModFolderOrZip(place);
    if (!mods.some((other) => haveSameFiles(other, mod))) mods.push(mod);
  }
  return mods;
}

export function readBaseGame(): ContentPack {
  return readModFolder(path.join(PACKAGE_ROOT, 'data'), 'data');
}

export interface ContentCliOptions {
  /** A shipped map's name, or a file. */
  map?: string;
  mod?: readonly string[];
}

function loadOnMap(mods: readonly ContentPack[], map?: string, warn?: ContentWarningListener): LoadedContent {
  const base = readBaseGame();
  const isFile =
    map !== undefined && !mapFilesInPacks([base, ...mods]).has(map.normalize()) && existsSync(map);
  return loadContent(base, mods, isFile ? readMapFile(map) : map?.normalize(), warn);
}

/** Loads content synchronously, so mods must be folders, not zips. `extraLayers` are mods that exist only in memory. */
export function readContentFromDisk(
  { map, mod = [] }: ContentCliOptions,
  extraLayers: readonly ContentPack[] = [],
): LoadedContent {
  return loadOnMap([...mod.map((folder) => readModFolder(folder)), ...extraLayers], map);
}

/** Loads the content that a command's --map and --mod name. Warnings go to standard error. */
export async function readContentFromOptions({ map, mod = [] }: ContentCliOptions): Promise<LoadedContent> {
  const mods = await readModsFromDisk(mod);
  const warn: ContentWarningListener = ({ file, message }) => console.warn(`${file}: ${message}`);
  for (const warning of mods.flatMap(({ warnings }) => warnings)) warn(warning);
  return loadOnMap(mods, map, warn);
}
