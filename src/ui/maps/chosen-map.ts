import type { MapSource } from '../../content/layer';
import { fetchCode } from '../loading';
import { loadGameContent, mapsOfMods } from '../mods/load-content';
import { Notice } from '../notice';
import { keyOf, mapChoice } from './choice';

/** The map that the player last picked. Rejects with the reasons for one that cannot be played. */
export async function chosenMap(): Promise<string | MapSource> {
  const choice = mapChoice();
  const key = keyOf(choice);
  const isOwn = choice.startsWith('own:');
  if (!isOwn && !(await mapsOfMods()).has(key)) return key;

  const { keptMap, findMapProblems, readMapDocument, withMap } = await fetchCode(import('./checking'));
  const refuse = (name: string, problems: readonly { message: string }[], advice = '') => {
    const lines = problems.map(({ message }) => `• ${message}`);
    if (lines.length > 0)
      throw new Notice([`"${name}" cannot be played:`, ...lines, advice].join('\n').trim());
  };
  if (!isOwn) {
    const { rules, ruleset } = await loadGameContent({ map: key });
    refuse(rules.map.name, findMapProblems(ruleset));
    return key;
  }

  const [{ name, text }, { ruleset }] = await Promise.all([keptMap(key), loadGameContent({ map: 'empty' })]);
  const source = { file: name, text };
  refuse(
    name,
    findMapProblems(withMap(ruleset, readMapDocument(source))),
    'The map editor shows each place.',
  );
  return source;
}
