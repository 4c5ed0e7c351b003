import type { Ruleset } from '../compile';
import type { Path } from '../problems';

/** The tables as each file left them, to find which file last changed a value. */
export class Blame {
  private readonly history: { file: string; tables: Ruleset }[] = [];

  note(file: string, tables: Ruleset): void {
    this.history.push({ file, tables });
  }

  fileOf(path: Path): string | undefined {
    const final = this.history.at(-1)?.tables;
    const removal = this.removalAt(final, path);
    if (removal) return removal.file;
    // A field that is missing was never changed, so the blame falls on whoever made its table.
    for (let depth = path.length; depth > 0; depth--) {
      const values = this.history.map(({ tables }) =>
        JSON.stringify(valueAt(tables, final, path.slice(0, depth))),
      );
      const changed = values.findLastIndex((value, at) => value !== values[at - 1]);
      if (changed >= 0) return this.history[changed].file;
    }
    return undefined;
  }

  /** A field that names an entry which is gone is the fault of whoever removed the entry. */
  removalAt(ruleset: unknown, path: Path): { file: string; saveName: string } | undefined {
    const saveName = valueAt(ruleset, ruleset, path);
    if (typeof saveName !== 'string') return undefined;
    const lastSeen = this.history.findLastIndex(({ tables }) =>
      Object.values(tables).some((list) => namesakes(list, saveName).length > 0),
    );
    const next = lastSeen < 0 ? undefined : this.history.at(lastSeen + 1);
    return next && { file: next.file, saveName };
  }
}

type Value = Record<string | number, unknown> | undefined;

function namesakes(list: unknown, saveName: unknown): unknown[] {
  return Array.isArray(list) ? list.filter((entry: Value) => entry?.SaveName === saveName) : [];
}

/** Follows a path that holds in `final`. An entry may have moved since, so it is found by its SaveName. */
function valueAt(tables: unknown, final: unknown, path: Path): unknown {
  let [then, now] = [tables as Value, final as Value];
  for (const key of path) {
    const saveName = (now?.[key] as Value)?.SaveName;
    const next =
      saveName === undefined
        ? then?.[key]
        : namesakes(then, saveName)[namesakes(now, saveName).indexOf(now?.[key])];
    [then, now] = [next as Value, now?.[key] as Value];
  }
  return then;
}
