// A browser may clear a site's storage by itself, unless the site has asked it not to. Firefox answers with a
// prompt, so the asking waits until the player is out of any lobby or match, on this visit or a later one.
import { signal } from '@preact/signals';
import { Memo } from './storage';

const stored = new Memo('strutfall.persist');
const state = signal(stored.read() === 'due' ? 'due' : 'unasked');

function setState(next: 'due' | 'asked') {
  stored.write(next);
  state.value = next;
}

/** Schedules a request for persistent storage, at most one a visit. Call when the player has stored their own work. */
export function askToPersist(): void {
  if (state.value === 'unasked') setState('due');
}

/** Sends the scheduled request. Call from an effect, while a prompt would be in nobody's way. */
export function requestPersistenceIfDue(): void {
  if (state.value !== 'due') return;
  setState('asked');
  // A page on plain http has no `storage`.
  navigator.storage?.persist?.().catch(() => {});
}
