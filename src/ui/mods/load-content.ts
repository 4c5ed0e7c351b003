import { compileRules, ContentError, type Ruleset } from '../../content';
import { findMaps, folderName, type Layer, type MapSource } from '../../content/layer';
import type { GameContent } from '../../match/setup';
import { fetchCode, fetchConfig } from '../loading';
import { Notice, type Remedy } from '../notice';
import type { ModSet } from '../workers/lua';
import { browserMods, isShipped, type ChosenMod, type ModChoice } from './choice';
import { keptMod } from './kept-mods';
import { runLua } from './run-lua';
import { listNames } from './words';

export interface Wanted {
  /** A shipped or a mod's map by name, or a map file. */
  readonly map?: string | MapSource;
  /** Folders under mods/ to add to the mods that are on. */
  readonly shippedMods?: readonly string[];
  readonly choice?: ModChoice;
}

function turningOff(mods: readonly ChosenMod[], choice: ModChoice): Remedy {
  return {
    label: `Continue without ${listNames(mods)}`,
    apply: () => mods.forEach((mod) => choice.switchMod(mod, false)),
  };
}

/** The server's mods, and those of `mods` that the server does not have already. */
export async function gatherMods(mods: readonly ChosenMod[], choice = browserMods): Promise<ModSet> {
  const { mods: fixed } = await fetchConfig();
  const own = mods.filter(({ folder }) => !fixed.some((mod) => mod.folder === folderName(folder)));
  const added = own.filter(({ folder }) => !isShipped(folder));
  const kept = await Promise.all(added.map((mod) => keptMod(mod.folder, turningOff([mod], choice))));
  return {
    fixed,
    layers: kept.map(({ folder, files, skipped, name }) => ({ folder, files, skipped, name })),
    shippedFolders: own.map(({ folder }) => folder).filter(isShipped),
  };
}

/**
 * Runs the base game's Lua, and that of the mods that are on. Rejects with a Notice whose remedy turns off the
 * mods at fault, or with a ContentError if none is.
 */
export async function loadGameContent(wanted: Wanted = {}): Promise<GameContent> {
  const { map, shippedMods = [], choice = browserMods } = wanted;
  const extras = shippedMods.map((name) => ({ folder: `mods/${name}`, name }));
  const mods = await gatherMods([...choice.mods(), ...extras], choice);
  try {
    return await loadWithMods(mods, map);
  } catch (error) {
    if (!(error instanceof ContentError) || choice.mods().length === 0) throw error;
    const verdicts = await runLua('review', { ...mods, map });
    const problemsOf = ({ folder }: ChosenMod) => verdicts.get(folder)?.problems ?? [];
    const faulty = choice.mods().filter((mod) => problemsOf(mod).length > 0);
    // One of the extras works in the base game, so it can only have been spoilt by those that are on.
    const isExtraSpoilt = extras.some((mod) => problemsOf(mod).length > 0);
    const culprits = faulty.length === 0 && isExtraSpoilt ? choice.mods() : faulty;
    if (culprits.length === 0) throw error;
    const details = faulty.length > 0 ? new ContentError(faulty.flatMap(problemsOf)) : error;
    const subject =
      culprits.length > 1 ? `The mods ${listNames(culprits)} do` : `The mod ${culprits[0].name} does`;
    throw new Notice(`${subject} not load:\n${details.message}`, turningOff(culprits, choice));
  }
}

/** The same with just these mods, whichever are on. Rejects with a ContentError or a Notice. */
export async function loadWithMods(mods: ModSet, map?: Wanted['map']): Promise<GameContent> {
  const loaded = await runLua('load', { ...mods, map });
  return { ...loaded, rules: compileRules(loaded.ruleset, () => 'the rules') };
}

/** The tables that the server's mods and these give, on the empty map. */
export async function rulesetWith(mods: readonly ChosenMod[]): Promise<Ruleset> {
  return (await runLua('load', { ...(await gatherMods(mods)), map: 'empty' })).ruleset;
}

/** The files of the server's mods, and of those that are on. It loads no Lua. */
export async function layersOn(choice: ModChoice): Promise<Layer[]> {
  const { fixed = [], layers, shippedFolders } = await gatherMods(choice.mods(), choice);
  const shipped = shippedFolders.length > 0 ? (await fetchCode(import('./shipped'))).shippedMods() : [];
  return [...fixed, ...layers, ...shipped.filter(({ folder }) => shippedFolders.includes(folder))];
}

/** The maps of the mods that are on, by the name that `loadGameContent` takes. */
export async function mapsOfMods(choice: ModChoice): Promise<Map<string, MapSource>> {
  return findMaps(await layersOn(choice));
}
