// The player's own maps, kept in IndexedDB as the text of their files.
import { del, get, update, values } from 'idb-keyval';
import { Notice } from '../notice';
import { randomSeed } from '../browser/seed';
import { storeOf } from '../browser/database';

const KEPT_VERSION = 1;

/** Names one saved state of one map. */
export interface Ticket {
  readonly id: string;
  readonly revision: number;
}

export interface KeptMap extends Ticket {
  readonly version: number;
  readonly name: string;
  readonly text: string;
  readonly savedAtMs: number;
}

const store = storeOf('maps');

/** The latest first. */
export async function keptMaps(): Promise<KeptMap[]> {
  return (await values<KeptMap>(store)).toSorted((a, b) => b.savedAtMs - a.savedAtMs);
}

export async function keptMap(id: string): Promise<KeptMap> {
  const kept = await get<KeptMap>(id, store);
  if (!kept) throw new Notice('That map is no longer in this browser. Choose another.');
  if (kept.version === KEPT_VERSION) return kept;
  throw new Notice(`That map was kept in format ${kept.version}, which this game cannot read.`);
}

export const forgetMap = (id: string) => del(id, store);

export const newTicket = (): Ticket => ({ id: `${Date.now()}-${randomSeed()}`, revision: 0 });

/** Saves over the state that `ticket` names. If another tab has saved since, it saves nothing and gives no ticket. */
export async function keepMap(ticket: Ticket, name: string, text: string): Promise<Ticket | undefined> {
  const next = { id: ticket.id, revision: ticket.revision + 1 };
  let isStale = false;
  const replace = (kept: KeptMap | undefined): KeptMap => {
    isStale = kept !== undefined && kept.revision !== ticket.revision;
    return kept && isStale ? kept : { ...next, version: KEPT_VERSION, name, text, savedAtMs: Date.now() };
  };
  await update(ticket.id, replace, store);
  return isStale ? undefined : next;
}

/** Adds a map, unless the very same one is there already, and gives its ticket. */
export async function addMap(name: string, text: string): Promise<Ticket> {
  const same = (await keptMaps()).find((kept) => kept.text === text);
  return same ?? (await keepMap(newTicket(), name, text))!;
}
