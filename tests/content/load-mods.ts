import { readContentFromDisk } from '../../src/cli/content-files';
import { ContentError } from '../../src/content';
import { createWorld, ignoreEvents, NO_COMMANDS, step } from '../../src/sim';

/** The base game with mods given as `{ folder: { 'materials.lua': source } }`. */
export function loadWithMods(mods, map = 'empty') {
  const layers = Object.entries(mods).map(([folder, files]) => ({ folder, files }));
  return readContentFromDisk({ map }, layers);
}

/** The message of the ContentError that loading must end in. */
export function loadErrorOf(mods, map = 'empty') {
  try {
    loadWithMods(mods, map);
  } catch (error) {
    if (error instanceof ContentError) return error.message;
    throw error;
  }
  throw new Error('It loaded.');
}

export const entryNamed = (entries, saveName) => entries.find((entry) => entry.saveName === saveName);

export function simulate(rules, ticks) {
  const world = createWorld(rules);
  while (world.tick < ticks) step(world, rules, NO_COMMANDS, ignoreEvents);
  return world;
}
