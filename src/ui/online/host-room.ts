import { openLobbyAsHost, newHostLobbyKeys, type HostedLobby, type HostLobbyKeys } from '../../../net/online';
import { ContentError } from '../../content';
import { openHostLobby, packContent, unpackContent } from '../../match/lobby';
import type { ContentBundle, Lobby, LobbyHost, SavedLobby } from '../../match/lobby';
import type { ServerAttendance } from '../../match/online/forfeit-timer';
import type { PageConfig } from '../../match/page-config';
import { fetchConfig } from '../loading';
import { makeLobbyLink, reachOf, type LobbyLink } from '../lobby-link';
import { LobbyChoice } from '../maps/lobby-choice';
import { Notice } from '../notice';
import { explain, Room, type RoomPage } from './room';
import type { SeatEntry } from './seat-index';
import { SeatStore } from './seat-store';
import { serversOf } from './servers';
import { BROKER_LOST, FRIEND_HAS_NO_ROUTE } from './words';

const RETRY_MS = 1000;

/** Longer than a guest who keeps finding no route takes between calls. */
const NO_ROUTE_MS = 30_000;

export class HostRoom extends Room<Lobby<LobbyHost>> {
  readonly id: string;
  readonly link: LobbyLink;
  readonly role = 'host';
  protected readonly hostSilenceMs = 0;
  /** False while nobody can join. */
  private isReachable = true;
  private readonly isServerPublic: boolean;
  private noRouteAtMs = -Infinity;
  private hosted: HostedLobby | undefined;
  private latestLoad = 0;

  private constructor(
    private readonly config: PageConfig,
    private readonly keys: HostLobbyKeys,
    content: ContentBundle,
    { store, page, kept }: { store: SeatStore; page: RoomPage; kept?: SavedLobby },
  ) {
    super((options) => openHostLobby(options, content, kept), store, page);
    this.id = keys.id;
    this.link = makeLobbyLink(location.href, config, keys.id);
    this.isServerPublic = reachOf(serversOf(config).brokerUrl) === 'anyone';
  }

  static async open(page: RoomPage): Promise<HostRoom> {
    const config = await fetchConfig();
    const keys = newHostLobbyKeys();
    const hosting = openLobbyAsHost(serversOf(config), keys).catch(explain);
    const loading = loadChosenContent(keys.id);
    loading.catch(() => hosting.then((hosted) => hosted.close())).catch(() => {});
    const [hosted, content] = await Promise.all([hosting, loading]);
    const store = new SeatStore({ lobbyId: keys.id, hostToken: keys.token }, page.say);
    const room = new HostRoom(config, keys, content, { store, page });
    room.takeGuests(hosted);
    return room;
  }

  /** Takes up an earlier page's lobby, whether or not the broker answers just now. */
  static async reopen(page: RoomPage, entry: SeatEntry, token: string): Promise<HostRoom> {
    const store = new SeatStore(entry, page.say);
    const [config, kept] = await Promise.all([fetchConfig(), store.load(entry.seat)]);
    const content = keptContent(kept) ?? (await loadChosenContent(entry.lobbyId));
    const room = new HostRoom(config, { id: entry.lobbyId, token }, content, { store, page, kept });
    void room.reclaimLink();
    return room;
  }

  /** With no relay to fall back on. */
  get mayNeedTurn(): boolean {
    return this.config.relayUrl === null;
  }

  override get trouble(): string | undefined {
    // With the guest here, the broker has done its job.
    return super.trouble ?? (this.isReachable || this.lobby.mainLink ? undefined : BROKER_LOST);
  }

  /** For when the host has chosen another map or other mods. If those fail to load, nobody can be ready. */
  async reloadContent(): Promise<void> {
    const load = ++this.latestLoad;
    const isWanted = () => load === this.latestLoad && !this.isClosed;
    this.lobby.role.changeContent(undefined);
    this.page.say(undefined);
    try {
      const content = await loadChosenContent(this.id);
      if (isWanted()) this.lobby.role.changeContent(content);
    } catch (error) {
      if (isWanted()) this.page.report(error, () => this.reloadContent());
    }
  }

  override update(): void {
    this.lobby.serverAttendance = this.serverAttendance;
    super.update();
  }

  protected disconnect(): void {
    this.hosted?.close();
  }

  /** A server on our own machine or network answers though our line is down. A guest with no route was there too. */
  private get serverAttendance(): ServerAttendance {
    if (!this.isReachable) return 'offline';
    return this.isServerPublic && performance.now() - this.noRouteAtMs > NO_ROUTE_MS ? 'present' : 'unknown';
  }

  private async reclaimLink(): Promise<void> {
    const hosted = await openLobbyAsHost(serversOf(this.config), this.keys).catch(() => undefined);
    this.isReachable = hosted !== undefined;
    if (this.isClosed) hosted?.close();
    else if (hosted) this.takeGuests(hosted);
    else setTimeout(() => this.reclaimLink(), RETRY_MS);
  }

  private takeGuests(hosted: HostedLobby): void {
    this.hosted = hosted;
    hosted.onReachableChange((isReachable) => (this.isReachable = isReachable));
    hosted.onNoRoute(() => {
      this.noRouteAtMs = performance.now();
      if (!this.lobby.mainLink) this.page.say(FRIEND_HAS_NO_ROUTE);
    });
    hosted.onVisitor((transport) => {
      this.lobby.role.accept(transport);
      void this.noteRoute(transport);
    });
  }
}

async function loadChosenContent(lobbyId: string): Promise<ContentBundle> {
  const content = await new LobbyChoice(lobbyId).load();
  try {
    return packContent(content);
  } catch (error) {
    throw error instanceof ContentError ? new Notice(error.message) : error;
  }
}

function keptContent(kept: SavedLobby | undefined): ContentBundle | undefined {
  try {
    return kept?.content && unpackContent(kept.content);
  } catch (error) {
    // Another version of the game may have kept it.
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
