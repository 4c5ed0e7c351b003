// Which map the next match is on. Each tab has its own choice, and a new tab starts with the latest.
import { signal } from '@preact/signals';
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';
import { browserModSelectionStore, type ModSelectionStore } from '../mods/choice';

const memo = new LocalStorageText(BACKED_UP_KEYS.map);
export const DEFAULT_MAP_CHOICE = 'named:meadow';

/** A shipped or a mod's map by the name of its file, or one of the player's own by its id. */
export type MapChoice = `named:${string}` | `own:${string}`;

export const isMapChoice = (text: string): text is MapChoice => /^(named|own):/.test(text);

const choice = signal<MapChoice>();

function mapChoice(): MapChoice {
  return (choice.value ??= [memo.read() ?? ''].find(isMapChoice) ?? DEFAULT_MAP_CHOICE);
}

export function setChosenMap(chosen: MapChoice): void {
  choice.value = chosen;
  memo.write(chosen);
}

/** The map and mods of the next match: this tab's, or one lobby's. */
export interface ContentSelectionStore extends ModSelectionStore {
  map(): MapChoice;
  chooseMap(chosen: MapChoice): void;
}

export const tabContentSelectionStore: ContentSelectionStore = {
  ...browserModSelectionStore,
  map: mapChoice,
  chooseMap: setChosenMap,
};

export const nameOrIdOfMapChoice = (chosen: MapChoice) => chosen.slice(chosen.indexOf(':') + 1);
