import { NO_INPUT, PLAYER_INDICES, type PlayerIndex } from '../game';
import { expandInputSpan, type InputLog } from './input-log';
import { InputMac, type InputMacReceipt, type MacFunction } from './input-mac';
import { freePacketBytes, senderConfirmedTick, type InputPacket } from './input-packet';
import type { JournalTail } from './journal-format';
import { INPUT_DELAY_TICKS, MAX_PREDICTION_TICKS } from './limits';
import type { InputSpanPair } from './span-codec';
import type { RollbackTimeline } from './timeline';

/** How many packets in a row carry a new input: enough to outlast nearly every burst of loss. */
const CONSECUTIVE_SENDS = 8;
const FULL_RESEND_INTERVAL = 4;

/**
 * Chooses which unacknowledged inputs a packet repeats. At a round trip of 400 ms each would be sent 25 times, so
 * after its first few packets an input goes only in every fourth, which halves the cost.
 */
class ResendPolicy {
  /** The end tick of the inputs in each of the latest packets. */
  private readonly endTicks = Array<number>(CONSECUTIVE_SENDS).fill(0);
  private packets = 0;

  /** Call once for each packet. */
  firstTickToSend(inputs: InputLog, ackedTick: number): number {
    const slot = this.packets++ % CONSECUTIVE_SENDS;
    const recentTick = this.endTicks[slot];
    this.endTicks[slot] = inputs.endTick;
    const savesBytes = inputs.span(ackedTick, recentTick).entries.length > 0;
    return savesBytes && slot % FULL_RESEND_INTERVAL > 0 ? recentTick : ackedTick;
  }
}

/** More ticks than an honest peer can leave unagreed. */
const MAX_UNAGREED_TICKS = 3 * MAX_PREDICTION_TICKS;

/** The inputs, acknowledgements and hashes exchanged with the peer. They outlive links and reloads. */
export class PeerSyncState<Snapshot> {
  /** The latest tick whose chained hash both peers are known to share. */
  agreed = { tick: -1, chainedHash: 0 };
  /** Counts desyncs. Hashes from an earlier epoch are ignored. */
  epoch = 0;
  /** The newest MAC that the peer has sent, to be returned if the peer loses its inputs. */
  receipt: InputMacReceipt = { endTicks: [0, 0], mac: 0 };
  private readonly remotePlayer: PlayerIndex;
  private readonly local: InputLog;
  private readonly remote: InputLog;
  private readonly inputMac: InputMac;
  private readonly resendPolicy = new ResendPolicy();
  /** The peer has all our inputs before this tick. */
  private ackedTick = 0;
  private peerHash: PeerSyncState<Snapshot>['agreed'] | undefined;

  constructor(
    readonly timeline: RollbackTimeline<Snapshot>,
    private readonly localPlayer: PlayerIndex,
    matchNumber: number,
    mac: MacFunction | undefined,
  ) {
    this.remotePlayer = localPlayer === 0 ? 1 : 0;
    this.local = timeline.inputs[localPlayer];
    this.remote = timeline.inputs[this.remotePlayer];
    this.inputMac = new InputMac(mac, [matchNumber, matchNumber]);
    while (this.local.endTick < INPUT_DELAY_TICKS) this.addInput(localPlayer, NO_INPUT);
  }

  get endTicks(): InputMacReceipt['endTicks'] {
    return [this.timeline.inputs[0].endTick, this.timeline.inputs[1].endTick];
  }

  get isAtPredictionLimit(): boolean {
    return this.timeline.tick - this.remote.endTick >= MAX_PREDICTION_TICKS;
  }

  /** The size limit of our next input, such that all unacknowledged inputs still fit one packet. */
  get freeBytes(): number {
    return freePacketBytes(this.local.span(this.ackedTick).entries.map(({ input }) => input));
  }

  addInput(player: PlayerIndex, input: Uint8Array): void {
    this.inputMac.addInput(player, this.timeline.inputs[player].endTick, input);
    this.timeline.addInput(player, input);
  }

  beginEpoch(epoch: number): void {
    this.epoch = epoch;
    this.peerHash = undefined;
  }

