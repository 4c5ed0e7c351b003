// The layout of the base game's folder, and of a mod's. None of this needs Lua.

/** The base game or a mod: its files by their path inside its folder, as text, or as base64 for a picture. */
export interface ContentPack {
  readonly folder: string;
  readonly files: Readonly<Record<string, string>>;
  /** Why a picture or a script was not read, by its path. That is an error only if the mod uses it. */
  readonly skipped?: Readonly<Record<string, string>>;
}

/** The standard files, in running order. For each name, the base game's file runs first and then each mod's. */
export const STANDARD_LUA_FILE_NAMES = [
  'mod.lua',
  'constants.lua',
  'materials.lua',
  'devices.lua',
  'weapons.lua',
  'projectiles.lua',
  'field.lua',
  'vehicles.lua',
  'scenario.lua',
];
/** The file in which the base game makes each table. */
export const LUA_TABLE_FILES: Readonly<Record<string, string>> = {
  Physics: 'constants.lua',
  Rules: 'constants.lua',
  Materials: 'materials.lua',
  Devices: 'devices.lua',
  Weapons: 'weapons.lua',
  Projectiles: 'projectiles.lua',
  Field: 'field.lua',
  Sapper: 'field.lua',
  Props: 'field.lua',
  Vehicles: 'vehicles.lua',
};
export const MAP_PATH_REGEX = /^maps\/([^/]+)\.json$/i;
export const PNG_PATH_REGEX = /^pictures\/([^/]+\.png)$/i;

/** Whether a path is a Lua file that only `dofile` runs. The annotations under types/ are for text editors. */
export const isDofileScript = (path: string) =>
  /\.lua$/i.test(path) && !STANDARD_LUA_FILE_NAMES.includes(path) && !path.startsWith('types/');

/** Finds `wanted` in `names`. Without an exact match it ignores case, as Windows and macOS do for files. */
export function matchFileNameIgnoringCase(wanted: string, names: readonly string[]): string | undefined {
  const name = wanted.normalize();
  return names.includes(name) ? name : names.find((each) => each.toLowerCase() === name.toLowerCase());
}

/** The pack whose folder contains `file`, or is `file`. */
export function packContainingFile<Each extends Pick<ContentPack, 'folder'>>(
  file: string,
  packs: readonly Each[],
) {
  return packs
    .toSorted((a, b) => b.folder.length - a.folder.length)
    .find(({ folder }) => `${file}/`.startsWith(`${folder}/`));
}

export function haveSameFiles({ files: a }: ContentPack, { files: b }: ContentPack): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}

export interface ContentFile {
  readonly file: string;
  readonly text: string;
}
export type MapSourceFile = ContentFile;
/** A map's file, or the name of a map that the base game or a mod provides. */
export type MapOrName = MapSourceFile | string;

/** The matching files, by the name that `pattern` captures. A later pack's file replaces an earlier one's. */
function findFiles(packs: readonly ContentPack[], pattern: RegExp) {
  const found = new Map<string, ContentFile>();
  for (const { folder, files } of packs) {
    for (const [path, text] of Object.entries(files)) {
      const name = pattern.exec(path)?.[1];
      if (name) found.set(name, { file: `${folder}/${path}`, text });
    }
  }
  return found;
}

export const mapFilesInPacks = (packs: readonly ContentPack[]) => findFiles(packs, MAP_PATH_REGEX);
export const pictureFilesInPacks = (packs: readonly ContentPack[]) => findFiles(packs, PNG_PATH_REGEX);

/** The last part of a folder's path. */
export const lastPathPart = (folder: string) => folder.replace(/.*[\\/]/, '');

/** The fields that a mod's mod.lua sets. */
export interface ModManifest {
  readonly name: string;
  readonly description: string;
  readonly priority: number;
}

export function compareModOrder(a: ModManifest, b: ModManifest): number {
  return a.priority - b.priority || Number(a.name > b.name) - Number(a.name < b.name);
}
