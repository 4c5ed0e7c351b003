import {
  ConnectError,
  isLobbyId,
  joinLobby,
  type ConnectFailureReason,
  type OnlineTransport,
} from '../../../net/online';
import { openVisitorLobby, type Lobby, type LobbyVisitor, type SavedLobby } from '../../match/lobby';
import type { PageConfig } from '../../match/page-config';
import { fetchConfig } from '../loading';
import { Notice } from '../notice';
import { explain, Room, type RoomPage } from './room';
import type { SeatEntry } from './seat-index';
import { SeatStore } from './seat-store';
import { serversOf } from './servers';
import { describeFirstCalls, HOST_MAY_BE_GONE, LINK_CUT_SHORT } from './words';

/** The wait between attempts grows from the first to the longest while the host stays away. */
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 2000;

/** For someone who has not reached the lobby yet, and so holds nobody up. */
const NEWCOMER_RETRY_MS = 3000;

/** A host may have left while we were away. After this long that is said, and the broker is asked less often. */
const DOUBTS_HOST_AFTER_MS = 5 * 60_000;
const DOUBTFUL_RETRY_MS = 10_000;

/** Someone who was here this lately is shown the lobby while they wait for its host. */
const EXPECTS_HOST_MS = 120_000;

const isHostAbsent = (error: unknown) => error instanceof ConnectError && error.reason === 'no-such-lobby';

export class VisitorRoom extends Room<Lobby<LobbyVisitor>> {
  private dialling: AbortController | undefined;
  private nextDialAtMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private wasRelayed = false;
  private connectedAtMs = performance.now();
  /** Why the latest call failed, until one gets through. */
  private failure: ConnectFailureReason | undefined;

  private constructor(
    readonly id: string,
    private config: PageConfig,
    { store, page, kept }: { store: SeatStore; page: RoomPage; kept?: SavedLobby },
  ) {
    super((options) => openVisitorLobby(options, kept), store, page);
  }

  /** An absent host is waited for: a phone puts their page to sleep while they send the link. */
  static async open(page: RoomPage, lobbyId: string, entry?: SeatEntry): Promise<VisitorRoom> {
    if (!isLobbyId(lobbyId)) throw new Notice(LINK_CUT_SHORT);
    const config = await fetchConfig();
    const store = new SeatStore(entry ?? { lobbyId }, page.say);
    try {
      const kept = entry && (await store.load(entry.seat));
      const wasJustHere = entry && kept?.content && Date.now() - entry.savedAtMs < EXPECTS_HOST_MS;
      if (entry?.isInMatch || wasJustHere) return new VisitorRoom(lobbyId, config, { store, page, kept });

      const transport = await joinLobby(serversOf(config), lobbyId).catch((error) =>
        isHostAbsent(error) ? undefined : explain(error),
      );
      // Without its rules, a lobby that may be long closed is not shown.
      const shown = transport ? kept : kept && { ...kept, content: undefined };
      const room = new VisitorRoom(lobbyId, config, { store, page, kept: shown });
      if (transport) room.connect(transport);
      else {
        room.noteFailure('no-such-lobby');
        room.putOffDial();
      }
      return room;
    } catch (error) {
      store.close('keep');
      throw error;
    }
  }

  get role(): 'guest' | 'spectator' {
    return this.lobby.player === undefined ? 'spectator' : 'guest';
  }

  override get trouble(): string | undefined {
    if (this.failure && !this.lobby.isLoaded) return describeFirstCalls(this.failure);
    return this.doubtsHost && this.lobby.played?.isOver !== false ? HOST_MAY_BE_GONE : super.trouble;
  }

  private get doubtsHost(): boolean {
    return this.lobby.role.wantsTransport && performance.now() - this.connectedAtMs > DOUBTS_HOST_AFTER_MS;
  }

  protected get hostSilenceMs(): number {
    const { isOpen, role, mainLink } = this.lobby;
    return isOpen && role.id !== undefined ? (mainLink?.silenceMs ?? Infinity) : 0;
  }

  override update(): void {
    super.update();
    if (!this.lobby.role.wantsTransport) this.hangUp();
    else if (!this.dialling && performance.now() >= this.nextDialAtMs) void this.dial();
  }

  protected disconnect(): void {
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
      this.noteFailure(error instanceof ConnectError ? error.reason : 'broker-silent');
      // Whatever it was, the next attempt may do better.
      if (!(error instanceof ConnectError)) console.error(error);
    });
    if (signal.aborted) return transport?.close();
    this.dialling = undefined;
    this.putOffDial();
    if (transport) this.connect(transport);
  }

  private putOffDial(): void {
    const usualMs = this.failure && !this.lobby.isLoaded ? NEWCOMER_RETRY_MS : this.retryMs;
    this.nextDialAtMs = performance.now() + (this.doubtsHost ? DOUBTFUL_RETRY_MS : usualMs);
    this.retryMs = Math.min(this.retryMs * 1.2, LONGEST_RETRY_MS);
  }

  /** Only a server that says that the host is not there shows that the fault is not ours. */
  private noteFailure(failure: ConnectFailureReason | undefined): void {
    this.failure = failure;
    this.lobby.serverAttendance = failure === 'no-such-lobby' ? 'present' : 'offline';
  }

  private hangUp(): void {
    this.dialling?.abort();
    this.dialling = undefined;
    if (!this.lobby.mainLink) return;
    this.retryMs = FIRST_RETRY_MS;
    this.connectedAtMs = performance.now();
    this.noteFailure(undefined);
  }

  private connect(transport: OnlineTransport): void {
    this.noteFailure(undefined);
    this.lobby.role.connect(transport);
    void this.noteRoute(transport).then((route) => (this.wasRelayed = route === 'server'));
  }
}
