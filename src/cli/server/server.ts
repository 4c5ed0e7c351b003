import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { lanOrigins, localServerOrigin, parseBaseUrl } from './addresses';
import { checkIceOptions } from './ice';
import { HTTP_LIMITS } from './limits';
import { createPageFileHandler } from './page-files';
import { explainListenError } from './serve-error';
import { attachLobbyServices, type LobbyServiceOptions } from './services';

/**
 * Passes on a connection's requests one at a time. Node would start on all that were sent together, and a
 * client that read no answer would hold an open file for each.
 */
function serialiseRequests(listener: RequestListener): RequestListener {
  const waitingCounts = new WeakMap<Socket, number>();
  function countWaiting(socket: Socket, change: number): void {
    const waiting = (waitingCounts.get(socket) ?? 0) + change;
    waitingCounts.set(socket, waiting);
    if (waiting > HTTP_LIMITS.pipelinedRequests) socket.destroy();
  }
  return (request, response) => {
    // Node gives a response its socket only when the earlier responses are done.
    if (response.socket) return listener(request, response);
    countWaiting(request.socket, 1);
    response.once('socket', () => {
      countWaiting(request.socket, -1);
      // Node is still handing the socket over.
      process.nextTick(listener, request, response);
    });
  };
}

interface ServerOptions extends LobbyServiceOptions {
  /** The address to listen on. All interfaces by default. */
  host?: string;
  /** 0 picks a free port. */
  port: number;
  /** The folder of the built page. */
  pageDir: string;
}

/** Serves the page, the broker and the relay on one port. Rejects with a ServeError if the user must change something. */
export async function startServer({ host, port, pageDir, ...options }: ServerOptions) {
  checkIceOptions(options);
  const publicUrl = options.publicUrl && parseBaseUrl(options.publicUrl, '--public-url');
  const servePage = createPageFileHandler(pageDir);
  const server = await listen(host, port);
  const services = attachLobbyServices(server, { ...options, publicUrl });
  const respond: RequestListener = (request, response) => {
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    services.middleware(request, response, () => servePage(request, response));
  };
  server.on('request', serialiseRequests(respond));

  const binding = server.address() as AddressInfo;
  return {
    localUrl: `${localServerOrigin(binding)}/`,
    /** The page's addresses on the local network, the likeliest to work first. */
    lanUrls: lanOrigins(binding).map((origin) => `${origin}/`),
    publicUrl,
    /** Frees the port. The `peer` package leaves two timers that cannot be stopped, so exit explicitly. */
    async close() {
      services.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

async function listen(host: string | undefined, port: number): Promise<Server> {
  try {
    const requestTimeout = HTTP_LIMITS.requestTimeoutMs;
    const server = createServer({ requestTimeout, connectionsCheckingInterval: requestTimeout / 2 });
    await once(server.listen(port, host), 'listening');
    // From here on an error is one connection that could not be accepted, as when file descriptors run out.
    server.on('error', (error) => console.error(error.message));
    return server;
  } catch (error) {
    throw explainListenError(error as NodeJS.ErrnoException, host, port);
  }
}
