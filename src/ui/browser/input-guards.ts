// Page-wide listeners that drop the keys and clicks which the player did not mean as such.

/** Safari ends the composition before it sends the key, which then has only this code to mark it. */
const IME_KEY_CODE = 229;
const ENDING_KEY = /^(Escape|(Numpad)?Enter)$/;

/**
 * An input method editor (IME), as for Japanese, ends a composition with Enter or Esc. This hides such a key from
 * every listener, form and dialog of the page. Call it before anything else listens to the keyboard.
 */
export function hideImeKeys(): void {
  addEventListener(
    'keydown',
    (event) => {
      const isForIme = event.isComposing || event.keyCode === IME_KEY_CODE;
      // On Windows its `key` is "Process", and an on-screen keyboard gives it no `code`.
      if (!isForIme || !(ENDING_KEY.test(event.key) || ENDING_KEY.test(event.code))) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    },
    { capture: true },
  );
}

/** Longer than any system's double click. */
const DOUBLE_CLICK_MS = 1000;

const isOnButton = ({ target }: Event) =>
  target instanceof Element && target.closest('button:not([data-repeats])') !== null;

/**
 * A double click on a button acts once, and so does Enter held down. What follows the first click is dropped,
 * whether it lands on the same button or on whatever that has put there. A button that is meant to be clicked
 * fast has `data-repeats`.
 */
export function dropSecondClicks(): void {
  let guardedUntilMs = 0;
  const judge = (event: MouseEvent) => {
    if (event.detail > 1 && event.timeStamp < guardedUntilMs) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click' && event.isTrusted) {
      guardedUntilMs = isOnButton(event) ? event.timeStamp + DOUBLE_CLICK_MS : 0;
    }
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, judge, true);
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && isOnButton(event)) event.preventDefault();
  });
}
