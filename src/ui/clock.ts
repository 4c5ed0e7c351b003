// The match, the lobby and the stage are mutable objects that hold no signals. Components and effects follow
// them through the one signal here: the time, which a worker's timer advances every few milliseconds.
// A component with hook state or signals is not rendered again with its parent unless its props change, so it
// must watch for itself each changing value that it shows.
import { computed, signal, untracked, useComputed } from '@preact/signals';
import { useRef } from 'preact/hooks';

const clockMs = signal(performance.now());

export function advanceUiClock(): void {
  clockMs.value = performance.now();
}

/**
 * Returns `read`'s present result. A component or effect that calls this runs again when the result changes.
 * To find that out, `read` is repeated at each advance of the clock, so it must be cheap, have no side effects,
 * and return no new object.
 */
export function watchValue<Value>(read: (nowMs: number) => Value): Value {
  return computed(() => read(clockMs.value)).value;
}

/** Like `watch`, for a `read` that is slow, or whose result changes too fast to show. It runs once a period. */
export function useSampledValue<Value>(read: (last?: Value) => Value, periodMs: number): Value {
  const last = useRef<{ period: number; value: Value }>(undefined);
  return useComputed(() => {
    const period = Math.floor(clockMs.value / periodMs);
    if (period !== last.current?.period)
      last.current = { period, value: untracked(() => read(last.current?.value)) };
    return last.current.value;
  }).value;
}
