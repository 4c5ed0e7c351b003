import type { Ruleset } from '../../compile';
import type { LuaFileOutline } from './outline';

/** What a lint rule knows about all the mods' files together, which share their globals and their tables. */
export interface LintContext {
  /** Which of LUA_FILES is being checked. Undefined for a file that `dofile` runs. */
  readonly stage: string | undefined;
  readonly tables: Ruleset;
  readonly isGlobalRead: (name: string) => boolean;
  readonly isGlobalSet: (name: string) => boolean;
  readonly isFieldSet: (name: string) => boolean;
  /** Whether a variable holds a helper table of the author's, as opposed to an entry. */
  readonly isHelperTable: (name: string) => boolean;
  /** Whether a variable is ever passed on or assigned, and not only indexed or tested. */
  readonly isUsedWhole: (name: string) => boolean;
  readonly fields: readonly string[];
  /** The fields of tables that also hold an unnamed value. */
  readonly fieldsBesideUnnamed: ReadonlySet<string>;
  /** The SaveName of every entry that a list has held at any time. */
  readonly saveNames: readonly string[];
}

/** A line that may be a mistake. `explain` returns the message, or nothing if the line turns out to be fine. */
type Suspect = { readonly line: number; readonly explain: () => string | undefined | false };
export type LintRule = (outline: LuaFileOutline, context: LintContext) => Suspect[];

export function toLintSuspects<Found extends { line: number }>(
  found: readonly Found[],
  explain: (item: Found) => string | undefined | false,
): Suspect[] {
  return found.map((item) => ({ line: item.line, explain: () => explain(item) }));
}
