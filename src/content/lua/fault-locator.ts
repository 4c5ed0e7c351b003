import type { UncompiledRuleset } from '../compile';
import { LUA_TABLE_FILES, packContainingFile, type ContentPack } from '../content-pack';
import type { ContentProblem, RulesetFault, RulesetKeyPath } from '../problems';

/** The game's Lua tables as they were after one file had run. */
export interface TablesAfterFile {
  readonly file: string;
  readonly tables: UncompiledRuleset;
}

/** The most versions of the tables to try, since each trial compiles a whole ruleset. */
const MAX_TRIALS = 100;

/**
 * Finds the file that introduced a fault, by compiling the tables as earlier files left them. The last file to
 * change a value is often not the cause: a mod that halves every build time changes every entry.
 */
export class LuaFaultLocator {
  /** The tables after the last file that ran, with the base game's own for any that it had not yet defined. */
  readonly latest: UncompiledRuleset;
  private readonly versions: readonly TablesAfterFile[];
  private readonly faultCache = new Map<UncompiledRuleset, readonly RulesetFault[]>();

  /** The first entry of `history` is from before any file ran, and is attributed to the base game. */
  constructor(
    private readonly history: readonly TablesAfterFile[],
    private readonly base: ContentPack,
    private readonly baseTables: UncompiledRuleset,
    private readonly findFaults: (tables: UncompiledRuleset) => readonly RulesetFault[],
  ) {
    const completed = history.map(({ file }, index) => ({ file, tables: this.withBaseTables(index) }));
    this.versions = distinctVersions(completed);
    this.latest = this.versions.at(-1)!.tables;
  }

  /** The mod file that caused a fault, with the fault's message at that point. Undefined if no mod is shown to have. */
  locate(fault: RulesetFault): ContentProblem | undefined {
    const inItsEntry = this.findFirstWith(fault, this.versionsOfEntry(fault.path));
    if (inItsEntry) return inItsEntry;
    // A change to one entry can also break another entry, or a map's fort.
    const isValidWithoutMods = this.faultsOf(this.versions[0].tables)?.length === 0;
    return isValidWithoutMods ? this.findFirstWith(fault, this.versions) : undefined;
  }

  /** If the field at `path` names an entry that is gone, returns that name and the file that removed the entry. */
  findRemoval(ruleset: unknown, path: RulesetKeyPath) {
    const saveName = valueAt(ruleset, ruleset, path);
    if (typeof saveName !== 'string') return undefined;
    const lastSeen = this.history.findLastIndex(({ tables }) =>
      Object.values(tables).some((list) => entriesNamed(list, saveName).length > 0),
    );
    const next = lastSeen < 0 ? undefined : this.history.at(lastSeen + 1);
    return next && { file: next.file, saveName };
  }

  /** Copies of the latest tables, each with the entry or table at `path` as one of the files left it. */
  private versionsOfEntry(path: RulesetKeyPath) {
    const { latest } = this;
    const entryPath = path.slice(0, path.findIndex((key) => typeof key === 'number') + 1 || 1);
    const versions = this.history.map(({ file, tables }) => ({
      file,
      tables: { entry: valueAt(tables, latest, entryPath) },
    }));
    return distinctVersions(versions).map(({ file, tables }) => ({
      file,
      tables: withValueAt(latest, entryPath, tables.entry) as UncompiledRuleset,
    }));
  }

  /** Goes back through `trials` until one has no fault. One with only other faults proves nothing, and is skipped. */
  private findFirstWith({ path, message }: RulesetFault, trials: readonly TablesAfterFile[]) {
    const isMissing = (tables: UncompiledRuleset) => valueAt(tables, tables, path) === undefined;
    const wasMissing = isMissing(this.latest);
    let first = { file: trials.at(-1)!.file, message };
    for (const { file, tables } of trials.slice(0, -1).toReversed()) {
      const faults = this.faultsOf(tables);
      if (!faults?.length) break;
      const same =
        faults.find((each) => each.message === message) ??
        faults.find((each) => each.path.join() === path.join() && isMissing(tables) === wasMissing);
      if (same) first = { file, message: same.message };
    }
    return packContainingFile(first.file, [this.base]) ? undefined : first;
  }

  private faultsOf(tables: UncompiledRuleset): readonly RulesetFault[] | undefined {
    const { faultCache } = this;
    if (!faultCache.has(tables) && faultCache.size < MAX_TRIALS)
      faultCache.set(tables, this.findFaults(tables));
    return faultCache.get(tables);
  }

  private withBaseTables(index: number): UncompiledRuleset {
    const filesRun = this.history.slice(0, index + 1).map(({ file }) => file);
    const undefinedYet = Object.entries(LUA_TABLE_FILES)
      .filter(([, name]) => !filesRun.includes(`${this.base.folder}/${name}`))
      .map(([table]) => [table, this.baseTables[table]] as const);
    return { ...this.history[index].tables, ...Object.fromEntries(undefinedYet) };
  }
}

/** The first version, and each that differs from the one before. */
function distinctVersions(versions: readonly TablesAfterFile[]) {
  const texts = versions.map(({ tables }) => JSON.stringify(tables));
  return versions.filter((_, index) => texts[index] !== texts[index - 1]);
}

type Value = Record<string | number, unknown> | undefined;

function entriesNamed(list: unknown, saveName: unknown): unknown[] {
  return Array.isArray(list) ? list.filter((entry: Value) => entry?.SaveName === saveName) : [];
}

/** Follows through `tables` a path that is valid in `final`. Entries may have moved, so they are found by SaveName. */
function valueAt(tables: unknown, final: unknown, path: RulesetKeyPath): unknown {
  let [earlier, later] = [tables as Value, final as Value];
  for (const key of path) {
    const saveName = (later?.[key] as Value)?.SaveName;
    const next =
      saveName === undefined
        ? earlier?.[key]
        : entriesNamed(earlier, saveName)[entriesNamed(later, saveName).indexOf(later?.[key])];
    [earlier, later] = [next as Value, later?.[key] as Value];
  }
  return earlier;
}

/** A copy of `whole` with another value at the end of `path`. */
function withValueAt(whole: unknown, [key, ...rest]: RulesetKeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValueAt((whole as Value)?.[key], rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), part) : { ...(whole as Value), [key]: part };
}
