import type { MapSource } from '../../content/content-pack';
import { ContentError } from '../../content/problems';
import { trackImport } from '../loading';
import { loadGameContent, loadEnabledModMaps } from '../mods/load-content';
import { UserFacingError } from '../errors';
import { DEFAULT_MAP_CHOICE, mapChoiceKey, tabContentChoice, type ContentChoice } from './choice';
import { SHIPPED_MAPS } from './shipped-maps';

/**
 * The map that the player last picked, or the default if that map's mod is off. For a map that cannot be played,
 * rejects with the reasons and a recovery action.
 */
export async function loadChosenMap(choice = tabContentChoice): Promise<string | MapSource> {
  const picked = choice.map();
  const key = mapChoiceKey(picked);
  const isOwn = picked.startsWith('own:');
  if (!isOwn && !(await loadEnabledModMaps(choice)).has(key)) {
    if (SHIPPED_MAPS.has(key)) return key;
    if (choice.map() === picked) choice.chooseMap(DEFAULT_MAP_CHOICE);
    return mapChoiceKey(DEFAULT_MAP_CHOICE);
  }
  try {
    return await (isOwn ? playableOwnMap(key, choice) : playableModMap(key, choice));
  } catch (error) {
    const hasNoRemedy =
      error instanceof ContentError || (error instanceof UserFacingError && !error.recovery);
    if (!hasNoRemedy || picked === DEFAULT_MAP_CHOICE) throw error;
    const recovery = {
      label: 'Continue on the default map',
      apply: () => choice.chooseMap(DEFAULT_MAP_CHOICE),
    };
    throw new UserFacingError(error.message, recovery);
  }
}

function throwIfProblems(name: string, problems: readonly { message: string }[], advice = ''): void {
  const lines = problems.map(({ message }) => `• ${message}`);
  if (lines.length > 0)
    throw new UserFacingError([`"${name}" cannot be played:`, ...lines, advice].join('\n').trim());
}

async function playableModMap(key: string, choice: ContentChoice): Promise<string> {
  const { findMapProblems } = await trackImport(import('./checking'));
  const { rules, ruleset } = await loadGameContent({ map: key, choice });
  throwIfProblems(rules.map.name, findMapProblems(ruleset));
  return key;
}

async function playableOwnMap(id: string, choice: ContentChoice): Promise<MapSource> {
  const checking = await trackImport(import('./checking'));
  const [{ name, text }, { ruleset }] = await Promise.all([
    checking.readStoredMap(id),
    loadGameContent({ map: 'empty', choice }),
  ]);
  const source = { file: name, text };
  const map = checking.readMapDocument(source);
  const missing = checking.findMissingSaveNames(map, ruleset);
  if (missing.length > 0) throw await checking.explainMissingMod(name, missing, choice);
  const problems = checking.findMapProblems(checking.rulesetWithMap(ruleset, map));
  throwIfProblems(name, problems, 'The map editor shows each place.');
  return source;
}
