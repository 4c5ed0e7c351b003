// Stores which tips this browser's player has been shown, and whether they have finished the tutorial.
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';

export const TUTORIAL_TIP_NAME = 'tutorial';
/** The tip that every first match opens with. */
export const FIRST_TIP_NAME = 'rooms';

const memo = new LocalStorageText(BACKED_UP_KEYS.seen);

/** The names of everything seen. Storage is read each time, as another tab may have added one. */
export const seenTipNames = (text = memo.read()): string[] => text?.match(/\S+/g) ?? [];

export const hasSeenTip = (name: string) => seenTipNames().includes(name);

export function markTipSeen(name: string): void {
  if (!hasSeenTip(name)) memo.write([...seenTipNames(), name].join(' '));
}

/** Forgets every tip, and the tutorial too, since having finished it suppresses the basic tips. */
export const forgetSeenTips = () => memo.write('');

export const isNewcomer = () => !hasSeenTip(TUTORIAL_TIP_NAME) && !hasSeenTip(FIRST_TIP_NAME);
