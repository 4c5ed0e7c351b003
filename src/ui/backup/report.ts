// What the player is told of an export or an import.
import { ContentError } from '../../content/problems';
import { ReplayError } from '../../match/replay';
import { formatCount } from '../../match/format-count';
import { listWords } from '../mods/words';
import { describeError } from '../notice';
import type { Item } from './file';

export interface Report {
  readonly news: string;
  /** One for each thing that was left out. */
  readonly problems: readonly string[];
}

const NOUNS = ['map', 'mod', 'saved game', 'replay'];

const nounOf = (item: Item) => (item.kind !== 'match' ? item.kind : item.isSaved ? 'saved game' : 'replay');

/** "2 maps, 1 replay and your settings". */
export function countItems(items: readonly Item[]): string {
  const nouns = items.map<string>(nounOf);
  const counts = NOUNS.filter((noun) => nouns.includes(noun)).map((noun) =>
    formatCount(nouns.filter((each) => each === noun).length, noun),
  );
  return listWords(nouns.includes('settings') ? [...counts, 'your settings'] : counts);
}

/** `name` is that of the item, if the failure is of one alone. */
export function describeFailure(error: unknown, name?: string): string {
  const start = name === undefined ? '' : `"${name}" was left out. `;
  if (error instanceof ContentError) return `${start}It is damaged: ${error.problems[0].message}.`;
  return start + (error instanceof ReplayError ? `${error.message}.` : describeError(error));
}
