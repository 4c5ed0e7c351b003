import { modManifestToLua, rulesetDiffToModFiles } from '../../content/mod-from-rules';
import { ignoreContentError } from '../../content/problems';
import { MAX_CONTENT_NAME_CHARS } from '../../content/schema/values';
import type { GameContent } from '../../match/setup';
import { UserFacingError } from '../errors';
import { listAllMods } from './all-mods';
import { browserModSelectionStore, type EnabledMod } from './choice';
import { STORED_MOD_VERSION, storeModIfNew } from './stored-mods';
import { loadRulesetWith } from './load-content';

/** Above the default of 5, so that the mod's entries replace any others of the same names. */
const PRIORITY = 10;

/** Stores a match's rules and pictures as a mod, unless the player has the same mods. Turns on and returns the mods. */
export async function storeHostMods({ ruleset, modNames }: GameContent): Promise<readonly EnabledMod[]> {
  const mods = await listAllMods();
  const changesTo = async (own: EnabledMod[]) => rulesetDiffToModFiles(await loadRulesetWith(own), ruleset);

  const sameNamed = mods.filter(({ name, origin }) => origin !== 'server' && modNames.includes(name));
  const changes = await changesTo(sameNamed).catch(ignoreContentError);
  const hasSameMods = sameNamed.length > 0 && changes && Object.keys(changes).length === 0;
  const served = mods.filter(({ origin }) => origin === 'server').map(({ name }) => name);
  const hostsOwn = modNames.filter((name) => !served.includes(name));
  const needed = hasSameMods ? sameNamed : [await storeAsMod(hostsOwn.join(' + '), await changesTo([]))];
  for (const mod of needed) browserModSelectionStore.switchMod(mod, true);
  return needed;
}

async function storeAsMod(title: string, changes: Readonly<Record<string, string>>) {
  if (Object.keys(changes).length === 0)
    throw new UserFacingError(
      `${title} changes no rules, so the map does not need it, and there is nothing to keep.`,
    );
  const name = title.slice(0, MAX_CONTENT_NAME_CHARS) || "The host's mod";
  const description = 'Kept from a match: its rules and pictures, without its maps or scenario.';
  const manifest = { name, description, priority: PRIORITY };
  const files = { ...changes, 'mod.lua': modManifestToLua(manifest) };
  const folder = `${name.replace(/[\\/]/g, '-')} from a match`;
  const mod = { version: STORED_MOD_VERSION, kind: 'zip', folder, files, warnings: [], ...manifest } as const;
  return (await storeModIfNew(mod)).mod;
}
