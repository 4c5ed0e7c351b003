// Which mods the player has turned on. Their names are stored too, so that the menu needs no Lua to show them.
import * as v from 'valibot';
import { decodeJson } from '../../match/json-message';
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';

const memo = new LocalStorageText(BACKED_UP_KEYS.mods);

export const EnabledModsSchema = v.array(v.object({ folder: v.string(), name: v.string() }));
const StoredSchema = v.object({ version: v.literal(1), mods: EnabledModsSchema });

/** A mod that is on. Its key is `folder`: `mods/NAME` if it is shipped, or else the name of the added folder or zip. */
export type EnabledMod = v.InferOutput<typeof EnabledModsSchema>[number];

export const readEnabledMods = (text = memo.read()) => decodeJson(StoredSchema, text ?? '')?.mods ?? [];

export function storeEnabledMods(chosen: readonly EnabledMod[]): void {
  memo.write(JSON.stringify({ version: 1, mods: chosen.map(({ folder, name }) => ({ folder, name })) }));
}

/** A copy of `mods` with one mod turned on or off. */
export function withModSwitched(mods: readonly EnabledMod[], { folder, name }: EnabledMod, isOn: boolean) {
  return [...mods.filter((mod) => mod.folder !== folder), ...(isOn ? [{ folder, name }] : [])];
}

/** The mods that are on somewhere: in this browser, or in one lobby. */
export interface ModSelectionStore {
  mods(): readonly EnabledMod[];
  switchMod(mod: EnabledMod, isOn: boolean): void;
}

/** The mods that are on in this browser, for all its tabs. */
export const browserModSelectionStore: ModSelectionStore = {
  mods: readEnabledMods,
  switchMod: (mod, isOn) => storeEnabledMods(withModSwitched(readEnabledMods(), mod, isOn)),
};

export const enabledModFolders = (choice: ModSelectionStore) => choice.mods().map(({ folder }) => folder);

export const isShippedMod = (folder: string) => folder.startsWith('mods/');
