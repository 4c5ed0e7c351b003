import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PageConfig } from '../../match/page-config';
import { isLoopback, lanOrigins } from './addresses';
import { attachBroker, BROKER_PATH } from './broker';
import { ServeError } from './serve-error';

const PUBLIC_STUN_URL = 'stun:stun.l.google.com:19302';

export interface ServiceOptions {
  mods: PageConfig['mods'];
  /** A `stun:` URL, or 'none'. By default a public server, unless bound to loopback. */
  stunUrl?: string;
}

export interface Services {
  /** Answers `GET /config.json`, and passes on everything else. */
  middleware(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  close(): void;
}

/** Browsers throw on a malformed URL only once a guest calls, when nobody would think of this setting. */
export function checkStunUrl(stunUrl: string | undefined): void {
  if (stunUrl === undefined || stunUrl === 'none') return;
  if (/^stuns?:([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i.test(stunUrl)) return;
  throw new ServeError(`"${stunUrl}" is not a STUN server; expected stun:HOST:PORT or none.`);
}

export function pageConfig(binding: AddressInfo, { mods, stunUrl }: ServiceOptions): PageConfig {
  const urls = stunUrl ?? (isLoopback(binding.address) ? 'none' : PUBLIC_STUN_URL);
  return {
    brokerPath: BROKER_PATH,
    iceServers: urls === 'none' ? [] : [{ urls }],
    lanOrigin: lanOrigins(binding).at(0) ?? null,
    mods,
  };
}

/** Adds all that the page needs besides its files to a server, which may be ours or Vite's. */
export function attachServices(server: Server, options: ServiceOptions): Services {
  return {
    close: attachBroker(server),
    middleware(request, response, next) {
      if (request.method !== 'GET' || request.url?.split('?')[0] !== '/config.json') return next();
      // Made anew each time, as a laptop's address changes with its network.
      const config = pageConfig(server.address() as AddressInfo, options);
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(config));
    },
  };
}
