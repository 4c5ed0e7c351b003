import { RateLimiter, type GoodbyeReason, type PeerLink } from '../../../net';
import type { Player } from '../../sim';
import type { Match } from '../match';
import type { AttendanceSeenByServer } from '../online/forfeit-timer';
import { areSameMatchSettings, MAX_CHAT_CHARS, sanitizeText } from '../online/message-schemas';
import type { OnlineMatch } from '../online/online-match';
import type { ContentBundle } from './content-bundle';
import { LobbyMatchManager } from './lobby-match-manager';
import type { ChatLine } from './messages';
import type { LobbyDependencies, SavedLobby } from './options';
import type { SavedSeat } from './saved-seat';
import { emptyLobbyState, playerOfMember, withLobbyScoreAndMatchStatus, type LobbyState } from './state';

const MAX_CHAT_LINES = 50;
const MAX_RESENT_LINES = 10;

/** The latest lines of chat. The host numbers them from 1, so that none is shown twice and a gap can be filled. */
class ChatLog {
  constructor(
    public lines: readonly ChatLine[] = [],
    public lastNumber = 0,
  ) {}

  /** Returns whether the line is new. */
  add(line: ChatLine, number = this.lastNumber + 1): boolean {
    if (number <= this.lastNumber) return false;
    this.lastNumber = number;
    this.lines = [...this.lines, line].slice(-MAX_CHAT_LINES);
    return true;
  }

  /** The lines to resend to a returning visitor, who has those up to `receivedNumber`. */
  missedSince(receivedNumber: number): { line: ChatLine; number: number }[] {
    const firstNumber = this.lastNumber - this.lines.length + 1;
    return this.lines
      .map((line, at) => ({ line, number: firstNumber + at }))
      .filter(({ number }) => number > receivedNumber)
      .slice(-MAX_RESENT_LINES);
  }
}

const CHAT_RATE = { perSecond: 1, burst: 5 };

/** Changes are gathered for this long, so that a flood of them cannot keep a player's page busy. */
const PUBLISH_INTERVAL_MS = 50;
const PUBLISH_INTERVAL_IN_MATCH_MS = 500;
const SAVE_INTERVAL_MS = 2000;

/** Pings and timers change all the time, and the owner is told of them this often. */
const TIMER_REFRESH_MS = 250;

/** How long someone who leaves a match waits for the opponent's report, which confirms the ending. */
const LEAVE_WAIT_MS = 2000;

/** The part of a lobby that differs between the host and a visitor. */
export interface LobbyRoleDriver {
  readonly state: LobbyState;
  /** Undefined until the host has given us one. */
  readonly id: number | undefined;
  /** Our name as it was typed, which may be empty. */
  readonly name: string;
  readonly isReady: boolean;
  /** The host's link to the guest, or a visitor's to the host. */
  readonly mainLink: PeerLink | undefined;
  /** Whether a visitor's connection is closed for good. */
  readonly isClosed?: boolean;
  updateBeforeMatch(): void;
  updateAfterMatch(): void;
  setReady(isReady: boolean): void;
  rename(name: string): void;
  /** Returns whether the line was sent. */
  sendChat(text: string): boolean;
  /** Sends the host's state to every visitor. */
  sendState?(): void;
  closeLinks(goodbye: GoodbyeReason): void;
  /** Brings `state` up to date, and returns the role's own fields of the stored seat. */
  prepareSave(): Pick<SavedSeat, 'passes' | 'newcomerKey' | 'agreedTerms'>;
}

type Membership =
  | { readonly kind: 'member' }
  /** The links stay open for the opponent's end report. */
  | { readonly kind: 'leaving'; readonly deadlineMs: number }
  | { readonly kind: 'left' };

/** One page's end of a lobby: its role, chat and matches. It lasts through every match, link and reload. */
export class Lobby<Role extends LobbyRoleDriver = LobbyRoleDriver> {
  /** Our attendance as the lobby's server shows it, should the opponent go silent. The owner sets it. */
  serverAttendance: AttendanceSeenByServer = 'offline';
  readonly role: Role;
  readonly chatLog: ChatLog;
  readonly matches: LobbyMatchManager;
  private readonly chatLimit: RateLimiter;
  private membership: Membership = { kind: 'member' };
  private hasChanged = true;
  private publishedAtMs = -Infinity;
  private savedAtMs = -Infinity;
  private notified = { atMs: -Infinity, urgentFacts: [] as unknown[] };

  constructor(
    readonly options: LobbyDependencies,
    saved: SavedLobby | undefined,
    makeRole: (lobby: Lobby) => Role,
  ) {
    this.chatLog = new ChatLog(saved?.seat.chat, saved?.seat.chatCount);
    this.chatLimit = new RateLimiter(CHAT_RATE, options.clock);
    this.matches = new LobbyMatchManager(this, saved);
    this.role = makeRole(this);
  }

  get state(): LobbyState {
    return this.role.state;
  }

  get mainLink(): PeerLink | undefined {
    return this.role.mainLink;
  }

  get content(): ContentBundle | undefined {
    return this.matches.content;
  }

  /** The match on screen. */
  get match(): Match | undefined {
    return this.matches.shown;
  }

  /** Our latest match as a player. */
  get played(): OnlineMatch | undefined {
    return this.matches.played;
  }

