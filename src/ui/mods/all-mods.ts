import { compareModOrder, lastPathPart, type ModManifest } from '../../content/content-pack';
import { fetchPageConfig } from '../loading';
import { withDuplicateNamesNumbered } from '../unique-name';
import { listStoredMods, type StoredMod } from './stored-mods';
import { runLuaTask } from './load-content';

/** A mod that the player can see in the list of mods. */
export interface ListedMod extends ModManifest {
  readonly folder: string;
  /** The server's mods are always on. */
  readonly origin: 'server' | 'shipped' | 'added';
  /** Set for a mod that the player has added. */
  readonly stored?: StoredMod;
}

/** The server's mods and the shipped ones. */
export async function listProvidedMods(): Promise<ListedMod[]> {
  const { served, shipped } = await runLuaTask('list', (await fetchPageConfig()).mods);
  return [
    ...served.map((mod): ListedMod => ({ ...mod, origin: 'server' })),
    ...shipped.map((mod): ListedMod => ({ ...mod, origin: 'shipped' })),
  ];
}

/** Every mod that the player could turn on, in running order, each with a distinct name. */
export async function listAllMods(provided?: readonly ListedMod[]): Promise<ListedMod[]> {
  provided ??= await listProvidedMods();
  const added = (await listStoredMods()).map((stored): ListedMod => ({ ...stored, origin: 'added', stored }));
  const served = provided.filter(({ origin }) => origin === 'server').map(({ folder }) => folder);
  const mods = [...provided, ...added].filter(
    ({ origin, folder }) => origin === 'server' || !served.includes(lastPathPart(folder)),
  );
  return withDuplicateNamesNumbered(mods).toSorted(compareModOrder);
}
