import { utf8ToBytes } from '@noble/hashes/utils';
import { RollbackSession } from '../../../net';
import type { Clock, JournalStore, PeerLink, SavedJournal } from '../../../net';
import { ALL_PLAYERS, type Command, type MatchResult, type Player, type Snapshot } from '../../sim';
import { explainDesync } from '../sim-rollback-adapter';
import { Match, keyframesOfReplay, type PackedKeyframe } from '../match';
import { ReplayRecorder } from '../replay';
import { toMatchOptions, type GameContent } from '../setup';
import { endingForReportedAct, isConcession, endingFromReports, endReportWithoutMatch } from './end-report';
import { showLoserSurrendering, type MatchEndReport } from './end-report';
import { ForfeitTimer, type AttendanceSeenByServer } from './forfeit-timer';
import { beginPause, createJournalMac, PAUSES_PER_MATCH, sendMatchStatusToPeer } from './match-record';
import type { OnlineMatchRecord } from './match-record';

/** The opponent counts as interrupted after three heartbeats, or 45 of a match's packets. */
const NOTICEABLE_SILENCE_MS = 750;

/** How long a settled match runs on, for its forts to come down. */
const AFTERMATH_MS = 30_000;

/** A surrender that the simulation has not carried out within this time goes in the end report instead. */
const SURRENDER_WAIT_MS = 2000;

/** What an earlier page left of a match. */
export interface SavedOnlineMatch extends SavedJournal {
  readonly recorder?: ReplayRecorder;
}

export interface OnlineMatchOptions {
  readonly version: string;
  readonly clock: Clock;
  /** Time in ms that goes on counting while the page is closed or asleep. */
  readonly wallClock: () => number;
  /** 128 unguessable bits in hex. */
  readonly makeToken: () => string;
  readonly store: { keepMatch(offer: number, recorder: ReplayRecorder): JournalStore };
}

interface OnlineMatchHooks extends OnlineMatchOptions {
  /** Stores the record. It is called before the opponent hears of a change to it. */
  readonly saveRecord: () => void;
}

/** Stores the replay before each checkpoint. A crashed page resumes from there, so a shorter replay would have a gap. */
function withReplayFirst(store: JournalStore, recorder: ReplayRecorder): JournalStore {
  return {
    writeTail: (bytes) => store.writeTail(bytes),
    writeCheckpoint(bytes) {
      recorder.flush();
      return store.writeCheckpoint(bytes);
    },
  };
}

/** A match against another page. It survives lost links and reloads. */
export class OnlineMatch extends Match {
  readonly session: RollbackSession<Snapshot>;
  readonly recorder: ReplayRecorder;
  private readonly forfeitTimer: ForfeitTimer;
  private link: PeerLink | undefined;
  private lastAgreedTick: number;
  private surrenderDueAtMs = 0;
  private stopsAtMs: number | undefined;
  private isStopped = false;

  /** Throws a JournalError if the saved journal is damaged. */
  constructor(
    content: GameContent,
    readonly record: OnlineMatchRecord,
    private readonly options: OnlineMatchHooks,
    saved?: SavedOnlineMatch,
  ) {
    const { terms, seed, names } = record.ticket;
    const matchOptions = toMatchOptions(terms.setup, seed);
    super(content.rules, matchOptions, record.side);
    const { version, clock, wallClock, store } = options;
    this.names = names;
    this.recorder =
      saved?.recorder ??
      new ReplayRecorder({ content, options: matchOptions, names, version, startedAtMs: wallClock() });
    this.recorder.isResultAgreed = false;
    const journalStore = withReplayFirst(store.keepMatch(terms.offer, this.recorder), this.recorder);
    this.session = new RollbackSession({
      game: this.game,
      localPlayer: record.side,
      clock,
      matchNumber: terms.offer,
      journal: { store: journalStore, saved, mac: createJournalMac(utf8ToBytes(record.sealKey)) },
      onConfirmed: this.recorder.record,
      onDesync: (desync) => (this.desync = explainDesync(desync)),
    });
    this.lastAgreedTick = this.session.stats.agreedTick;
    this.forfeitTimer = new ForfeitTimer(record.absenceMs, options);
    this.showOutcome();
  }

