import { Random } from '../../src/fixed/random';
import { PLAYERS, type Game } from '../game';
import { TICK_MS } from '../session/limits';
import { Judge } from './judge';
import { Machine, type Cast } from './machine';
import { planMishaps, type Mishap, type MishapKind } from './mishaps';
import type { NetworkConditions } from './route';
import { SimulatedNetwork } from './simulated-network';

export interface SimulatedMatchOptions<Snapshot, G extends Game<Snapshot>> extends Cast<Snapshot, G> {
  seed: number;
  ticks: number;
  network: NetworkConditions;
  /** At tick 0. It is never rolled back. */
  reference: G;
  /** Also strike with all of MISHAP_KINDS, duplicate and reorder packets, and run one clock 1% fast. */
  mishaps?: boolean;
}

/** As often as the page updates its session. With mishaps, also as a busy page does. */
const UPDATE_MS = [4, 11, 19];
const SLOWEST_ATTACH_MS = 500;
/** How long calm may last with no further tick agreed, on top of ten round trips. */
const PATIENCE_MS = 15_000;

/** Two real sessions over a simulated network, until they agree on `ticks` ticks, fall out, or are convicted. */
export class SimulatedMatch<Snapshot, G extends Game<Snapshot>> {
  readonly network: SimulatedNetwork;
  readonly judge: Judge<Snapshot>;
  readonly machines: Machine<Snapshot, G>[];
  readonly struck: MishapKind[] = [];
  /** By both sides. */
  agreedTick = -1;
  private readonly random: Random;
  private readonly plan: Mishap[] = [];
  private reviewAtMs = 0;
  private calmSinceMs = 0;
  private crashedAtTick = -1;

  constructor(private readonly options: SimulatedMatchOptions<Snapshot, G>) {
    const { seed, ticks, network, reference, mishaps = false } = options;
    const mess = mishaps && { duplicatePercent: 3, stragglerPercent: 3 };
    this.network = new SimulatedNetwork({ seed, ...mess, ...network });
    this.random = new Random(~seed);
    this.judge = new Judge(reference, ticks);
    this.machines = PLAYERS.map(
      (player) => new Machine(player, options, this.network, this.judge, this.random, mishaps),
    );
    if (!mishaps) return;
    this.plan = planMishaps(this.random, ticks * TICK_MS);
    this.random.pick(this.machines).clockRate = 1.01;
  }

  get hasFallenOut(): boolean {
    return this.machines.every(({ session }) => session.state === 'desynced');
  }

  run(): this {
    const { network, judge, machines, plan } = this;
    const { ticks, mishaps } = this.options;
    const updateMs = mishaps ? this.random.pick(UPDATE_MS) : UPDATE_MS[0];
    while (this.agreedTick < ticks && !judge.conviction && !this.hasFallenOut) {
      while (plan[0]?.atMs <= network.clock()) this.strike(plan.splice(0, 1)[0]);
      if (machines.some(({ link }) => !link?.open)) this.reconnect();
      network.advance(updateMs);
      for (const machine of machines) machine.update(ticks);
      if (network.clock() >= this.reviewAtMs) this.review();
    }
    return this;
  }

  private review(): void {
    const stats = this.machines.map(({ session }) => session.stats);
    const agreedTick = Math.min(stats[0].agreedTick, stats[1].agreedTick);
    const nowMs = this.network.clock();
    this.reviewAtMs = nowMs + TICK_MS;
    this.judge.review(stats);
    if (agreedTick > this.agreedTick) {
      this.agreedTick = agreedTick;
      this.calmSinceMs = Math.max(this.calmSinceMs, nowMs);
    } else if (nowMs - this.calmSinceMs > PATIENCE_MS + 10 * this.network.conditions.rttMs) {
      this.judge.convict('no-progress', stats[0].agreedTick === agreedTick ? 0 : 1, agreedTick);
    }
  }

  private reconnect(): void {
    if (this.machines.some(({ isFrozen }) => isFrozen)) return;
    this.network.connect().forEach((transport, player) => {
      this.machines[player].plugIn(
        transport,
        this.options.mishaps ? this.random.below(SLOWEST_ATTACH_MS) : 0,
      );
    });
  }

  private strike({ kind, player, durationMs }: Mishap): void {
    const { network, machines } = this;
    const [machine, route] = [machines[player], network.routes[player]];
    const untilMs = network.clock() + durationMs;
    if (kind === 'cut') for (const each of network.routes) each.cutUntilMs = untilMs;
    else if (kind === 'one-way cut') route.cutUntilMs = untilMs;
    else if (kind === 'stall') route.stalledUntilMs = untilMs;
    else if (kind === 'pause') machine.pausedUntilMs = untilMs;
    else if (kind === 'glitch') {
      if (machine.session.state !== 'running' || machine.isFrozen) return;
      this.options.glitch(player, machine.game);
      this.judge.suspect(machine.session.tick + 1);
    } else if (kind === 'crash') {
      // Ticks that both sides lose are gone for good, and the reference cannot follow them back.
      if (this.agreedTick <= this.crashedAtTick) return;
      this.crashedAtTick = Math.max(...machines.map(({ session }) => session.tick));
      machine.restart(true);
    } else if (kind === 'reload') machine.restart(false);
    else if (kind === 'reload of both') for (const each of machines) each.restart(false);

    if (kind === 'freeze' || !machine.link) machine.frozenUntilMs = untilMs;
    this.calmSinceMs = Math.max(this.calmSinceMs, untilMs);
    this.struck.push(kind);
  }
}
