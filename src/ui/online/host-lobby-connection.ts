import { openLobbyAsHost, newHostLobbyKeys, type HostedLobby, type HostLobbyKeys } from '../../../net/online';
import { ContentError } from '../../content';
import { openHostLobby, packContent, unpackContent } from '../../match/lobby';
import type { ContentBundle, Lobby, LobbyHostRole, SavedLobby } from '../../match/lobby';
import type { AttendanceSeenByServer } from '../../match/online/forfeit-timer';
import type { PageConfig } from '../../match/page-config';
import { fetchPageConfig } from '../loading';
import { makeLobbyLink, networkReachOf, type LobbyLink } from '../lobby-link';
import { LobbyContentChoice } from '../maps/lobby-choice';
import { UserFacingError } from '../errors';
import { throwConnectError, LobbyConnection, onlineServersOf, type LobbyPageHooks } from './connection';
import type { StoredSeatEntry } from './seat-index';
import { SeatStore } from './seat-store';

const RETRY_MS = 1000;
/** How long a guest who found no route counts as still trying. It is longer than their wait between attempts. */
const NO_ROUTE_MS = 30_000;

const BROKER_LOST =
  'The lobby server has stopped answering, so nobody can join through your link. Trying to reach it again…';
const FRIEND_HAS_NO_ROUTE =
  'Someone opened your link, but no connection could be made between your two networks. One of you needs a TURN server: enter it under "TURN server" below, and have them open the link again.';

export class HostLobbyConnection extends LobbyConnection<Lobby<LobbyHostRole>> {
  readonly id: string;
  readonly link: LobbyLink;
  readonly role = 'host';
  protected readonly hostSilenceMs = 0;
  /** False while the broker is lost, so that nobody can join. */
  private isReachable = true;
  private readonly isServerPublic: boolean;
  private noRouteAtMs = -Infinity;
  private hosted: HostedLobby | undefined;
  private latestLoad = 0;

  private constructor(
    readonly config: PageConfig,
    private readonly keys: HostLobbyKeys,
    content: ContentBundle,
    store: SeatStore,
    page: LobbyPageHooks,
    saved?: SavedLobby,
  ) {
    super((options) => openHostLobby(options, content, saved), store, page);
    this.id = keys.id;
    this.link = makeLobbyLink(location.href, config, keys.id);
    this.isServerPublic = networkReachOf(onlineServersOf(config).brokerUrl) === 'anyone';
  }

  static async open(page: LobbyPageHooks) {
    const config = await fetchPageConfig();
    const keys = newHostLobbyKeys();
    const hosting = openLobbyAsHost(onlineServersOf(config), keys).catch(throwConnectError);
    const loading = loadChosenContent(keys.id);
    loading.catch(() => hosting.then((hosted) => hosted.close())).catch(() => {});
    const [hosted, content] = await Promise.all([hosting, loading]);
    const store = new SeatStore({ lobbyId: keys.id, hostToken: keys.token }, page.showAlert);
    const connection = new HostLobbyConnection(config, keys, content, store, page);
    connection.acceptVisitors(hosted);
    return connection;
  }

  /** Reopens an earlier page's lobby, whether or not the broker answers just now. */
  static async reopen(page: LobbyPageHooks, entry: StoredSeatEntry, token: string) {
    const store = new SeatStore(entry, page.showAlert);
    const [config, saved] = await Promise.all([fetchPageConfig(), store.load(entry.seat)]);
    const content = savedContent(saved) ?? (await loadChosenContent(entry.lobbyId));
    const connection = new HostLobbyConnection(
      config,
      { id: entry.lobbyId, token },
      content,
      store,
      page,
      saved,
    );
    void connection.reclaimLink();
    return connection;
  }

  override get problem() {
    // Once the guest is connected, losing the broker does not matter.
    return super.problem ?? (this.isReachable || this.lobby.mainLink ? undefined : BROKER_LOST);
  }

  /** Loads the map and mods that the host has now chosen. If they fail to load, nobody can be ready. */
  async reloadContent() {
    const load = ++this.latestLoad;
    const isWanted = () => load === this.latestLoad && !this.isClosed;
    this.lobby.role.changeContent(undefined);
    this.page.showAlert(undefined);
    try {
      const content = await loadChosenContent(this.id);
      if (isWanted()) this.lobby.role.changeContent(content);
    } catch (error) {
      if (isWanted()) this.page.showError(error, () => this.reloadContent());
    }
  }

  override update(): void {
    this.lobby.serverAttendance = this.serverAttendance;
    super.update();
  }

  protected disconnect(): void {
    this.hosted?.close();
  }

  /**
   * Whether the server shows that this page is online. One on our own network answers even when our internet
   * connection is down, so it proves nothing. Nor does any, if a guest has just tried and found no route.
   */
  private get serverAttendance(): AttendanceSeenByServer {
    if (!this.isReachable) return 'offline';
    return this.isServerPublic && performance.now() - this.noRouteAtMs > NO_ROUTE_MS ? 'present' : 'unknown';
  }

  private async reclaimLink() {
    const hosted = await openLobbyAsHost(onlineServersOf(this.config), this.keys).catch(() => undefined);
    this.isReachable = hosted !== undefined;
    if (this.isClosed) hosted?.close();
    else if (hosted) this.acceptVisitors(hosted);
    else setTimeout(() => this.reclaimLink(), RETRY_MS);
  }

  private acceptVisitors(hosted: HostedLobby) {
    this.hosted = hosted;
    hosted.onReachableChange((isReachable) => (this.isReachable = isReachable));
    hosted.onNoRoute(() => {
      this.noRouteAtMs = performance.now();
      if (!this.lobby.mainLink) this.page.showAlert(FRIEND_HAS_NO_ROUTE);
    });
    hosted.onVisitor((transport) => {
      this.lobby.role.accept(transport);
      void this.noteRoute(transport);
    });
  }
}

async function loadChosenContent(lobbyId: string): Promise<ContentBundle> {
  const content = await new LobbyContentChoice(lobbyId).load();
  try {
    return packContent(content);
  } catch (error) {
    throw error instanceof ContentError ? new UserFacingError(error.message) : error;
  }
}

function savedContent(saved: SavedLobby | undefined): ContentBundle | undefined {
  try {
    return saved?.content && unpackContent(saved.content);
  } catch (error) {
    // Another version of the game may have stored the content.
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
