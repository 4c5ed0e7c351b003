import { ConditionTimer, type Clock } from '../clock';
import type { PeerLink } from '../link/link';
import { CommandQueue } from './command-queue';
import type { Desync } from './desync-resolver';
import { senderTick, type InputPacket } from './input-packet';
import { JournalWriter } from './journal';
import type { PeerSyncState } from './peer-sync-state';
import { SessionRecovery, type SessionFailure } from './recovery';
import { startOrResumeSyncState, type SyncStateOptions } from './resume';
import { ReadOnlySessionBase, ZERO_SESSION_COUNTERS } from './session';
import type { GameSession, SessionRunState, SessionStats } from './session';
import { SessionChannel } from './session-channel';
import { TimeSync } from './time-sync';

/** A rollback's time budget per update. A longer one continues in the next, so the page stays responsive. */
const ROLLBACK_SLICE_MS = 12;

interface RollbackSessionOptions<Snapshot> extends SyncStateOptions<Snapshot> {
  /** The first link. `attach` replaces it. */
  link?: PeerLink;
  clock: Clock;
  /** Called once the peer has sent its reports of a desync. Until then, the state is 'recovering'. */
  onDesync?: (desync: Desync) => void;
}

/** Runs a game in step with a peer: predicts its input, rolls back when wrong, and compares every tick's hash. */
export class RollbackSession<Snapshot> extends ReadOnlySessionBase<Snapshot> implements GameSession {
  private readonly sync: PeerSyncState<Snapshot>;
  private readonly journal: JournalWriter<Snapshot> | undefined;
  private readonly recovery: SessionRecovery<Snapshot>;
  private readonly waitTimer = new ConditionTimer(this.clock);
  private readonly silenceTimer = new ConditionTimer(this.clock);
  private readonly commands = new CommandQueue();
  private readonly timeSync = new TimeSync();
  private readonly counters = { ...ZERO_SESSION_COUNTERS };
  private channel: SessionChannel | undefined;
  /** A resumed session also starts as 'waiting': only the peer can show that none of our inputs was lost. */
  private progress: 'waiting' | 'running' | 'stalled' = 'waiting';
  private isPaused = false;
  private updatedAtMs = this.clock();

  constructor(private readonly options: RollbackSessionOptions<Snapshot>) {
    const { journal, clock, link, onDesync } = options;
    const sync = startOrResumeSyncState(options);
    super(sync.timeline, clock);
    this.sync = sync;
    this.journal = journal && new JournalWriter(journal.store, options, sync);
    this.recovery = new SessionRecovery(sync, (message) => this.channel?.sendMessage(message), onDesync);
    this.attach(link);
  }

  get state(): SessionRunState {
    if (this.recovery.isHalted) return this.failure ? 'desynced' : 'recovering';
    return this.isPaused ? 'paused' : this.progress;
  }

  /** Why the state is 'desynced'. */
  get failure(): SessionFailure | undefined {
    return this.recovery.failure;
  }

  get stats(): SessionStats {
    const { agreed, epoch } = this.sync;
    return { agreedTick: agreed.tick, desyncs: epoch, pingMs: this.channel?.link.pingMs, ...this.counters };
  }

  get silenceMs(): number {
    return this.silenceTimer.elapsedMs;
  }

  /** How long the match has been blocked on the peer, even if the peer is still sending. */
  get waitedMs(): number {
    return this.isBlockedOnPeer ? this.waitTimer.elapsedMs : 0;
  }

  queueInput(command: Uint8Array): boolean {
    return this.commands.push(command);
  }

  /** Moves the session to a link's 'session' channel. The caller must still update the link. */
  attach(link: PeerLink | undefined): void {
    if (link === this.channel?.link) return;
    this.channel?.detach();
    this.channel =
      link &&
      new SessionChannel(link, this.options.matchNumber, {
        onOpen: () => this.recovery.resendPending(),
        onPacket: (packet) => this.receive(packet),
        onMessage: (message) => {
          this.recovery.receive(message);
          this.journal?.write();
        },
      });
  }

