import type { WebSocket } from 'ws';

/** Each is for one socket, unless its name says otherwise. A match needs a small part of the rate. */
export const RELAY_LIMITS = {
  bytesPerSecond: 128 * 1024,
  burstBytes: 512 * 1024,
  /** What the smallest message counts as, which makes the rate one of messages too. */
  leastMessageBytes: 256,
  /** What may wait for a socket that does not read. */
  backlogBytes: 1024 * 1024,
  /** How long a socket may take to say who it is, and a guest may wait for its host. */
  waitMs: 4000,
  /** Pings also keep a proxy from closing the socket of a host whose tab is asleep. */
  pingIntervalMs: 20_000,
  /** A player and 16 spectators, each with a dying connection and a new one, leave nearly half free. */
  guestsPerLobby: 64,
  socketsInAll: 4096,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket. Spending returns how many ms must pass before the sender is within its rate again. */
export function createBudget(limits: RelayLimits, clock = () => performance.now()) {
  let bytesLeft = limits.burstBytes;
  let spentAtMs = clock();
  return (bytes: number): number => {
    const nowMs = clock();
    const earned = ((nowMs - spentAtMs) * limits.bytesPerSecond) / 1000;
    bytesLeft = Math.min(bytesLeft + earned, limits.burstBytes) - Math.max(bytes, limits.leastMessageBytes);
    spentAtMs = nowMs;
    return Math.max(0, (-bytesLeft * 1000) / limits.bytesPerSecond);
  };
}

/** Stops reading a socket that is over its rate, so that nothing is lost, and drops one that is dead or deaf. */
export function police(socket: WebSocket, limits: RelayLimits): void {
  const spend = createBudget(limits);
  let resuming: NodeJS.Timeout | undefined;
  let wasHeard = true;

  function heard({ length }: Buffer): void {
    wasHeard = true;
    dropIfDeaf(socket, limits);
    const waitMs = spend(length);
    if (waitMs === 0) return;
    socket.pause();
    clearTimeout(resuming);
    resuming = setTimeout(() => socket.resume(), waitMs);
  }

  const pinging = setInterval(() => {
    if (!wasHeard) return socket.terminate();
    wasHeard = false;
    socket.ping();
  }, limits.pingIntervalMs);

  for (const event of ['message', 'ping', 'pong']) socket.on(event, heard);
  socket.on('close', () => {
    clearInterval(pinging);
    clearTimeout(resuming);
  });
}

export function dropIfDeaf(socket: WebSocket, { backlogBytes }: RelayLimits): void {
  if (socket.bufferedAmount > backlogBytes) socket.terminate();
}
