import type { Ruleset } from '../compile';
import { findPictures, type Layer } from '../layer';
import { refuse, type Path } from '../problems';
import { didYouMean } from '../suggest';

const PICTURED_TABLES = ['Materials', 'Devices', 'Weapons', 'Projectiles'];

/** The pictures that entries name. No others are sent to a guest. */
export function gatherPictures(tables: Ruleset, layers: readonly Layer[], fileOf: (path: Path) => string) {
  const available = findPictures(layers);
  const used = new Map<string, { Name: string; Png: string; file: string }>();
  for (const table of PICTURED_TABLES) {
    const entries = tables[table];
    if (!Array.isArray(entries)) continue;
    entries.forEach((entry: { SaveName?: unknown; Picture?: unknown } | null, at) => {
      const name = entry?.Picture;
      if (typeof name !== 'string') return;
      const found = available.get(name.normalize());
      if (found) return void used.set(name, { Name: name, Png: found.text, file: found.file });
      const subject = typeof entry?.SaveName === 'string' ? entry.SaveName : `${table}[${at + 1}]`;
      const hint = didYouMean(name, [...available.keys()]);
      refuse(
        fileOf([table, at, 'Picture']),
        `${subject}.Picture is "${name}"; expected the name of a PNG in the mod's folder pictures${hint}`,
      );
    });
  }
  return [...used.values()];
}
