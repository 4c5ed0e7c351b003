// Which mods the player has turned on. It holds their names too, so that the menu needs no Lua to show them.
import * as v from 'valibot';
import { decodeJson } from '../../match/json-message';
import { Memo } from '../browser/memo';

const memo = new Memo('strutfall.mods-on');

const Stored = v.object({
  version: v.literal(1),
  mods: v.array(v.object({ folder: v.string(), name: v.string() })),
});

/** `folder` identifies it: `mods/NAME` if it is shipped, or else the name of the folder or zip that was added. */
export type ChosenMod = v.InferOutput<typeof Stored>['mods'][number];

export function chosenMods(): readonly ChosenMod[] {
  return decodeJson(Stored, memo.read() ?? '')?.mods ?? [];
}

export function chooseMods(chosen: readonly ChosenMod[]): void {
  memo.write(JSON.stringify({ version: 1, mods: chosen.map(({ folder, name }) => ({ folder, name })) }));
}

export const isShipped = (folder: string) => folder.startsWith('mods/');
