// Which mods the player has turned on. It holds their names too, so that the menu needs no Lua to show them.
import * as v from 'valibot';
import { decodeJson } from '../../match/json-message';
import { BACKUP_KEYS, Memo } from '../browser/storage';

const memo = new Memo(BACKUP_KEYS.mods);

export const ChosenModsSchema = v.array(v.object({ folder: v.string(), name: v.string() }));
const Stored = v.object({ version: v.literal(1), mods: ChosenModsSchema });

/** `folder` identifies it: `mods/NAME` if it is shipped, or else the name of the folder or zip that was added. */
export type ChosenMod = v.InferOutput<typeof Stored>['mods'][number];

export function chosenMods(text = memo.read()): readonly ChosenMod[] {
  return decodeJson(Stored, text ?? '')?.mods ?? [];
}

export function chooseMods(chosen: readonly ChosenMod[]): void {
  memo.write(JSON.stringify({ version: 1, mods: chosen.map(({ folder, name }) => ({ folder, name })) }));
}

/** `mods` with that one turned on or off. */
export function switched(
  mods: readonly ChosenMod[],
  { folder, name }: ChosenMod,
  isOn: boolean,
): ChosenMod[] {
  return [...mods.filter((mod) => mod.folder !== folder), ...(isOn ? [{ folder, name }] : [])];
}

/** The mods that are on somewhere: in this browser, or in one lobby. */
export interface ModChoice {
  mods(): readonly ChosenMod[];
  switchMod(mod: ChosenMod, isOn: boolean): void;
}

/** Every tab shares it. */
export const browserMods: ModChoice = {
  mods: chosenMods,
  switchMod: (mod, isOn) => chooseMods(switched(chosenMods(), mod, isOn)),
};

export const foldersOn = (choice: ModChoice) => choice.mods().map(({ folder }) => folder);

export const isShipped = (folder: string) => folder.startsWith('mods/');
