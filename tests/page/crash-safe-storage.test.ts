import { afterEach, expect, test, vi } from 'vitest';

const indexedDb = vi.hoisted(() => new Map());
vi.mock('idb-keyval', () => ({
  createStore: () => undefined,
  entries: async () => [...indexedDb],
  set: async (key, value) => indexedDb.set(key, value),
  del: async (key) => indexedDb.delete(key),
}));

afterEach(() => {
  indexedDb.clear();
  vi.unstubAllGlobals();
});

/** Loads a page whose localStorage holds `local`. */
async function visit(local = new Map()) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key) ?? null,
    setItem: (key, text) => local.set(key, text),
    removeItem: (key) => local.delete(key),
  });
  vi.resetModules();
  const { recoverLocalStorageWrites, writeStorageCrashSafe } =
    await import('../../src/ui/browser/crash-safe-storage');
  await recoverLocalStorageWrites();
  return { local, write: writeStorageCrashSafe };
}

test('what a crash takes from localStorage is put back, and what was removed stays removed', async () => {
  const { local, write } = await visit();
  write('changed', 'old');
  write('removed', 'old');
  const onDisk = new Map(local);
  write('changed', 'new');
  write('added', 'new');
  write('removed', undefined);
  await visit(onDisk);
  expect(['changed', 'added', 'removed'].map((key) => onDisk.get(key))).toEqual(['new', 'new', undefined]);
});

test('a page that closes before IndexedDB has its last writes gets no older ones back', async () => {
  const { local, write } = await visit();
  write('changed', 'old');
  write('removed', 'old');
  const older = [...indexedDb];
  write('changed', 'new');
  write('removed', undefined);
  for (const [key, copy] of older) indexedDb.set(key, copy);
  await visit(local);
  expect(['changed', 'removed'].map((key) => local.get(key))).toEqual(['new', undefined]);
});
