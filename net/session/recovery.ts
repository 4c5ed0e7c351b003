import { DesyncResolver, type Desync } from './desync-resolver';
import { MAX_DESYNC_RECOVERIES } from './limits';
import type { DesyncHashReport, DesyncStateReport, SessionMessage } from './messages';
import type { PeerSyncState } from './peer-sync-state';

/** Why a session ended: the reruns differed too, or we or the peer lost inputs that could not be restored. */
export type SessionFailure = 'diverged' | 'lost-inputs' | 'peer-lost-inputs';

const LAST_EPOCH = MAX_DESYNC_RECOVERIES + 1;

/** Recovers from a desync, or from inputs lost in a crash. An interrupted exchange restarts on a new link. */
export class SessionRecovery<Snapshot> {
  failure: SessionFailure | undefined;
  /** The latest desync's resolver. It stays once finished, as the peer may have missed our reports. */
  private resolver: DesyncResolver<Snapshot> | undefined;
  private isAwaitingInputs = false;

  constructor(
    private readonly sync: PeerSyncState<Snapshot>,
    private readonly send: (message: SessionMessage) => void,
    private readonly onDesync?: (desync: Desync) => void,
  ) {}

  get isHalted(): boolean {
    return this.failure !== undefined || this.resolver?.isFinished === false;
  }

  /** Sends every message that the peer may still be waiting for, as on a new link. */
  resendPending(): void {
    this.isAwaitingInputs = false;
    if (this.resolver && this.isHalted) this.send(this.resolver.hashReport);
    if (!this.failure) return;
    if (this.resolver?.stateReport) this.send(this.resolver.stateReport);
    this.send({ kind: 'end', hasLostInputs: this.failure === 'lost-inputs' });
  }

  reportDesync(): void {
    if (this.sync.epoch < LAST_EPOCH) this.startResolver(this.sync.epoch + 1);
    else this.fail('diverged');
  }

  /** Adopts the peer's epoch if it is later than ours, as it can be after a restart. */
  adoptEpoch(epoch: number): void {
    if (epoch <= this.sync.epoch || epoch > LAST_EPOCH || this.failure) return;
    this.resolver = undefined;
    this.sync.beginEpoch(epoch);
  }

  requestLostInputs(): void {
    this.isAwaitingInputs = true;
    this.send({ kind: 'input-request', endTicks: this.sync.endTicks });
  }

  receive(message: SessionMessage): void {
    if (this.failure) return;
    if (message.kind === 'desync-hashes') this.receiveHashes(message);
    else if (message.kind === 'desync-state') this.receiveState(message);
    else if (message.kind === 'input-request') this.sendLostInputs(message.endTicks);
    else if (message.kind === 'end') this.fail(message.hasLostInputs ? 'peer-lost-inputs' : 'diverged');
    else if (this.isAwaitingInputs) {
      this.isAwaitingInputs = false;
      if (!this.sync.restoreLostInputs(message.spans, message.mac)) this.fail('lost-inputs');
    }
  }

  private startResolver(epoch: number): DesyncResolver<Snapshot> {
    this.sync.beginEpoch(epoch);
    this.resolver = new DesyncResolver(this.sync.timeline, epoch);
    this.send(this.resolver.hashReport);
    return this.resolver;
  }

  private receiveHashes(hashReport: DesyncHashReport): void {
    const { epoch } = hashReport;
    if (epoch < Math.max(this.sync.epoch, 1) || epoch > LAST_EPOCH) return;
    const resolver = this.resolver?.epoch === epoch ? this.resolver : this.startResolver(epoch);
    resolver.compareHashes(hashReport);
    this.send(resolver.hashReport);
    if (resolver.stateReport) this.send(resolver.stateReport);
  }

  private receiveState(stateReport: DesyncStateReport): void {
    const desync = this.resolver?.epoch === stateReport.epoch && this.resolver.finish(stateReport);
    if (!desync) return;
    if (!desync.isRecovered) this.fail('diverged');
    this.onDesync?.(desync);
  }

  private sendLostInputs(fromTicks: readonly [number, number]): void {
    const { endTicks, mac } = this.sync.receipt;
    const [log0, log1] = this.sync.timeline.inputs;
    const spans = [log0.span(fromTicks[0], endTicks[0]), log1.span(fromTicks[1], endTicks[1])] as const;
    this.send({ kind: 'input-reply', mac, spans });
  }

  private fail(failure: SessionFailure): void {
    this.failure = failure;
    this.resendPending();
  }
}
