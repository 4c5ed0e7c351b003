// Which mods the player has turned on. It holds their names too, so that the menu needs no Lua to show them.
import * as v from 'valibot';

const KEY = 'strutfall.mods-on';

const Stored = v.object({
  version: v.literal(1),
  mods: v.array(v.object({ folder: v.string(), name: v.string() })),
});

/** `folder` identifies it: `mods/NAME` if it is shipped, or else the name of the folder or zip that was added. */
export type ChosenMod = v.InferOutput<typeof Stored>['mods'][number];

/** Where the browser allows no storage, the choice lasts for this visit. */
let unstored: readonly ChosenMod[] | undefined;

export function chosenMods(): readonly ChosenMod[] {
  try {
    return unstored ?? v.parse(v.pipe(v.string(), v.parseJson(), Stored), localStorage.getItem(KEY)).mods;
  } catch {
    return [];
  }
}

export function chooseMods(chosen: readonly ChosenMod[]): void {
  const mods = chosen.map(({ folder, name }) => ({ folder, name }));
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, mods }));
    unstored = undefined;
  } catch {
    unstored = mods;
  }
}

export const isShipped = (folder: string) => folder.startsWith('mods/');
