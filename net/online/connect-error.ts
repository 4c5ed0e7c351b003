/**
 * - `no-webrtc`: this browser has no data channels, or has them turned off.
 * - `broker-silent`: the broker or the relay cannot be reached, does not answer, or turns us away.
 * - `no-such-lobby`: nobody answers to that id.
 * - `no-route`: the host answered, but no connection could be made to it.
 */
export type ConnectFailure = 'no-webrtc' | 'broker-silent' | 'no-such-lobby' | 'no-route';

export class ConnectError extends Error {
  override readonly name = 'ConnectError';

  constructor(readonly reason: ConnectFailure) {
    super(`Could not connect: ${reason}.`);
  }
}

/** PeerJS has no timeouts of its own. This one leaves time to tell the player within 10 s. */
export const CONNECT_TIMEOUT_MS = 9000;

/** Rejects with the reason that holds at the deadline, unless `attempt` has settled by then. */
export function before<T>(deadlineMs: number, attempt: Promise<T>, reason: () => ConnectFailure): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ConnectError(reason())), deadlineMs - performance.now());
    attempt.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
