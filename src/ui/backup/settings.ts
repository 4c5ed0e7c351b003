// The part of a backup that comes from localStorage. An import only fills in what the player has not chosen here.
import { importSettingsOverDefaults, SETTINGS_KEY } from '../../scenes/settings';
import { BACKED_UP_KEYS, readStorage, writeStorage } from '../browser/storage';
import { markTipSeen, seenTipNames } from '../coach/seen';
import { setChosenMap, isMapChoice, nameOrIdOfMapChoice } from '../maps/choice';
import { readEnabledMods, isShippedMod, storeEnabledMods, type EnabledMod } from '../mods/choice';
import type { BackupItem } from './file';

/** What the backup's maps and mods are called in this browser, by their ids and folders in the backup. */
export interface BackupToLocalIds {
  readonly mapIds: Map<string, string>;
  readonly mods: Map<string, EnabledMod>;
}

type Importer = (text: string, key: string, keys: BackupToLocalIds) => void;

function ifUnset(importer: Importer): Importer {
  return (text, key, keys) => readStorage(key) === undefined && importer(text, key, keys);
}
const copyIfUnset = ifUnset((text, key) => writeStorage(key, text));

/** The only localStorage keys that are exported or imported, each with the function that imports its text. */
const IMPORTERS: Readonly<Record<string, Importer>> = {
  [SETTINGS_KEY]: (text) => importSettingsOverDefaults(text),
  [BACKED_UP_KEYS.seen]: (text) => seenTipNames(text).forEach(markTipSeen),
  [BACKED_UP_KEYS.map]: ifUnset((text, _, { mapIds }) => {
    if (!isMapChoice(text)) return;
    if (text.startsWith('named:')) setChosenMap(text);
    else if (mapIds.has(nameOrIdOfMapChoice(text)))
      setChosenMap(`own:${mapIds.get(nameOrIdOfMapChoice(text))}`);
  }),
  [BACKED_UP_KEYS.mods]: ifUnset((text, _, { mods }) =>
    storeEnabledMods(
      readEnabledMods(text).flatMap((mod) => (isShippedMod(mod.folder) ? mod : (mods.get(mod.folder) ?? []))),
    ),
  ),
  [BACKED_UP_KEYS.playerName]: copyIfUnset,
  [BACKED_UP_KEYS.menu]: copyIfUnset,
  [BACKED_UP_KEYS.modsOfEntries]: copyIfUnset,
};

/** The settings as one backup item, or as none if nothing has been chosen. */
export function exportSettings(): BackupItem[] {
  const entries = Object.keys(IMPORTERS).flatMap((key) => {
    const text = readStorage(key);
    return text ? [[key, text]] : [];
  });
  return entries.length > 0 ? [{ kind: 'settings', stored: Object.fromEntries(entries) }] : [];
}

/** Imports the text of each localStorage key in `stored`. Returns false if nothing changed. */
export function importSettings(stored: Record<string, string>, keys: BackupToLocalIds): boolean {
  const before = JSON.stringify(exportSettings());
  for (const [key, importer] of Object.entries(IMPORTERS))
    if (key in stored) importer(stored[key], key, keys);
  return JSON.stringify(exportSettings()) !== before;
}
