import type { SessionViolation, SimulatedFaultKind, NetworkConditions } from '../../../net';
import { SeededRandom } from '../../fixed';
import { PLAYERS, matchResultOf, TEAM_NAMES, type Rules } from '../../sim';
import { SiegeGame } from '../siege-game';
import { CorruptedGame } from './corrupted-game';
import { Coverage } from './coverage';
import { lineUp } from './line-up';
import { playMatch, type Finding } from './play-match';

export interface TrialOptions {
  readonly seeds: number;
  readonly firstSeed: number;
  readonly ticks: number;
  readonly network: NetworkConditions;
  readonly inject?: boolean;
  readonly mishaps?: boolean;
}

export interface Injection {
  readonly seed: number;
  readonly side: string;
  readonly tick: number;
  /** Absent if the match was cut off before that tick. */
  readonly field?: string;
  readonly row?: number;
  /** By the sessions themselves, at that tick, with that field and no other named. */
  readonly caught: boolean;
}

/** The desync test: many seeded matches, and the sum of what they showed. */
export class Trial {
  readonly totals = {
    matches: 0,
    /** Each on both sides. */
    ticksCompared: 0,
    /** Those run before their match had a result. */
    ticksInPlay: 0,
    /** Of both sides together, as are the stalled ticks. */
    rollbacks: 0,
    deepestRollback: 0,
    stalledTicks: 0,
    /** Desyncs after which play went on. */
    recoveries: 0,
    /** Of payload, one way, over the match that sent most. */
    mostBytesPerSecond: 0,
  };
  readonly desyncs: (Finding & { seed: number; fields: string[] })[] = [];
  readonly injections: Injection[] = [];
  readonly cutOff: { seed: number; tick: number }[] = [];
  /** What else the judge found wrong with the sessions. */
  readonly offences: (SessionViolation & { seed: number })[] = [];
  readonly mishaps: Partial<Record<SimulatedFaultKind, number>> = {};
  /** Counted in the reference runs, where no tick runs twice. */
  readonly coverage: Coverage;

  constructor(
    private readonly rules: Rules,
    private readonly options: TrialOptions,
  ) {
    this.coverage = new Coverage(rules);
  }

  run(): this {
    const { firstSeed, seeds } = this.options;
    for (let seed = firstSeed; seed < firstSeed + seeds; seed++) this.play(seed);
    return this;
  }

  private play(seed: number): void {
    const { totals } = this;
    const { ticks, network, inject } = this.options;
    const { rules, options, players } = lineUp(this.rules, seed, ticks);
    const reference = new SiegeGame(rules, options);
    reference.watcher = {
      beforeTick() {},
      beforeRollback() {},
      onEvent: (event) => this.coverage.count(event),
    };

    const random = new SeededRandom(~seed);
    const [player, tick] = [random.pick(PLAYERS), random.between(1, ticks)];
    const corrupted = inject ? new CorruptedGame(rules, options, { tick, seed }) : undefined;
    const games: [SiegeGame, SiegeGame] = [new SiegeGame(rules, options), new SiegeGame(rules, options)];
    if (corrupted) games[player] = corrupted;

    const mishaps = this.options.mishaps ? { createGame: () => new SiegeGame(rules, options) } : undefined;
    const outcome = playMatch({
      seed,
      ticks: corrupted ? tick : ticks,
      network,
      games,
      reference,
      players,
      mishaps,
    });
    const { ticksCompared, desync, conviction } = outcome;
    totals.matches++;
    totals.recoveries += outcome.recoveries;
    totals.mostBytesPerSecond = Math.max(totals.mostBytesPerSecond, Math.round(outcome.bytesPerSecond));
    for (const kind of outcome.struck) this.mishaps[kind] = (this.mishaps[kind] ?? 0) + 1;
    totals.ticksCompared += ticksCompared;
    totals.ticksInPlay += Math.min(matchResultOf(reference.world)?.tick ?? Infinity, ticksCompared);
    for (const { rollbacks, deepestRollbackTicks, stalledTicks } of outcome.stats) {
      totals.rollbacks += rollbacks;
      totals.deepestRollback = Math.max(totals.deepestRollback, deepestRollbackTicks);
      totals.stalledTicks += stalledTicks;
    }

    const fields = desync?.differences.map(({ field }) => field) ?? [];
    if (desync) this.desyncs.push({ seed, fields, ...desync });
    else if (conviction?.offence === 'no-progress') this.cutOff.push({ seed, tick: ticksCompared });
    else if (conviction) this.offences.push({ seed, ...conviction });
    if (!corrupted) return;
    const caught =
      desync?.caughtBy === 'sessions' && desync.tick === tick && fields.join() === corrupted.spoilt?.field;
    this.injections.push({ seed, side: TEAM_NAMES[player], tick, ...corrupted.spoilt, caught });
  }
}
