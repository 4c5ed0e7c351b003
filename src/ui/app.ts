import { batch, computed, effect, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Level } from '../bot';
import type { Match } from '../match/match';
import type { Replay } from '../match/replay';
import type { Setup } from '../match/setup';
import type { Stage } from '../scenes';
import { requireWebGl } from './browser/webgl';
import { advanceClock, watch } from './clock';
import { fetchCode, resetProgress, tracked } from './loading';
import { lobbyFragment } from './lobby-link';
import { describeError, Notice, type Remedy } from './notice';
import type { Room, RoomPage } from './online/room';
import { interruptedMatches, type SeatEntry } from './online/seat-index';

/** How long a notice stays over a match that is being played. */
const MATCH_NOTICE_MS = 12_000;

/** The pages that the menu leads to. Each fills the window. */
export const PAGE_TITLES = {
  editor: 'Map editor',
  mods: 'Mods',
  replays: 'Replays and saves',
  settings: 'Settings',
};
export type PageName = keyof typeof PAGE_TITLES;
type PageComponent = ComponentType<{ app: App }>;

export type SoloChoice =
  | { readonly mode: 'sandbox'; readonly hasTargetFort: boolean; readonly setup: Setup }
  | { readonly mode: 'skirmish'; readonly level: Level; readonly setup: Setup | 'beginner' };

type PausableMatch = Match & { setPaused(isPaused: boolean): void };

export interface OfflinePartProps {
  readonly app: App;
  readonly match: PausableMatch;
}

/** Anything that runs on this machine alone: a skirmish, a test of a map, a replay. */
export interface OfflinePlay {
  /** Called again for each restart. A match is paused when it is left or restarted. */
  start(): PausableMatch;
  /** A lesson gives its own instructions, so the usual tips are not shown. */
  readonly isLesson?: boolean;
  /** Nothing is lost by leaving it, so the browser's Back asks no question, and Forward does not return to it. */
  readonly isDisposable?: boolean;
  /** Shown over the match. */
  readonly Controls?: ComponentType<OfflinePartProps>;
  /** Added to the buttons of the match's menu, and of its result. */
  readonly Actions?: ComponentType<OfflinePartProps>;
}

export interface RoomProps {
  readonly app: App;
  readonly room: Room;
}

/** The components that come with the code for playing online, so that the menu does not download them. */
export type RoomScreens = Record<
  'LobbyScreen' | 'MatchControls' | 'MenuActions' | 'ResultActions' | 'LeaveButton' | 'LeaveQuestion',
  ComponentType<RoomProps>
>;

interface OnlineModule {
  readonly screens: RoomScreens;
  createRoom(page: RoomPage): Promise<Room>;
  enterRoom(page: RoomPage, lobbyId: string): Promise<Room>;
  findFreeSeat(entries: SeatEntry[]): Promise<SeatEntry | undefined>;
  returnToRoom(page: RoomPage, entry: SeatEntry): Promise<Room>;
}

/** The code that is fetched when first needed. It imports App, so App is given it rather than importing it. */
interface LazyModules extends Record<PageName, () => Promise<{ default: PageComponent }>> {
  solo(): Promise<{ prepareSolo(choice: SoloChoice): Promise<OfflinePlay> }>;
  tutorial(): Promise<{ prepareTutorial(): Promise<OfflinePlay> }>;
  viewer(): Promise<{ viewerOf(replay: Replay): OfflinePlay }>;
  online(): Promise<OnlineModule>;
}

/** The screen that a load or an offline match was started from, and that leaving it returns to. */
type Home = { readonly kind: 'menu' } | { readonly kind: 'page'; readonly Page: PageComponent };
type OfflineGame = { readonly play: OfflinePlay; readonly match: PausableMatch };

type AppLocation =
  | Home
  | { readonly kind: 'loading'; readonly words: string; readonly home: Home }
  | ({ readonly kind: 'offline'; readonly home: Home } & OfflineGame)
  | { readonly kind: 'online'; readonly room: Room; readonly screens: RoomScreens };

const MENU: Home = { kind: 'menu' };

/** The dialog that is open over a match or a lobby. */
type Dialog = 'menu' | 'restart' | 'surrender' | 'leave';

/** Where the player is, and every way of going elsewhere. Components and effects follow all of its getters. */
export class App {
  /** The address's fragment, which names a page or a lobby. It outlasts a failed load, so a reload tries again. */
  readonly fragment = signal('');
  /** The match's stage, from before its first frame. */
  readonly mountedStage = signal<Stage>();
  /** What `playSolo` was last asked for, until the player goes elsewhere. A failed load keeps it. */
  soloChoice: SoloChoice | undefined;
  private readonly current = signal<AppLocation>(MENU);
  private readonly openDialog = signal<Dialog>();
  private readonly notice = signal<{ words: string; remedy?: Remedy; atMs: number }>();
  /** The offline match that the player has just left, paused. */
  private leftGame: OfflineGame | undefined;
  /** The lobby that this page's player last closed as its host. */
  private closedLobbyId: string | undefined;
  private updatedAtMs = 0;
  /** Counts up on leaving, so that the late answer to an abandoned request is dropped. */
  private visit = 0;

