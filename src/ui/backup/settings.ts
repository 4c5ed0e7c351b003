// The part of a backup that comes from localStorage. An import only fills in what the player has not chosen here.
import { adoptSettings, SETTINGS_KEY } from '../../scenes/settings';
import { BACKUP_KEYS, readStorage, writeStorage } from '../browser/storage';
import { markSeen, seenNames } from '../coach/seen';
import { chooseMap, isMapChoice, keyOf } from '../maps/choice';
import { chooseMods, chosenMods, isShipped, type ChosenMod } from '../mods/choice';
import type { ItemOf } from './file';

/** What the backup's maps and mods are called in this browser, by their ids and folders in the backup. */
export interface Arrivals {
  readonly mapIds: Map<string, string>;
  readonly mods: Map<string, ChosenMod>;
}

type Adopt = (text: string, key: string, arrivals: Arrivals) => void;

const ifUnset =
  (adopt: Adopt): Adopt =>
  (text, key, arrivals) => {
    if (readStorage(key) === undefined) adopt(text, key, arrivals);
  };
const copyIfUnset = ifUnset((text, key) => writeStorage(key, text));

/** Only these keys are ever exported or imported. Each has the way that a backup's text is taken up. */
const ADOPTERS: Readonly<Record<string, Adopt>> = {
  [SETTINGS_KEY]: (text) => adoptSettings(text),
  [BACKUP_KEYS.seen]: (text) => seenNames(text).forEach(markSeen),
  [BACKUP_KEYS.map]: ifUnset((text, _, { mapIds }) => {
    if (!isMapChoice(text)) return;
    if (text.startsWith('named:')) chooseMap(text);
    else if (mapIds.has(keyOf(text))) chooseMap(`own:${mapIds.get(keyOf(text))}`);
  }),
  [BACKUP_KEYS.mods]: ifUnset((text, _, { mods }) =>
    chooseMods(
      chosenMods(text).flatMap((mod) => (isShipped(mod.folder) ? mod : (mods.get(mod.folder) ?? []))),
    ),
  ),
  [BACKUP_KEYS.playerName]: copyIfUnset,
  [BACKUP_KEYS.menu]: copyIfUnset,
  [BACKUP_KEYS.modsOfEntries]: copyIfUnset,
};

/** One item, or none if nothing has been chosen. */
export function gatherSettings(): ItemOf<'settings'>[] {
  const entries = Object.keys(ADOPTERS).flatMap((key) => {
    const text = readStorage(key);
    return text ? [[key, text]] : [];
  });
  return entries.length > 0 ? [{ kind: 'settings', stored: Object.fromEntries(entries) }] : [];
}

/** False if nothing changed. */
export function addSettings({ stored }: ItemOf<'settings'>, arrivals: Arrivals): boolean {
  const before = JSON.stringify(gatherSettings());
  for (const [key, adopt] of Object.entries(ADOPTERS)) if (key in stored) adopt(stored[key], key, arrivals);
  return JSON.stringify(gatherSettings()) !== before;
}
