import { batch, computed, effect, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Match } from '../match/match';
import type { Replay } from '../match/replay';
import type { MatchStage } from '../scenes';
import { AlertBoxState } from './alert-box-state';
import { requireWebGl } from './browser/webgl';
import { advanceUiClock, watchValue } from './clock';
import type { LazyModules, OnlineModule, PageModule, PageName, SoloGameOptions } from './lazy-modules';
import { trackModuleLoad, resetLoadingProgress, trackLoadingProgress } from './loading';
import { lobbyUrlFragment } from './lobby-link';
import { UserFacingError } from './errors';
import type { LobbyConnection, LobbyPageHooks } from './online/connection';
import { interruptedMatches } from './online/seat-index';

/** How long an alert stays over a match that is being played. */
const MATCH_ALERT_MS = 12_000;

type PausableMatch = Match & { setPaused(isPaused: boolean): void };
export type OfflineMatchProps = { readonly app: App; readonly match: PausableMatch };
export type OnlineProps = { readonly app: App; readonly connection: LobbyConnection };
type Online = OnlineModule<OnlineProps>;
type OpenConnection = (online: Online, page: LobbyPageHooks) => Promise<LobbyConnection | undefined>;

/** A way to start a match that runs on this machine alone: a skirmish, a test of a map, a replay. */
export interface OfflineMatchLauncher {
  /** Called again for each restart. A match is paused when it is left or restarted. */
  start(): PausableMatch;
  /** A lesson gives its own instructions, so the usual tips are not shown. */
  readonly isLesson?: boolean;
  /** Leaving the match loses nothing, so the browser's Back asks no question, and Forward does not return to it. */
  readonly isDisposable?: boolean;
  /** Shown over the match. */
  readonly Controls?: ComponentType<OfflineMatchProps>;
  /** Added to the buttons of the match's menu, and of its result. */
  readonly Actions?: ComponentType<OfflineMatchProps>;
}

/** The screen that a load or an offline match was started from, and that leaving it returns to. */
type Home = { readonly kind: 'menu' } | { readonly kind: 'page'; readonly Page: PageModule<App>['default'] };
type OfflineGame = { readonly play: OfflineMatchLauncher; readonly match: PausableMatch };

type AppLocation =
  | Home
  | { readonly kind: 'loading'; readonly text: string; readonly home: Home }
  | ({ readonly kind: 'offline'; readonly home: Home } & OfflineGame)
  | { readonly kind: 'online'; readonly connection: LobbyConnection; readonly online: Online };

const MENU: Home = { kind: 'menu' };

/** The dialog that is open over a match or a lobby. */
type Dialog = 'menu' | 'restart' | 'surrender' | 'leave';

/** Which screen the player is on, and every way of going to another. Components and effects follow its getters. */
export class App {
  /** The address's fragment, which names a page or a lobby. It outlasts a failed load, so a reload tries again. */
  readonly fragment = signal('');
  /** The match's Phaser stage, as soon as it is created. `stage` waits for its first frame. */
  readonly mountedStage = signal<MatchStage>();
  /** What `playSolo` was last asked for, until the player goes elsewhere. A failed load does not clear it. */
  soloOptions: SoloGameOptions | undefined;
  private readonly current = signal<AppLocation>(MENU);
  private readonly openDialog = signal<Dialog>();
  /** The offline match that the player has just left, paused. */
  private leftGame: OfflineGame | undefined;
  /** The lobby that this page's player last closed as its host. */
  private closedLobbyId: string | undefined;
  private updatedAtMs = 0;
  /** Counts up whenever a screen is left, so that the late answer to an abandoned request is dropped. */
  private navigationCount = 0;
  private readonly alerts = new AlertBoxState(() => this.navigationCount);
  readonly showAlert = this.alerts.show;
  readonly showError = this.alerts.showError;

  constructor(private readonly modules: LazyModules<App, OfflineMatchLauncher, Online>) {
    // A new match clears the last one's alert, but not an alert that came with it.
    effect(() => {
      if (this.match && (this.alerts.latest.peek()?.atMs ?? Infinity) < this.updatedAtMs)
        this.showAlert(undefined);
    });
    // A dialog is about the match as it was, so it closes when a match starts, ends or goes.
    computed(() => [this.match, this.isMatchOver]).subscribe(this.closeDialog);
    // An offline match runs only while the player can see it.
    const isHidden = signal(document.hidden);
    document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
    effect(() => this.offline?.match.setPaused(this.dialog !== undefined || isHidden.value || !this.stage));
  }

