import { ContentError } from '../../content';
import { filesBetween, manifestFile } from '../../content/mod-from-rules';
import { LONGEST_NAME } from '../../content/schema/values';
import type { GameContent } from '../../match/setup';
import { Notice } from '../notice';
import { allMods, givenMods } from './all-mods';
import { browserMods, type ChosenMod } from './choice';
import { addKeptMod, KEPT_VERSION } from './kept-mods';
import { rulesetWith } from './load-content';

/** After the usual 5, so that its entries stand in for any of the same names. */
const PRIORITY = 10;

/** Gives the player the rules and pictures of a match as a mod, and turns it on. Gives the mods now on for it. */
export async function keepHostMods({ ruleset, modNames }: GameContent): Promise<readonly ChosenMod[]> {
  const mods = await allMods(await givenMods());
  const changesTo = async (own: readonly ChosenMod[]) => filesBetween(await rulesetWith(own), ruleset);

  const namesakes = mods.filter(({ name, origin }) => origin !== 'server' && modNames.includes(name));
  const lacking = await changesTo(namesakes).catch((error: unknown) => {
    if (!(error instanceof ContentError)) throw error;
  });
  const hasThem = namesakes.length > 0 && lacking && Object.keys(lacking).length === 0;
  const served = mods.filter(({ origin }) => origin === 'server').map(({ name }) => name);
  const hostsOwn = modNames.filter((name) => !served.includes(name));
  const wanted = hasThem ? namesakes : [await keepAsMod(hostsOwn.join(' + '), await changesTo([]))];
  for (const mod of wanted) browserMods.switchMod(mod, true);
  return wanted;
}

async function keepAsMod(title: string, changes: Readonly<Record<string, string>>): Promise<ChosenMod> {
  if (Object.keys(changes).length === 0)
    throw new Notice(`${title} changes no rules, so the map does not need it, and there is nothing to keep.`);
  const name = title.slice(0, LONGEST_NAME) || "The host's mod";
  const description = 'Kept from a match: its rules and pictures, without its maps or scenario.';
  const files = {
    ...changes,
    'mod.lua': manifestFile({ Name: name, Description: description, Priority: PRIORITY }),
  };
  const folder = `${name.replace(/[\\/]/g, '-')} from a match`;
  const described = { name, description, priority: PRIORITY };
  return (await addKeptMod({ version: KEPT_VERSION, kind: 'zip', folder, files, warnings: [], ...described }))
    .mod;
}
