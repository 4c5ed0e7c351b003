// Every map that can be chosen. Listing them loads neither Lua nor the simulation.
import type { MapSourceFile } from '../../content/content-pack';
import { fetchPageConfig } from '../loading';
import { browserModSelectionStore, type ModSelectionStore } from '../mods/choice';
import { uniqueName } from '../unique-name';
import type { MapChoice } from './choice';
import { listStoredMaps } from './library';
import { SHIPPED_MAPS } from './shipped-maps';

export interface MapListEntry extends MapSourceFile {
  readonly choice: MapChoice;
  readonly group: 'Strutfall' | 'From mods' | 'Your own';
  readonly name: string;
  readonly description: string;
}

async function mapsFromMods(choice: ModSelectionStore): Promise<Map<string, MapSourceFile>> {
  if (choice.mods().length + (await fetchPageConfig()).mods.length === 0) return new Map();
  return (await import('../mods/load-content')).loadEnabledModMaps(choice);
}

function entryOf(choice: MapChoice, group: MapListEntry['group'], source: MapSourceFile): MapListEntry {
  const entry = { ...source, choice, group, name: source.file, description: '' };
  try {
    const { name, description = '' } = JSON.parse(source.text) as Record<string, unknown>;
    return typeof name === 'string' && typeof description === 'string'
      ? { ...entry, name, description }
      : entry;
  } catch {
    // An unreadable map is still listed, and choosing it says what is wrong.
    return entry;
  }
}

/** Numbers the maps of a group that share a name. The order is by `choice`, so a map's number is stable. */
function numberDuplicateNames(entries: readonly MapListEntry[]): MapListEntry[] {
  const names = new Map<MapListEntry, string>();
  for (const entry of entries.toSorted((a, b) => a.choice.localeCompare(b.choice))) {
    const group = entries.filter((other) => other.group === entry.group);
    const given = group.flatMap((other) => names.get(other) ?? []);
    const taken = given.includes(entry.name) ? [...given, ...group.map(({ name }) => name)] : [];
    names.set(entry, uniqueName(entry.name, taken));
  }
  return entries.map((entry) => ({ ...entry, name: names.get(entry)! }));
}

/** `isComplete` is false if the server or the storage failed. Whatever needs them next reports the error. */
export async function listAvailableMaps(
  choice = browserModSelectionStore,
): Promise<{ entries: MapListEntry[]; isComplete: boolean }> {
  const [modded, own] = await Promise.all([
    mapsFromMods(choice).catch(() => {}),
    listStoredMaps().catch(() => {}),
  ]);
  const entries = [
    ...[...SHIPPED_MAPS]
      .filter(([key]) => !modded?.has(key))
      .map(([key, source]) => entryOf(`named:${key}`, 'Strutfall', source)),
    ...[...(modded ?? [])].map(([key, source]) => entryOf(`named:${key}`, 'From mods', source)),
    ...(own ?? []).map(({ id, name, text }) => entryOf(`own:${id}`, 'Your own', { file: name, text })),
  ];
  return { entries: numberDuplicateNames(entries), isComplete: Boolean(modded && own) };
}
