import type { HostListenerOptions } from './connection';
import { socketBackoffFor } from './socket-backoff';
import { setWorkerInterval } from './worker-interval';

const PROBE_INTERVAL_MS = 2000;

// These timeouts count probes and not time, so that a frozen page does not blame the server.
const RECONNECT_AFTER_PROBES = 2;
const REPORT_AFTER_PROBES = 3;

/** A waiting host's socket at one server. */
interface ServerSocket {
  isClosed(): boolean;
  connect(): void;
  /** Sends something that the server will answer. */
  probe(): void;
  disconnect(): void;
}

/** Connects a waiting host to a server, reconnects when probes go unanswered, and reports reachability. */
export function keepHostConnectedToServer(
  socket: ServerSocket,
  serverUrl: string,
  options: HostListenerOptions,
) {
  const backoff = socketBackoffFor(serverUrl);
  let unansweredProbes = 0;
  let probesSinceConnect = 0;
  let isReachable = false;
  let isConnecting = false;
  let isStopped = false;

  function report(isNowReachable: boolean): void {
    if (isNowReachable !== isReachable) options.onReachable((isReachable = isNowReachable));
  }

  async function connect(): Promise<void> {
    isConnecting = true;
    await backoff.beginAttempt().then(() => isStopped || socket.connect(), options.onRefused);
    isConnecting = false;
    probesSinceConnect = 0;
  }

  const stopProbing = setWorkerInterval(PROBE_INTERVAL_MS, () => {
    if (unansweredProbes === REPORT_AFTER_PROBES) report(false);
    if (Math.min(unansweredProbes, probesSinceConnect) >= RECONNECT_AFTER_PROBES) socket.disconnect();
    if (!socket.isClosed()) socket.probe();
    else if (!isConnecting) void connect();
    unansweredProbes++;
    probesSinceConnect++;
  });
  void connect();

  return {
    answered(): void {
      unansweredProbes = 0;
      backoff.reset();
      report(true);
    },
    stop(): void {
      isStopped = true;
      stopProbing();
      socket.disconnect();
    },
  };
}
