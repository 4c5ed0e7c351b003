import { ConnectError, type ConnectFailureReason, type Deadline } from './connection';

/** How long connecting may take. PeerJS has no timeouts, and the player must be told within 10 s. */
export const CONNECT_TIMEOUT_MS = 9000;

export const newConnectDeadline = (signal?: AbortSignal): Deadline => ({
  atMs: performance.now() + CONNECT_TIMEOUT_MS,
  signal,
});

/** Settles as `attempt` does, but rejects on the signal, or at the deadline with a ConnectError of `reason()`. */
export function withDeadline<T>(
  { atMs, signal }: Deadline,
  attempt: Promise<T>,
  reason = (): ConnectFailureReason => 'broker-silent',
): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  let abort: () => void;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new ConnectError(reason())), atMs - performance.now());
    abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) abort();
    attempt.then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  });
}

/** Resolves to the result of an optional step, or to undefined if it fails or misses the deadline. */
export const resultIfInTime = <T>(deadline: Deadline, attempt: Promise<T>): Promise<T | undefined> =>
  withDeadline(deadline, attempt).catch(() => undefined);
