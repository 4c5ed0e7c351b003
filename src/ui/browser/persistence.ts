// A browser may clear a site's storage by itself, unless the site has asked it not to. Firefox answers with a
// prompt, so the asking waits until the player is out of any lobby or match, on this visit or a later one.
import { signal } from '@preact/signals';
import { Memo } from './storage';

const memo = new Memo('strutfall.persist');
const state = signal(memo.read() === 'due' ? 'due' : 'unasked');

function setState(next: 'due' | 'asked'): void {
  memo.write(next);
  state.value = next;
}

/** Call it when the player has stored work of their own. The browser is asked at most once a visit. */
export function askToPersist(): void {
  if (state.value === 'unasked') setState('due');
}

/** Call it from an effect, while a prompt would be in nobody's way. */
export function askToPersistIfDue(): void {
  if (state.value !== 'due') return;
  setState('asked');
  // A page on plain http has no `storage`.
  navigator.storage?.persist?.().catch(() => {});
}
