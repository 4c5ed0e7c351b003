import { createStore, type UseStore } from 'idb-keyval';
import { UserFacingError } from '../errors';

/**
 * The IndexedDB store for `what`, such as "maps". Each call is one transaction, which changes nothing if its
 * work throws. Storage may be blocked or full: any failure rejects with a message for the player.
 */
export function indexedDbStore(what: string): UseStore {
  const store = createStore(`strutfall-${what}`, what);
  return async (mode, work) => {
    let opened: IDBObjectStore | undefined;
    try {
      return await store(mode, (objectStore) => work((opened = objectStore)));
    } catch (error) {
      try {
        // Without this, IndexedDB would commit the requests that were made before the error.
        opened?.transaction.abort();
      } catch {
        // The transaction has ended already.
      }
      throw new UserFacingError(`This browser's storage cannot be used for ${what}: ${String(error)}`);
    }
  };
}
