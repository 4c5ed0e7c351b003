import type { MapSource } from '../../content/layer';
import { ContentError } from '../../content/problems';
import { fetchCode } from '../loading';
import { loadGameContent, mapsOfMods } from '../mods/load-content';
import { Notice } from '../notice';
import { DEFAULT_MAP_CHOICE, keyOf, tabContentChoice, type ContentChoice } from './choice';
import { SHIPPED_MAPS } from './shipped-maps';

/**
 * The map that the player last picked, or the default if that map's mod is off. For a map that cannot be played,
 * rejects with the reasons and a remedy.
 */
export async function chosenMap(choice = tabContentChoice): Promise<string | MapSource> {
  const picked = choice.map();
  const key = keyOf(picked);
  const isOwn = picked.startsWith('own:');
  if (!isOwn && !(await mapsOfMods(choice)).has(key)) {
    if (SHIPPED_MAPS.has(key)) return key;
    if (choice.map() === picked) choice.chooseMap(DEFAULT_MAP_CHOICE);
    return keyOf(DEFAULT_MAP_CHOICE);
  }
  try {
    return await (isOwn ? playableOwnMap(key, choice) : playableModMap(key, choice));
  } catch (error) {
    const hasNoRemedy = error instanceof ContentError || (error instanceof Notice && !error.remedy);
    if (!hasNoRemedy || picked === DEFAULT_MAP_CHOICE) throw error;
    const remedy = {
      label: 'Continue on the default map',
      apply: () => choice.chooseMap(DEFAULT_MAP_CHOICE),
    };
    throw new Notice(error.message, remedy);
  }
}

function throwIfProblems(name: string, problems: readonly { message: string }[], advice = ''): void {
  const lines = problems.map(({ message }) => `• ${message}`);
  if (lines.length > 0) throw new Notice([`"${name}" cannot be played:`, ...lines, advice].join('\n').trim());
}

async function playableModMap(key: string, choice: ContentChoice): Promise<string> {
  const { findMapProblems } = await fetchCode(import('./checking'));
  const { rules, ruleset } = await loadGameContent({ map: key, choice });
  throwIfProblems(rules.map.name, findMapProblems(ruleset));
  return key;
}

async function playableOwnMap(id: string, choice: ContentChoice): Promise<MapSource> {
  const checking = await fetchCode(import('./checking'));
  const [{ name, text }, { ruleset }] = await Promise.all([
    checking.keptMap(id),
    loadGameContent({ map: 'empty', choice }),
  ]);
  const source = { file: name, text };
  const map = checking.readMapDocument(source);
  const missing = checking.missingEntries(map, ruleset);
  if (missing.length > 0) throw await checking.explainMissing(name, missing, choice);
  const problems = checking.findMapProblems(checking.withMap(ruleset, map));
  throwIfProblems(name, problems, 'The map editor shows each place.');
  return source;
}