  constructor(private readonly modules: LazyModules) {
    // A new match clears the last one's notice, but not a notice that came with it.
    effect(() => {
      if (this.match && (this.notice.peek()?.atMs ?? Infinity) < this.updatedAtMs) this.say(undefined);
    });
    // A dialog is about the match as it was, so it closes when a match starts, ends or goes.
    computed(() => [this.match, this.isMatchOver]).subscribe(() => this.ask(undefined));
    // An offline match runs only while the player can see it.
    const isHidden = signal(document.hidden);
    document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
    effect(() => this.offline?.match.setPaused(this.dialog !== undefined || isHidden.value || !this.stage));
  }

  get location(): AppLocation {
    return this.current.value;
  }

  get home(): Home {
    const { location } = this;
    return location.kind === 'online' ? MENU : 'home' in location ? location.home : location;
  }

  get offline(): OfflineGame | undefined {
    return this.location.kind === 'offline' ? this.location : undefined;
  }

  get room(): Room | undefined {
    return this.location.kind === 'online' ? this.location.room : undefined;
  }

  get screen(): 'menu' | 'waiting' | 'page' | 'lobby' | 'match' {
    return watch(() => {
      const { location } = this;
      if (location.kind === 'loading') return 'waiting';
      if (location.kind === 'offline') return 'match';
      if (location.kind !== 'online') return location.kind;
      const { match, isLoaded } = location.room.lobby;
      return match ? 'match' : isLoaded ? 'lobby' : 'waiting';
    });
  }

  get match(): Match | undefined {
    return watch(() => this.offline?.match ?? this.room?.lobby.match);
  }

  get isMatchOver(): boolean {
    const { match } = this;
    return watch(() => match?.isOver === true);
  }

  /** The match's stage, once it has drawn a frame. */
  get stage(): Stage | undefined {
    const stage = this.mountedStage.value;
    return watch(() => (stage?.context.hudRegions.length ? stage : undefined));
  }

  get dialog(): Dialog | undefined {
    return this.openDialog.value;
  }

  get alert(): string | undefined {
    const { match, room } = this;
    const notice = this.notice.value;
    return watch((nowMs) => {
      const isStale = notice && match?.isOver === false && nowMs - notice.atMs > MATCH_NOTICE_MS;
      return room?.trouble ?? (isStale ? undefined : notice?.words);
    });
  }

  /** The button of the alert on show, if it has one. */
  get remedy(): Remedy | undefined {
    const notice = this.notice.value;
    return notice?.remedy && this.alert === notice.words ? notice.remedy : undefined;
  }

  /** Called every few milliseconds, hidden tab or not. */
  update(): void {
    this.room?.update();
    this.offline?.match.session.update();
    advanceClock();
    this.updatedAtMs = performance.now();
  }

  createLobby(): Promise<void> {
    this.fragment.value = '';
    return this.enterRoom('Opening a lobby…', (online, page) => online.createRoom(page));
  }

  join(id: string): Promise<void> {
    this.fragment.value = lobbyFragment(id);
    return this.enterRoom('Joining the lobby…', async (online, page) => {
      if (id === this.closedLobbyId)
        throw new Notice('You have closed that lobby. Create a new one to play.');
      return online.enterRoom(page, id);
    });
  }

  /** Goes back into a match that a closed tab was in, if there is one. */
  async resume(): Promise<void> {
    const entries = interruptedMatches();
    if (entries.length === 0) return;
    return this.enterRoom('Looking for your match…', async (online, page) => {
      const entry = await online.findFreeSeat(entries);
      return entry && online.returnToRoom(page, entry);
    });
  }

  playSolo(choice: SoloChoice): Promise<void> {
    return this.playOffline('Raising the forts…', async () => {
      this.soloChoice = choice;
      return (await fetchCode(this.modules.solo())).prepareSolo(choice);
    });
  }

  playTutorial(): Promise<void> {
    return this.playOffline('Raising the forts…', async () =>
      (await fetchCode(this.modules.tutorial())).prepareTutorial(),
    );
  }

  watchReplay(makeReplay: () => Replay): Promise<void> {
    return this.playOffline('Loading the replay…', async () =>
      (await fetchCode(this.modules.viewer())).viewerOf(makeReplay()),
    );
  }

  /** Shows `words` while `prepare` runs. If it rejects, the player is told why. */
  playOffline(words: string, prepare: () => Promise<OfflinePlay>): Promise<void> {
    const { home } = this;
    if (home === MENU) this.fragment.value = '';
    return this.load(words, home, async (isWanted) => {
      requireWebGl();
      const [play] = await Promise.all([tracked(prepare()), fetchCode(import('../scenes'))]);
      if (isWanted()) this.showOffline(play, play.start());
    });
  }