  get offer(): number {
    return this.record.ticket.terms.offer;
  }

  get keyframes(): PackedKeyframe[] {
    return keyframesOfReplay(this.recorder.toReplay());
  }

  /** Defined only once both players have agreed on it, as a desync or a claim may undo a confirmed tick. */
  override get result(): MatchResult | undefined {
    return this.isOver && !this.ending ? super.result : undefined;
  }

  override get isOver(): boolean {
    return this.record.ourReport !== undefined;
  }

  /** Whether each player has made a report, and so needs nothing more of the other's session. */
  get isSettled(): boolean {
    return this.isOver && this.record.theirReport !== undefined;
  }

  /** Time since the opponent was heard. */
  get silenceMs(): number {
    return this.link?.open ? this.link.silenceMs : Infinity;
  }

  get isInterrupted(): boolean {
    return this.silenceMs >= NOTICEABLE_SILENCE_MS;
  }

  get pause(): { readonly player: Player; readonly leftMs: number } | undefined {
    const nowMs = this.options.wallClock();
    const player = ALL_PLAYERS.find((each) => this.record.pauses[each].endMs > nowMs);
    if (player === undefined || this.isOver) return undefined;
    return { player, leftMs: this.record.pauses[player].endMs - nowMs };
  }

  override get isPaused(): boolean {
    return this.pause !== undefined;
  }

  get pausesLeft(): number {
    return PAUSES_PER_MATCH - this.record.pauses[this.player].taken;
  }

  /** False while the opponent cannot be told of a pause, or the two pages would time a claim differently. */
  get canPause(): boolean {
    return this.pausesLeft > 0 && !this.pause && !this.isInterrupted && !this.isOver;
  }

  /** How much longer the opponent must stall the match before the win can be claimed. */
  get claimInMs(): number {
    return this.forfeitTimer.claimInMs;
  }

  /** What this page would show after a claim, until the opponent answers it. */
  get claimOutcome(): 'win' | 'unconfirmed-win' | 'no-win' {
    if (!this.hasBegun || this.forfeitTimer.attendance === 'closed') return 'no-win';
    return this.forfeitTimer.isOpponentProvedAbsent ? 'win' : 'unconfirmed-win';
  }

  attach(link: PeerLink | undefined): void {
    this.link = link;
    if (link) this.record.hasHeardGoodbye = false;
    if (!this.isStopped) this.session.attach(link);
    this.saveAndSendStatus();
  }

  update(serverAttendance: AttendanceSeenByServer): void {
    if (this.isStopped) return;
    const { session, record, options } = this;
    const { endMs } = record.pauses[this.player];
    // Announce the end of our pause: the opponent may have heard of its start late, and so timed it from later.
    if (endMs > 0 && endMs <= options.wallClock()) this.setPausing(false);
    session.setPaused(this.isPaused || this.ending !== undefined);
    session.update();

    const { agreedTick } = session.stats;
    const isExplained = !this.isInterrupted || (record.hasHeardGoodbye && serverAttendance === 'unknown');
    // The timer is reset when the match begins, as a late guest cannot know how long the wait was.
    const playedTicks = !this.hasBegun && agreedTick >= 0 ? Infinity : agreedTick - this.lastAgreedTick;
    this.forfeitTimer.update(session.waitedMs, playedTicks, isExplained ? 'present' : serverAttendance);
    this.lastAgreedTick = agreedTick;
    if (!this.isOver) this.endIfDue();
    if (this.isSettled) this.stopsAtMs ??= options.clock() + AFTERMATH_MS;
    if (options.clock() >= (this.stopsAtMs ?? Infinity)) this.stop();
  }

