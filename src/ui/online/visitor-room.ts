import { ConnectError, joinLobby, type RoutedTransport } from '../../../net/online';
import { VisitorLobby, type Kept } from '../../match/lobby';
import type { PageConfig } from '../../match/page-config';
import { fetchConfig } from '../loading';
import { serversOf } from '../servers';
import { explain, lobbyOptions, Room, type RoomPage } from './room';
import type { SeatEntry } from './seat-index';
import { SeatStore } from './seat-store';
import { HOST_MAY_BE_GONE } from './words';

/** The wait between attempts grows from the first to the last while the host stays away. */
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 2000;

/** A host may have left while we were away. After this long that is said, and the broker is asked less often. */
const DOUBTS_HOST_AFTER_MS = 5 * 60_000;
const DOUBTFUL_RETRY_MS = 10_000;

/** Someone who was here this lately waits for an absent host; to anyone else the link is dead. */
const EXPECTS_HOST_MS = 120_000;

export class VisitorRoom extends Room<VisitorLobby> {
  private dialling: AbortController | undefined;
  private nextDialAtMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private wasRelayed = false;
  private connectedAtMs = performance.now();

  private constructor(
    readonly id: string,
    private config: PageConfig,
    { store, page, kept }: { store: SeatStore; page: RoomPage; kept?: Kept },
  ) {
    super(new VisitorLobby(lobbyOptions(store, page), kept), store, page);
  }

  static async open(page: RoomPage, lobbyId: string, entry?: SeatEntry): Promise<VisitorRoom> {
    const config = await fetchConfig();
    const waitsForHost = entry && (entry.isInMatch || Date.now() - entry.savedAtMs < EXPECTS_HOST_MS);
    const store = new SeatStore(entry ?? { lobbyId }, page.say);
    try {
      const kept = entry && (await store.load(entry.seat));
      const transport = waitsForHost ? undefined : await joinLobby(serversOf(config), lobbyId).catch(explain);
      const room = new VisitorRoom(lobbyId, config, { store, page, kept });
      if (transport) room.connect(transport);
      return room;
    } catch (error) {
      store.close('keep');
      throw error;
    }
  }

  get role(): 'guest' | 'spectator' {
    return this.lobby.side === undefined ? 'spectator' : 'guest';
  }

  override get trouble(): string | undefined {
    return this.doubtsHost && this.lobby.match?.isOver !== false ? HOST_MAY_BE_GONE : super.trouble;
  }

  private get doubtsHost(): boolean {
    return this.lobby.wantsTransport && performance.now() - this.connectedAtMs > DOUBTS_HOST_AFTER_MS;
  }

  protected get hostSilenceMs(): number {
    const { isOpen, id, mainLink } = this.lobby;
    return isOpen && id !== undefined ? (mainLink?.silenceMs ?? Infinity) : 0;
  }

  override update(): void {
    super.update();
    if (!this.lobby.wantsTransport) this.hangUp();
    else if (!this.dialling && performance.now() >= this.nextDialAtMs) void this.dial();
  }

  override close(how: 'leave' | 'suspend'): void {
    super.close(how);
    this.hangUp();
  }

  private async dial(): Promise<void> {
    const { signal } = (this.dialling = new AbortController());
    // TURN credentials expire, so the next attempt gets new ones.
    fetchConfig().then(
      (config) => (this.config = config),
      () => {},
    );
    const joining = joinLobby(serversOf(this.config), this.id, { signal, preferRelay: this.wasRelayed });
    const transport = await joining.catch((error) => {
      if (signal.aborted) return;
      this.lobby.isServerInReach = error instanceof ConnectError && error.reason !== 'broker-silent';
      // Whatever it was, the next attempt may do better.
      if (!(error instanceof ConnectError)) console.error(error);
    });
    if (signal.aborted) return transport?.close();
    this.dialling = undefined;
    this.nextDialAtMs = performance.now() + (this.doubtsHost ? DOUBTFUL_RETRY_MS : this.retryMs);
    this.retryMs = Math.min(this.retryMs * 1.2, LONGEST_RETRY_MS);
    if (transport) this.connect(transport);
  }

  private hangUp(): void {
    this.dialling?.abort();
    this.dialling = undefined;
    if (!this.lobby.mainLink) return;
    this.retryMs = FIRST_RETRY_MS;
    this.connectedAtMs = performance.now();
    this.lobby.isServerInReach = false;
  }

  private connect(transport: RoutedTransport): void {
    this.lobby.connect(transport);
    void this.noteRoute(transport).then((route) => (this.wasRelayed = route === 'server'));
  }
}
