import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PageConfig } from '../../match/page-config';
import { isLoopback, lanOrigins } from './addresses';
import { BROKER_PATH, createBroker } from './broker';
import { iceServers, type IceOptions } from './ice';
import type { RelayLimits, SocketLimits } from './limits';
import { createRelay, RELAY_PATH } from './relay';

import { routeUpgrades } from './upgrades';

export interface ServiceOptions extends IceOptions {
  mods: PageConfig['mods'];
  /** Where friends open the page, such as a tunnel's address. */
  publicUrl?: string;
  brokerLimits?: SocketLimits;
  relayLimits?: RelayLimits;
}

export interface Services {
  /** Answers `GET /config.json`, and passes on everything else. */
  middleware(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  close(): void;
}

export function pageConfig(binding: AddressInfo, { mods, publicUrl, ...ice }: ServiceOptions): PageConfig {
  const stunUrl = ice.stunUrl ?? (isLoopback(binding.address) ? 'none' : undefined);
  return {
    brokerUrl: BROKER_PATH,
    relayUrl: RELAY_PATH,
    iceServers: iceServers({ ...ice, stunUrl }),
    publicUrl: publicUrl ?? null,
    lanOrigin: lanOrigins(binding).at(0) ?? null,
    mods,
  };
}

/** Adds all that the page needs besides its files to a server, which may be ours or Vite's. */
export function attachServices(server: Server, options: ServiceOptions): Services {
  return {
    close: routeUpgrades(server, [
      createBroker(server, options.brokerLimits),
      createRelay(options.relayLimits),
    ]),
    middleware(request, response, next) {
      if (request.method !== 'GET' || request.url?.split('?')[0] !== '/config.json') return next();
      // Made anew each time, as TURN credentials expire and a laptop's address changes with its network.
      const config = pageConfig(server.address() as AddressInfo, options);
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(config));
    },
  };
}
