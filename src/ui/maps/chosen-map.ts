import type { MapSourceFile } from '../../content/content-pack';
import { ContentError } from '../../content/problems';
import { trackModuleLoad } from '../loading';
import { loadGameContent, loadEnabledModMaps } from '../mods/load-content';
import { UserFacingError } from '../errors';
import { DEFAULT_MAP_CHOICE, nameOrIdOfMapChoice, tabContentSelectionStore } from './choice';
import type { ContentSelectionStore } from './choice';
import { SHIPPED_MAPS } from './shipped-maps';

/**
 * The map that the player last picked, or the default if that map's mod is off. For a map that cannot be played,
 * rejects with the reasons and a recovery action.
 */
export async function loadChosenMap(choice = tabContentSelectionStore): Promise<string | MapSourceFile> {
  const picked = choice.map();
  const key = nameOrIdOfMapChoice(picked);
  const isOwn = picked.startsWith('own:');
  if (!isOwn && !(await loadEnabledModMaps(choice)).has(key)) {
    if (SHIPPED_MAPS.has(key)) return key;
    if (choice.map() === picked) choice.chooseMap(DEFAULT_MAP_CHOICE);
    return nameOrIdOfMapChoice(DEFAULT_MAP_CHOICE);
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

async function playableModMap(key: string, choice: ContentSelectionStore): Promise<string> {
  const { findMapProblems } = await trackModuleLoad(import('./checking'));
  const { rules, ruleset } = await loadGameContent({ map: key, choice });
  throwIfProblems(rules.map.name, findMapProblems(ruleset));
  return key;
}

async function playableOwnMap(id: string, choice: ContentSelectionStore): Promise<MapSourceFile> {
  const checking = await trackModuleLoad(import('./checking'));
  const [{ name, text }, { ruleset }] = await Promise.all([
    checking.readStoredMap(id),
    loadGameContent({ map: 'empty', choice }),
  ]);
  const source = { file: name, text };
  const map = checking.readMapDocument(source);
  const missing = checking.findEntriesMissingForMap(map, ruleset);
  if (missing.length > 0) throw await checking.explainMissingMod(name, missing, choice);
  const problems = checking.findMapProblems(checking.rulesetWithMap(ruleset, map));
  throwIfProblems(name, problems, 'The map editor shows each place.');
  return source;
}
