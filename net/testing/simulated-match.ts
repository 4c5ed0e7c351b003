import { SeededRandom } from '../../src/fixed/random';
import { PLAYER_INDICES, type RollbackGame } from '../game';
import { TICK_MS } from '../session/limits';
import { ReferenceGameChecker } from './reference-game-checker';
import { planSimulatedFaults, type SimulatedNetplayFaultKind, type SimulatedFault } from './simulated-faults';
import { SimulatedNetwork, type NetworkConditions } from './simulated-network';
import { SimulatedPeer, type SimulatedGameHooks } from './simulated-peer';

interface Options<Snapshot, G extends RollbackGame<Snapshot>> extends SimulatedGameHooks<Snapshot, G> {
  seed: number;
  ticks: number;
  network: NetworkConditions;
  /** The reference game, at tick 0. It is never rolled back. */
  reference: G;
  /** Adds every kind of simulated fault, duplicates and reorders packets, and runs one clock 1% fast. */
  hasFaults?: boolean;
}

/** Intervals between session updates: the page's usual one, then a busy page's, used only with faults. */
const UPDATE_INTERVALS_MS = [4, 11, 19];
const MAX_ATTACH_DELAY_MS = 500;
/** How long a match may go with no active fault and no further tick agreed, on top of ten round trips. */
const PROGRESS_TIMEOUT_MS = 15_000;

/** Runs two real sessions on a simulated network, until they agree on `ticks` ticks, desync or fail a check. */
export class SimulatedMatch<Snapshot, G extends RollbackGame<Snapshot>> {
  readonly network: SimulatedNetwork;
  readonly checker: ReferenceGameChecker<Snapshot>;
  readonly peers: SimulatedPeer<Snapshot, G>[];
  readonly appliedFaults: SimulatedNetplayFaultKind[] = [];
  /** The latest tick that both sessions count as agreed. */
  agreedTick = -1;
  private readonly random: SeededRandom;
  private readonly plannedFaults: SimulatedFault[] = [];
  private nextCheckAtMs = 0;
  private idleSinceMs = 0;
  private crashedAtTick = -1;

  constructor(private readonly options: Options<Snapshot, G>) {
    const { seed, ticks, network, reference, hasFaults = false } = options;
    const reordering = hasFaults && { duplicatePercent: 3, reorderPercent: 3 };
    this.network = new SimulatedNetwork({ seed, ...reordering, ...network });
    this.random = new SeededRandom(~seed);
    this.checker = new ReferenceGameChecker(reference, ticks);
    this.peers = PLAYER_INDICES.map(
      (player) => new SimulatedPeer(player, options, this.network, this.checker, this.random, hasFaults),
    );
    if (!hasFaults) return;
    this.plannedFaults = planSimulatedFaults(this.random, ticks * TICK_MS);
    this.random.pick(this.peers).clockRate = 1.01;
  }

  get areBothDesynced(): boolean {
    return this.peers.every(({ session }) => session.state === 'desynced');
  }

  run(): this {
    const { network, checker, peers, plannedFaults } = this;
    const { ticks, hasFaults } = this.options;
    const updateMs = hasFaults ? this.random.pick(UPDATE_INTERVALS_MS) : UPDATE_INTERVALS_MS[0];
    while (this.agreedTick < ticks && !checker.violation && !this.areBothDesynced) {
      while (plannedFaults[0]?.atMs <= network.clock()) this.applyFault(plannedFaults.shift()!);
      if (peers.some(({ link }) => !link?.open)) this.reconnect();
      network.advance(updateMs);
      for (const peer of peers) peer.update(ticks);
      if (network.clock() >= this.nextCheckAtMs) this.checkProgress();
    }
    return this;
  }

  private checkProgress(): void {
    const stats = this.peers.map(({ session }) => session.stats);
    const agreedTick = Math.min(stats[0].agreedTick, stats[1].agreedTick);
    const nowMs = this.network.clock();
    this.nextCheckAtMs = nowMs + TICK_MS;
    this.checker.checkStats(stats);
    if (agreedTick > this.agreedTick) {
      this.agreedTick = agreedTick;
      this.idleSinceMs = Math.max(this.idleSinceMs, nowMs);
    } else if (nowMs - this.idleSinceMs > PROGRESS_TIMEOUT_MS + 10 * this.network.conditions.rttMs) {
      this.checker.recordViolation('no-progress', stats[0].agreedTick === agreedTick ? 0 : 1, agreedTick);
    }
  }

  private reconnect(): void {
    if (this.peers.some(({ isFrozen }) => isFrozen)) return;
    this.network.connect().forEach((transport, player) => {
      const delayMs = this.options.hasFaults ? this.random.below(MAX_ATTACH_DELAY_MS) : 0;
      this.peers[player].connect(transport, delayMs);
    });
  }

  private applyFault({ kind, player, durationMs }: SimulatedFault): void {
    const { network, peers } = this;
    const [peer, route] = [peers[player], network.routes[player]];
    const untilMs = network.clock() + durationMs;
    if (kind === 'cut') for (const each of network.routes) each.cutUntilMs = untilMs;
    else if (kind === 'one-way cut') route.cutUntilMs = untilMs;
    else if (kind === 'stall') route.stalledUntilMs = untilMs;
    else if (kind === 'pause') peer.pausedUntilMs = untilMs;
    else if (kind === 'glitch') {
      if (peer.session.state !== 'running' || peer.isFrozen) return;
      this.options.corruptState(player, peer.game);
      this.checker.noteWrongState(peer.session.tick + 1);
    } else if (kind === 'crash') {
      // Skip a crash that could make both peers lose the same ticks, as the reference cannot go back.
      if (this.agreedTick <= this.crashedAtTick) return;
      this.crashedAtTick = Math.max(...peers.map(({ session }) => session.tick));
      peer.restart(true);
    } else if (kind === 'reload') peer.restart(false);
    else if (kind === 'reload of both') for (const each of peers) each.restart(false);

    if (kind === 'freeze' || !peer.link) peer.frozenUntilMs = untilMs;
    this.idleSinceMs = Math.max(this.idleSinceMs, untilMs);
    this.appliedFaults.push(kind);
  }
}
