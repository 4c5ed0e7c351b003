// Finds the mod that a map needs, when the map's forts or props come from a mod that is not on.
import * as v from 'valibot';
import { ContentError } from '../../content';
import { LUA_TABLE_FILES } from '../../content/content-pack';
import type { MapDocument } from '../../content/map/document';
import { findEntriesMissingForMap } from '../../content/map/playable';
import { saveNameFieldsOf } from '../../content/schema/values';
import { decodeJson } from '../../match/json-message';
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';
import { UserFacingError } from '../errors';
import { listAllMods } from './all-mods';
import { browserModSelectionStore, enabledModFolders } from './choice';
import type { EnabledMod, ModSelectionStore } from './choice';
import { loadRulesetWith } from './load-content';
import { joinModNames, joinWithAnd, formatModList } from './format-list';

const MAX_REMEMBERED_NAMES = 500;
const MAX_SHOWN_NAMES = 3;

/** For each SaveName in a map that was saved from a match: the names of that match's mods. */
const memo = new LocalStorageText(BACKED_UP_KEYS.modsOfEntries);
const RememberedSchema = v.array(v.tuple([v.string(), v.array(v.string())]));
const remembered = () => decodeJson(RememberedSchema, memo.read() ?? '') ?? [];

/** Remembers which mods a map was played with, so that they can be named later even if they were not stored. */
export function rememberModsOfMap(map: MapDocument, modNames: readonly string[]): void {
  const used = findEntriesMissingForMap(map, {}).map((saveName) => [saveName, modNames] as const);
  memo.write(JSON.stringify([...new Map([...remembered(), ...used])].slice(-MAX_REMEMBERED_NAMES)));
}

async function saveNamesWith(mods: readonly EnabledMod[]) {
  try {
    const ruleset = await loadRulesetWith(mods);
    return Object.keys(LUA_TABLE_FILES).flatMap((table) => saveNameFieldsOf(ruleset[table]));
  } catch (error) {
    if (error instanceof ContentError || error instanceof UserFacingError) return [];
    throw error;
  }
}

/** Finds mods that are off, and that together define all of `saveNames`. Undefined if this browser has none. */
async function findProviders(saveNames: readonly string[], choice: ModSelectionStore) {
  const on = enabledModFolders(choice);
  const off = (await listAllMods()).filter(
    ({ folder, origin }) => origin !== 'server' && !on.includes(folder),
  );
  const providers: EnabledMod[] = [];
  let missing = saveNames;
  // Try the player's own mods first: they are likelier than the shipped examples, and each try runs Lua.
  for (const mod of off.toSorted((a, b) => Number(!a.stored) - Number(!b.stored))) {
    const defined = await saveNamesWith([...choice.mods(), ...providers, mod]);
    if (missing.some((saveName) => defined.includes(saveName))) providers.push(mod);
    missing = missing.filter((saveName) => !defined.includes(saveName));
    if (missing.length === 0) return providers;
  }
  return undefined;
}

/** Returns a Notice that names the mod which defines `saveNames`, and offers to turn it on if this browser holds it. */
export async function explainMissingMod(
  mapName: string,
  saveNames: readonly string[],
  choice = browserModSelectionStore,
) {
  const shown = saveNames.slice(0, MAX_SHOWN_NAMES).map((each) => `"${each}"`);
  if (saveNames.length > MAX_SHOWN_NAMES) shown.push(`${saveNames.length - MAX_SHOWN_NAMES} more`);
  const start = `The map "${mapName}" uses ${joinWithAnd(shown)}, from`;
  const providers = await findProviders(saveNames, choice);
  if (providers) {
    const mods = formatModList(providers.map(({ name }) => name));
    return new UserFacingError(`${start} the ${mods}, which ${providers.length > 1 ? 'are' : 'is'} off.`, {
      label: `Turn on ${joinModNames(providers)}`,
      apply: () => providers.forEach((mod) => choice.switchMod(mod, true)),
    });
  }
  const names = remembered().find(([saveName]) => saveNames.includes(saveName))?.[1];
  const source = names ? `the host's ${formatModList(names)}` : 'a mod';
  return new UserFacingError(`${start} ${source}. Ask for a copy, then add it and tick it under Mods.`);
}