  /** A surrender is also recorded, so that it holds through a pause, a cut and a reload. */
  override issueCommand(command: Command): void {
    super.issueCommand(command);
    if (command.kind !== 'surrender' || this.isOver || this.record.hasSurrendered) return;
    this.record.hasSurrendered = true;
    this.surrenderDueAtMs = this.options.clock() + SURRENDER_WAIT_MS;
    this.options.saveRecord();
  }

  setPausing(isPausing: boolean): void {
    const mine = this.record.pauses[this.player];
    if (!isPausing) mine.endMs = 0;
    else if (this.canPause) beginPause(mine, mine.taken + 1, this.options.wallClock());
    this.saveAndSendStatus();
  }

  /** Claims the win, if the wait is over. A match that never began has no winner. */
  claim(): void {
    if (this.claimInMs === 0) this.end(this.hasBegun ? 'claimed' : 'abandoned');
  }

  /** Makes our one report, which ends the match here. */
  end(act: MatchEndReport['act']): void {
    if (this.isOver) return;
    const { record, forfeitTimer, player } = this;
    const ownAct = record.hasSurrendered && act !== 'desynced' && !this.isResultAgreed ? 'surrendered' : act;
    const result = super.result ? (super.result.winner ?? 'draw') : null;
    // The opponent may have agreed on a result that we have only confirmed.
    const isUncontested = result === null || result === endingForReportedAct(player, ownAct).winner;
    const isProved = isConcession(ownAct)
      ? record.hasHeardGoodbye === true
      : ownAct === 'claimed' && forfeitTimer.isOpponentProvedAbsent;
    record.ourReport = this.isResultAgreed
      ? { act: 'none', result, attendance: 'present', isFinal: true }
      : { act: ownAct, result, attendance: forfeitTimer.attendance, isFinal: isProved && isUncontested };
    this.showOutcome();
    this.saveAndSendStatus();
  }

  /** Call after the opponent's report has been put in the record. */
  applyOpponentReport(): void {
    if (this.isOver) this.showOutcome();
    else this.endIfDue();
  }

  /** Ends the match against an opponent who has gone for good without a report, and who therefore cannot win. */
  assumeOpponentLeft(): void {
    const isOursToWin = this.forfeitTimer.attendance === 'present' && !super.result;
    this.record.theirReport ??= endReportWithoutMatch(isOursToWin ? 'left' : 'abandoned');
    this.end('none');
    this.showOutcome();
  }

  private get hasBegun(): boolean {
    return this.lastAgreedTick >= 0;
  }

  private get isResultAgreed(): boolean {
    return super.result !== undefined && super.result.tick <= this.session.stats.agreedTick;
  }

  private endIfDue(): void {
    const { theirReport, hasSurrendered } = this.record;
    // If the opponent reports a result in the world, we play on to that result before answering.
    const isAnswerDue = theirReport && (theirReport.act !== 'none' || super.result);
    const isWorldStopped =
      this.isPaused || this.isInterrupted || this.options.clock() >= this.surrenderDueAtMs;
    if (this.session.state === 'desynced') this.end('desynced');
    else if (this.isResultAgreed || isAnswerDue || (hasSurrendered && isWorldStopped)) this.end('none');
  }

  /** Makes the ending and the replay say what the reports do. */
  private showOutcome(): void {
    const { recorder, record, player } = this;
    if (!record.ourReport) return;
    this.ending = endingFromReports(player, record.ourReport, record.theirReport) ?? undefined;
    recorder.setOutcome(this.ending);
    // A result has its aftermath to play, and after a desync the two pages still have their states to swap.
    if (!this.ending || this.ending.reason === 'desynced') return;
    this.stop();
    showLoserSurrendering(this);
  }

  /** Stops for good, so that a match left open costs nothing. */
  private stop(): void {
    this.isStopped = true;
    this.session.setPaused(true);
    this.session.attach(undefined);
  }

  private saveAndSendStatus(): void {
    this.options.saveRecord();
    sendMatchStatusToPeer(this.link, this.record, this.options.wallClock());
  }
}
