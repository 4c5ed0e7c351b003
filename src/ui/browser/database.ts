// The browser's storage, which may be blocked or full.
import { createStore, type UseStore } from 'idb-keyval';
import { Notice } from '../notice';

/** The IndexedDB store for `what`, such as "maps". Any failure of it rejects with a Notice. */
export function storeOf(what: string): UseStore {
  const store = createStore(`strutfall-${what}`, what);
  return async (mode, work) => {
    try {
      return await store(mode, work);
    } catch (error) {
      throw new Notice(`This browser's storage cannot be used for ${what}: ${String(error)}`);
    }
  };
}
