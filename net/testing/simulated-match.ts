import { Random } from '../../src/fixed/random';
import { PLAYER_INDICES, type Game } from '../game';
import { TICK_MS } from '../session/limits';
import { ReferenceChecker } from './reference-checker';
import { planSimulatedFaults, type MishapKind, type SimulatedFault } from './simulated-faults';
import { SimulatedNetwork } from './simulated-network';
import { SimulatedPeer, type SimulatedGameHooks } from './simulated-peer';
import type { NetworkConditions } from './simulated-route';

interface SimulatedMatchOptions<Snapshot, G extends Game<Snapshot>> extends SimulatedGameHooks<Snapshot, G> {
  seed: number;
  ticks: number;
  network: NetworkConditions;
  /** The reference game, at tick 0. It is never rolled back. */
  reference: G;
  /** Adds every kind of simulated fault, duplicates and reorders packets, and runs one clock 1% fast. */
  mishaps?: boolean;
}

/** Intervals between session updates: the page's usual one, then a busy page's, used only with faults. */
const UPDATE_INTERVALS_MS = [4, 11, 19];
const MAX_ATTACH_DELAY_MS = 500;
/** How long a match may go with no active fault and no further tick agreed, on top of ten round trips. */
const PROGRESS_TIMEOUT_MS = 15_000;

/** Runs two real sessions on a simulated network, until they agree on `ticks` ticks, desync or fail a check. */
export class SimulatedMatch<Snapshot, G extends Game<Snapshot>> {
  readonly network: SimulatedNetwork;
  readonly judge: ReferenceChecker<Snapshot>;
  readonly machines: SimulatedPeer<Snapshot, G>[];
  readonly struck: MishapKind[] = [];
  /** The latest tick that both sessions count as agreed. */
  agreedTick = -1;
  private readonly random: Random;
  private readonly plannedFaults: SimulatedFault[] = [];
  private nextCheckAtMs = 0;
  private idleSinceMs = 0;
  private crashedAtTick = -1;

  constructor(private readonly options: SimulatedMatchOptions<Snapshot, G>) {
    const { seed, ticks, network, reference, mishaps = false } = options;
    const reordering = mishaps && { duplicatePercent: 3, reorderPercent: 3 };
    this.network = new SimulatedNetwork({ seed, ...reordering, ...network });
    this.random = new Random(~seed);
    this.judge = new ReferenceChecker(reference, ticks);
    this.machines = PLAYER_INDICES.map(
      (player) => new SimulatedPeer(player, options, this.network, this.judge, this.random, mishaps),
    );
    if (!mishaps) return;
    this.plannedFaults = planSimulatedFaults(this.random, ticks * TICK_MS);
    this.random.pick(this.machines).clockRate = 1.01;
  }

  get hasFallenOut(): boolean {
    return this.machines.every(({ session }) => session.state === 'desynced');
  }

  run(): this {
    const { network, judge, machines, plannedFaults } = this;
    const { ticks, mishaps } = this.options;
    const updateMs = mishaps ? this.random.pick(UPDATE_INTERVALS_MS) : UPDATE_INTERVALS_MS[0];
    while (this.agreedTick < ticks && !judge.conviction && !this.hasFallenOut) {
      while (plannedFaults[0]?.atMs <= network.clock()) this.applyFault(plannedFaults.shift()!);
      if (machines.some(({ link }) => !link?.open)) this.reconnect();
      network.advance(updateMs);
      for (const peer of machines) peer.update(ticks);
      if (network.clock() >= this.nextCheckAtMs) this.checkProgress();
    }
    return this;
  }

  private checkProgress(): void {
    const stats = this.machines.map(({ session }) => session.stats);
    const agreedTick = Math.min(stats[0].agreedTick, stats[1].agreedTick);
    const nowMs = this.network.clock();
    this.nextCheckAtMs = nowMs + TICK_MS;
    this.judge.checkStats(stats);
    if (agreedTick > this.agreedTick) {
      this.agreedTick = agreedTick;
      this.idleSinceMs = Math.max(this.idleSinceMs, nowMs);
    } else if (nowMs - this.idleSinceMs > PROGRESS_TIMEOUT_MS + 10 * this.network.conditions.rttMs) {
      this.judge.recordViolation('no-progress', stats[0].agreedTick === agreedTick ? 0 : 1, agreedTick);
    }
  }

  private reconnect(): void {
    if (this.machines.some(({ isFrozen }) => isFrozen)) return;
    this.network.connect().forEach((transport, player) => {
      const delayMs = this.options.mishaps ? this.random.below(MAX_ATTACH_DELAY_MS) : 0;
      this.machines[player].connect(transport, delayMs);
    });
  }

  private applyFault({ kind, player, durationMs }: SimulatedFault): void {
    const { network, machines } = this;
    const [peer, route] = [machines[player], network.routes[player]];
    const untilMs = network.clock() + durationMs;
    if (kind === 'cut') for (const each of network.routes) each.cutUntilMs = untilMs;
    else if (kind === 'one-way cut') route.cutUntilMs = untilMs;
    else if (kind === 'stall') route.stalledUntilMs = untilMs;
    else if (kind === 'pause') peer.pausedUntilMs = untilMs;
    else if (kind === 'glitch') {
      if (peer.session.state !== 'running' || peer.isFrozen) return;
      this.options.glitch(player, peer.game);
      this.judge.noteWrongState(peer.session.tick + 1);
    } else if (kind === 'crash') {
      // Skip a crash that could make both peers lose the same ticks, as the reference cannot go back.
      if (this.agreedTick <= this.crashedAtTick) return;
      this.crashedAtTick = Math.max(...machines.map(({ session }) => session.tick));
      peer.restart(true);
    } else if (kind === 'reload') peer.restart(false);
    else if (kind === 'reload of both') for (const each of machines) each.restart(false);

    if (kind === 'freeze' || !peer.link) peer.frozenUntilMs = untilMs;
    this.idleSinceMs = Math.max(this.idleSinceMs, untilMs);
    this.struck.push(kind);
  }
}
