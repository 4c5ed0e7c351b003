// A state keyed by table and column names, so that a version of the game with another layout can still read it.
import type { World } from '../model';
import { Snapshot } from './snapshot';

/** Each table's name and its columns' names, in snapshot order. */
type StateFieldNames = readonly (readonly [table: string, fields: readonly string[]])[];

export type NamedState = Map<string, { count: number; readonly columns: Map<string, Int32Array> }>;

export function fieldNamesOf({ layout }: World): StateFieldNames {
  return layout.map(({ name, fields }) => [name, fields]);
}

/** Views of a snapshot's words, or undefined if they are not laid out as `names` says. */
export function namedStateFromWords(words: Int32Array, names: StateFieldNames): NamedState | undefined {
  const state: NamedState = new Map();
  let at = 0;
  for (const [name, fields] of names) {
    const count = words[at++];
    if (!(count >= 0 && at + count * fields.length <= words.length)) return undefined;
    const columns = new Map(fields.map((field) => [field, words.subarray(at, (at += count))]));
    state.set(name, { count, columns });
  }
  return at === words.length ? state : undefined;
}

/**
 * A snapshot in `world`'s layout, or undefined if a table would overflow. A table that the state lacks is
 * empty, a column that it lacks is zeros, and whatever else it has is dropped. Its values are unchecked.
 */
export function snapshotFromNamed(state: NamedState, { layout }: World): Snapshot | undefined {
  let wordCount = 0;
  for (const { name, columns } of layout) {
    const count = state.get(name)?.count ?? 0;
    if (count > columns[0].length) return undefined;
    wordCount += 1 + count * columns.length;
  }
  const words = new Int32Array(wordCount);
  let at = 0;
  for (const { name, fields } of layout) {
    const table = state.get(name);
    const count = (words[at++] = table?.count ?? 0);
    for (const field of fields) {
      words.set(table?.columns.get(field) ?? [], at);
      at += count;
    }
  }
  return Object.assign(new Snapshot(), { words, wordCount });
}
