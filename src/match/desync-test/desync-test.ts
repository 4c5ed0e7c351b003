import type { BrokenSessionGuarantee, SimulatedNetplayFaultKind, NetworkConditions } from '../../../net';
import { SeededRandom } from '../../fixed';
import { ALL_PLAYERS, matchResultOf, TEAM_NAMES, type Rules } from '../../sim';
import { SimRollbackAdapter } from '../sim-rollback-adapter';
import { playCheckedMatch, type DesyncFinding } from './checked-match';
import { DesyncInjectingGame } from './desync-injecting-game';
import { DesyncTestCoverage } from './coverage';
import { testMatchForSeed } from './seeded-match';

export interface DesyncTestOptions {
  readonly seeds: number;
  readonly firstSeed: number;
  readonly ticks: number;
  readonly network: NetworkConditions;
  readonly inject?: boolean;
  readonly mishaps?: boolean;
}

interface Injection {
  readonly seed: number;
  readonly side: string;
  readonly tick: number;
  /** The corrupted field. Absent if the connection was lost before that tick. */
  readonly field?: string;
  readonly row?: number;
  /** Whether the sessions themselves reported the desync at that tick, naming that field and no other. */
  readonly caught: boolean;
}

/** Plays many seeded matches over a simulated network, and totals what they showed. */
export class DesyncTest {
  readonly totals = {
    matches: 0,
    /** Ticks whose state was checked on both peers. */
    ticksCompared: 0,
    /** The compared ticks that ran before their match had a result. */
    ticksInPlay: 0,
    /** Rollbacks, like stalled ticks, are summed over both peers. */
    rollbacks: 0,
    deepestRollback: 0,
    stalledTicks: 0,
    /** Desyncs after which play went on. */
    recoveries: 0,
    /** The payload rate in one direction, in the match that sent most. */
    mostBytesPerSecond: 0,
  };
  readonly desyncs: (DesyncFinding & { seed: number; fields: string[] })[] = [];
  readonly injections: Injection[] = [];
  readonly cutOff: { seed: number; tick: number }[] = [];
  /** The checker's findings other than desyncs and lost connections. */
  readonly violations: (BrokenSessionGuarantee & { seed: number })[] = [];
  readonly faults: Partial<Record<SimulatedNetplayFaultKind, number>> = {};
  /** Coverage is counted in the reference games, where no tick runs twice. */
  readonly coverage: DesyncTestCoverage;

  constructor(
    private readonly rules: Rules,
    private readonly options: DesyncTestOptions,
  ) {
    this.coverage = new DesyncTestCoverage(rules);
  }

  run(): this {
    const { firstSeed, seeds } = this.options;
    for (let seed = firstSeed; seed < firstSeed + seeds; seed++) this.play(seed);
    return this;
  }

  private play(seed: number) {
    const { totals } = this;
    const { ticks, network, inject, mishaps: hasFaults } = this.options;
    const { rules, options, players } = testMatchForSeed(this.rules, seed, ticks);
    const reference = new SimRollbackAdapter(rules, options);
    reference.observer = { onEvent: (event) => this.coverage.count(event) };

    const random = new SeededRandom(~seed);
    const [player, tick] = [random.pick(ALL_PLAYERS), random.between(1, ticks)];
    const corrupted = inject ? new DesyncInjectingGame(rules, options, { tick, seed }) : undefined;
    const { match, ticksCompared, desync } = playCheckedMatch({
      seed,
      ticks: corrupted ? tick : ticks,
      network,
      reference,
      players,
      hasFaults,
      createGame: (peer) =>
        corrupted && peer === player ? corrupted : new SimRollbackAdapter(rules, options),
    });

    const stats = match.peers.flatMap(({ sessions }) => sessions.map((session) => session.stats));
    const sentBytes = Math.max(...match.network.routes.map((route) => route.sentBytes));
    const bytesPerSecond = Math.round((1000 * sentBytes) / match.network.clock());
    totals.matches++;
    totals.recoveries += Math.max(...stats.map(({ desyncs }) => desyncs)) - Number(match.areBothDesynced);
    totals.mostBytesPerSecond = Math.max(totals.mostBytesPerSecond, bytesPerSecond);
    for (const kind of match.appliedFaults) this.faults[kind] = (this.faults[kind] ?? 0) + 1;
    totals.ticksCompared += ticksCompared;
    totals.ticksInPlay += Math.min(matchResultOf(reference.world)?.tick ?? Infinity, ticksCompared);
    for (const { rollbacks, deepestRollbackTicks, stalledTicks } of stats) {
      totals.rollbacks += rollbacks;
      totals.deepestRollback = Math.max(totals.deepestRollback, deepestRollbackTicks);
      totals.stalledTicks += stalledTicks;
    }

    const fields = desync?.differences.map(({ field }) => field) ?? [];
    const { violation } = match.checker;
    if (desync) this.desyncs.push({ seed, fields, ...desync });
    else if (match.areBothDesynced || violation?.offence === 'no-progress')
      this.cutOff.push({ seed, tick: ticksCompared });
    else if (violation) this.violations.push({ seed, ...violation });
    if (!corrupted) return;
    const caught =
      desync?.caughtBy === 'sessions' && desync.tick === tick && fields.join() === corrupted.changed?.field;
    this.injections.push({ seed, side: TEAM_NAMES[player], tick, ...corrupted.changed, caught });
  }
}
