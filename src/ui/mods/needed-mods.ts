// For a map whose forts or props come from a mod that is not on.
import * as v from 'valibot';
import { ContentError } from '../../content';
import { TABLE_FILES } from '../../content/layer';
import type { MapDocument } from '../../content/map/document';
import { missingEntries } from '../../content/map/missing-entries';
import { saveNamesIn } from '../../content/schema/values';
import { decodeJson } from '../../match/json-message';
import { BACKUP_KEYS, Memo } from '../browser/storage';
import { Notice } from '../notice';
import { allMods, givenMods } from './all-mods';
import { browserMods, foldersOn, type ChosenMod, type ModChoice } from './choice';
import { rulesetWith } from './load-content';
import { listNames, listWords, nameMods } from './words';

const MOST_NOTED = 500;
const MOST_SHOWN = 3;

/** Each SaveName that a map kept from a match uses, with the names of that match's mods. */
const memo = new Memo(BACKUP_KEYS.modsOfEntries);
const Noted = v.array(v.tuple([v.string(), v.array(v.string())]));
const noted = () => decodeJson(Noted, memo.read() ?? '') ?? [];

/** So that the mods can be named later, even if they were not kept. */
export function noteModsOf(map: MapDocument, modNames: readonly string[]): void {
  const used = missingEntries(map, {}).map((saveName) => [saveName, modNames] as const);
  memo.write(JSON.stringify([...new Map([...noted(), ...used])].slice(-MOST_NOTED)));
}

async function saveNamesWith(mods: readonly ChosenMod[]): Promise<string[]> {
  try {
    const ruleset = await rulesetWith(mods);
    return Object.keys(TABLE_FILES).flatMap((table) => saveNamesIn(ruleset[table]));
  } catch (error) {
    if (error instanceof ContentError || error instanceof Notice) return [];
    throw error;
  }
}

/** Mods that are off and that together have every one of `saveNames`, if this browser holds such. */
async function findMakers(saveNames: readonly string[], choice: ModChoice): Promise<ChosenMod[] | undefined> {
  const off = (await allMods(await givenMods())).filter(
    ({ folder, origin }) => origin !== 'server' && !foldersOn(choice).includes(folder),
  );
  const makers: ChosenMod[] = [];
  let wanted = saveNames;
  // The player's own are likelier than the shipped examples, and each try runs Lua.
  for (const mod of off.toSorted((a, b) => Number(!a.kept) - Number(!b.kept))) {
    const made = await saveNamesWith([...choice.mods(), ...makers, mod]);
    if (wanted.some((saveName) => made.includes(saveName))) makers.push(mod);
    wanted = wanted.filter((saveName) => !made.includes(saveName));
    if (wanted.length === 0) return makers;
  }
  return undefined;
}

/** Names the mod that has `saveNames`, and offers to turn it on if this browser holds it. */
export async function explainMissing(mapName: string, saveNames: readonly string[], choice = browserMods) {
  const more = saveNames.length - MOST_SHOWN;
  const shown = [
    ...saveNames.slice(0, MOST_SHOWN).map((each) => `"${each}"`),
    ...(more > 0 ? [`${more} more`] : []),
  ];
  const start = `The map "${mapName}" uses ${listWords(shown)}, from`;
  const makers = await findMakers(saveNames, choice);
  if (makers) {
    const mods = `the ${nameMods(makers.map(({ name }) => name))}, which ${makers.length > 1 ? 'are' : 'is'} off`;
    return new Notice(`${start} ${mods}.`, {
      label: `Turn on ${listNames(makers)}`,
      apply: () => makers.forEach((mod) => choice.switchMod(mod, true)),
    });
  }
  const names = noted().find(([saveName]) => saveNames.includes(saveName))?.[1];
  const source = names ? `the host's ${nameMods(names)}` : 'a mod';
  return new Notice(`${start} ${source}. Ask for a copy, then add it and tick it under Mods.`);
}