  get location() {
    return this.current.value;
  }

  get home(): Home {
    const { location } = this;
    return location.kind === 'online' ? MENU : 'home' in location ? location.home : location;
  }

  get offline() {
    return this.location.kind === 'offline' ? this.location : undefined;
  }

  get connection() {
    return this.location.kind === 'online' ? this.location.connection : undefined;
  }

  get screen(): 'menu' | 'waiting' | 'page' | 'lobby' | 'match' {
    return watchValue(() => {
      const { location } = this;
      if (location.kind === 'loading') return 'waiting';
      if (location.kind === 'offline') return 'match';
      if (location.kind !== 'online') return location.kind;
      const { match, isLoaded } = location.connection.lobby;
      return match ? 'match' : isLoaded ? 'lobby' : 'waiting';
    });
  }

  get match() {
    return watchValue(() => this.offline?.match ?? this.connection?.lobby.match);
  }

  get isMatchOver() {
    const { match } = this;
    return watchValue(() => match?.isOver === true);
  }

  /** Whether the player is playing, not watching, a match that is not over. */
  get isPlaying() {
    return this.match?.isWatchOnly === false && !this.isMatchOver;
  }

  /** The match's stage, once it has drawn a frame. */
  get stage() {
    const stage = this.mountedStage.value;
    return watchValue(() => (stage?.context.hudRegions.length ? stage : undefined));
  }

  get dialog() {
    return this.openDialog.value;
  }

  /** The text of the alert on show. A problem with the lobby's connection comes first. */
  get alert() {
    const { match, connection } = this;
    const latest = this.alerts.latest.value;
    return watchValue((nowMs) => {
      const isStale = latest && match?.isOver === false && nowMs - latest.atMs > MATCH_ALERT_MS;
      return connection?.problem ?? (isStale ? undefined : latest?.text);
    });
  }

  /** The button of the alert on show, if it has one. */
  get alertAction() {
    const latest = this.alerts.latest.value;
    return latest?.action && this.alert === latest.text ? latest.action : undefined;
  }

  /** Called every few milliseconds, hidden tab or not. */
  update(): void {
    this.connection?.update();
    this.offline?.match.session.update();
    advanceUiClock();
    this.updatedAtMs = performance.now();
  }

  createLobby() {
    this.fragment.value = '';
    return this.connect('Opening a lobby…', (online, page) => online.createLobby(page));
  }

  join(id: string) {
    this.fragment.value = lobbyUrlFragment(id);
    return this.connect('Joining the lobby…', async (online, page) => {
      if (id === this.closedLobbyId)
        throw new UserFacingError('You have closed that lobby. Create a new one to play.');
      return online.enterLobby(page, id);
    });
  }

  /** Goes back into a match that a closed tab was in, if there is one. */
  async rejoinMatch() {
    const entries = interruptedMatches();
    if (entries.length === 0) return;
    return this.connect('Looking for your match…', (online, page) => online.retakeSeat(page, entries));
  }

  playSolo(options: SoloGameOptions) {
    return this.playOffline('Raising the forts…', async () => {
      this.soloOptions = options;
      return (await trackModuleLoad(this.modules.solo())).prepareSolo(options);
    });
  }

  playTutorial() {
    return this.playOffline('Raising the forts…', async () =>
      (await trackModuleLoad(this.modules.tutorial())).prepareTutorial(),
    );
  }

  watchReplay(makeReplay: () => Replay) {
    return this.playOffline('Loading the replay…', async () =>
      (await trackModuleLoad(this.modules.viewer())).createReplayViewer(makeReplay()),
    );
  }

  /** Shows `text` while `prepare` runs. If it rejects, the player is told why. */
  playOffline(text: string, prepare: () => Promise<OfflineMatchLauncher>): Promise<void> {
    const { home } = this;
    if (home === MENU) this.fragment.value = '';
    return this.load(text, home, async (isWanted) => {
      requireWebGl();
      const [play] = await Promise.all([
        trackLoadingProgress(prepare()),
        trackModuleLoad(import('../scenes')),
      ]);
      if (isWanted()) this.showOffline(play, play.start());
    });
  }

