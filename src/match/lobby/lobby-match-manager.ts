import { JournalError, type PeerLink, type DisconnectReason } from '../../../net';
import type { Player } from '../../sim';
import type { Match } from '../match';
import { endReportWithoutMatch, type MatchEndReport } from '../online/end-report';
import { newOnlineMatchRecord, recordedEnding, recordOpponentStatus } from '../online/match-record';
import { sendMatchStatusToPeer, type OnlineMatchRecord } from '../online/match-record';
import type { MatchStartInfo } from '../online/message-schemas';
import { OnlineMatch } from '../online/online-match';
import type { ContentBundle } from './content-bundle';
import type { LobbyDependencies, SavedLobby } from './options';
import { isSeatInMatch, type SavedSeat } from './saved-seat';
import { HOST_MEMBER_ID, type LobbyMatchStatus, type LobbyState } from './state';

const MAX_REMEMBERED_OPPONENTS = 16;

/** This page's latest match as a player. */
type OwnMatch =
  | { readonly kind: 'none' }
  /** An earlier page was in the match, which resumes once its content is loaded. */
  | { readonly kind: 'unresumed'; readonly record: OnlineMatchRecord; readonly saved: SavedLobby }
  /** The match stays loaded when it is over, so that the opponent can confirm its end. */
  | { readonly kind: 'loaded'; readonly match: OnlineMatch };

/** What the matches need of their lobby. */
interface Owner {
  readonly options: LobbyDependencies;
  readonly state: LobbyState;
  readonly mainLink: PeerLink | undefined;
  markChanged(): void;
  save(): void;
  publish(): void;
}

/** The matches that one page plays or watches in a lobby: starts, resumes and ends them, and holds their records. */
export class LobbyMatchManager {
  content: ContentBundle | undefined;
  /** The match on screen. It stays when it is over, until it is dismissed or the next one starts. */
  shown: Match | undefined;
  private own: OwnMatch = { kind: 'none' };
  /** Of our latest match against each opponent, so that one who comes back late still learns how it ended. */
  private records: readonly OnlineMatchRecord[];

  constructor(
    private readonly lobby: Owner,
    saved: SavedLobby | undefined,
  ) {
    this.records = saved?.seat.ended ?? [];
    if (!saved?.seat.play) return;
    this.own = { kind: 'unresumed', record: this.addRecord(saved.seat.play), saved };
    // Another version's match cannot be played on, through no fault of either player.
    if (saved.seat.version !== lobby.options.version) this.endUnresumed('abandoned');
  }

  get played(): OnlineMatch | undefined {
    return this.own.kind === 'loaded' ? this.own.match : undefined;
  }

  recordOf(match: LobbyMatchStatus | null): OnlineMatchRecord | undefined {
    return this.records.find(({ ticket }) => ticket.terms.offer === match?.ticket.terms.offer);
  }

  /** The records as they are stored. Only the one in `play` is resumed by the next page. */
  recordsToSave(mayResume: boolean): Pick<SavedSeat, 'play' | 'ended'> {
    const { own, played } = this;
    const unsettled = own.kind === 'unresumed' ? own.record : played?.isSettled ? undefined : played?.record;
    const play = mayResume ? unsettled : undefined;
    return { play, ended: this.records.filter((record) => record !== play) };
  }

  show(match: Match): void {
    this.shown = match;
    this.lobby.markChanged();
  }

  hide(match: Match): void {
    if (this.shown === match) this.shown = undefined;
    this.lobby.markChanged();
  }

  /** Also resumes an earlier page's match, if it was played with this content. */
  useContent(content: ContentBundle): void {
    const { own } = this;
    this.content = content;
    this.lobby.markChanged();
    if (own.kind !== 'unresumed' || own.record.ticket.terms.contentId !== content.id) return;
    try {
      this.load(content, own.record, own.saved);
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      this.forfeitUnresumed();
    }
  }

  start(content: ContentBundle, ticket: MatchStartInfo, player: Player): OnlineMatch {
    return this.load(content, this.newRecord(ticket, player));
  }

  /** Reports on a match of ours without playing it, so that the opponent does not wait for an answer. */
  decline(ticket: MatchStartInfo, player: Player, act: MatchEndReport['act']): void {
    const record = this.newRecord(ticket, player);
    record.ourReport = endReportWithoutMatch(act);
    this.sendStatus(this.lobby.mainLink, record);
  }

