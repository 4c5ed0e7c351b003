import type { Ruleset } from '../compile';
import { findName, findPictures, type Layer } from '../layer';
import type { RulesetFault } from '../problems';
import { didYouMeanSuffix } from '../suggest';

const TABLES_WITH_PICTURES = ['Materials', 'Devices', 'Weapons', 'Projectiles'];

/** A fault, with its file if that is a picture. Other faults have yet to be traced to a Lua file. */
export type FaultWithFile = RulesetFault & { readonly file?: string };

/** The pictures that entries name. Only these are sent to a guest. Stops with a fault at the first missing one. */
export function collectUsedPictures(tables: Ruleset, layers: readonly Layer[]) {
  const available = findPictures(layers);
  const skipped = findPictures(layers.map(({ folder, skipped: files = {} }) => ({ folder, files })));
  const names = [...available.keys(), ...skipped.keys()];
  const used = new Map<string, { Name: string; Png: string; file: string }>();
  const finish = (fault?: FaultWithFile) => ({ pictures: [...used.values()], fault });
  for (const table of TABLES_WITH_PICTURES) {
    const entries = (Array.isArray(tables[table]) ? tables[table] : []) as (Ruleset | null)[];
    for (const [index, entry] of entries.entries()) {
      const name = entry?.Picture;
      if (typeof name !== 'string') continue;
      const path = [table, index, 'Picture'];
      const fileName = findName(name, names) ?? '';
      const [found, unread] = [available.get(fileName), skipped.get(fileName)];
      if (found) used.set(name, { Name: name, Png: found.text, file: found.file });
      else if (unread) return finish({ path, file: unread.file, message: unread.text });
      else {
        const subject = typeof entry?.SaveName === 'string' ? entry.SaveName : `${table}[${index + 1}]`;
        const expected = `the name of a PNG in the mod's folder pictures${didYouMeanSuffix(name, names)}`;
        return finish({ path, message: `${subject}.Picture is "${name}"; expected ${expected}` });
      }
    }
  }
  return finish();
}
