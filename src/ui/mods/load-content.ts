import { compileRules } from '../../content';
import { findMaps, folderName, type MapSource } from '../../content/layer';
import type { GameContent } from '../../match/game-content';
import { fetchCode, fetchConfig } from '../loading';
import type { ModSet } from '../workers/lua';
import { chosenMods, isShipped } from './choice';
import { keptMod } from './kept-mods';
import { runLua } from './run-lua';

export interface Wanted {
  /** A shipped or a mod's map by name, or a map file. */
  readonly map?: string | MapSource;
  /** Folders under mods/ to add to the mods that are on. */
  readonly shippedMods?: readonly string[];
}

const foldersOn = () => chosenMods().map(({ folder }) => folder);

/** The server's mods, and those of `folders` that the server does not have already. */
export async function gatherMods(folders: readonly string[]): Promise<ModSet> {
  const { mods: served } = await fetchConfig();
  const own = folders.filter((folder) => !served.some((mod) => mod.folder === folderName(folder)));
  const kept = await Promise.all(own.filter((folder) => !isShipped(folder)).map(keptMod));
  return {
    layers: [...served, ...kept.map(({ folder, files }) => ({ folder, files }))],
    shippedFolders: own.filter(isShipped),
  };
}

/** Runs the base game's Lua, and that of the mods that are on. Rejects with a ContentError or a Notice. */
export async function loadGameContent({ map, shippedMods = [] }: Wanted = {}): Promise<GameContent> {
  const mods = await gatherMods([...foldersOn(), ...shippedMods.map((name) => `mods/${name}`)]);
  return loadWithMods(mods, map);
}

/** The same with just these mods, whichever are on. */
export async function loadWithMods(mods: ModSet, map?: Wanted['map']): Promise<GameContent> {
  const loaded = await runLua('load', { ...mods, map });
  return { ...loaded, rules: compileRules(loaded.ruleset, () => 'the rules') };
}

/** The maps of the mods that are on, by the name that `loadGameContent` takes. It loads no Lua. */
export async function mapsOfMods(): Promise<Map<string, MapSource>> {
  const { layers, shippedFolders } = await gatherMods(foldersOn());
  const shipped = shippedFolders.length > 0 ? (await fetchCode(import('./shipped'))).shippedMods() : [];
  return findMaps([...layers, ...shipped.filter(({ folder }) => shippedFolders.includes(folder))]);
}
