import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import { lanOrigins, localOrigin } from './addresses';
import { checkIceOptions } from './ice';
import { explainListenError, ServeError } from './serve-error';
import { attachServices, type ServiceOptions } from './services';
import { folderUrl } from './web-url';

export interface ServerOptions extends ServiceOptions {
  /** All interfaces by default. */
  host?: string;
  /** 0 picks a free one. */
  port: number;
  /** The built page. */
  pageDir: string;
}

export interface RunningServer {
  localUrl: string;
  /** Best first. */
  lanUrls: string[];
  publicUrl?: string;
  /** Frees the port. The `peer` package leaves two timers that cannot be stopped, so exit explicitly. */
  close(): Promise<void>;
}

/** Serves the page, the broker and the relay on one port. Rejects with a ServeError if the user must change something. */
export async function startServer({
  host,
  port,
  pageDir,
  ...options
}: ServerOptions): Promise<RunningServer> {
  checkIceOptions(options);
  const publicUrl = options.publicUrl && folderUrl(options.publicUrl, '--public-url');
  const servePage = pageFiles(pageDir);
  const server = await listen(host, port);
  const services = attachServices(server, { ...options, publicUrl });
  server.on('request', (request, response) => {
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    services.middleware(request, response, () => servePage(request, response));
  });

  const binding = server.address() as AddressInfo;
  return {
    localUrl: `${localOrigin(binding)}/`,
    lanUrls: lanOrigins(binding).map((origin) => `${origin}/`),
    publicUrl,
    async close() {
      services.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function pageFiles(pageDir: string): RequestListener {
  if (!existsSync(path.join(pageDir, 'index.html'))) {
    throw new ServeError(`There is no built page in ${pageDir}. Run "npm run build" first.`);
  }
  const serve = sirv(pageDir, {
    // Looks each file up when asked. A list made at the start would crash on a file that a rebuild removed.
    dev: true,
    etag: true,
    setHeaders(response, pathname) {
      // Vite names each asset by its content.
      const isHashed = pathname.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    // sirv throws on a backwards range. HTTP lets a server ignore ranges, and no file here needs them.
    delete request.headers.range;
    serve(request, response);
  };
}

async function listen(host: string | undefined, port: number): Promise<Server> {
  try {
    const server = createServer().listen(port, host);
    await once(server, 'listening');
    return server;
  } catch (error) {
    throw explainListenError(error as NodeJS.ErrnoException, host, port);
  }
}