  openPage(name: PageName): Promise<void> {
    this.fragment.value = `#${name}`;
    return this.load('Loading…', MENU, async (isWanted) => {
      const loaded = await fetchCode(this.modules[name]());
      if (isWanted()) this.current.value = { kind: 'page', Page: loaded.default };
    });
  }

  closePage(): void {
    this.quitTo(MENU);
  }

  /** Starts an offline match again, or offers the other player a rematch. */
  playAgain(): void {
    const { offline, room } = this;
    if (offline) {
      offline.match.setPaused(true);
      this.showOffline(offline.play, offline.play.start());
    } else if (room?.lobby.offersRematch) room.lobby.setReady(true);
    this.ask(undefined);
  }

  /** For the restart key. It asks before throwing away a match in progress. */
  requestRestart(): void {
    if (this.isMatchOver) this.playAgain();
    else if (this.offline) this.ask('restart');
  }

  ask(dialog: Dialog | undefined): void {
    this.openDialog.value = dialog;
  }

  /** Goes back into the offline match that the player has just left, if they have been nowhere else since. */
  returnToOffline(): void {
    if (!this.offline && this.leftGame) this.showOffline(this.leftGame.play, this.leftGame.match);
    this.ask(undefined);
  }

  say(words: string | undefined, remedy?: Remedy): void {
    this.notice.value = words === undefined ? undefined : { words, remedy, atMs: performance.now() };
  }

  /** Shows any error. If it has a remedy, the alert's button applies that and then calls `retry`. */
  report(error: unknown, retry?: () => unknown): void {
    const remedy = error instanceof Notice ? error.remedy : undefined;
    const apply = async () => {
      const { visit } = this;
      this.say(undefined);
      try {
        await remedy?.apply();
        if (visit === this.visit) await retry?.();
      } catch (failure) {
        this.report(failure, retry);
      }
    };
    this.say(describeError(error), remedy && { label: remedy.label, apply });
  }

  /** The player's own choice to leave a match, a lobby or a load. */
  quit(): void {
    this.quitTo(this.home);
  }

  /** Goes to the menu, from a lobby that its link opens again. */
  suspendRoom(): void {
    this.fragment.value = '';
    this.leave();
  }

  /** Leaves a match, a lobby or a load. A lobby's link stays in the address bar, and its seat stored, for a reload. */
  leave(notice?: string): void {
    this.leaveFor(this.home, notice);
  }

  private quitTo(home: Home): void {
    const { offline, room } = this;
    this.soloChoice = undefined;
    this.leftGame = offline?.play.isDisposable ? undefined : offline;
    if (home === MENU) this.fragment.value = '';
    if (room?.role === 'host') this.closedLobbyId = room.id;
    room?.close('leave');
    this.leaveFor(home);
  }

  private leaveFor(location: AppLocation, notice?: string): void {
    this.visit++;
    batch(() => {
      this.room?.close('suspend');
      this.offline?.match.setPaused(true);
      this.current.value = location;
      this.ask(undefined);
      this.say(notice);
    });
  }

  private showOffline(play: OfflinePlay, match: PausableMatch): void {
    this.current.value = { kind: 'offline', play, match, home: this.home };
  }

  private enterRoom(
    words: string,
    open: (online: OnlineModule, page: RoomPage) => Promise<Room | undefined>,
  ): Promise<void> {
    return this.load(words, MENU, async (isWanted) => {
      requireWebGl();
      const online = await fetchCode(this.modules.online());
      const page = {
        say: (notice?: string) => isWanted() && this.say(notice),
        report: (error: unknown, retry?: () => unknown) => isWanted() && this.report(error, retry),
        // A match that is over stays on show; otherwise nothing is left to stay for.
        onParting: (notice: string) =>
          isWanted() && (this.isMatchOver ? this.say(notice) : this.leave(notice)),
      };
      const room = await tracked(open(online, page));
      // Going elsewhere meanwhile gives up no seat, and closes no lobby.
      if (!isWanted()) return room?.close('suspend');
      this.current.value = room ? { kind: 'online', room, screens: online.screens } : MENU;
      if (!room) return;
      this.fragment.value = lobbyFragment(room.id);
      // Fetched while the players get ready. If this fails, the match says so when it asks again.
      import('../scenes').catch(() => {});
    });
  }

  /** Shows `words` until `arrive` has set the next location. If that fails, goes to `home` and says why. */
  private async load(
    words: string,
    home: Home,
    arrive: (isWanted: () => boolean) => Promise<void>,
  ): Promise<void> {
    this.leaveFor({ kind: 'loading', words, home });
    this.soloChoice = this.leftGame = undefined;
    const { visit } = this;
    const isWanted = () => visit === this.visit;
    resetProgress();
    try {
      await arrive(isWanted);
    } catch (error) {
      if (!isWanted()) return;
      this.leave();
      this.report(error, () => this.load(words, home, arrive));
    }
  }
}
