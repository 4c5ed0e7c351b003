import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { identifyClient, type ClientNetworkSource } from './client-network-source';
import type { ServerCapacity } from './limits';
import { SharedRateLimit } from './shared-rate-limit';

const MAX_ADDRESSES = 4096;

/** File descriptors: one for the socket, and one for a file that is being sent on it. */
const DESCRIPTORS_PER_UNRESERVED = 2;

interface Reservation {
  /** Whether the reserved connections are exempt from the limits on shared bandwidth and on backlogs. */
  readonly hasPriority: boolean;
}

interface Connection {
  readonly socket: Socket;
  source: ClientNetworkSource;
  reservation?: Reservation;
}

/**
 * All of a server's connections, HTTP or WebSocket. A new one is never refused, as it may be a player's. Instead,
 * the oldest that no lobby has reserved is dropped, so an attacker gains nothing by holding connections open.
 */
export class ServerSocketPool {
  private readonly bySocket = new WeakMap<Socket | WebSocket, Connection>();
  private readonly reserved = new Set<Connection>();
  /** Connections that no lobby has reserved, oldest first. So are the sets of each address. */
  private readonly unreserved = new Set<Connection>();
  private readonly unreservedByAddress = new Map<string, Set<Connection>>();
  /** Connections with unsent messages queued in this process, in the order in which they fell behind. */
  private readonly backlogged = new Set<Connection>();
  private readonly bandwidth: SharedRateLimit;

  constructor(
    server: Server,
    readonly capacity: ServerCapacity,
  ) {
    this.bandwidth = new SharedRateLimit(capacity.bytesTotal, capacity.bytesPerAddress, MAX_ADDRESSES);
    server.on('connection', (socket) => {
      const connection = { socket, source: identifyClient(socket.remoteAddress) };
      this.bySocket.set(socket, connection);
      socket.on('close', () => this.remove(connection));
      this.add(connection);
    });
    server.prependListener('request', (request) => this.updateSource(request));
  }

  of(socket: Socket | WebSocket): Connection {
    return this.bySocket.get(socket)!;
  }

  trackUpgrade(upgraded: WebSocket, request: IncomingMessage): void {
    this.bySocket.set(upgraded, this.of(request.socket));
    this.updateSource(request);
  }

  /** Reserves a socket so that it is not dropped for newer ones. Undefined ends its reservation. */
  reserve(socket: WebSocket, reservation: Reservation | undefined): void {
    const connection = this.of(socket);
    if (connection.reservation === reservation) return;
    this.remove(connection);
    connection.reservation = reservation;
    this.add(connection);
  }

  /** Charges a message to its sender's address and to the server. False if either is over its rate. */
  allowsBytes({ reservation, source }: Connection, bytes: number): boolean {
    return reservation?.hasPriority || this.bandwidth.allows(source.address, bytes);
  }

  /** Tracks a socket with unsent messages. Too many of those would fill the memory, so the oldest is dropped. */
  trackBacklog(socket: WebSocket): void {
    const connection = this.of(socket);
    if (socket.bufferedAmount === 0 || connection.socket.destroyed || connection.reservation?.hasPriority)
      return;
    for (const each of this.backlogged) if (each.socket.writableLength === 0) this.backlogged.delete(each);
    this.dropOldest(this.backlogged.add(connection), this.capacity.backloggedSockets);
  }

  /** Identifies the client anew for each request, as a proxy may use one connection for several clients. */
  private updateSource({ socket, headers }: IncomingMessage): void {
    const connection = this.of(socket);
    if (socket.destroyed) return;
    this.removeFromAddress(connection);
    connection.source = identifyClient(socket.remoteAddress, headers);
    this.addToAddress(connection);
  }

  private add(connection: Connection): void {
    if (connection.socket.destroyed) return;
    if (connection.reservation) return void this.reserved.add(connection);
    this.unreserved.add(connection);
    this.addToAddress(connection);
    const { descriptors, unreservedTotal } = this.capacity;
    const affordable = (descriptors - this.reserved.size) / DESCRIPTORS_PER_UNRESERVED;
    this.dropOldest(this.unreserved, Math.min(unreservedTotal, affordable));
  }

  private remove(connection: Connection): void {
    this.reserved.delete(connection);
    this.unreserved.delete(connection);
    this.backlogged.delete(connection);
    this.removeFromAddress(connection);
  }

  private addToAddress(connection: Connection): void {
    const { address } = connection.source;
    if (address === undefined) return;
    const ofAddress = this.unreservedByAddress.get(address) ?? new Set();
    this.unreservedByAddress.set(address, ofAddress.add(connection));
    this.dropOldest(ofAddress, this.capacity.unreservedPerAddress);
  }

  private removeFromAddress(connection: Connection): void {
    const { address = '' } = connection.source;
    const ofAddress = this.unreservedByAddress.get(address);
    if (ofAddress?.delete(connection) && ofAddress.size === 0) this.unreservedByAddress.delete(address);
  }

  private dropOldest(pool: Set<Connection>, maxSize: number): void {
    for (const oldest of pool) {
      if (pool.size <= maxSize) return;
      this.remove(oldest);
      oldest.socket.destroy();
    }
  }
}
