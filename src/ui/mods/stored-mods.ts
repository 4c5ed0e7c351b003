// The mods that the player has added, stored in IndexedDB by the name of their folder or zip.
import { del, get, promisifyRequest, set, values } from 'idb-keyval';
import { haveSameFiles, type ModManifest } from '../../content/content-pack';
import type { ModFiles } from '../../content/mod-files';
import { indexedDbStore } from '../browser/database';
import { UserFacingError, type ErrorAlertAction } from '../errors';
import { uniqueName } from '../unique-name';
import type { EnabledMod } from './choice';

export const STORED_MOD_VERSION = 1;

export interface StoredMod extends ModFiles, ModManifest {
  readonly version: number;
  readonly kind: 'folder' | 'zip';
  /** Lets "Reload" read the files on disk again. Only some browsers give one. */
  readonly handle?: FileSystemHandle;
}

const store = indexedDbStore('mods');

export const putStoredMod = (mod: StoredMod) => set(mod.folder, mod, store);
export const deleteStoredMod = (folder: string) => del(folder, store);
export const listStoredMods = () => values<StoredMod>(store);

/** A copy of `mod`, renamed if need be so that none of `others` has its folder or its name. */
export function withFreeModName(others: readonly EnabledMod[], mod: StoredMod): StoredMod {
  const [, stem, ending] = /^(.*?)((?:\.zip)?)$/is.exec(mod.folder)!;
  const stems = others.flatMap(({ folder }) =>
    folder.endsWith(ending) ? folder.slice(0, folder.length - ending.length) : [],
  );
  const names = others.map(({ name }) => name);
  return { ...mod, folder: uniqueName(stem, stems, Infinity) + ending, name: uniqueName(mod.name, names) };
}

/** Stores the mod that `choose` returns, unless it is stored already. No other tab can write in between. */
function storeChosen(choose: (stored: readonly StoredMod[]) => StoredMod) {
  return store('readwrite', async (opened) => {
    const stored = await promisifyRequest<StoredMod[]>(opened.getAll());
    const mod = choose(stored);
    const isNew = !stored.includes(mod);
    if (isNew) opened.add(mod, mod.folder);
    await promisifyRequest(opened.transaction);
    return { mod, isNew };
  });
}

/** Stores `mod` under a folder and a name that no stored mod has, and none of `others`. */
export const storeModCopy = async (mod: StoredMod, others: readonly EnabledMod[]) =>
  (await storeChosen((stored) => withFreeModName([...others, ...stored], mod))).mod;

/** Stores `mod` under a free folder and name, unless a mod with exactly the same files is stored already. */
export const storeModIfNew = (mod: StoredMod) =>
  storeChosen((stored) => stored.find((each) => haveSameFiles(each, mod)) ?? withFreeModName(stored, mod));

/** Rejects with a UserFacingError if the mod is gone, or was stored in another version's format. */
export async function readStoredMod(folder: string, recovery?: ErrorAlertAction): Promise<StoredMod> {
  const mod = await get<StoredMod>(folder, store);
  if (mod?.version === STORED_MOD_VERSION) return mod;
  const cause = mod && `was kept in format ${mod.version}, which this game cannot read`;
  throw new UserFacingError(
    `The mod ${folder} ${cause ?? 'is no longer stored'}. Add it again under Mods.`,
    recovery,
  );
}
