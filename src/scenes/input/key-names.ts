// Keys are known by their position, and named by what the player's own keyboard prints on them.
import { changeSettings, settings } from '../settings';

const US_CAPS: Partial<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};
const NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** A Cyrillic or Greek keyboard prints the Latin letters too, and players know its keys by those. */
const LATIN_CAP = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

/** The event's `code`, except that the two Shifts are one key. */
export function keyCodeOfEvent({ code }: Pick<KeyboardEvent, 'code'>): string {
  return code.startsWith('Shift') ? 'Shift' : code;
}

export function nameOfKey(code: string): string {
  const spelt = code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  return settings.keyCaps[code] ?? US_CAPS[code] ?? NAMES[code] ?? spelt;
}

/** Stores the caps of keys from what they type. Digits are skipped: AZERTY types "&é" but prints digits too. */
function learn(typed: Iterable<readonly [code: string, character: string]>): void {
  const changed = [...typed]
    .filter(([code, character]) => (code.startsWith('Key') || code in US_CAPS) && LATIN_CAP.test(character))
    // "ß" has no capital of one letter.
    .map(([code, letter]) => [code, letter.toUpperCase().length > 1 ? letter : letter.toUpperCase()])
    .filter(([code, cap]) => cap !== nameOfKey(code));
  // Settings that could not be read are replaced only by the player's own choice.
  if (changed.length > 0 && !settings.trouble)
    changeSettings({ keyCaps: { ...settings.keyCaps, ...Object.fromEntries(changed) } });
}

/** Learns a key's cap from a press of it, which works in every browser. */
export function learnKeyCap({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey && !ctrlKey && !metaKey) learn([[code, key]]);
}

/** Learns the caps of all keys. Only Chromium gives the layout, and only to a secure page outside any frame. */
export function learnKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(learn, () => {});
}
