import { signal } from '@preact/signals';
import { ConnectError, newSecretId, type ConnectionRoute, type OnlineTransport } from '../../../net/online';
import type { Lobby, LobbyOptions } from '../../match/lobby';
import { BACKUP_KEYS, Memo } from '../browser/storage';
import { CONNECT_FAILURES, Notice } from '../notice';
import { version } from './build-version';
import type { SeatStore } from './seat-store';
import { describeDesync, describeNews, describeParting, describeTrouble, SERIOUS_SILENCE_MS } from './words';

export const storedPlayerName = new Memo(BACKUP_KEYS.playerName);

const LEAVING_POLL_MS = 20;

/** Whether the match on show is moving, and if not, why. */
export type MatchStanding = 'running' | 'own-pause' | 'their-pause' | 'waiting';

/** What a room needs of the page. */
export interface RoomPage {
  say(notice: string | undefined): void;
  /** Shows an error, and calls `retry` after any remedy that it has. */
  report(error: unknown, retry?: () => unknown): void;
  /** We are out of the lobby, for this reason. */
  onParting(notice: string): void;
}

/** A lobby on the real network, with its place in this browser's storage. */
export abstract class Room<Kind extends Lobby = Lobby> {
  /** The secret in its link. */
  abstract readonly id: string;
  abstract readonly role: 'host' | 'guest' | 'spectator';
  protected isClosed = false;
  private toldDesync: unknown;
  /** Of each transport that we have had. */
  private readonly routes = new WeakMap<object, ConnectionRoute | null>();
  /** The lobby changes in place, so this is set anew at each change that it reports. */
  private readonly latest = signal<{ lobby: Kind }>();

  constructor(
    openLobby: (options: LobbyOptions) => Kind,
    private readonly store: SeatStore,
    protected readonly page: RoomPage,
  ) {
    const lobby = openLobby({
      version,
      store,
      name: storedPlayerName.read() ?? '',
      clock: () => performance.now(),
      wallClock: () => Date.now(),
      makeToken: newSecretId,
      onEvent: (event) => this.handle(event),
    });
    this.latest.value = { lobby };
  }

  /** Reading this subscribes a component to the lobby's changes. Being passed the lobby as a prop does not. */
  get lobby(): Kind {
    return this.latest.value!.lobby;
  }

  get route(): ConnectionRoute | null {
    const link = this.lobby.mainLink;
    return (link && this.routes.get(link.transport)) ?? null;
  }

  get isReconnecting(): boolean {
    const { played } = this.lobby;
    return (played && !played.isOver ? played.silenceMs : this.hostSilenceMs) >= SERIOUS_SILENCE_MS;
  }

  get matchStanding(): MatchStanding {
    const { played, state } = this.lobby;
    const ours = played?.isOver === false ? played : undefined;
    const pausedBy = ours ? ours.pause?.player : (state.match?.pausedBy ?? undefined);
    if (pausedBy !== undefined) return pausedBy === ours?.player ? 'own-pause' : 'their-pause';
    return this.isReconnecting || state.members.some(({ isHere }) => !isHere) ? 'waiting' : 'running';
  }

  /** Whether leaving would lose a match, or close the lobby on other people. */
  get asksBeforeLeaving(): boolean {
    const { played, state } = this.lobby;
    return played?.isOver === false || (this.role === 'host' && state.members.length > 1);
  }

  /** What a visitor is waiting for, until the lobby can be shown. */
  get waitingWords(): string {
    return this.lobby.mainLink ? 'Receiving the rules…' : 'Waiting for the host…';
  }

  /** What is wrong right now, in words. */
  get trouble(): string | undefined {
    return describeTrouble(this.lobby, this.hostSilenceMs);
  }

  update(): void {
    if (this.isClosed) return;
    if (!this.store.hold()) {
      this.close('suspend');
      return this.page.onParting(describeParting({ kind: 'replaced' }));
    }
    this.lobby.update();
    const { played } = this.lobby;
    if (!played?.desync?.isMended || played.desync === this.toldDesync) return;
    this.toldDesync = played.desync;
    this.page.say(describeDesync(played));
  }

  /** A room that is suspended can be come back to, by this page or another. */
  close(how: 'leave' | 'suspend'): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.lobby[how]();
    this.finishClosing(how);
  }

  /** Lets go of the servers, once the lobby has said its goodbyes. */
  protected abstract disconnect(): void;

  protected abstract get hostSilenceMs(): number;

  protected async noteRoute(transport: OnlineTransport): Promise<ConnectionRoute | null> {
    const route = await transport.route();
    this.routes.set(transport, route);
    return route;
  }

  private handle(event: Parameters<LobbyOptions['onEvent']>[0]): void {
    const { latest, page, store } = this;
    if (event.kind === 'changed') latest.value &&= { ...latest.value };
    else if (event.kind === 'notice') page.say(describeNews(event.notice));
    else {
      if (event.reason.kind === 'closed') store.close('forget');
      if (event.reason.kind === 'replaced') store.close('yield');
      page.onParting(describeParting(event.reason));
    }
  }

  /** Someone who leaves a match is on the menu at once, while their opponent's report is still to come. */
  private finishClosing(how: 'leave' | 'suspend'): void {
    const { lobby, store } = this;
    if (lobby.isLeaving) lobby.update();
    if (lobby.isLeaving) return void setTimeout(() => this.finishClosing(how), LEAVING_POLL_MS);
    store.close(how === 'suspend' ? 'keep' : this.role === 'host' ? 'forget' : 'vacate');
    this.disconnect();
  }
}

export function explain(error: unknown): never {
  throw error instanceof ConnectError ? new Notice(CONNECT_FAILURES[error.reason]) : error;
}
