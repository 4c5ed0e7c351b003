import { useReducer } from 'preact/hooks';

/** For a component that shows something which changes outside Preact. The function is always the same one. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