  get chat(): readonly ChatLine[] {
    return this.chatLog.lines;
  }

  /** False once we are out of the lobby for good. */
  get isOpen(): boolean {
    return this.membership.kind === 'member' && !this.role.isClosed;
  }

  /** Whether `update` is still needed after `leave`. */
  get isLeaving(): boolean {
    return this.membership.kind === 'leaving';
  }

  /** Which player we are in the next match; undefined for a spectator. */
  get player(): Player | undefined {
    return playerOfMember(this.state.terms, this.role.id);
  }

  /** Whether the content and a state have arrived, so that there is a lobby to show. */
  get isLoaded(): boolean {
    return this.content !== undefined && this.state.members.length > 0;
  }

  get isBetweenMatches(): boolean {
    return this.played ? this.played.isOver : !this.state.match?.isLive;
  }

  /** Whether the next match has the last one's settings, so that nobody agrees to new ones unseen. */
  get offersRematch(): boolean {
    const { played, state, isOpen } = this;
    return (
      isOpen &&
      this.mainLink !== undefined &&
      played?.isOver === true &&
      areSameMatchSettings({ ...played.record.ticket.terms, offer: state.terms.offer }, state.terms)
    );
  }

  /** Includes a match that has ended on this page, even if the host is not there to score it. */
  get score(): Pick<LobbyState, 'hostWins' | 'guestWins'> {
    const { state } = this;
    const record = this.matches.recordOf(state.match);
    return record ? withLobbyScoreAndMatchStatus(state, state.terms.guestId, record, null) : state;
  }

  /** Call every few milliseconds. */
  update(): void {
    this.role.updateBeforeMatch();
    this.played?.update(this.serverAttendance);
    this.finishLeaving();
    const nowMs = this.options.clock();
    const intervalMs = this.state.match?.isLive ? PUBLISH_INTERVAL_IN_MATCH_MS : PUBLISH_INTERVAL_MS;
    if (this.hasChanged && nowMs - this.publishedAtMs >= intervalMs) this.publish();
    else if (this.played && nowMs - this.savedAtMs >= SAVE_INTERVAL_MS) this.save();
    this.role.updateAfterMatch();

    const { atMs, urgentFacts } = this.notified;
    const isUrgent = this.urgentFacts.some((fact, at) => fact !== urgentFacts[at]);
    if (isUrgent || nowMs - atMs >= TIMER_REFRESH_MS) this.notifyChanged();
  }

  setReady(isReady: boolean): void {
    this.role.setReady(isReady);
  }

  /** Sends a line of chat. False if it was not sent, and so should stay where it was typed. */
  sendChat(typed: string): boolean {
    const text = sanitizeText(typed, MAX_CHAT_CHARS);
    return text === '' || (this.chatLimit.trySpend() && this.role.sendChat(text));
  }

  dismissMatch(): void {
    if (this.match?.isOver) this.matches.hide(this.match);
  }

  /** Leaves for good, which gives up a match in progress. */
  leave(): void {
    this.membership = { kind: 'leaving', deadlineMs: this.options.clock() + LEAVE_WAIT_MS };
    this.matches.forfeitUnresumed();
    this.played?.end('left');
    this.played?.recorder.flush();
    this.save();
    this.finishLeaving();
    this.notifyChanged();
  }

  /** For a page that is closing, and may come back. */
  suspend(): void {
    this.save();
    this.played?.recorder.flush();
    this.role.closeLinks('away');
    this.notifyChanged();
  }

  /** Schedules a `publish`, which a later `update` carries out. */
  markChanged(): void {
    this.hasChanged = true;
  }

  /** Stores the seat and notifies the owner. The host also sends its state to the visitors. */
  publish(): void {
    this.hasChanged = false;
    this.publishedAtMs = this.options.clock();
    this.save();
    this.notifyChanged();
    this.role.sendState?.();
  }

  /** Stores the seat. After `leave`, that is only the credentials and how each match ended. */
  save(): void {
    const { options, chatLog } = this;
    const isMember = this.membership.kind === 'member';
    const roleFields = this.role.prepareSave();
    this.savedAtMs = options.clock();
    options.store.saveSeat({
      version: options.version,
      state: isMember ? this.state : emptyLobbyState(),
      chat: isMember ? [...chatLog.lines] : [],
      chatCount: isMember ? chatLog.lastNumber : 0,
      ...this.matches.recordsToSave(isMember),
      ...roleFields,
    });
  }

  /** The owner hears of a change to any of these at once, without waiting for the next `publish`. */
  private get urgentFacts(): unknown[] {
    const { match, played } = this;
    return [this.isOpen, this.isLoaded, match, match?.isOver, played?.isInterrupted, played?.desync];
  }

  private notifyChanged(): void {
    this.notified = { atMs: this.options.clock(), urgentFacts: this.urgentFacts };
    this.options.onEvent({ kind: 'changed' });
  }

  private finishLeaving(): void {
    const { played, membership } = this;
    if (membership.kind !== 'leaving') return;
    const isReportDue = played && !played.isSettled && !played.isInterrupted;
    if (isReportDue && this.options.clock() < membership.deadlineMs) return;
    this.membership = { kind: 'left' };
    // Spectators must hear of the ending before the goodbye.
    this.publish();
    this.role.closeLinks('left');
  }
}
