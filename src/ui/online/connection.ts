import { signal } from '@preact/signals';
import { ConnectError, newSecretId } from '../../../net/online';
import type { ConnectionRoute, OnlineServers, OnlineTransport } from '../../../net/online';
import type { Lobby, LobbyDependencies } from '../../match/lobby';
import type { OnlineMatch } from '../../match/online/online-match';
import type { PageConfig } from '../../match/page-config';
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';
import { fetchPageConfig } from '../loading';
import { CONNECT_FAILURE_TEXTS, UserFacingError } from '../errors';
import { storedTurnServer } from '../screens/turn-form';
import type { SeatStore } from './seat-store';
import { BUILD_VERSION, describeLobbyExit, describeLobbyNotice, opponentName } from './lobby-texts';

export const storedPlayerName = new LocalStorageText(BACKED_UP_KEYS.playerName);
const storedVisitorSecret = new LocalStorageText('strutfall.visitor');

const LEAVING_POLL_MS = 20;
/** A silence of this length counts as an interruption. An idle lobby sends little, so it cannot be shorter. */
const INTERRUPTION_MS = 2000;

/** Whether the match on show is moving, and if not, why. */
export type MatchRunState = 'running' | 'own-pause' | 'their-pause' | 'waiting';

/** What a connection to a lobby needs of the page. */
export interface LobbyPageHooks {
  showAlert(text: string | undefined): void;
  /** Shows an error, and calls `retry` after any recovery action that it has. */
  showError(error: unknown, retry?: () => unknown): void;
  /** Called when this page is put out of the lobby, with a message that says why. */
  onExit(reason: string): void;
}

/** The page's connection to a lobby: a `Lobby` on the real network, with its seat in this browser's storage. */
export abstract class LobbyConnection<Kind extends Lobby = Lobby> {
  /** The lobby's id, which is the secret in its link. */
  abstract readonly id: string;
  abstract readonly role: 'host' | 'guest' | 'spectator';
  protected isClosed = false;
  private announcedDesync: unknown;
  /** The route of each transport that this page has had. */
  private readonly routes = new WeakMap<object, ConnectionRoute | null>();
  /** The lobby changes in place, so this is set anew at each change that it reports. */
  private readonly latest = signal<{ lobby: Kind }>();

  constructor(
    openLobby: (options: LobbyDependencies) => Kind,
    private readonly store: SeatStore,
    protected readonly page: LobbyPageHooks,
  ) {
    const lobby = openLobby({
      version: BUILD_VERSION,
      store,
      name: storedPlayerName.read() ?? '',
      clock: () => performance.now(),
      wallClock: () => Date.now(),
      makeToken: newSecretId,
      onEvent: (event) => this.onLobbyEvent(event),
    });
    this.latest.value = { lobby };
  }

  /** Reading this subscribes a component to the lobby's changes. Being passed the lobby as a prop does not. */
  get lobby(): Kind {
    return this.latest.value!.lobby;
  }

  get route() {
    const link = this.lobby.mainLink;
    return (link && this.routes.get(link.transport)) ?? null;
  }

  get isReconnecting() {
    const { played } = this.lobby;
    return (played && !played.isOver ? played.silenceMs : this.hostSilenceMs) >= INTERRUPTION_MS;
  }

  get runState(): MatchRunState {
    const { played, state } = this.lobby;
    const ours = played?.isOver === false ? played : undefined;
    const pausedBy = ours ? ours.pause?.player : (state.match?.pausedBy ?? undefined);
    if (pausedBy !== undefined) return pausedBy === ours?.player ? 'own-pause' : 'their-pause';
    return this.isReconnecting || this.absentMember ? 'waiting' : 'running';
  }

  get absentMember() {
    return this.lobby.state.members.find(({ isHere }) => !isHere);
  }

  /** Whether leaving would lose a match, or close the lobby on other people. */
  get asksBeforeLeaving() {
    const { played, state } = this.lobby;
    return played?.isOver === false || (this.role === 'host' && state.members.length > 1);
  }

