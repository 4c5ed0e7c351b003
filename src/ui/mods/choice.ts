// Which mods the player has turned on. Their names are stored too, so that the menu needs no Lua to show them.
import * as v from 'valibot';
import { decodeJson } from '../../match/json-message';
import { BACKED_UP_KEYS, StoredText } from '../browser/storage';

const memo = new StoredText(BACKED_UP_KEYS.mods);

export const ChosenModsSchema = v.array(v.object({ folder: v.string(), name: v.string() }));
const StoredSchema = v.object({ version: v.literal(1), mods: ChosenModsSchema });

/** A mod that is on. Its key is `folder`: `mods/NAME` if it is shipped, or else the name of the added folder or zip. */
export type ChosenMod = v.InferOutput<typeof ChosenModsSchema>[number];

export const chosenMods = (text = memo.read()) => decodeJson(StoredSchema, text ?? '')?.mods ?? [];

export function storeChosenMods(chosen: readonly ChosenMod[]): void {
  memo.write(JSON.stringify({ version: 1, mods: chosen.map(({ folder, name }) => ({ folder, name })) }));
}

/** A copy of `mods` with one mod turned on or off. */
export function withModSwitched(mods: readonly ChosenMod[], { folder, name }: ChosenMod, isOn: boolean) {
  return [...mods.filter((mod) => mod.folder !== folder), ...(isOn ? [{ folder, name }] : [])];
}

/** The mods that are on somewhere: in this browser, or in one lobby. */
export interface ModChoice {
  mods(): readonly ChosenMod[];
  switchMod(mod: ChosenMod, isOn: boolean): void;
}

/** The mods that are on in this browser, for all its tabs. */
export const browserModChoice: ModChoice = {
  mods: chosenMods,
  switchMod: (mod, isOn) => storeChosenMods(withModSwitched(chosenMods(), mod, isOn)),
};

export const enabledModFolders = (choice: ModChoice) => choice.mods().map(({ folder }) => folder);

export const isShippedMod = (folder: string) => folder.startsWith('mods/');
