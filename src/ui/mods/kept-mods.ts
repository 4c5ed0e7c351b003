// The mods that the player has added, kept in IndexedDB by the name of their folder or zip.
import { del, get, set, values } from 'idb-keyval';
import type { Manifest } from '../../content/layer';
import type { ModFiles } from '../../content/mod-files';
import { Notice } from '../notice';
import { storeOf } from '../browser/database';

export const KEPT_VERSION = 1;

export interface KeptMod extends ModFiles, Manifest {
  readonly version: number;
  readonly kind: 'folder' | 'zip';
  /** A way back to the files on disk, where the browser gives one. */
  readonly handle?: FileSystemHandle;
}

const store = storeOf('mods');

export const keepMod = (mod: KeptMod) => set(mod.folder, mod, store);
export const forgetMod = (folder: string) => del(folder, store);
export const keptMods = () => values<KeptMod>(store);

/** Rejects with a Notice if it is gone, or was kept by another version of the game. */
export async function keptMod(folder: string): Promise<KeptMod> {
  const mod = await get<KeptMod>(folder, store);
  if (mod?.version === KEPT_VERSION) return mod;
  const cause = mod
    ? `was kept in format ${mod.version}, which this game cannot read`
    : 'is no longer stored';
  throw new Notice(`The mod ${folder} ${cause}. Add it again under Mods.`);
}
