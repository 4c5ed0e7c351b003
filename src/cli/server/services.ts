import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { WebSocketServer } from 'ws';
import { SERVER_ID_PATH, type PageConfig } from '../../match/page-config';
import { isLoopbackAddress, lanOrigins } from './addresses';
import { BROKER_PATH, createPeerBroker } from './broker';
import { ServerSocketPool } from './server-socket-pool';
import { buildIceServers, type IceOptions } from './ice';
import { capacityForFileLimit, type RelayLimits, type ServerCapacity, type SocketLimits } from './limits';
import { createRelayServer, RELAY_PATH } from './relay';

// Read before any socket is open, since the report does a DNS lookup for both ends of each.
const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };

/** How many files and sockets this process may have open. Windows sets no limit. */
const DESCRIPTOR_LIMIT = Number(userLimits?.open_files.soft) || Infinity;

const UNCACHED_JSON_HEADERS = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };

export interface LobbyServiceOptions extends IceOptions {
  mods: PageConfig['mods'];
  /** The address at which guests open the page, such as a tunnel's. */
  publicUrl?: string;
  capacity?: ServerCapacity;
  brokerLimits?: SocketLimits;
  relayLimits?: RelayLimits;
}

export function buildPageConfig(binding: AddressInfo, options: LobbyServiceOptions): PageConfig {
  const { mods, publicUrl, ...ice } = options;
  const stunUrl = ice.stunUrl ?? (isLoopbackAddress(binding.address) ? 'none' : undefined);
  const [lanOrigin = null, ...others] = lanOrigins(binding);
  return {
    brokerUrl: BROKER_PATH,
    relayUrl: RELAY_PATH,
    iceServers: buildIceServers({ ...ice, stunUrl }),
    publicUrl: publicUrl ?? null,
    lanOrigin,
    otherLanOrigins: others.length > 0 ? others : undefined,
    mods,
  };
}

/** Adds the broker, the relay and `config.json` to an HTTP server, which may be ours or Vite's. */
export function attachLobbyServices(server: Server, options: LobbyServiceOptions) {
  const pool = new ServerSocketPool(server, options.capacity ?? capacityForFileLimit(DESCRIPTOR_LIMIT));
  // Mods can be megabytes, so all responses share this one buffer, however many clients read slowly.
  const configEnding = Buffer.from(`,"mods":${JSON.stringify(options.mods)}}`);
  const serverIdJson = JSON.stringify({ serverId: randomUUID() });
  return {
    close: routeUpgrades(server, pool, [
      createPeerBroker(server, pool, options.brokerLimits),
      createRelayServer(pool, options.relayLimits),
    ]),
    /** Answers `GET /config.json` and a page's probes, and passes on everything else. */
    middleware(request: IncomingMessage, response: ServerResponse, next: () => void): void {
      const path = request.url?.split('?')[0].slice(1);
      // A page sends this probe before it retries a WebSocket.
      if (request.method === 'HEAD' && (path === BROKER_PATH || path === RELAY_PATH))
        return void response.writeHead(204, { 'Cache-Control': 'no-store' }).end();
      // A host's page fetches the id through a tunnel (another origin), to check that the tunnel leads here.
      if (request.method === 'GET' && path === SERVER_ID_PATH)
        return void response
          .writeHead(200, { ...UNCACHED_JSON_HEADERS, 'Access-Control-Allow-Origin': '*' })
          .end(serverIdJson);
      if (request.method !== 'GET' || path !== 'config.json') return next();
      // The config is rebuilt for each request, as TURN credentials expire and a laptop's address can change.
      const config = buildPageConfig(server.address() as AddressInfo, options);
      response.writeHead(200, UNCACHED_JSON_HEADERS);
      response.write(JSON.stringify({ ...config, mods: undefined }).slice(0, -1));
      response.end(configEnding);
    },
  };
}

/** Hands each WebSocket to the service at its path. Returns a function that closes the services. */
function routeUpgrades(server: Server, pool: ServerSocketPool, services: WebSocketServer[]): () => void {
  server.on('upgrade', (request, socket, head) => {
    const service = services.find((each) => each.shouldHandle(request));
    // Another listener, such as Vite's, may serve the other paths.
    if (!service && server.listenerCount('upgrade') === 1) socket.destroy();
    service?.handleUpgrade(request, socket, head, (client) => {
      pool.trackUpgrade(client, request);
      service.emit('connection', client, request);
    });
  });
  return () => {
    for (const service of services) {
      service.close();
      for (const socket of service.clients) socket.terminate();
    }
  };
}
