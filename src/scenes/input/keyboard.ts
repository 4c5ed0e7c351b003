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

/** Its `code`, except that the two Shifts are one key. */
export function positionOf({ code }: Pick<KeyboardEvent, 'code'>): string {
  return code.startsWith('Shift') ? 'Shift' : code;
}

export function nameOfKey(code: string): string {
  const spelt = code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  return settings.keyCaps[code] ?? US_CAPS[code] ?? NAMES[code] ?? spelt;
}

/** The digits are left out: AZERTY types "&é" with them, but prints the digits too. */
function learn(typed: Iterable<readonly [code: string, character: string]>): void {
  const news = [...typed]
    .filter(([code, character]) => (code.startsWith('Key') || code in US_CAPS) && LATIN_CAP.test(character))
    // "ß" has no capital of one letter.
    .map(([code, character]) => [
      code,
      character.toUpperCase().length > 1 ? character : character.toUpperCase(),
    ])
    .filter(([code, cap]) => cap !== nameOfKey(code));
  // Settings that could not be read are replaced only by the player's own choice.
  if (news.length > 0 && !settings.trouble)
    changeSettings({ keyCaps: { ...settings.keyCaps, ...Object.fromEntries(news) } });
}

/** Every browser tells what a key types once it is pressed. */
export function learnKey({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey && !ctrlKey && !metaKey) learn([[code, key]]);
}

/** Only Chromium tells the whole layout, and only to a secure page that is in no frame. */
export function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(learn, () => {});
}
