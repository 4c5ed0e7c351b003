import { useLayoutEffect, useRef } from 'preact/hooks';

const buttons = () => [...document.querySelectorAll<HTMLElement>('main button')];

/**
 * A new screen removes whatever had the focus. It goes to the button by which the player last left that
 * screen, or else to the screen's top, from where Tab reaches the first control.
 */
export function useFocusOnArrival(screen: unknown): void {
  const exits = useRef(new Map<unknown, string | null>()).current;
  useLayoutEffect(() => {
    const noteExit = ({ target }: Event) =>
      exits.set(screen, (target as Element).closest('button')?.textContent ?? null);
    const exit = screen === 'menu' && buttons().find(({ textContent }) => textContent === exits.get(screen));
    const top = document.querySelector('main');
    top?.setAttribute('tabindex', '-1');
    (exit || top)?.focus({ preventScroll: true });
    addEventListener('click', noteExit, true);
    return () => removeEventListener('click', noteExit, true);
  }, [screen, exits]);
}
