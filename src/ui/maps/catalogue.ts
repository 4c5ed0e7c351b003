// Every map that can be chosen. Listing them loads neither Lua nor the simulation.
import type { MapSource } from '../../content/layer';
import { fetchConfig } from '../loading';
import { chosenMods } from '../mods/choice';
import type { MapChoice } from './choice';
import { keptMaps } from './library';
import { SHIPPED_MAPS } from './shipped-maps';

export interface MapEntry extends MapSource {
  readonly choice: MapChoice;
  readonly group: 'Strutfall' | 'From mods' | 'Your own';
  readonly name: string;
  readonly description: string;
}

async function mapsFromMods(): Promise<Map<string, MapSource>> {
  if (chosenMods().length + (await fetchConfig()).mods.length === 0) return new Map();
  return (await import('../mods/load-content')).mapsOfMods();
}

function entryOf(choice: MapChoice, group: MapEntry['group'], source: MapSource): MapEntry {
  const entry = { ...source, choice, group, name: source.file, description: '' };
  try {
    const { name, description = '' } = JSON.parse(source.text) as Record<string, unknown>;
    return typeof name === 'string' && typeof description === 'string'
      ? { ...entry, name, description }
      : entry;
  } catch {
    // It is listed all the same, and choosing it says what is wrong.
    return entry;
  }
}

/** `isComplete` unless the server or the storage failed, which whatever needs them will say. */
export async function listMaps(): Promise<{ entries: MapEntry[]; isComplete: boolean }> {
  const [modded, own] = await Promise.all([mapsFromMods().catch(() => {}), keptMaps().catch(() => {})]);
  const entries = [
    ...[...SHIPPED_MAPS]
      .filter(([key]) => !modded?.has(key))
      .map(([key, source]) => entryOf(`named:${key}`, 'Strutfall', source)),
    ...[...(modded ?? [])].map(([key, source]) => entryOf(`named:${key}`, 'From mods', source)),
    ...(own ?? []).map(({ id, name, text }) => entryOf(`own:${id}`, 'Your own', { file: name, text })),
  ];
  return { entries, isComplete: Boolean(modded && own) };
}
