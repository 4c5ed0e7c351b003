import { version } from '../../package.json';
import type { Parting } from '../match/lobby';
import type { Match } from '../match/match';
import { fetchCode } from './loading';
import { forgetLobbyLink } from './lobby-link';
import {
  BROKER_LOST,
  describeDesync,
  describeError,
  describeParting,
  FRIEND_HAS_NO_ROUTE,
  FRIEND_IS_BACK,
} from './notice';
import type { OfflinePlay, PausableMatch } from './offline-play';
import { PAGES, type Page, type PageName } from './pages';
import type { Room, RoomOptions } from './room';
import type { SoloChoice } from './solo';

/** A question that is open over a match. */
export type Dialog = 'menu' | 'restart' | 'surrender' | 'leave';

/** Where the player is, and every way of getting somewhere else. The screens draw it and call it. */
export class App {
  room: Room | undefined;
  /** What is being waited for, in words. */
  pending: string | undefined;
  dialog: Dialog | undefined;
  /** It stays open behind a match that it starts. */
  page: Page | undefined;
  solo: { match: PausableMatch; readonly play: OfflinePlay } | undefined;
  /** What `playSolo` was last asked for, until the player goes elsewhere. A failed load keeps it. */
  soloChoice: SoloChoice | undefined;
  private notice: string | undefined;
  private isBrokerLost = false;
  /** Counts up on leaving, so that the late answer to an abandoned request is dropped. */
  private visit = 0;
  private shown: { match?: Match; isMatchOver?: boolean; alert?: string } = {};

  constructor(private readonly redraw: () => void) {}

  get match(): Match | undefined {
    return this.solo?.match ?? this.room?.lobby.match;
  }

  /** Decided, desynced, or left without an opponent. */
  get isMatchOver(): boolean {
    return this.match !== undefined && (this.match.isOver || this.room?.lobby.isFriendHere === false);
  }

  get alert(): string | undefined {
    if (this.match?.session.state === 'desynced') return describeDesync(this.match);
    // With the friend already here, the broker has done its job.
    return this.notice ?? (this.isBrokerLost && !this.room?.lobby.isFriendHere ? BROKER_LOST : undefined);
  }

  /** Called every few milliseconds, hidden tab or not. */
  update(): void {
    this.room?.lobby.update();
    this.solo?.match.session.update();
    const { match, isMatchOver, alert, shown } = this;
    const hasMovedOn = match !== shown.match || isMatchOver !== shown.isMatchOver;
    if (!hasMovedOn && alert === shown.alert) return;
    this.shown = { match, isMatchOver, alert };
    // A question is about the match as it was when asked, and news of the last match is no news in the next.
    if (hasMovedOn) this.ask(undefined);
    if (match && match !== shown.match) this.notice = undefined;
    this.redraw();
  }

  createLobby(): Promise<void> {
    forgetLobbyLink();
    return this.enterRoom('Opening a lobby…', ({ hostRoom }, options) => hostRoom(options));
  }

  join(id: string): Promise<void> {
    return this.enterRoom('Joining your friend…', ({ joinRoom }, options) => joinRoom(options, id));
  }

  playSolo(choice: SoloChoice): Promise<void> {
    forgetLobbyLink();
    const playing = this.playOffline('Raising the forts…', async () =>
      (await fetchCode(import('./solo'))).prepareSolo(choice),
    );
    this.soloChoice = choice;
    return playing;
  }

  /** If `prepare` rejects, the player is told why. */
  playOffline(pending: string, prepare: () => Promise<OfflinePlay>): Promise<void> {
    return this.attempt(pending, async (isWanted) => {
      const [play] = await Promise.all([prepare(), fetchCode(import('../scenes'))]);
      if (isWanted()) this.solo = { play, match: play.start() };
    });
  }

  openPage(name: PageName): Promise<void> {
    history.replaceState(null, '', `#${name}`);
    return this.attempt('Loading…', async (isWanted) => {
      const loaded = await fetchCode<{ default: Page }>(PAGES[name].load());
      if (isWanted()) this.page = loaded.default;
    });
  }

  closePage(): void {
    this.page = undefined;
    this.quit();
  }

  /** Starts an offline match again, or offers the friend a rematch. */
  playAgain(): void {
    if (this.solo) {
      this.solo.play.finish?.(this.solo.match);
      this.solo.match = this.solo.play.start();
    } else if (this.room?.lobby.isFriendHere) this.room.lobby.setReady(true);
    this.ask(undefined);
  }

  /** The restart key: it asks before throwing away a match in progress. */
  requestRestart(): void {
    if (this.isMatchOver) this.playAgain();
    else if (this.solo) this.ask('restart');
  }

  ask(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.solo?.match.setPaused(dialog !== undefined);
    this.redraw();
  }

  say(notice: string | undefined): void {
    this.notice = notice;
    this.redraw();
  }

  /** Whether leaving now would cut a friend's match short. */
  get isInLiveMatch(): boolean {
    return this.room?.lobby.match !== undefined && !this.isMatchOver;
  }

  /** The player's own choice to go back to the menu. */
  quit(): void {
    this.soloChoice = undefined;
    if (!this.page) forgetLobbyLink();
    this.leave();
  }

  /** Back to the menu. A guest's link stays in the address bar, so that a reload tries it again. */
  leave(notice?: string): void {
    this.visit++;
    this.room?.close();
    this.solo?.play.finish?.(this.solo.match);
    this.room = this.solo = this.pending = this.dialog = undefined;
    this.isBrokerLost = false;
    this.say(notice);
  }

  private enterRoom(
    pending: string,
    open: (rooms: typeof import('./room'), options: RoomOptions) => Promise<Room>,
  ): Promise<void> {
    this.page = undefined;
    return this.attempt(pending, async (isWanted) => {
      const room = await open(await fetchCode(import('./room')), {
        version,
        clock: () => performance.now(),
        onChange: this.redraw,
        onGuest: (hasEndedMatch) => this.say(hasEndedMatch ? FRIEND_IS_BACK : undefined),
        onParting: (parting) => isWanted() && this.part(parting),
        onNoRoute: () => this.say(FRIEND_HAS_NO_ROUTE),
        onBrokerChange: (isReachable) => (this.isBrokerLost = !isReachable),
      });
      if (!isWanted()) return room.close();
      this.room = room;
      // Fetched while the players get ready. If this fails, the match says so when it asks again.
      import('../scenes').catch(() => {});
    });
  }

  /** A host can wait for someone else, and a match stays on show; otherwise nothing is left to stay for. */
  private part(parting: Parting): void {
    if (this.room?.link || this.match) this.say(describeParting(parting));
    else this.leave(describeParting(parting));
  }

  private async attempt(pending: string, work: (isWanted: () => boolean) => Promise<void>): Promise<void> {
    this.leave();
    this.soloChoice = undefined;
    const { visit } = this;
    const isWanted = () => visit === this.visit;
    this.pending = pending;
    this.redraw();
    try {
      await work(isWanted);
    } catch (error) {
      if (isWanted()) this.leave(describeError(error));
    }
    if (isWanted()) this.pending = undefined;
    this.redraw();
  }
}