  /** Gives up an earlier page's match, whose content or journal is not going to come. */
  forfeitUnresumed(): void {
    const record = this.endUnresumed('left');
    if (!record) return;
    this.saveOutcome(record);
    this.sendStatus(this.linkToOpponent(record), record);
  }

  /** For the guest: ends our match if the host's latest is over, or is another. */
  endIfHostMovedOn(hosts: LobbyMatchStatus | null): void {
    const { played } = this;
    if (played?.isOver === false && (hosts?.ticket.terms.offer !== played.offer || hosts.ending))
      played.assumeOpponentLeft();
  }

  /** For the guest, once the host has gone on to another match. */
  releasePlayed(): void {
    this.own = { kind: 'none' };
  }

  /** Sends and receives, on a new link, the status of our latest match against the member at its other end. */
  exchangeStatus(link: PeerLink, opponentId: number): void {
    const { lobby } = this;
    const findRecord = () => this.records.find((record) => opponentIdOf(record) === opponentId);
    const latest = findRecord();
    if (latest) this.sendStatus(link, latest);
    link.onMessage('status', (bytes) => {
      const record = findRecord();
      if (!record) return;
      const hadReport = record.theirReport !== undefined;
      recordOpponentStatus(record, bytes, lobby.options.wallClock());
      lobby.markChanged();
      if (hadReport || !record.theirReport) return;
      if (record === this.played?.record) this.played.applyOpponentReport();
      else this.saveOutcome(record);
      lobby.save();
    });
  }

  /** Tells our match why the link to a member has ended, if that member is the opponent. */
  recordLinkLoss(memberId: number, loss: DisconnectReason): void {
    const { played } = this;
    if (!played || opponentIdOf(played.record) !== memberId) return;
    if (loss === 'away') played.record.hasHeardGoodbye = true;
    if (loss === 'left') played.assumeOpponentLeft();
  }

  private load(content: ContentBundle, record: OnlineMatchRecord, saved?: SavedLobby): OnlineMatch {
    const { lobby } = this;
    const saveRecord = () => {
      lobby.markChanged();
      lobby.save();
    };
    const match = new OnlineMatch(content, record, { ...lobby.options, saveRecord }, saved);
    this.own = { kind: 'loaded', match };
    this.shown = match;
    // Stored before its first packet leaves, so that a reloaded page always knows of the match.
    lobby.publish();
    match.attach(this.linkToOpponent(record));
    return match;
  }

  /** Returns the match's record, if there was such a match. One that was already over keeps its report. */
  private endUnresumed(act: MatchEndReport['act']): OnlineMatchRecord | undefined {
    const { own } = this;
    if (own.kind !== 'unresumed') return undefined;
    this.own = { kind: 'none' };
    if (isSeatInMatch(own.saved.seat))
      this.lobby.options.onEvent({ kind: 'notice', notice: { kind: 'match-not-kept' } });
    own.record.ourReport ??= endReportWithoutMatch(act);
    return own.record;
  }

  private newRecord(ticket: MatchStartInfo, player: Player): OnlineMatchRecord {
    const { makeToken, wallClock } = this.lobby.options;
    return this.addRecord(newOnlineMatchRecord(ticket, player, makeToken(), wallClock()));
  }

  private addRecord(record: OnlineMatchRecord): OnlineMatchRecord {
    const others = this.records.filter((each) => opponentIdOf(each) !== opponentIdOf(record));
    this.records = [...others, record].slice(-MAX_REMEMBERED_OPPONENTS);
    return record;
  }

  private linkToOpponent({ ticket }: OnlineMatchRecord): PeerLink | undefined {
    return ticket.terms.guestId === this.lobby.state.terms.guestId ? this.lobby.mainLink : undefined;
  }

  private sendStatus(link: PeerLink | undefined, record: OnlineMatchRecord): void {
    sendMatchStatusToPeer(link, record, this.lobby.options.wallClock());
  }

  private saveOutcome(record: OnlineMatchRecord): void {
    const ending = recordedEnding(record);
    if (ending !== undefined)
      this.lobby.options.store.saveOutcome(record.ticket.terms.offer, ending ?? undefined);
  }
}

function opponentIdOf({ ticket: { terms }, side }: OnlineMatchRecord): number | null {
  return side === terms.hostSide ? terms.guestId : HOST_MEMBER_ID;
}
