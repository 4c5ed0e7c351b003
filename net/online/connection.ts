// The types, limits and deadlines that WebRTC and the relay have in common.
import type { Transport } from '../link/transport';
import type { HostLobbyKeys } from './lobby-keys';

export interface OnlineServers {
  /** The PeerJS broker, as an http or https URL. PeerJS's own defaults never apply. */
  brokerUrl: string;
  iceServers: RTCIceServer[];
  /** A host calls this at each join request, since it may have waited longer than TURN credentials last. */
  freshIceServers?(): Promise<RTCIceServer[]>;
  /** The relay, as an http or https URL, if there is one. */
  relayUrl: string | null;
  /** A secret of this browser's. By hashes of it a server recognises a returning visitor, and gives priority. */
  visitorSecret?: string;
}

/** With this much unsent, a transport drops packets: the path is congested, and they would leave stale. */
export const MAX_BUFFERED_PACKET_BYTES = 16_000;

/** How packets reach the peer: by WebRTC directly, by WebRTC through TURN, or through the server's relay. */
export type ConnectionRoute = 'direct' | 'turn' | 'server';

export interface OnlineTransport extends Transport {
  /** The route that packets take now, or null if the connection is not open. */
  route(): Promise<ConnectionRoute | null>;
}

export interface Deadline {
  /** A time on the clock of `performance.now()`. */
  readonly atMs: number;
  readonly signal?: AbortSignal;
}

export interface JoinAttempt {
  readonly servers: OnlineServers;
  readonly lobbyId: string;
  readonly deadline: Deadline;
}

/** The settings and callbacks with which a host waits for visitors at one server, retrying until stopped. */
export interface HostListenerOptions {
  readonly servers: OnlineServers;
  readonly keys: HostLobbyKeys;
  /** Visitors wait until this resolves. */
  readonly ready: Promise<void>;
  onVisitor(transport: OnlineTransport): void;
  /** Called with true when the server answers, and with false within 10 s of losing it. */
  onReachable(isReachable: boolean): void;
  /** The server closed the socket, or could not be reached. */
  onRefused(): void;
}

/**
 * Why connecting failed:
 * - `no-webrtc`: this browser has no data channels, or has them turned off.
 * - `broker-silent`: the broker or the relay cannot be reached, does not answer, or refuses us.
 * - `no-such-lobby`: the server is reachable, but no host has that lobby id.
 * - `no-route`: the host answered, but no connection could be made to it.
 */
export type ConnectFailureReason = 'no-webrtc' | 'broker-silent' | 'no-such-lobby' | 'no-route';

export class ConnectError extends Error {
  override readonly name = 'ConnectError';

  constructor(readonly reason: ConnectFailureReason) {
    super(`Could not connect: ${reason}.`);
  }
}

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
