import {
  matchFileNameIgnoringCase,
  isDofileScript,
  lastPathPart,
  STANDARD_LUA_FILE_NAMES,
  MAP_PATH_REGEX,
} from '../content-pack';
import { PNG_PATH_REGEX } from '../content-pack';
import { MAX_PICTURE_BYTES } from '../picture';
import { throwContentError, type ContentProblem } from '../problems';
import { suggestClosestWord } from '../suggest';

export const MAX_SKIPPED_FILE_WARNINGS = 20;
const MAX_FILES = 5000;
/** Maps are limited because checking a mod simulates each one. */
const MAX_MAPS = 100;
const MAX_PATH_DEPTH = 6;
const MAX_LUA_BYTES = 1_000_000;
export const MAX_MAP_FILE_BYTES = 4_000_000;
const MAX_MOD_BYTES = 16_000_000;

/** A file of a mod's folder or zip that has been listed, but not yet read. */
export interface ListedModFile {
  /** The path inside the folder or zip, with `/` between its parts. */
  readonly path: string;
  readonly byteCount: number;
}

export interface LoadableModFiles<File extends ListedModFile> {
  /** The files to read, each with its path from the mod's root. */
  readonly files: readonly File[];
  /** Why each picture or script that is over a limit was skipped, by its path. */
  readonly skipped: Readonly<Record<string, string>>;
  /** Files that look meant for the game, but that it will never read. */
  readonly warnings: readonly ContentProblem[];
}

/** False for a path that is too deep, or in what tools leave beside a mod: dotfiles, __MACOSX, node_modules. */
export function shouldListModPath(path: string): boolean {
  const parts = path.split('/');
  return parts.length <= MAX_PATH_DEPTH && !parts.some((part) => /^(\.|__MACOSX$|node_modules$)/.test(part));
}

/** Throws if a mod has too many files. Call it while listing, so that a whole disk given by mistake fails at once. */
export function checkModFileCount(folder: string, count: number): void {
  if (count > MAX_FILES)
    throwContentError(folder, `it holds more than ${MAX_FILES} files; give the mod's own folder`);
}

/** Chooses only the files that the loader knows, since `serve` hands every chosen file to any client. */
export function filterLoadableModFiles<File extends ListedModFile>(
  folder: string,
  listing: readonly File[],
): LoadableModFiles<File> {
  checkModFileCount(folder, listing.length);
  // macOS stores é as e and an accent; an editor types it as one letter.
  const visible = listing
    .filter(({ path }) => shouldListModPath(path))
    .map((file) => ({ ...file, path: file.path.normalize() }))
    .toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const wrapper = findWrapper(folder, visible);
  const inside = filesWithin(wrapper, visible);
  const files = inside.filter(({ path }) => isStandardFile(path));
  const extras = inside.filter(({ path }) => isDofileScript(path) || PNG_PATH_REGEX.test(path));
  const unused = [
    // Without any of a mod's standard files, nothing can run a script.
    ...inside.filter(({ path }) => maxBytesOf(path) === 0 || (files.length === 0 && isDofileScript(path))),
    ...visible.filter(({ path }) => !path.startsWith(wrapper) && /\.lua$/i.test(path)),
  ];
  const warnings = warnOfUnusedFiles(
    folder,
    unused.map(({ path }) => path),
  );
  if (files.filter(({ path }) => MAP_PATH_REGEX.test(path)).length > MAX_MAPS)
    throwContentError(folder, `it holds more than ${MAX_MAPS} maps`);
  if (files.length === 0) {
    if (warnings.length > 0) throwContentError(warnings[0].file, warnings[0].message);
    throwContentError(folder, `it holds none of a mod's files: ${STANDARD_LUA_FILE_NAMES.join(', ')}, maps/`);
  }
  for (const { path, byteCount } of files) checkFileSize(`${folder}/${path}`, byteCount, maxBytesOf(path));
  let totalBytes = files.reduce((sum, { byteCount }) => sum + byteCount, 0);
  checkFileSize(folder, totalBytes, MAX_MOD_BYTES);

  const skipped: Record<string, string> = {};
  // Take the smallest first, so that large screenshots do not displace the files that the mod uses.
  for (const extra of extras.toSorted((a, b) => a.byteCount - b.byteCount)) {
    const maxBytes = maxBytesOf(extra.path);
    if (extra.byteCount > maxBytes) skipped[extra.path] = `it is ${largerThan(maxBytes)}`;
    else if ((totalBytes += extra.byteCount) > MAX_MOD_BYTES)
      skipped[extra.path] = `with it, the mod is ${largerThan(MAX_MOD_BYTES)}`;
    else files.push(extra);
  }
  return { files, skipped, warnings };
}

