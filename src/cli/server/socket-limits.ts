import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import { RateLimiter } from '../../../net/link/rate-limit';
import type { ServerSocketPool } from './server-socket-pool';
import type { SocketLimits } from './limits';

/** Emits one message for each turn of the event loop, so that a flood of tiny messages delays no other socket. */
const SERVER_OPTIONS = { noServer: true, allowSynchronousEvents: false, autoPong: false };

/**
 * Returns a function that charges a message's bytes, and gives the ms until the sender is within its rate again.
 * `fitsShare` charges them to the bandwidth that the sender shares with others, and says whether they fitted.
 */
export function createByteThrottle(
  limits: SocketLimits,
  clock = () => performance.now(),
  fitsShare = (_bytes: number) => true,
) {
  const limit = new RateLimiter({ perSecond: limits.bytesPerSecond, burst: limits.burstBytes }, clock);
  const congestionFactor = limits.bytesPerSecond / limits.congestedBytesPerSecond;
  return (bytes: number): number => {
    const counted = Math.max(bytes, limits.minMessageBytes);
    return limit.spend(fitsShare(counted) ? counted : counted * congestionFactor);
  };
}

const pauseCounts = new WeakMap<WebSocket, number>();

/** Stops reading a socket, which slows its sender and loses nothing. Reading resumes once every pause is released. */
export function pauseSocketReading(socket: WebSocket): () => void {
  function countPause(change: number): void {
    const pauses = (pauseCounts.get(socket) ?? 0) + change;
    pauseCounts.set(socket, pauses);
    if (pauses > 0) socket.pause();
    else socket.resume();
  }
  countPause(1);
  return () => countPause(-1);
}

/** A WebSocket server that throttles each socket, and drops those that answer no ping or have stopped reading. */
export function createThrottledWebSocketServer(
  options: ServerOptions,
  pool: ServerSocketPool,
  limits: SocketLimits,
) {
  const server = new WebSocketServer({ ...SERVER_OPTIONS, ...options });
  return server.on('connection', (socket) => limitSocket(socket, pool, limits));
}

function limitSocket(socket: WebSocket, pool: ServerSocketPool, limits: SocketLimits): void {
  const connection = pool.of(socket);
  const spend = createByteThrottle(limits, undefined, (bytes) => pool.allowsBytes(connection, bytes));
  let resumeTimer: NodeJS.Timeout | undefined;
  let release: (() => void) | undefined;
  let hasReceived = true;

  function onReceive({ length }: Buffer): void {
    hasReceived = true;
    dropSocketIfBacklogged(socket, pool, limits);
    const waitMs = spend(length);
    if (waitMs === 0) return;
    // A socket paused for this long would miss its pings anyway, and what else it has sent is not worth reading.
    if (waitMs > 2 * limits.pingIntervalMs) return socket.removeAllListeners('message').terminate();
    release ??= pauseSocketReading(socket);
    clearTimeout(resumeTimer);
    resumeTimer = setTimeout(() => {
      release?.();
      release = undefined;
    }, waitMs);
  }

  const pingTimer = setInterval(() => {
    if (!hasReceived) return socket.terminate();
    hasReceived = false;
    socket.ping();
  }, limits.pingIntervalMs);

  // A socket error means that the client sent garbage, and ws closes that socket itself.
  socket.on('error', () => {});
  // Answer only if nothing is queued: a queued pong takes a hundred times the memory that `bufferedAmount` shows.
  socket.on('ping', (data) => socket.bufferedAmount === 0 && socket.pong(data));
  for (const event of ['message', 'ping', 'pong']) socket.on(event, onReceive);
  socket.on('close', () => {
    clearInterval(pingTimer);
    clearTimeout(resumeTimer);
  });
}

export function dropSocketIfBacklogged(
  socket: WebSocket,
  pool: ServerSocketPool,
  limits: SocketLimits,
): void {
  if (socket.bufferedAmount > limits.maxBacklogBytes) socket.terminate();
  else pool.trackBacklog(socket);
}
