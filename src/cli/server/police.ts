import type { WebSocket, WebSocketServer } from 'ws';
import { RateLimit } from '../../../net/link/rate-limit';
import type { SocketLimits } from './limits';

/** Spending a message's bytes returns how many ms must pass before the sender is within its rate again. */
export function createBudget(limits: SocketLimits, clock = () => performance.now()) {
  const limit = new RateLimit({ perSecond: limits.bytesPerSecond, burst: limits.burstBytes }, clock);
  return (bytes: number): number => limit.spend(Math.max(bytes, limits.leastMessageBytes));
}

const holdCounts = new WeakMap<WebSocket, number>();

/** Stops reading a socket, which slows its sender and loses nothing, until every hold has been released. */
export function hold(socket: WebSocket): () => void {
  function count(change: number): void {
    const holds = (holdCounts.get(socket) ?? 0) + change;
    holdCounts.set(socket, holds);
    if (holds > 0) socket.pause();
    else socket.resume();
  }
  count(1);
  return () => count(-1);
}

/** Holds back each of a service's sockets that is over its rate, and drops the dead, the deaf and the surplus. */
export function police(service: WebSocketServer, limits: SocketLimits): void {
  service.on('connection', (socket) => {
    // Each is one client's garbage, and ws closes that socket itself.
    socket.on('error', () => {});
    if (service.clients.size > limits.socketsInAll) socket.terminate();
    else watch(socket, limits);
  });
}

function watch(socket: WebSocket, limits: SocketLimits): void {
  const spend = createBudget(limits);
  let resuming: NodeJS.Timeout | undefined;
  let release: (() => void) | undefined;
  let wasHeard = true;

  function resume(): void {
    release?.();
    release = undefined;
  }

  function heard({ length }: Buffer): void {
    wasHeard = true;
    dropIfDeaf(socket, limits);
    const waitMs = spend(length);
    if (waitMs === 0) return;
    release ??= hold(socket);
    clearTimeout(resuming);
    resuming = setTimeout(resume, waitMs);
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

export function dropIfDeaf(socket: WebSocket, { backlogBytes }: SocketLimits): void {
  if (socket.bufferedAmount > backlogBytes) socket.terminate();
}