  openPage(name: PageName) {
    this.fragment.value = `#${name}`;
    return this.load('Loading…', MENU, async (isWanted) => {
      const loaded = await trackModuleLoad(this.modules[name]());
      if (isWanted()) this.current.value = { kind: 'page', Page: loaded.default };
    });
  }

  closePage(): void {
    this.quitTo(MENU);
  }

  /** Starts an offline match again, or offers the other player a rematch. */
  playAgain(): void {
    const { offline, connection } = this;
    if (offline) {
      offline.match.setPaused(true);
      this.showOffline(offline.play, offline.play.start());
    } else if (connection?.lobby.offersRematch) connection.lobby.setReady(true);
    this.closeDialog();
  }

  /** Restarts the match, after asking if that would throw away one in progress. */
  requestRestart(): void {
    if (this.isMatchOver) this.playAgain();
    else if (this.offline) this.showDialog('restart');
  }

  showDialog(dialog: Dialog | undefined): void {
    this.openDialog.value = dialog;
  }

  readonly closeDialog = () => this.showDialog(undefined);

  /** Goes back into the offline match that the player has just left, if they have been nowhere else since. */
  returnToOffline(): void {
    if (!this.offline && this.leftGame) this.showOffline(this.leftGame.play, this.leftGame.match);
    this.closeDialog();
  }

  /** Leaves a match, a lobby or a load, by the player's own choice. An online match in progress is lost. */
  quit(): void {
    this.quitTo(this.home);
  }

  /** Goes from a lobby to the menu, without giving up the seat. The lobby's link leads back. */
  suspendLobby(): void {
    this.fragment.value = '';
    this.leave();
  }

  /** Leaves a match, a lobby or a load. A lobby's link stays in the address bar, and its seat stored, for a reload. */
  leave(alert?: string): void {
    this.leaveFor(this.home, alert);
  }

  private quitTo(home: Home) {
    const { offline, connection } = this;
    this.soloOptions = undefined;
    this.leftGame = offline?.play.isDisposable ? undefined : offline;
    if (home === MENU) this.fragment.value = '';
    if (connection?.role === 'host') this.closedLobbyId = connection.id;
    connection?.close('leave');
    this.leaveFor(home);
  }

  private leaveFor(location: AppLocation, alert?: string) {
    this.navigationCount++;
    batch(() => {
      this.connection?.close('suspend');
      this.offline?.match.setPaused(true);
      this.current.value = location;
      this.closeDialog();
      this.showAlert(alert);
    });
  }

  private showOffline(play: OfflineMatchLauncher, match: PausableMatch) {
    this.current.value = { kind: 'offline', play, match, home: this.home };
  }

  private connect(text: string, open: OpenConnection) {
    return this.load(text, MENU, async (isWanted) => {
      requireWebGl();
      const online = await trackModuleLoad(this.modules.online());
      const page: LobbyPageHooks = {
        showAlert: (alert) => isWanted() && this.showAlert(alert),
        showError: (error, retry) => isWanted() && this.showError(error, retry),
        // A match that is over stays on show; otherwise nothing is left to stay for.
        onExit: (reason) => isWanted() && (this.isMatchOver ? this.showAlert(reason) : this.leave(reason)),
      };
      const connection = await trackLoadingProgress(open(online, page));
      // Going elsewhere meanwhile gives up no seat, and closes no lobby.
      if (!isWanted()) return connection?.close('suspend');
      this.current.value = connection ? { kind: 'online', connection, online } : MENU;
      if (!connection) return;
      this.fragment.value = lobbyUrlFragment(connection.id);
      // Phaser is fetched while the players get ready. If that fails, the match reports it on its own attempt.
      import('../scenes').catch(() => {});
    });
  }

  /** Shows `text` until `arrive` has set the next location. If that fails, goes to `home` and says why. */
  private async load(text: string, home: Home, arrive: (isWanted: () => boolean) => Promise<void>) {
    this.leaveFor({ kind: 'loading', text, home });
    this.soloOptions = this.leftGame = undefined;
    const { navigationCount } = this;
    const isWanted = () => navigationCount === this.navigationCount;
    resetLoadingProgress();
    try {
      await arrive(isWanted);
    } catch (error) {
      if (!isWanted()) return;
      this.leave();
      this.showError(error, () => this.load(text, home, arrive));
    }
  }
}
