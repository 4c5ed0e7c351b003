import { ConnectError } from './connection';

const PROBE_TIMEOUT_MS = 4000;

/** The wait between sockets that a running server refuses grows from the minimum to the maximum. */
const MIN_WAIT_MS = 500;
const MAX_WAIT_MS = 15_000;
const WAIT_GROWTH = 1.5;

/**
 * Decides when a page may open another WebSocket to one server.
 *
 * Firefox delays each socket after a failed one, by up to a minute, so a server that is down is polled by HTTP
 * until it is back. One that is up and refuses, as a busy public broker does, is tried less and less often.
 */
export class SocketBackoff {
  private hasLastFailed = false;
  private waitMs = 0;
  private nextSocketAtMs = 0;

  constructor(private readonly url: string) {}

  /** Resolves if a socket may be opened now, and else rejects. The attempt counts as failed until `reset`. */
  async beginAttempt(): Promise<void> {
    if (performance.now() < this.nextSocketAtMs) throw new ConnectError('broker-silent');
    if (this.hasLastFailed && !(await this.isServerUp())) {
      // The HTTP probe guards a server that is down, so the first socket after its return need not wait.
      this.waitMs = 0;
      throw new ConnectError('broker-silent');
    }
    this.hasLastFailed = true;
    this.nextSocketAtMs = performance.now() + this.waitMs;
    this.waitMs = Math.min(this.waitMs * WAIT_GROWTH || MIN_WAIT_MS, MAX_WAIT_MS);
  }

  reset(): void {
    this.hasLastFailed = false;
    this.waitMs = this.nextSocketAtMs = 0;
  }

  /** A proxy answers 5xx for a server that is down. Another origin's status is hidden, and reads as 0. */
  private isServerUp(): Promise<boolean> {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    return fetch(this.url, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
      ({ status }) => status < 500,
      () => false,
    );
  }
}

const backoffsByUrl = new Map<string, SocketBackoff>();

/** Returns the page's one backoff for a server, which outlives each attempt to join or to host. */
export function socketBackoffFor(url: string): SocketBackoff {
  const backoff = backoffsByUrl.get(url) ?? new SocketBackoff(url);
  backoffsByUrl.set(url, backoff);
  return backoff;
}
