import { JournalError, RateLimit, type Link } from '../../../net';
import type { Side } from '../../sim';
import type { Match } from '../match';
import { OnlineMatch } from '../online/online-match';
import { newPlayNotes, type PlayNotes } from '../online/play-notes';
import { ChatLog } from './chat-log';
import type { ChatLine } from './messages';
import type { Kept, LobbyOptions } from './options';
import type { Parcel } from './parcel';
import { isInMatch, type SavedSeat } from './saved-seat';
import { areSameTerms, type Ticket } from '../online/ticket';
import { emptyState, sideOf, type LobbyState } from './state';
import { MAX_CHAT_LENGTH, tidyText } from '../online/message-fields';

const CHAT_RATE = { perSecond: 1, burst: 5 };

/** Changes are gathered for this long, so that no amount of them can keep a player's page busy. */
const PUBLISH_INTERVAL_MS = 50;
const PUBLISH_INTERVAL_IN_MATCH_MS = 500;
const SAVE_INTERVAL_MS = 2000;

/** What the host's and a visitor's end of a lobby share. It lasts through every match, link and reload. */
export abstract class Lobby {
  /** False once we are out of it for good. */
  isOpen = true;
  /** Whether a server on another machine answers, which shows that our own line works. The page sets it. */
  isServerInReach = false;
  state: LobbyState;
  content: Parcel | undefined;
  /** The match on show. It stays when it is over, until it is dismissed or the next one starts. */
  match: Match | undefined;
  /** Our latest match as a player. It runs on when it is over, so that the opponent can confirm its end. */
  played: OnlineMatch | undefined;
  protected readonly chatLog: ChatLog;
  /** A match that an earlier page was in, until its rules are at hand. */
  private unresumed: { readonly notes: PlayNotes; readonly kept: Kept } | undefined;
  private readonly chatLimit: RateLimit;
  private hasChanged = true;
  private publishedAtMs = -Infinity;
  private savedAtMs = -Infinity;

  constructor(
    protected readonly options: LobbyOptions,
    kept: Kept | undefined,
  ) {
    this.state = kept?.seat.state ?? emptyState();
    this.chatLog = new ChatLog(kept?.seat.chat, kept?.seat.chatCount);
    this.chatLimit = new RateLimit(CHAT_RATE, options.clock);
    const notes = kept?.seat.play;
    this.unresumed = notes && { notes, kept };
    if (kept?.seat.version !== options.version) this.abandonUnresumed();
  }

  /** Undefined until the host has given us one. */
  abstract get id(): number | undefined;
  abstract get isReady(): boolean;
  /** The host's link to the guest, or a visitor's to the host. */
  abstract get mainLink(): Link | undefined;

  get chat(): readonly ChatLine[] {
    return this.chatLog.lines;
  }

  /** Our side in the next match; undefined for a spectator. */
  get side(): Side | undefined {
    return sideOf(this.state.terms, this.id);
  }

  /** Whether there is anything to show yet. */
  get hasArrived(): boolean {
    return this.content !== undefined && this.state.members.length > 0;
  }

  get isBetweenMatches(): boolean {
    return this.played ? this.played.isOver : !this.state.match?.isLive;
  }

  /** Whether the next match would be the last one again, so that nobody agrees to new terms unseen. */
  get offersRematch(): boolean {
    const { played, state, isOpen } = this;
    return (
      isOpen &&
      played?.isOver === true &&
      areSameTerms({ ...played.notes.ticket.terms, offer: state.terms.offer }, state.terms)
    );
  }

  /** Call every few milliseconds. */
  update(): void {
    this.played?.update(this.isServerInReach);
    const nowMs = this.options.clock();
    const intervalMs = this.state.match?.isLive ? PUBLISH_INTERVAL_IN_MATCH_MS : PUBLISH_INTERVAL_MS;
    if (this.hasChanged && nowMs - this.publishedAtMs >= intervalMs) this.publish();
    else if (this.played && nowMs - this.savedAtMs >= SAVE_INTERVAL_MS) this.save();
  }

  abstract setReady(isReady: boolean): void;
  abstract rename(name: string): void;

  /** False if it was not sent, and so should stay where it was typed. */
  say(typed: string): boolean {
    const text = tidyText(typed, MAX_CHAT_LENGTH);
    return text === '' || (this.chatLimit.allows() && this.sendChat(text));
  }

  dismissMatch(): void {
    if (this.match?.isOver) this.match = undefined;
    this.changed();
  }

  /** For good, which gives up a match in progress. */
  leave(): void {
    this.played?.walkOut();
    this.played?.recorder.flush();
    this.closeLinks('left');
  }

  /** For a page that is closing, and may come back. */
  suspend(): void {
    this.save();
    this.played?.recorder.flush();
    this.closeLinks('away');
  }

  protected abstract sendChat(text: string): boolean;
  protected abstract closeLinks(goodbye: 'left' | 'away'): void;
  protected abstract secrets(): Pick<SavedSeat, 'passes' | 'newcomerKey' | 'agreedTerms'>;

  protected changed(): void {
    this.hasChanged = true;
  }

  protected publish(): void {
    this.hasChanged = false;
    this.publishedAtMs = this.options.clock();
    this.save();
    this.options.onChange();
  }

  protected useContent(content: Parcel): void {
    this.content = content;
    this.changed();
    const { unresumed } = this;
    if (unresumed?.notes.ticket.terms.contentId !== content.id) return;
    try {
      this.play(new OnlineMatch(content, unresumed.notes, this.options, unresumed.kept));
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      this.abandonUnresumed();
    }
  }

  /** For when its rules are not going to come. A match that was over is no loss. */
  protected abandonUnresumed(): void {
    const { unresumed } = this;
    this.unresumed = undefined;
    if (unresumed && isInMatch(unresumed.kept.seat)) this.options.onNews({ kind: 'match-not-kept' });
  }

  protected startMatch(content: Parcel, ticket: Ticket, side: Side): void {
    const { options } = this;
    const notes = newPlayNotes(ticket, side, options.makeToken(), options.wallClock());
    this.play(new OnlineMatch(content, notes, options));
  }

  protected save(): void {
    const { state, chatLog, played, options } = this;
    const play = played && !played.isSettled ? played.notes : this.unresumed?.notes;
    this.savedAtMs = options.clock();
    options.store.saveSeat({
      version: options.version,
      state,
      chat: [...chatLog.lines],
      chatCount: chatLog.lastNumber,
      play,
      ...this.secrets(),
    });
  }

  private play(match: OnlineMatch): void {
    this.unresumed = undefined;
    this.match = this.played = match;
    // Saved before its first packet leaves, so that no page can come back and not know of it.
    this.publish();
    match.attach(this.mainLink);
  }
}
