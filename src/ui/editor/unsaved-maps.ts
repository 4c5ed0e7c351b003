// Maps whose latest changes have not reached the library. They are stored in localStorage, which unlike IndexedDB
// can be written while the page closes.
import * as v from 'valibot';
import { readStorageByPrefix, writeStorage } from '../browser/storage';

const KEY_PREFIX = 'strutfall.unsaved-map.';

const UnsavedSchema = v.object({
  editorId: v.string(),
  /** The stored revision that the changes were made to. */
  ticket: v.object({ id: v.string(), revision: v.number() }),
  name: v.string(),
  text: v.string(),
});

export type UnsavedMap = v.InferOutput<typeof UnsavedSchema>;

/** False if the browser will not store it. */
export const storeUnsavedMap = (map: UnsavedMap) =>
  writeStorage(KEY_PREFIX + map.editorId, JSON.stringify(map));

export const readUnsavedMaps = () => readStorageByPrefix(KEY_PREFIX, UnsavedSchema);

export const deleteUnsavedMap = (editorId: string) => writeStorage(KEY_PREFIX + editorId, undefined);