  createPacket(advantageTicks: number, isHalted: boolean): Omit<InputPacket, 'matchNumber'> {
    const firstTick = this.resendPolicy.firstTickToSend(this.local, this.ackedTick);
    return {
      epoch: this.epoch,
      isHalted,
      omitsOldInputs: firstTick > this.ackedTick,
      ackTick: this.remote.endTick,
      chainedHash: this.timeline.hashes.chainedHashAt(this.timeline.confirmedTick),
      mac: this.inputMac.compute(this.endTicks) ?? 0,
      advantageTicks,
      firstTick,
      inputs: this.local.since(firstTick),
    };
  }

  /** False if the packet acknowledges inputs that we have not made, or leaves a gap in the peer's inputs. */
  canAccept({ ackTick, firstTick }: InputPacket): boolean {
    return ackTick <= this.local.endTick && firstTick <= this.remote.endTick;
  }

  accept(packet: InputPacket): void {
    const { ackTick, firstTick, inputs, mac, chainedHash } = packet;
    this.ackedTick = Math.max(this.ackedTick, ackTick);
    // Inputs that we already have are skipped, so the peer cannot change them.
    for (const input of inputs.slice(this.remote.endTick - firstTick))
      this.addInput(this.remotePlayer, input);

    const endTick = firstTick + inputs.length;
    if (ackTick === this.ackedTick && endTick === this.remote.endTick)
      this.receipt = { endTicks: this.localPlayer === 0 ? [ackTick, endTick] : [endTick, ackTick], mac };
    const tick = senderConfirmedTick(packet);
    if (tick > (this.peerHash?.tick ?? -1)) this.peerHash = { tick, chainedHash };
  }

  /** Compares the peer's newest hash with ours, once that tick is confirmed here. False if they differ. */
  compareHashes(): boolean {
    const { peerHash, timeline } = this;
    if (!peerHash || peerHash.tick <= this.agreed.tick || !timeline.hasConfirmedSnapshot(peerHash.tick))
      return true;
    if (peerHash.chainedHash !== timeline.hashes.chainedHashAt(peerHash.tick)) return false;
    this.agreed = peerHash;
    timeline.snapshots.releaseBefore(peerHash.tick);
    return true;
  }

  toJournalTail(tick: number): JournalTail {
    const { agreed, epoch, ackedTick, receipt, inputMac, timeline } = this;
    const spans = [timeline.inputs[0].span(tick), timeline.inputs[1].span(tick)] as const;
    return { agreed, epoch, ackedTick, receipt, digests: inputMac.digests, spans };
  }

  /** Restores from our journal's tail, whose inputs must leave no gap after those that we hold. */
  restore({ agreed, epoch, ackedTick, receipt, digests, spans }: JournalTail): void {
    this.appendSpans(spans);
    Object.assign(this, { agreed, epoch, ackedTick, receipt });
    this.inputMac.digests = digests;
  }

  /** Restores lost inputs that the peer has sent back. False if our own MAC does not verify them. */
  restoreLostInputs(spans: InputSpanPair, mac: InputMacReceipt['mac']): boolean {
    const inputMac = this.inputMac.clone();
    for (const player of PLAYER_INDICES) {
      if (spans[player].firstTick !== this.endTicks[player]) return false;
      for (const { tick, input } of spans[player].entries) inputMac.addInput(player, tick, input);
    }
    if (inputMac.compute([spans[0].endTick, spans[1].endTick]) !== mac) return false;
    this.appendSpans(spans);
    this.ackedTick = this.local.endTick;
    this.runToPresent();
    return true;
  }

  /** Runs the game up to our newest input. False if the agreed tick's hash comes out differently. */
  runToPresent(): boolean {
    const { timeline, agreed } = this;
    const presentTick = this.local.endTick - INPUT_DELAY_TICKS;
    const retainFromTick = Math.max(agreed.tick, presentTick - MAX_UNAGREED_TICKS);
    timeline.runTo(agreed.tick, retainFromTick);
    const hashMatches = agreed.tick < 0 || timeline.hashes.chainedHashAt(agreed.tick) === agreed.chainedHash;
    timeline.runTo(presentTick, retainFromTick);
    return hashMatches;
  }

  private appendSpans(spans: InputSpanPair): void {
    for (const player of PLAYER_INDICES)
      for (const input of expandInputSpan(spans[player], this.endTicks[player])) this.addInput(player, input);
  }
}
