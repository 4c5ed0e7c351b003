import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import type { Game, Player } from '../game';
import type { Link } from '../link/link';
import { CommandQueue } from './command-queue';
import type { Desync } from './inquest';
import { Journal, type JournalOptions } from './journal';
import type { Ledger } from './ledger';
import { Line } from './line';
import { Pacer } from './pacer';
import { tickOf, type Packet } from './packet';
import { Recovery, type Failure } from './recovery';
import { openLedger } from './resume';
import {
  NO_COUNTS,
  type ConfirmedHandler,
  type Session,
  type SessionState,
  type SessionStats,
} from './session';
import { Stopwatch } from './stopwatch';
import { TimeSync } from './time-sync';

/** A rollback that takes longer goes on in the next update, so that the page hears its player meanwhile. */
const ROLLBACK_SLICE_MS = 12;

export interface RollbackOptions<Snapshot> {
  /** In its state of tick 0. */
  game: Game<Snapshot>;
  localPlayer: Player;
  /** As for `attach`. */
  link?: Link;
  clock: Clock;
  /** The same on both sides, and different from the previous match on this link. */
  match: number;
  journal?: JournalOptions;
  /** Resuming calls it from the constructor. After a desync it starts again from the last agreed tick. */
  onConfirmed?: ConfirmedHandler<Snapshot>;
  /** Needs the peer's help. Until that comes, the state is 'recovering'. */
  onDesync?: (desync: Desync) => void;
}

/** Runs a game in step with a peer: predicts their input, rolls back when wrong, and checks every tick. */
export class RollbackSession<Snapshot> implements Session {
  private readonly ledger: Ledger<Snapshot>;
  private readonly journal: Journal<Snapshot> | undefined;
  private readonly recovery: Recovery<Snapshot>;
  private readonly pacer: Pacer;
  private readonly wait: Stopwatch;
  private readonly silence: Stopwatch;
  private readonly commands = new CommandQueue();
  private readonly timeSync = new TimeSync();
  private readonly counts = { ...NO_COUNTS };
  private line: Line | undefined;
  /** A resumed session waits too: only the peer can show that no input of ours was lost. */
  private progress: 'waiting' | 'running' | 'stalled' = 'waiting';
  private isPaused = false;
  private updatedAtMs: number;

  constructor(private readonly options: RollbackOptions<Snapshot>) {
    const { journal, clock, link, onDesync } = options;
    this.ledger = openLedger(options);
    this.journal = journal && new Journal(journal.store, options, this.ledger);
    this.recovery = new Recovery(this.ledger, (message) => this.line?.say(message), onDesync);
    this.pacer = new Pacer(clock);
    this.wait = new Stopwatch(clock);
    this.silence = new Stopwatch(clock);
    this.updatedAtMs = clock();
    this.attach(link);
  }

  get tick(): number {
    return this.ledger.timeline.tick;
  }

  get confirmedTick(): number {
    return this.ledger.timeline.confirmedTick;
  }

  get tickFraction(): number {
    return this.state === 'running' ? this.pacer.tickFraction : 1;
  }

  get state(): SessionState {
    if (this.recovery.isHalted) return this.failure ? 'desynced' : 'recovering';
    return this.isPaused ? 'paused' : this.progress;
  }

  /** Why the state is 'desynced'. */
  get failure(): Failure | undefined {
    return this.recovery.failure;
  }

  get stats(): SessionStats {
    const { agreed, round } = this.ledger;
    return { agreedTick: agreed.tick, desyncs: round, pingMs: this.line?.link.pingMs, ...this.counts };
  }

  get silenceMs(): number {
    return this.silence.elapsedMs;
  }

  /** How long the match has been unable to move on for want of the peer, however much that talks. */
  get waitedMs(): number {
    return this.isHeldUp ? this.wait.elapsedMs : 0;
  }

  hashAt(tick: number): Hash | undefined {
    return this.ledger.timeline.hashAt(tick);
  }

  queueInput(command: Uint8Array): boolean {
    return this.commands.push(command);
  }

