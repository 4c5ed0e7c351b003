// localStorage and sessionStorage, which may be blocked or full.
import { signal } from '@preact/signals';
import type * as v from 'valibot';
import { decodeJson } from '../../match/json-message';

/** The keys of the choices that a backup holds, besides the settings. */
export const BACKED_UP_KEYS = {
  seen: 'strutfall.seen-v1',
  map: 'strutfall.map-v1',
  mods: 'strutfall.mods-on',
  playerName: 'strutfall.name',
  menu: 'strutfall.menu-v1',
  modsOfEntries: 'strutfall.mods-of-entries',
} as const;

type Area = 'localStorage' | 'sessionStorage';

/** The text stored under `key`. Undefined if there is none, or storage is blocked. */
export function readStorage(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores `text`, or removes the key if that is undefined. Returns false if the browser refuses. */
export function writeStorage(key: string, text: string | undefined, area: Area = 'localStorage'): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Each JSON value in localStorage whose key starts with `prefix`, and that fits the schema. */
export function readStorageByPrefix<Schema extends v.GenericSchema>(prefix: string, schema: Schema) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => decodeJson(schema, readStorage(key) ?? '') ?? []);
  } catch {
    return [];
  }
}

/**
 * A small text that outlives a reload. Where the browser will not store it, it lasts for this visit. A component
 * that reads it is rendered again after each write.
 */
export class LocalStorageText {
  private readonly lastWrite = signal<{ unstored?: string }>({});

  constructor(
    private readonly key: string,
    private readonly area?: Area,
  ) {}

  read(): string | undefined {
    return this.lastWrite.value.unstored ?? readStorage(this.key, this.area);
  }

  write(text: string): void {
    this.lastWrite.value = writeStorage(this.key, text, this.area) ? {} : { unstored: text };
  }
}

// A browser may clear a site's storage by itself, unless the site has asked it not to. Firefox answers with a
// prompt, so the asking waits until the player is out of any lobby or match, on this visit or a later one.

const stored = new LocalStorageText('strutfall.persist');
const state = signal(stored.read() === 'due' ? 'due' : 'unasked');

function setState(next: 'due' | 'asked') {
  stored.write(next);
  state.value = next;
}

/** Schedules a request for persistent storage, at most one a visit. Call when the player has stored their own work. */
export function requestPersistentStorage(): void {
  if (state.value === 'unasked') setState('due');
}

/** Sends the scheduled request. Call from an effect, while a prompt would be in nobody's way. */
export function requestPersistenceIfDue(): void {
  if (state.value !== 'due') return;
  setState('asked');
  // A page on plain http has no `storage`.
  navigator.storage?.persist?.().catch(() => {});
}
