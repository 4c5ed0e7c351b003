// Which map the next match is on. Each tab has its own choice, and a new tab starts with the latest.

const KEY = 'strutfall.map-v1';
export const DEFAULT_CHOICE = 'named:meadow';

/** A shipped or a mod's map by the name of its file, or one of the player's own by its id. */
export type MapChoice = `named:${string}` | `own:${string}`;

let choice: MapChoice | undefined;

export function mapChoice(): MapChoice {
  try {
    choice ??= /^(named|own):.*/s.exec(localStorage.getItem(KEY) ?? '')?.[0] as MapChoice | undefined;
  } catch {
    // Where the browser allows no storage, the choice lasts for this visit.
  }
  return (choice ??= DEFAULT_CHOICE);
}

export function chooseMap(chosen: MapChoice): void {
  choice = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // Likewise.
  }
}

export const keyOf = (chosen: MapChoice) => chosen.slice(chosen.indexOf(':') + 1);
