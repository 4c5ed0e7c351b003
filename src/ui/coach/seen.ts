// What this browser's player has been shown already: the tutorial, and each tip.

const KEY = 'strutfall.seen-v1';
export const TUTORIAL = 'tutorial';
/** The tip that every first match opens with. */
export const FIRST_TIP = 'rooms';

const seen = new Set<string>();

export function hasSeen(name: string): boolean {
  try {
    // Another tab may have shown it meanwhile.
    for (const each of localStorage.getItem(KEY)?.split(' ') ?? []) seen.add(each);
  } catch {
    // Where the browser allows no storage, this visit alone is remembered.
  }
  return seen.has(name);
}

export function markSeen(name: string): void {
  if (hasSeen(name)) return;
  seen.add(name);
  try {
    localStorage.setItem(KEY, [...seen].join(' '));
  } catch {
    // Likewise.
  }
}

export const isNewcomer = () => !hasSeen(TUTORIAL) && !hasSeen(FIRST_TIP);