  /** Takes over a link's 'session' topic, and lets go of the link before. Updating it remains its owner's job. */
  attach(link: Link | undefined): void {
    if (link === this.line?.link) return;
    this.line?.drop();
    this.line =
      link &&
      new Line(link, this.options.match, {
        opened: () => this.recovery.greet(),
        packet: (packet) => this.receive(packet),
        message: (message) => {
          this.recovery.receive(message);
          this.journal?.write();
        },
      });
  }

  /** Makes no new ticks. It is the owner's job to tell the peer, which otherwise stalls. */
  setPaused(isPaused: boolean): void {
    // What is drawn has reached the next tick already, and must not step back.
    if (this.isPaused && !isPaused && this.progress === 'running') this.pacer.restart(1);
    this.isPaused = isPaused;
    // No update may follow.
    if (isPaused) this.finishRollback();
  }

  finishRollback(): void {
    if (this.ledger.timeline.isMidRollback) this.correctPredictions();
  }

  update(): void {
    const { clock } = this.options;
    const { timeline } = this.ledger;
    const nowMs = clock();
    // A page whose frames are slow gives a rollback half its time, or that would never catch up.
    const untilMs = nowMs + Math.max(ROLLBACK_SLICE_MS, nowMs - this.updatedAtMs);
    if (!this.recovery.isHalted || timeline.isMidRollback) this.correctPredictions(() => clock() >= untilMs);
    if (!timeline.isMidRollback && this.pacer.runDueTicks(() => this.runTick()) > 0) this.report();
    this.updatedAtMs = clock();
    this.wait.update(this.isHeldUp);
    this.silence.update(true);
    if (this.line?.link.open) this.silence.elapsedMs = this.line.link.silenceMs;
  }

  private get isHeldUp(): boolean {
    const { state } = this;
    return state === 'waiting' || state === 'stalled' || state === 'recovering';
  }

  private report(): void {
    const { ledger, recovery } = this;
    if (!recovery.isHalted) {
      ledger.timeline.confirm();
      if (!ledger.checkHashes()) recovery.raiseAlarm();
    }
    this.journal?.write();
    this.line?.sendPacket(ledger.packet(this.timeSync.advantageTicks, recovery.isHalted));
  }

  private correctPredictions(isTimeUp?: () => boolean): void {
    const depthTicks = this.ledger.timeline.correct(isTimeUp);
    if (depthTicks === 0) return;
    this.counts.rollbacks++;
    this.counts.lastRollbackTicks = depthTicks;
    this.counts.deepestRollbackTicks = Math.max(this.counts.deepestRollbackTicks, depthTicks);
  }

  /** A tick that cannot run is not owed afterwards: waiting is how a side that is far ahead falls back. */
  private runTick(): void {
    const { ledger } = this;
    if (this.progress === 'waiting' || this.isPaused || this.recovery.isHalted) return;
    this.progress = ledger.isWindowUsedUp ? 'stalled' : 'running';
    if (this.progress === 'stalled') {
      this.counts.stalledTicks++;
      return;
    }
    ledger.add(this.options.localPlayer, this.commands.takeInput(ledger.roomBytes));
    ledger.timeline.advance();
  }

  private receive(packet: Packet | undefined): void {
    const { ledger, recovery } = this;
    if (!packet) {
      this.counts.rejectedPackets++;
      return;
    }
    // Its inputs come again. Taken now, they could send a long rollback back to its start over and over.
    if (packet.isHalted || ledger.timeline.isMidRollback) return;
    recovery.joinRound(packet.round);
    if (recovery.isHalted || packet.round !== ledger.round) return;
    if (ledger.fits(packet)) this.accept(packet);
    else if (packet.isAbridged) return;
    else if (this.journal && this.progress === 'waiting') recovery.askForReminder();
    else this.counts.rejectedPackets++;
  }

  private accept(packet: Packet): void {
    if (this.progress === 'waiting') {
      this.progress = 'running';
      this.pacer.restart();
    }
    this.ledger.accept(packet);
    this.timeSync.observe(this.tick + this.pacer.tickFraction - tickOf(packet), packet.advantageTicks);
    this.pacer.stretch = this.timeSync.stretch;
  }
}
