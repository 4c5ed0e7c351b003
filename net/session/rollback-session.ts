import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import { NO_INPUT, type Game, type Player } from '../game';
import type { Link } from '../link/link';
import { CommandQueue } from './command-queue';
import type { InputLog } from './input-log';
import { decodeInquestMessage, Inquest, type Desync } from './inquest';
import { INPUT_DELAY_TICKS, WINDOW_TICKS } from './limits';
import { Pacer } from './pacer';
import { confirmedTickOf, decodePacket, encodePacket, roomAfter, tickOf, type Packet } from './packet';
import type { ConfirmedHandler, Session, SessionState, SessionStats } from './session';
import { TimeSync } from './time-sync';
import { Timeline } from './timeline';

export interface RollbackOptions<Snapshot> {
  /** In its state of tick 0. */
  game: Game<Snapshot>;
  localPlayer: Player;
  /** The session takes over its 'session' topic. Updating the link remains its owner's job. */
  link: Link;
  clock: Clock;
  /** The same on both sides, and different from the previous match on this link. */
  match: number;
  onConfirmed?: ConfirmedHandler<Snapshot>;
  /** Needs the peer's help, so it may never come; the state is 'desynced' regardless. */
  onDesync?: (desync: Desync) => void;
}

/** Runs a game in step with a peer: predicts their input, rolls back when wrong, and checks every tick. */
export class RollbackSession<Snapshot> implements Session {
  private readonly match: number;
  private readonly remotePlayer: Player;
  private readonly timeline: Timeline<Snapshot>;
  private readonly localInputs: InputLog;
  private readonly remoteInputs: InputLog;
  private readonly pacer: Pacer;
  private readonly commands = new CommandQueue();
  private readonly timeSync = new TimeSync();
  private readonly counts = {
    rollbacks: 0,
    lastRollbackTicks: 0,
    deepestRollbackTicks: 0,
    stalledTicks: 0,
    rejectedPackets: 0,
  };

  private progress: Exclude<SessionState, 'desynced'> = 'waiting';
  /** The peer has all our inputs before this tick. */
  private ackedTick = 0;
  private agreedTick = -1;
  /** The newest hash that the peer has sent. */
  private peerCheck = { tick: -1, chainedHash: 0 };
  private inquest: Inquest<Snapshot> | undefined;

  constructor(private readonly options: RollbackOptions<Snapshot>) {
    const { game, localPlayer, link, clock, match, onConfirmed } = options;
    this.match = match & 0xffff;
    this.remotePlayer = localPlayer === 0 ? 1 : 0;
    this.timeline = new Timeline(game, onConfirmed);
    this.localInputs = this.timeline.inputs[localPlayer];
    this.remoteInputs = this.timeline.inputs[this.remotePlayer];
    this.pacer = new Pacer(clock);
    for (let tick = 0; tick < INPUT_DELAY_TICKS; tick++) this.timeline.addInput(localPlayer, NO_INPUT);
    link.onPacket('session', (bytes) => this.receivePacket(bytes));
    link.onMessage('session', (bytes) => this.receiveMessage(bytes));
  }

  get tick(): number {
    return this.timeline.tick;
  }

  get confirmedTick(): number {
    return this.timeline.confirmedTick;
  }

  get tickFraction(): number {
    return this.state === 'running' ? this.pacer.tickFraction : 1;
  }

  get state(): SessionState {
    return this.inquest ? 'desynced' : this.progress;
  }

  get stats(): SessionStats {
    return { ...this.counts, agreedTick: this.agreedTick, pingMs: this.options.link.pingMs };
  }

  get silenceMs(): number {
    return this.options.link.silenceMs;
  }

  hashAt(tick: number): Hash | undefined {
    return this.timeline.hashAt(tick);
  }

  queueInput(command: Uint8Array): boolean {
    return this.commands.push(command);
  }

