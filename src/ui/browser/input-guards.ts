// Page-wide listeners that drop the keys and clicks which the player did not mean as such.

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The key code of a key meant for the IME. Safari ends the composition first, so only this marks the key there. */
const IME_KEY_CODE = 229;
const ENDING_KEY = /^(Escape|(Numpad)?Enter)$/;

/**
 * An input method editor (IME), as for Japanese, ends a composition with Enter or Esc. This hides such a key from
 * every listener, form and dialog of the page. Call it before anything else listens to the keyboard.
 */
export function ignoreImeKeys(): void {
  const filterKey = (event: KeyboardEvent) => {
    const isForIme = event.isComposing || event.keyCode === IME_KEY_CODE;
    // On Windows the event's `key` is "Process", and an on-screen keyboard gives no `code`.
    if (isForIme && (ENDING_KEY.test(event.key) || ENDING_KEY.test(event.code))) drop(event);
  };
  addEventListener('keydown', filterKey, true);
}

/** The longest gap between two clicks that is guarded. It is longer than any system's double click. */
const DOUBLE_CLICK_MS = 1000;

const isOnButton = ({ target }: Event) =>
  target instanceof Element && target.closest('button:not([data-repeats])') !== null;

/**
 * Makes a double click on a button act once, and likewise Enter held down. What follows the first click is dropped,
 * whether it lands on the same button or on whatever has replaced it. A button that is meant to be clicked
 * fast has `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  let guardedUntilMs = 0;
  const filterClick = (event: MouseEvent) => {
    if (event.detail > 1 && event.timeStamp < guardedUntilMs) drop(event);
    else if (event.type === 'click' && event.isTrusted)
      guardedUntilMs = isOnButton(event) ? event.timeStamp + DOUBLE_CLICK_MS : 0;
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, filterClick, true);
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && isOnButton(event)) event.preventDefault();
  });
}