  /** A paused session runs no new ticks. The caller must tell the peer, which otherwise stalls. */
  setPaused(isPaused: boolean): void {
    // The picture has already been interpolated to the next tick, and must not step back.
    if (this.isPaused && !isPaused && this.progress === 'running') this.pacer.restart(1);
    this.isPaused = isPaused;
    // The caller may stop updating a paused session.
    if (isPaused) this.finishRollback();
  }

  finishRollback(): void {
    if (this.timeline.isMidRollback) this.correctPredictions();
  }

  update(): void {
    const { clock, timeline } = this;
    const nowMs = clock();
    // A page with slow frames gives a rollback half its time, or the rollback would never catch up.
    const untilMs = nowMs + Math.max(ROLLBACK_SLICE_MS, nowMs - this.updatedAtMs);
    if (!this.recovery.isHalted || timeline.isMidRollback) this.correctPredictions(() => clock() >= untilMs);
    if (!timeline.isMidRollback && this.pacer.runDueTicks(() => this.runTick()) > 0) this.confirmAndSend();
    this.updatedAtMs = clock();
    this.waitTimer.update(this.isBlockedOnPeer);
    this.silenceTimer.update(true);
    if (this.channel?.link.open) this.silenceTimer.elapsedMs = this.channel.link.silenceMs;
  }

  private get isBlockedOnPeer(): boolean {
    const { state } = this;
    return state === 'waiting' || state === 'stalled' || state === 'recovering';
  }

  private confirmAndSend(): void {
    const { sync, recovery } = this;
    if (!recovery.isHalted) {
      this.timeline.confirm();
      if (!sync.compareHashes()) recovery.reportDesync();
    }
    this.journal?.write();
    this.channel?.sendPacket(sync.createPacket(this.timeSync.advantageTicks, recovery.isHalted));
  }

  private correctPredictions(isTimeUp?: () => boolean): void {
    const depthTicks = this.timeline.correctPredictions(isTimeUp);
    if (depthTicks === 0) return;
    this.counters.rollbacks++;
    this.counters.lastRollbackTicks = depthTicks;
    this.counters.deepestRollbackTicks = Math.max(this.counters.deepestRollbackTicks, depthTicks);
  }

  /** Runs one tick, unless blocked. A blocked tick is dropped, which is how a peer loses a large lead. */
  private runTick(): void {
    const { sync } = this;
    if (this.progress === 'waiting' || this.isPaused || this.recovery.isHalted) return;
    this.progress = sync.isAtPredictionLimit ? 'stalled' : 'running';
    if (this.progress === 'stalled') return void this.counters.stalledTicks++;
    sync.addInput(this.options.localPlayer, this.commands.takeInput(sync.freeBytes));
    this.timeline.advance();
  }

  private receive(packet: InputPacket | undefined): void {
    const { sync, recovery } = this;
    if (!packet) return void this.counters.rejectedPackets++;
    // Mid-rollback, new inputs could restart the rollback over and over. The peer will resend them.
    if (packet.isHalted || this.timeline.isMidRollback) return;
    recovery.adoptEpoch(packet.epoch);
    if (recovery.isHalted || packet.epoch !== sync.epoch) return;
    if (sync.canAccept(packet)) this.accept(packet);
    else if (packet.omitsOldInputs) return;
    else if (this.journal && this.progress === 'waiting') recovery.requestLostInputs();
    else this.counters.rejectedPackets++;
  }

  private accept(packet: InputPacket): void {
    if (this.progress === 'waiting') {
      this.progress = 'running';
      this.pacer.restart();
    }
    this.sync.accept(packet);
    this.timeSync.observe(this.tick + this.pacer.tickFraction - senderTick(packet), packet.advantageTicks);
    this.pacer.slowdown = this.timeSync.slowdown;
  }
}
