import { knownFieldNames } from '../../reference/schema';
import { saveNameFieldsOf } from '../../schema/values';
import type { TablesAfterFile } from '../fault-locator';
import type { LuaFileOutline, NameMention } from './outline';

/** This limit is above the number of entries that a ruleset may hold. */
const MAX_SAVE_NAMES = 2000;

/** The field names of every table in `value` that also holds an unnamed value, as `{ Damage = 1,200 }` does. */
function fieldsBesideUnnamedValues(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = !Array.isArray(value) && '1' in value ? Object.keys(value) : [];
  return own.concat(Object.values(value).flatMap(fieldsBesideUnnamedValues));
}

/** What a lint rule knows about all the mods' files together, which share their globals and their tables. */
export function createLintContext(
  outlines: LuaFileOutline[],
  history: readonly TablesAfterFile[],
  globals: string[],
) {
  const nameMatcher = (pick: (outline: LuaFileOutline) => NameMention[], more: string[] = []) => {
    const names = new Set([...more, ...outlines.flatMap(pick).map(({ name }) => name)]);
    return (name: string) => names.has(name);
  };
  const { tables } = history.at(-1)!;
  const everyList = history.flatMap((version) => Object.values(version.tables));
  return {
    tables,
    fields: knownFieldNames(),
    fieldsBesideUnnamed: new Set(fieldsBesideUnnamedValues(tables)),
    /** The SaveName of every entry that a list has held at any time. */
    saveNames: [...new Set(everyList.flatMap((list) => saveNameFieldsOf(list)))].slice(0, MAX_SAVE_NAMES),
    isGlobalRead: nameMatcher(({ globalReads }) => globalReads),
    isGlobalSet: nameMatcher(({ globalWrites }) => globalWrites, globals),
    /** Whether a variable holds a helper table of the author's, as opposed to an entry. */
    isHelperTable: nameMatcher(({ globalWrites, localWrites }) =>
      [...globalWrites, ...localWrites].filter(({ isHelperTable }) => isHelperTable),
    ),
    /** Whether a variable is ever passed on or assigned, and not only indexed or tested. */
    isUsedWhole: nameMatcher(({ globalReads, localReads }) =>
      [...globalReads, ...localReads].filter(({ use }) => use === 'whole'),
    ),
    isFieldSet: nameMatcher(({ fieldWrites }) => fieldWrites.filter(({ isNil }) => !isNil)),
  };
}

/** `stage` says which of STANDARD_LUA_FILE_NAMES is being checked. It is undefined for a file that `dofile` runs. */
export type LintContext = ReturnType<typeof createLintContext> & { readonly stage?: string };

/** A line that may be a mistake. `explain` returns the message, or nothing if the line turns out to be fine. */
type Suspect = { readonly line: number; readonly explain: () => string | undefined | false };
export type LintRule = (outline: LuaFileOutline, context: LintContext) => Suspect[];

export function explainLintFindings<Found extends { line: number }>(
  found: readonly Found[],
  explain: (item: Found) => string | undefined | false,
): Suspect[] {
  return found.map((item) => ({ line: item.line, explain: () => explain(item) }));
}