  /** The texts of the dialog that says what leaving would cost. */
  get leaveQuestion() {
    const note =
      this.role === 'host' && 'You are the host: the lobby closes for everyone, and its link stops working.';
    if (this.lobby.played?.isOver === false) return { title: 'Leave, and lose this match?', note };
    return { title: 'Leave, and close this lobby?', note, no: 'Stay' };
  }

  /** A message about what is wrong right now with our match, or with our link to the host. */
  get problem(): string | undefined {
    const { played, match } = this.lobby;
    if (played && played === match && played.session.state === 'desynced') return describeDesync(played);
    if (played && !played.isOver && played.isInterrupted)
      return `The connection to ${opponentName(played)} is interrupted. The match will go on by itself when it is back.`;
    const isHostSilent = this.hostSilenceMs >= INTERRUPTION_MS;
    return isHostSilent ? 'The connection to the host is interrupted. Trying again…' : undefined;
  }

  update(): void {
    if (this.isClosed) return;
    if (!this.store.renewLock()) {
      this.close('suspend');
      return this.page.onExit(describeLobbyExit({ kind: 'replaced' }));
    }
    this.lobby.update();
    const { played } = this.lobby;
    if (!played?.desync?.isMended || played.desync === this.announcedDesync) return;
    this.announcedDesync = played.desync;
    this.page.showAlert(describeDesync(played));
  }

  /** `leave` gives up the seat. After `suspend`, this page or another can come back to it. */
  close(how: 'leave' | 'suspend'): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.lobby[how]();
    this.finishClosing(how);
  }

  /** Closes the connections to the servers. Called once the lobby has sent its goodbyes. */
  protected abstract disconnect(): void;

  /** How long a visitor has heard nothing from the host. */
  protected abstract readonly hostSilenceMs: number;

  protected async noteRoute(transport: OnlineTransport): Promise<ConnectionRoute | null> {
    const route = await transport.route();
    this.routes.set(transport, route);
    return route;
  }

  private onLobbyEvent(event: Parameters<LobbyDependencies['onEvent']>[0]) {
    const { latest, page, store } = this;
    if (event.kind === 'changed') latest.value &&= { ...latest.value };
    else if (event.kind === 'notice') page.showAlert(describeLobbyNotice(event.notice));
    else {
      if (event.reason.kind === 'closed') store.close('forget');
      if (event.reason.kind === 'replaced') store.close('yield');
      page.onExit(describeLobbyExit(event.reason));
    }
  }

  /** Waits in the background for the opponent's end report, so that a player who leaves sees the menu at once. */
  private finishClosing(how: 'leave' | 'suspend') {
    const { lobby, store } = this;
    if (lobby.isLeaving) lobby.update();
    if (lobby.isLeaving) return void setTimeout(() => this.finishClosing(how), LEAVING_POLL_MS);
    store.close(how === 'suspend' ? 'keep' : this.role === 'host' ? 'forget' : 'vacate');
    this.disconnect();
  }
}

/** Rethrows an error, turning a failure to connect into a message for the player. */
export function throwConnectError(error: unknown): never {
  throw error instanceof ConnectError ? new UserFacingError(CONNECT_FAILURE_TEXTS[error.reason]) : error;
}

/** The servers that the page's configuration names, and the player's own TURN server. */
export function onlineServersOf(config: PageConfig): OnlineServers {
  const visitorSecret = storedVisitorSecret.read() ?? newSecretId();
  storedVisitorSecret.write(visitorSecret);
  const iceServersOf = ({ iceServers }: PageConfig) => iceServers.concat(storedTurnServer() ?? []);
  return {
    brokerUrl: new URL(config.brokerUrl, location.href).href,
    relayUrl: config.relayUrl && new URL(config.relayUrl, location.href).href,
    visitorSecret,
    iceServers: iceServersOf(config),
    freshIceServers: async () => iceServersOf(await fetchPageConfig().catch(() => config)),
  };
}

function describeDesync({ session }: OnlineMatch) {
  if (session.failure === 'lost-inputs') return 'This browser lost part of the match, so it cannot go on.';
  if (session.failure === 'peer-lost-inputs')
    return "Your opponent's browser lost part of the match, so it cannot go on.";
  return session.state === 'desynced'
    ? 'The two games no longer agree, so this match cannot go on.'
    : 'The two games disagreed, and have been put right. The menu has a report.';
}
