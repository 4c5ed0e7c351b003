import { hostLobby, newHostKeys, type HostedLobby, type HostKeys } from '../../../net/online';
import { ContentError } from '../../content';
import { HostLobby, packContent, unpackContent, type Kept, type Parcel } from '../../match/lobby';
import type { PageConfig } from '../../match/page-config';
import { fetchConfig } from '../loading';
import { isLoopback, makeLobbyLink, type LobbyLink } from '../lobby-link';
import { chosenMap } from '../maps/chosen-map';
import { loadGameContent } from '../mods/load-content';
import { describeError, Notice } from '../notice';
import { serversOf } from '../servers';
import { explain, lobbyOptions, Room, type RoomPage } from './room';
import type { SeatEntry } from './seat-index';
import { SeatStore } from './seat-store';
import { BROKER_LOST, FRIEND_HAS_NO_ROUTE } from './words';

const RETRY_MS = 1000;

export class HostRoom extends Room<HostLobby> {
  readonly id: string;
  readonly link: LobbyLink;
  readonly role = 'host';
  protected readonly hostSilenceMs = 0;
  /** False while nobody can join. */
  private isReachable = true;
  private hosted: HostedLobby | undefined;
  private latestLoad = 0;

  private constructor(
    private readonly config: PageConfig,
    private readonly keys: HostKeys,
    content: Parcel,
    { store, page, kept }: { store: SeatStore; page: RoomPage; kept?: Kept },
  ) {
    super(new HostLobby(lobbyOptions(store, page), content, kept), store, page);
    this.id = keys.id;
    this.link = makeLobbyLink(location.href, config, keys.id);
  }

  static async open(page: RoomPage): Promise<HostRoom> {
    const config = await fetchConfig();
    const keys = newHostKeys();
    const hosting = hostLobby(serversOf(config), keys).catch(explain);
    const loading = loadChosenContent();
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
    const content = keptContent(kept) ?? (await loadChosenContent());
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
    this.lobby.changeContent(undefined);
    this.page.say(undefined);
    try {
      const content = await loadChosenContent();
      if (isWanted()) this.lobby.changeContent(content);
    } catch (error) {
      if (isWanted()) this.page.say(describeError(error));
    }
  }

  override update(): void {
    // A server on this machine answers whether or not our line is down.
    this.lobby.isServerInReach = this.isReachable && !isLoopback(location.hostname);
    super.update();
  }

  override close(how: 'leave' | 'suspend'): void {
    super.close(how);
    this.hosted?.close();
  }

  private async reclaimLink(): Promise<void> {
    const hosted = await hostLobby(serversOf(this.config), this.keys).catch(() => undefined);
    this.isReachable = hosted !== undefined;
    if (this.isClosed) hosted?.close();
    else if (hosted) this.takeGuests(hosted);
    else setTimeout(() => this.reclaimLink(), RETRY_MS);
  }

  private takeGuests(hosted: HostedLobby): void {
    this.hosted = hosted;
    hosted.onBrokerChange((isReachable) => (this.isReachable = isReachable));
    hosted.onNoRoute(() => this.lobby.mainLink ?? this.page.say(FRIEND_HAS_NO_ROUTE));
    hosted.onGuest((transport) => {
      this.lobby.receive(transport);
      void this.noteRoute(transport);
    });
  }
}

async function loadChosenContent(): Promise<Parcel> {
  const content = await loadGameContent({ map: await chosenMap() });
  try {
    return packContent(content);
  } catch (error) {
    throw error instanceof ContentError ? new Notice(error.message) : error;
  }
}

function keptContent(kept: Kept | undefined): Parcel | undefined {
  try {
    return kept?.content && unpackContent(kept.content);
  } catch (error) {
    // Another version of the game may have kept it.
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
