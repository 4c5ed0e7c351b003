import { NO_INPUT, PLAYERS, type Player } from '../game';
import { inputsOf, type InputLog } from './input-log';
import type { Tail } from './journal-format';
import { INPUT_DELAY_TICKS, WINDOW_TICKS } from './limits';
import { Notary, type Receipt, type Seal } from './notary';
import { confirmedTickOf, roomAfter, type Packet } from './packet';
import { Repeats } from './repeats';
import type { Spans } from './span-codec';
import type { Timeline } from './timeline';

/** More than a peer that keeps to the rules can leave unagreed. */
const MOST_UNAGREED_TICKS = 3 * WINDOW_TICKS;

/** What the two sides have told each other: inputs, acknowledgements and hashes. It outlives links and restarts. */
export class Ledger<Snapshot> {
  /** The latest tick whose chained hash both sides are known to share. */
  agreed = { tick: -1, chainedHash: 0 };
  /** Each desync begins a round. Hashes of an earlier round mean nothing. */
  round = 0;
  /** The newest that the peer has sent. */
  receipt: Receipt = { endTicks: [0, 0], seal: 0 };
  private readonly remotePlayer: Player;
  private readonly local: InputLog;
  private readonly remote: InputLog;
  private readonly notary: Notary;
  private readonly repeats = new Repeats();
  /** The peer has all our inputs before this tick. */
  private ackedTick = 0;
  private peerCheck: Ledger<Snapshot>['agreed'] | undefined;

  constructor(
    readonly timeline: Timeline<Snapshot>,
    private readonly localPlayer: Player,
    match: number,
    seal: Seal | undefined,
  ) {
    this.remotePlayer = localPlayer === 0 ? 1 : 0;
    this.local = timeline.inputs[localPlayer];
    this.remote = timeline.inputs[this.remotePlayer];
    this.notary = new Notary(seal, [match, match]);
    while (this.local.endTick < INPUT_DELAY_TICKS) this.add(localPlayer, NO_INPUT);
  }

  get endTicks(): Receipt['endTicks'] {
    return [this.timeline.inputs[0].endTick, this.timeline.inputs[1].endTick];
  }

  get isWindowUsedUp(): boolean {
    return this.timeline.tick - this.remote.endTick >= WINDOW_TICKS;
  }

  /** How big our next input may be, so that all unacknowledged ones always fit one packet. */
  get roomBytes(): number {
    return roomAfter(this.local.span(this.ackedTick).changes.map(({ input }) => input));
  }

  add(player: Player, input: Uint8Array): void {
    this.notary.note(player, this.timeline.inputs[player].endTick, input);
    this.timeline.addInput(player, input);
  }

  beginRound(round: number): void {
    this.round = round;
    this.peerCheck = undefined;
  }

  packet(advantageTicks: number, isHalted: boolean): Omit<Packet, 'match'> {
    const firstTick = this.repeats.firstTickToSend(this.local, this.ackedTick);
    return {
      round: this.round,
      isHalted,
      isAbridged: firstTick > this.ackedTick,
      ackTick: this.remote.endTick,
      chainedHash: this.timeline.hashes.chainedHashAt(this.timeline.confirmedTick),
      seal: this.notary.sealAt(this.endTicks) ?? 0,
      advantageTicks,
      firstTick,
      inputs: this.local.since(firstTick),
    };
  }

  /** The peer cannot have inputs that we have not made, nor leave out any that we have not acknowledged. */
  fits({ ackTick, firstTick }: Packet): boolean {
    return ackTick <= this.local.endTick && firstTick <= this.remote.endTick;
  }

  accept(packet: Packet): void {
    const { ackTick, firstTick, inputs, seal, chainedHash } = packet;
    this.ackedTick = Math.max(this.ackedTick, ackTick);
    // The first word on each tick stands.
    for (const input of inputs.slice(this.remote.endTick - firstTick)) this.add(this.remotePlayer, input);

    const endTick = firstTick + inputs.length;
    if (ackTick === this.ackedTick && endTick === this.remote.endTick) {
      this.receipt = { endTicks: this.localPlayer === 0 ? [ackTick, endTick] : [endTick, ackTick], seal };
    }
    const tick = confirmedTickOf(packet);
    if (tick > (this.peerCheck?.tick ?? -1)) this.peerCheck = { tick, chainedHash };
  }

  /** Holds the peer's newest hash against ours, once we have it. False if they differ. */
  checkHashes(): boolean {
    const { peerCheck, timeline } = this;
    if (!peerCheck || peerCheck.tick <= this.agreed.tick || !timeline.holdsFinal(peerCheck.tick)) return true;
    if (peerCheck.chainedHash !== timeline.hashes.chainedHashAt(peerCheck.tick)) return false;
    this.agreed = peerCheck;
    timeline.snapshots.releaseBefore(peerCheck.tick);
    return true;
  }

  tailFrom(tick: number): Tail {
    const { agreed, round, ackedTick, receipt, notary, timeline } = this;
    const spans = [timeline.inputs[0].span(tick), timeline.inputs[1].span(tick)] as const;
    return { agreed, round, ackedTick, receipt, digests: notary.digests, spans };
  }

  /** Takes up our own tail, which must begin within what we hold. */
  restore({ agreed, round, ackedTick, receipt, digests, spans }: Tail): void {
    this.extend(spans);
    Object.assign(this, { agreed, round, ackedTick, receipt });
    this.notary.digests = digests;
  }

  /** Takes back inputs that we have lost, if our own seal vouches for every one of them. */
  recall(spans: Spans, seal: Receipt['seal']): boolean {
    const notary = this.notary.copy();
    for (const player of PLAYERS) {
      if (spans[player].firstTick !== this.endTicks[player]) return false;
      for (const { tick, input } of spans[player].changes) notary.note(player, tick, input);
    }
    if (notary.sealAt([spans[0].endTick, spans[1].endTick]) !== seal) return false;
    this.extend(spans);
    this.ackedTick = this.local.endTick;
    this.runToPresent();
    return true;
  }

  /** Runs the game up to our newest input. False if the agreed tick did not come out as it was agreed. */
  runToPresent(): boolean {
    const { timeline, agreed } = this;
    const presentTick = this.local.endTick - INPUT_DELAY_TICKS;
    const keptTick = Math.max(agreed.tick, presentTick - MOST_UNAGREED_TICKS);
    timeline.runTo(agreed.tick, keptTick);
    const isAsAgreed = agreed.tick < 0 || timeline.hashes.chainedHashAt(agreed.tick) === agreed.chainedHash;
    timeline.runTo(presentTick, keptTick);
    return isAsAgreed;
  }

  private extend(spans: Spans): void {
    for (const player of PLAYERS) {
      for (const input of inputsOf(spans[player], this.endTicks[player])) this.add(player, input);
    }
  }
}
