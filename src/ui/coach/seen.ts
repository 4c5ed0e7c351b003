// What this browser's player has been shown already: the tutorial, and each tip.
import { BACKUP_KEYS, Memo } from '../browser/storage';

export const TUTORIAL = 'tutorial';
/** The tip that every first match opens with. */
export const FIRST_TIP = 'rooms';

const memo = new Memo(BACKUP_KEYS.seen);

/** Read each time, as another tab may have shown one meanwhile. */
export const seenNames = (text = memo.read()): string[] => text?.match(/\S+/g) ?? [];

export const hasSeen = (name: string) => seenNames().includes(name);

export function markSeen(name: string): void {
  if (!hasSeen(name)) memo.write([...seenNames(), name].join(' '));
}

/** The tutorial too, since having done it holds the basic tips back. */
export const forgetSeen = () => memo.write('');

export const isNewcomer = () => !hasSeen(TUTORIAL) && !hasSeen(FIRST_TIP);
