// Hooks that connect a component to things outside it.
import { useEffect, useRef, useState } from 'preact/hooks';

/** Listens to an event of the window for as long as the component is mounted. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const listen: typeof listener = (event) => latest.current(event);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}

/** Calls `refresh` when the player comes back to this tab, as another tab may have changed the browser's storage. */
export const useOnTabFocus = (refresh: () => unknown) => useWindowEvent('focus', () => refresh());

/** Calls `load` when the component mounts, and returns its result: undefined until then, and if it fails. */
export function useAsyncResult<Result>(load: () => Promise<Result>): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => void load().then(setResult, () => {}), []);
  return result;
}
