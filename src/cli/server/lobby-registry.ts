import type { WebSocket } from 'ws';
import type { ClientNetworkSource } from './client-network-source';
import type { ServerSocketPool } from './server-socket-pool';
import { JoinLimiter } from './join-limiter';

/** What the broker or the relay knows of one lobby. Only `LobbyRegistry` changes it. */
export class RegisteredLobby {
  /** The host's socket, or undefined while the host is away. */
  host: WebSocket | undefined;
  /** Whether the client has shown itself to be a host. At the broker, a guest registers just as a host does. */
  isConfirmed = false;
  /** The client whose quota the lobby's reservation counts against. Undefined if there is no reservation. */
  reservedBy: ClientNetworkSource | undefined;
  hasPriority = false;
  guestSockets: readonly WebSocket[] = [];
  expiry: NodeJS.Timeout | undefined;
  readonly joinLimiter = new JoinLimiter();

  constructor(
    readonly key: string,
    readonly token: string,
  ) {}
}

/**
 * The lobbies at the broker or at the relay. A reservation protects a lobby's connections from being dropped for
 * newer ones, and holds its key while the host is away. An attacker's lobbies look like anyone's, so reservations
 * go to whoever came first and are never revoked. A lobby without one works until the server is full.
 */
export class LobbyRegistry {
  private readonly byKey = new Map<string, RegisteredLobby>();
  /** Reserved lobbies, oldest first. Hosts on the server's machine have a pool that remote clients cannot use up. */
  private readonly reservations = { local: new Set<RegisteredLobby>(), remote: new Set<RegisteredLobby>() };
  private readonly countsByAddress = new Map<string, number>();

  constructor(private readonly pool: ServerSocketPool) {}

  find(key: string): RegisteredLobby | undefined {
    return this.byKey.get(key);
  }

  /** Makes `host` the lobby's socket, and closes any earlier one. Undefined if the key is another host's. */
  open(key: string, token: string, host: WebSocket): RegisteredLobby | undefined {
    const lobby = this.byKey.get(key) ?? new RegisteredLobby(key, token);
    if (lobby.token !== token) return undefined;
    this.byKey.set(key, lobby);
    clearTimeout(lobby.expiry);
    lobby.host?.terminate();
    lobby.host = host;
    host.on('close', () => lobby.host === host && this.removeHost(key));
    this.reserve(lobby);
    return lobby;
  }

  /** Records a sign of life from a waiting host, and tries again to get the lobby a reservation. */
  confirm(lobby: RegisteredLobby): void {
    lobby.isConfirmed = true;
    if (!lobby.reservedBy) this.reserve(lobby);
  }

  removeHost(key: string): void {
    const lobby = this.byKey.get(key);
    if (!lobby?.host) return;
    this.pool.reserve(lobby.host, undefined);
    lobby.host = undefined;
    if (!lobby.reservedBy || !lobby.isConfirmed) return this.forget(lobby);
    lobby.expiry = setTimeout(() => this.forget(lobby), this.pool.capacity.reservationMs).unref();
  }

  /** Extends the lobby's reservation to these sockets, in place of those given last time. */
  reserveForGuests(lobby: RegisteredLobby, sockets: readonly WebSocket[]): void {
    const earlier = lobby.guestSockets;
    lobby.guestSockets = sockets;
    for (const socket of sockets) this.pool.reserve(socket, lobby.reservedBy && lobby);
    for (const socket of earlier) if (!sockets.includes(socket)) this.pool.reserve(socket, undefined);
  }

  private reserve(lobby: RegisteredLobby): void {
    if (!lobby.host) return;
    const { source } = this.pool.of(lobby.host);
    if (!lobby.reservedBy && this.hasRoomFor(source)) {
      lobby.reservedBy = source;
      this.reservationsOf(source).add(lobby);
      this.countReservation(source, 1);
    }
    if (!lobby.reservedBy) return;
    for (const socket of [lobby.host, ...lobby.guestSockets]) this.pool.reserve(socket, lobby);
    this.prioritise(lobby.reservedBy);
  }

  private forget(lobby: RegisteredLobby): void {
    const { reservedBy } = lobby;
    this.byKey.delete(lobby.key);
    if (!reservedBy) return;
    lobby.reservedBy = undefined;
    this.reserveForGuests(lobby, []);
    this.reservationsOf(reservedBy).delete(lobby);
    this.countReservation(reservedBy, -1);
    this.prioritise(reservedBy);
  }

  /** Gives priority to the oldest lobbies in use. */
  private prioritise(source: ClientNetworkSource): void {
    let slotsLeft = this.pool.capacity.priorityLobbies;
    for (const lobby of this.reservationsOf(source))
      lobby.hasPriority = (lobby.host !== undefined || lobby.guestSockets.length > 0) && slotsLeft-- > 0;
  }

  private hasRoomFor(source: ClientNetworkSource): boolean {
    const { reservations, reservationsPerAddress } = this.pool.capacity;
    const ofAddress = this.countsByAddress.get(source.address ?? '') ?? 0;
    return this.reservationsOf(source).size < reservations && ofAddress < reservationsPerAddress;
  }

  private reservationsOf({ isLocal }: ClientNetworkSource): Set<RegisteredLobby> {
    return isLocal ? this.reservations.local : this.reservations.remote;
  }

  private countReservation({ address }: ClientNetworkSource, change: number): void {
    if (address === undefined) return;
    const count = (this.countsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.countsByAddress.set(address, count);
    else this.countsByAddress.delete(address);
  }
}