/** A warning for each of a mod's unused files that looks meant for the game, up to MAX_SKIPPED_FILE_WARNINGS. */
export function warnOfUnusedFiles(folder: string, paths: readonly string[]): ContentProblem[] {
  const warnings = paths.flatMap((path) => {
    const message = describeUnusedFile(path);
    return message ? { file: `${folder}/${path}`, message } : [];
  });
  return warnings.slice(0, MAX_SKIPPED_FILE_WARNINGS);
}

function describeUnusedFile(path: string): string | undefined {
  if (/\.lua(\.\w+)?$/i.test(path) && !/^types\/|\.(bak|orig|swp)$/.test(path)) {
    // Forts has weapons/weapon_list.lua and the like.
    const meant =
      suggestClosestWord(lastPathPart(path), STANDARD_LUA_FILE_NAMES) ??
      suggestClosestWord(path.split('/')[0], STANDARD_LUA_FILE_NAMES);
    const place = path.includes('/') ? ", at the top of the mod's folder" : '';
    return `it is never run; ${meant ? `did you mean ${meant}${place}?` : `a mod's files are ${STANDARD_LUA_FILE_NAMES.join(', ')}${place}`}`;
  }
  if (/^[^/]+\.json$/i.test(path)) return 'it is never used; a map goes in the folder maps';
  if (/^pictures\/[^/]+\.(jpe?g|gif|webp|bmp|svg)$/i.test(path)) return 'it is never used; export it as PNG';
  const misnamed = /^(maps?\/.+\.json|pictures?\/.+\.png)$/i.test(path);
  return misnamed ? 'it is never used; it must lie directly in the folder maps or pictures' : undefined;
}

const largerThan = (bytes: number) =>
  `larger than ${bytes < 1e6 ? `${bytes / 1000} kB` : `${bytes / 1e6} MB`}`;

export function checkFileSize(file: string, byteCount: number, maxBytes: number): void {
  if (byteCount > maxBytes) throwContentError(file, `it is ${largerThan(maxBytes)}`);
}

const isStandardFile = (path: string) => STANDARD_LUA_FILE_NAMES.includes(path) || MAP_PATH_REGEX.test(path);

/** The size limit for a path. 0 for a file that is no part of a mod. */
function maxBytesOf(path: string) {
  if (STANDARD_LUA_FILE_NAMES.includes(path) || isDofileScript(path)) return MAX_LUA_BYTES;
  return MAP_PATH_REGEX.test(path) ? MAX_MAP_FILE_BYTES : PNG_PATH_REGEX.test(path) ? MAX_PICTURE_BYTES : 0;
}

/** The files in the folder `wrapper`, with paths relative to it. The names in STANDARD_LUA_FILE_NAMES are put in their usual case. */
function filesWithin<File extends ListedModFile>(wrapper: string, files: readonly File[]) {
  const inside = files.filter(({ path }) => path.startsWith(wrapper));
  const paths = inside.map(({ path }) => path.slice(wrapper.length));
  const names = new Map(
    STANDARD_LUA_FILE_NAMES.map((name) => [matchFileNameIgnoringCase(name, paths), name]),
  );
  return inside.map((file, index) => ({ ...file, path: names.get(paths[index]) ?? paths[index] }));
}

/** The folders that wrap a mod: empty, or ending in a slash. Zipping a folder adds one, and unzipping often another. */
function findWrapper(folder: string, files: readonly ListedModFile[]): string {
  const isMod = (wrapper: string) => filesWithin(wrapper, files).some(({ path }) => isStandardFile(path));
  if (isMod('')) return '';
  const wrappers = [...new Set(files.flatMap(({ path }) => /^[^/]+\//.exec(path) ?? []))];
  if (wrappers.length === 1) return wrappers[0] + findWrapper(folder, filesWithin(wrappers[0], files));
  const mods = wrappers.filter(isMod);
  if (mods.length > 1)
    throwContentError(folder, `it holds several mods (${mods.join(', ')}); give one at a time`);
  return mods[0] ?? '';
}
