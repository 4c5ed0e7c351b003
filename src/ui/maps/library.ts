// The player's own maps, stored in IndexedDB as the text of their files. A map's key is its id. Its undo history is
// a separate record, so that listing the maps does not read it.
import { delMany, get, promisifyRequest } from 'idb-keyval';
import type { UndoStacks } from '../../editor/history';
import { UserFacingError } from '../errors';
import { randomSeed } from '../browser/seed';
import { indexedDbStore } from '../browser/database';
import { requestPersistentStorage } from '../browser/storage';
import { uniqueName } from '../unique-name';

const STORAGE_VERSION = 1;

/** Identifies one stored state of one map. Revision 0 has not been stored yet. */
export interface StoredMapRevision {
  readonly id: string;
  readonly revision: number;
}

interface StoredMap extends StoredMapRevision {
  readonly version: number;
  readonly name: string;
  readonly text: string;
  readonly savedAtMs: number;
  /** The id of the open editor that saved the map. */
  readonly editorId?: string;
  /** The name that the map was added under, until it is edited. `name` differs if this one was taken. */
  readonly addedAs?: string;
}

const store = indexedDbStore('maps');
const historyKey = (id: string) => ['past', id];

/** Reads only the maps: their keys are strings, which sort before the histories' array keys. */
const readMaps = (opened: IDBObjectStore) =>
  promisifyRequest<StoredMap[]>(opened.getAll(IDBKeyRange.upperBound([], true)));

/** The most recently saved map is first. */
export async function listStoredMaps(): Promise<StoredMap[]> {
  return (await store('readonly', readMaps)).toSorted((a, b) => b.savedAtMs - a.savedAtMs);
}

export async function readStoredMap(id: string): Promise<StoredMap> {
  const stored = await get<StoredMap>(id, store);
  if (!stored) throw new UserFacingError('That map is no longer in this browser. Choose another.');
  if (stored.version === STORAGE_VERSION) return stored;
  throw new UserFacingError(`That map was kept in format ${stored.version}, which this game cannot read.`);
}

/** The undo history that was saved with exactly this revision, if any. */
export async function readUndoStacks({ id, revision }: StoredMapRevision): Promise<UndoStacks | undefined> {
  const stored = await get<{ revision: number; past: UndoStacks }>(historyKey(id), store);
  return stored?.revision === revision ? stored.past : undefined;
}

export const deleteStoredMap = (id: string) => delMany([id, historyKey(id)], store);

export const newUniqueId = () => `${Date.now()}-${randomSeed()}`;
export const unsavedStoredMapRevision = (): StoredMapRevision => ({ id: newUniqueId(), revision: 0 });

/** Saves over the given revision. Returns undefined and saves nothing if another tab has changed the map since. */
export function storeMap(
  { id, revision }: StoredMapRevision,
  map: Pick<StoredMap, 'name' | 'text' | 'editorId'>,
  stacks: UndoStacks,
): Promise<StoredMapRevision | undefined> {
  return store('readwrite', async (opened) => {
    const stored = await promisifyRequest<StoredMap | undefined>(opened.get(id));
    const isUnchanged = stored?.text === map.text;
    if (stored && stored.revision !== revision && !isUnchanged) return undefined;
    const saved = { id, revision: isUnchanged ? stored.revision : revision + 1 };
    if (!isUnchanged) opened.put({ ...saved, ...map, version: STORAGE_VERSION, savedAtMs: Date.now() }, id);
    opened.put({ revision: saved.revision, past: stacks }, historyKey(id));
    await promisifyRequest(opened.transaction);
    requestPersistentStorage();
    return saved;
  });
}

/** The first "name" in a map's text is the map's own. */
const renamed = (text: string, name: string) =>
  text.replace(/"name":\s*"(?:[^"\\]|\\.)*"/, () => `"name": ${JSON.stringify(name)}`);

/** Whether a stored map has this text, allowing for a name that was changed when it was added. */
const isCopyOf = (stored: StoredMap, name: string, text: string) =>
  stored.text === text || (stored.addedAs === name && stored.text === renamed(text, stored.name));

/** Adds a map, unless an identical one is stored. If its name is taken, a number is added to it. */
export function addMapToLibrary(name: string, text: string, savedAtMs = Date.now()) {
  return store('readwrite', async (opened) => {
    const maps = await readMaps(opened);
    const copy = maps.find((stored) => isCopyOf(stored, name, text));
    if (copy) return { ...copy, isNew: false };
    const takenNames = maps.map((stored) => stored.name);
    const free = uniqueName(name, takenNames);
    const added: StoredMap = {
      id: newUniqueId(),
      revision: 1,
      version: STORAGE_VERSION,
      name: free,
      text: free === name ? text : renamed(text, free),
      savedAtMs,
      addedAs: name,
    };
    opened.put(added, added.id);
    await promisifyRequest(opened.transaction);
    requestPersistentStorage();
    return { ...added, isNew: true };
  });
}
