import type { MapSource } from '../../content/lua';

/** The map that the player last picked, or undefined for the default. */
export async function chosenMap(): Promise<string | MapSource | undefined> {
  return undefined;
}