  update(): void {
    if (this.inquest) return;
    this.correctPredictions();
    const dueTicks = this.pacer.runDueTicks(() => this.runTick());
    this.timeline.confirm();
    if (dueTicks > 0) this.sendPacket();
    this.compareHashes();
  }

  private correctPredictions(): void {
    const depthTicks = this.timeline.correct();
    if (depthTicks === 0) return;
    this.counts.rollbacks++;
    this.counts.lastRollbackTicks = depthTicks;
    this.counts.deepestRollbackTicks = Math.max(this.counts.deepestRollbackTicks, depthTicks);
  }

  /** A tick that cannot run is not owed afterwards: waiting is how a side that is far ahead falls back. */
  private runTick(): void {
    if (this.progress === 'waiting') return;
    if (this.tick - this.remoteInputs.endTick >= WINDOW_TICKS) {
      this.progress = 'stalled';
      this.counts.stalledTicks++;
      return;
    }
    this.progress = 'running';
    // A flood of commands waits in the queue, so that all unacknowledged inputs always fit one packet.
    const roomBytes = roomAfter(this.localInputs.since(this.ackedTick));
    this.timeline.addInput(this.options.localPlayer, this.commands.takeInput(roomBytes));
    this.timeline.advance();
  }

  private sendPacket(): void {
    const packet = encodePacket({
      match: this.match,
      ackTick: this.remoteInputs.endTick,
      chainedHash: this.timeline.hashes.chainedHashAt(this.confirmedTick),
      advantageTicks: this.timeSync.advantageTicks,
      firstTick: this.ackedTick,
      inputs: this.localInputs.since(this.ackedTick),
    });
    this.options.link.sendPacket('session', packet);
  }

  private compareHashes(): void {
    const { tick, chainedHash } = this.peerCheck;
    if (tick <= this.agreedTick || tick > this.confirmedTick) return;
    if (chainedHash === this.timeline.hashes.chainedHashAt(tick)) {
      this.agreedTick = tick;
      this.timeline.snapshots.releaseBefore(tick);
    } else {
      this.openInquest();
    }
  }

  private receivePacket(bytes: Uint8Array): void {
    const packet = decodePacket(bytes);
    if (this.inquest || (packet && packet.match !== this.match)) return;
    if (packet && this.fitsHistory(packet)) this.accept(packet);
    else this.counts.rejectedPackets++;
  }

  /** The peer cannot have inputs that we have not made, nor leave out any that we have not acknowledged. */
  private fitsHistory({ ackTick, firstTick }: Packet): boolean {
    return ackTick <= this.localInputs.endTick && firstTick <= this.remoteInputs.endTick;
  }

  private accept(packet: Packet): void {
    if (this.progress === 'waiting') {
      this.progress = 'running';
      this.pacer.restart();
    }
    this.ackedTick = Math.max(this.ackedTick, packet.ackTick);
    // The first word on each tick stands.
    for (const input of packet.inputs.slice(this.remoteInputs.endTick - packet.firstTick)) {
      this.timeline.addInput(this.remotePlayer, input);
    }
    const checkTick = confirmedTickOf(packet);
    if (checkTick > this.peerCheck.tick)
      this.peerCheck = { tick: checkTick, chainedHash: packet.chainedHash };

    this.timeSync.observe(this.tick + this.pacer.tickFraction - tickOf(packet), packet.advantageTicks);
    this.pacer.stretch = this.timeSync.stretch;
  }

  private receiveMessage(bytes: Uint8Array): void {
    const message = decodeInquestMessage(bytes);
    if (message?.match === this.match) this.openInquest().receive(message);
  }

  private openInquest(): Inquest<Snapshot> {
    return (this.inquest ??= new Inquest({
      match: this.match,
      timeline: this.timeline,
      agreedTick: this.agreedTick,
      send: (message) => this.options.link.sendMessage('session', message),
      onVerdict: this.options.onDesync,
    }));
  }
}
