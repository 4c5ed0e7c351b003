// localStorage that outlives a crash of the browser. Chromium puts localStorage on disk only once a minute, and
// IndexedDB at once, so each write here is copied to IndexedDB.
import { del, entries, set } from 'idb-keyval';
import { indexedDbStore } from './database';

/** The key of the time of localStorage's last write. The time reaches the disk together with that write. */
const LAST_WRITE_KEY = 'strutfall.durable-at';
/** A copy of this age is deleted, as localStorage has long had the write on disk. */
const COPY_LIFE_MS = 3600_000;
/** The wait for recovery is limited, so that storage that does not answer keeps nobody from a match. */
const MAX_WAIT_MS = 3000;

interface Copy {
  readonly writtenAtMs: number;
  readonly text: string | undefined;
}

const copies = indexedDbStore('copies');
const lastWriteMs = () => Number(localStorage.getItem(LAST_WRITE_KEY));

function writeLocally(key: string, { writtenAtMs, text }: Copy) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  localStorage.setItem(LAST_WRITE_KEY, String(writtenAtMs));
}

/** Writes to localStorage, and a copy to IndexedDB. Undefined removes the key. Throws as localStorage does. */
export function writeStorageCrashSafe(key: string, text: string | undefined): void {
  const copy = { writtenAtMs: Math.max(Date.now(), lastWriteMs() + 1), text };
  writeLocally(key, copy);
  set(key, copy, copies).catch(() => {});
}

async function recover() {
  const all = await entries<string, Copy>(copies);
  for (const [key, copy] of all.toSorted(([, a], [, b]) => a.writtenAtMs - b.writtenAtMs)) {
    if (copy.writtenAtMs > lastWriteMs()) writeLocally(key, copy);
    else if (Date.now() - copy.writtenAtMs > COPY_LIFE_MS) del(key, copies).catch(() => {});
  }
}

let recovery: Promise<unknown> | undefined;

/** Puts back in localStorage the writes that a crash lost. Await this before reading such a key. Never rejects. */
export function recoverLocalStorageWrites(): Promise<unknown> {
  return (recovery ??= new Promise((resolve) => {
    recover().then(resolve, resolve);
    setTimeout(resolve, MAX_WAIT_MS);
  }));
}
