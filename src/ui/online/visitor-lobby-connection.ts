import { ConnectError, isLobbyId, joinLobby } from '../../../net/online';
import type { ConnectFailureReason, OnlineTransport } from '../../../net/online';
import { openVisitorLobby, type Lobby, type LobbyVisitorRole, type SavedLobby } from '../../match/lobby';
import type { PageConfig } from '../../match/page-config';
import { fetchPageConfig } from '../loading';
import { CONNECT_FAILURE_TEXTS, UserFacingError } from '../errors';
import { throwConnectError, LobbyConnection, onlineServersOf, type LobbyPageHooks } from './connection';
import type { StoredSeatEntry } from './seat-index';
import { SeatStore } from './seat-store';

/** The wait between attempts to connect grows from the minimum to the maximum while the host stays away. */
const MIN_RETRY_MS = 300;
const MAX_RETRY_MS = 2000;
/** The wait for a visitor who has not reached the lobby yet, and so keeps nobody waiting. */
const NEWCOMER_RETRY_MS = 3000;
/** After this long without the host, the player is told that they may have left, and attempts slow down. */
const HOST_OVERDUE_MS = 5 * 60_000;
const OVERDUE_RETRY_MS = 10_000;
/** A visitor who was in the lobby this recently is shown it while they wait for its host. */
const RECENT_VISIT_MS = 120_000;

const HOST_MAY_BE_GONE = 'The host has not come back, and may have left for good. Still trying…';
const LINK_CUT_SHORT =
  'There is no lobby at this link: part of it is missing or changed. Ask your friend to send it again.';
const NO_LOBBY_YET =
  "There is no lobby at this link just now. Your friend's page may be asleep or closed, and you will join as soon as they are back on it. If they have left for good, ask them for a new link.";

export class VisitorLobbyConnection extends LobbyConnection<Lobby<LobbyVisitorRole>> {
  private attempt: AbortController | undefined;
  private nextAttemptAtMs = 0;
  private retryMs = MIN_RETRY_MS;
  private wasRelayed = false;
  private connectedAtMs = performance.now();
  /** Why the latest attempt to connect failed, until one succeeds. */
  private failure: ConnectFailureReason | undefined;

  private constructor(
    readonly id: string,
    private config: PageConfig,
    store: SeatStore,
    page: LobbyPageHooks,
    saved: SavedLobby | undefined,
  ) {
    super((options) => openVisitorLobby(options, saved), store, page);
  }

  /** Joins a lobby. An absent host is waited for: a phone puts their page to sleep while they send the link. */
  static async open(page: LobbyPageHooks, lobbyId: string, entry?: StoredSeatEntry) {
    if (!isLobbyId(lobbyId)) throw new UserFacingError(LINK_CUT_SHORT);
    const config = await fetchPageConfig();
    const store = new SeatStore(entry ?? { lobbyId }, page.showAlert);
    try {
      const saved = entry && (await store.load(entry.seat));
      const wasJustHere = entry && saved?.content && Date.now() - entry.savedAtMs < RECENT_VISIT_MS;
      if (entry?.isInMatch || wasJustHere)
        return new VisitorLobbyConnection(lobbyId, config, store, page, saved);

      const transport = await joinLobby(onlineServersOf(config), lobbyId).catch((error) =>
        error instanceof ConnectError && error.reason === 'no-such-lobby'
          ? undefined
          : throwConnectError(error),
      );
      // With no host the lobby may be long closed. Leaving out its content keeps it from being shown.
      const shown = transport ? saved : saved && { ...saved, content: undefined };
      const connection = new VisitorLobbyConnection(lobbyId, config, store, page, shown);
      if (transport) connection.connect(transport);
      else {
        connection.noteFailure('no-such-lobby');
        connection.scheduleAttempt();
      }
      return connection;
    } catch (error) {
      store.close('keep');
      throw error;
    }
  }

  get role() {
    return this.lobby.player === undefined ? 'spectator' : 'guest';
  }

  override get problem() {
    if (this.failure && !this.lobby.isLoaded)
      return this.failure === 'no-such-lobby' ? NO_LOBBY_YET : CONNECT_FAILURE_TEXTS[this.failure];
    return this.isHostOverdue && this.lobby.played?.isOver !== false ? HOST_MAY_BE_GONE : super.problem;
  }

  private get isHostOverdue() {
    return this.lobby.role.wantsTransport && performance.now() - this.connectedAtMs > HOST_OVERDUE_MS;
  }

  protected get hostSilenceMs() {
    const { isOpen, role, mainLink } = this.lobby;
    return isOpen && role.id !== undefined ? (mainLink?.silenceMs ?? Infinity) : 0;
  }

  override update(): void {
    super.update();
    if (!this.lobby.role.wantsTransport) this.disconnect();
    else if (!this.attempt && performance.now() >= this.nextAttemptAtMs) void this.tryToConnect();
  }

  private async tryToConnect() {
    const { signal } = (this.attempt = new AbortController());
    // TURN credentials expire, so the next attempt gets new ones.
    fetchPageConfig().then(
      (config) => (this.config = config),
      () => {},
    );
    const options = { signal, preferRelay: this.wasRelayed };
    const transport = await joinLobby(onlineServersOf(this.config), this.id, options).catch((error) => {
      if (signal.aborted) return;
      this.noteFailure(error instanceof ConnectError ? error.reason : 'broker-silent');
      // An unexpected error is only logged, as the next attempt may succeed.
      if (!(error instanceof ConnectError)) console.error(error);
    });
    if (signal.aborted) return transport?.close();
    this.attempt = undefined;
    this.scheduleAttempt();
    if (transport) this.connect(transport);
  }

  private scheduleAttempt() {
    const usualMs = this.failure && !this.lobby.isLoaded ? NEWCOMER_RETRY_MS : this.retryMs;
    this.nextAttemptAtMs = performance.now() + (this.isHostOverdue ? OVERDUE_RETRY_MS : usualMs);
    this.retryMs = Math.min(this.retryMs * 1.2, MAX_RETRY_MS);
  }

  /** Only a server that answers "no such lobby" shows that our own connection works, and the host is the absent one. */
  private noteFailure(failure: ConnectFailureReason | undefined) {
    this.failure = failure;
    this.lobby.serverAttendance = failure === 'no-such-lobby' ? 'present' : 'offline';
  }

  /** Stops trying to connect. If the host has been reached, the waits start afresh. */
  protected disconnect(): void {
    this.attempt?.abort();
    this.attempt = undefined;
    if (!this.lobby.mainLink) return;
    this.retryMs = MIN_RETRY_MS;
    this.connectedAtMs = performance.now();
    this.noteFailure(undefined);
  }

  private connect(transport: OnlineTransport) {
    this.noteFailure(undefined);
    this.lobby.role.connect(transport);
    void this.noteRoute(transport).then((route) => (this.wasRelayed = route === 'server'));
  }
}
