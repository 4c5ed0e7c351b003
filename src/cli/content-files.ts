import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ContentError } from '../content';
import { CONTENT_FILES, findMaps, loadContent, type Content, type Layer } from '../content/lua';

/** Two folders up from both src/cli and dist/cli. */
export const PACKAGE_ROOT = path.resolve(import.meta.dirname, '../..');

const LARGEST_FILE_BYTES = 4_000_000;
const LUA_FILES = ['mod.lua', ...CONTENT_FILES];

function refuse(file: string, message: string): never {
  throw new ContentError([{ file, message }]);
}

/** Whatever the file system objects to becomes a message about that file. */
function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ContentError) throw error;
    return refuse(file, `it cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

function readText(file: string): string {
  return reading(file, () => {
    const stats = statSync(file);
    if (!stats.isFile()) refuse(file, 'it is not a file');
    if (stats.size > LARGEST_FILE_BYTES) refuse(file, `it is larger than ${LARGEST_FILE_BYTES / 1e6} MB`);
    return new TextDecoder().decode(readFileSync(file));
  });
}

/** Undefined if there is no such folder. */
function listFolder(folder: string): string[] | undefined {
  return reading(folder, () =>
    existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : undefined,
  );
}

/** Reads the files that the loader knows, and no others: `serve` hands them to every visitor. */
export function readLayer(folder: string, label = folder.replace(/(?<=.)[\\/]+$/, '')): Layer {
  const found = listFolder(folder) ?? refuse(label, 'there is no such mod folder');
  const maps = listFolder(path.join(folder, 'maps')) ?? [];
  const names = [
    ...LUA_FILES.filter((name) => found.includes(name)),
    ...maps.filter((name) => /^[^.].*\.json$/.test(name)).map((name) => `maps/${name}`),
  ];
  if (names.length === 0) refuse(label, `it holds none of a mod's files: ${LUA_FILES.join(', ')}, maps/`);
  for (const stray of found.filter((name) => /^[^.].*\.lua$/i.test(name) && !names.includes(name))) {
    console.warn(`${label}/${stray}: it is never run; a mod's files are ${LUA_FILES.join(', ')}`);
  }
  return {
    folder: label,
    files: Object.fromEntries(names.map((name) => [name, readText(path.join(folder, name))])),
  };
}

export function readBaseGame(): Layer {
  return readLayer(path.join(PACKAGE_ROOT, 'data'), 'data');
}

export interface ContentOptions {
  /** A shipped map's name, or a file. */
  map?: string;
  mod?: readonly string[];
}

/** `extraLayers` are mods that exist only in memory. */
export function readContent({ map, mod = [] }: ContentOptions, extraLayers: readonly Layer[] = []): Content {
  const base = readBaseGame();
  const mods = [...mod.map((folder) => readLayer(folder)), ...extraLayers];
  const isFile = map !== undefined && !findMaps([base, ...mods]).has(map) && existsSync(map);
  return loadContent(base, mods, isFile ? { file: map, text: readText(map) } : map);
}
