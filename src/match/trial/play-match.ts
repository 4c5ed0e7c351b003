import { Link, RollbackSession, SimulatedNetwork } from '../../../net';
import type { NetworkConditions, SessionStats } from '../../../net';
import { SIDES, TEAM_NAMES, type Command, type Side, type Snapshot, type World } from '../../sim';
import { encodeCommand } from '../command-codec';
import { explainDesync, type DesyncReport } from '../desync-report';
import type { SiegeGame } from '../siege-game';
import { Judge } from './judge';

/** As often as the page updates its session. */
const UPDATE_MS = 4;
/** Simulated time that a live link gets to agree on one more tick, or to settle a desync. */
const PATIENCE_MS = 120_000;

export interface Thinker {
  think(world: World): readonly Command[];
}

export interface MatchSetup {
  readonly seed: number;
  readonly ticks: number;
  readonly network: NetworkConditions;
  /** Three games at tick 0. */
  readonly games: readonly [left: SiegeGame, right: SiegeGame];
  readonly reference: SiegeGame;
  readonly players: readonly [left: Thinker, right: Thinker];
}

export interface Finding extends DesyncReport {
  /** The sessions' own detector, or only the comparison with the reference. */
  readonly caughtBy: 'sessions' | 'reference';
  /** Whose values are `ours` and `theirs` in the differences. */
  readonly between: readonly [string, string];
}

export interface MatchOutcome {
  readonly ticksCompared: number;
  readonly stats: readonly SessionStats[];
  readonly desync: Finding | undefined;
  /** The network let the match neither finish nor show a desync. */
  readonly isCutOff: boolean;
}

/** Two real sessions over a simulated network, until they have agreed on `ticks` ticks or fallen out. */
export function playMatch(setup: MatchSetup): MatchOutcome {
  const network = new SimulatedNetwork({ seed: setup.seed, ...setup.network });
  const judge = new Judge(setup.reference);
  const machines = SIDES.map((side) => new Machine(setup, side, network, judge));
  const agreedTick = () => Math.min(...machines.map(({ session }) => session.stats.agreedTick));

  let progress = { tick: -1, atMs: 0 };
  while (progress.tick < setup.ticks && !machines.every(({ verdict }) => verdict)) {
    if (machines.some(({ link }) => !link.open) || network.clock() - progress.atMs > PATIENCE_MS) break;
    network.advance(UPDATE_MS);
    for (const machine of machines) machine.update();
    const tick = agreedTick();
    if (tick > progress.tick) progress = { tick, atMs: network.clock() };
  }

  const desync = earliestFinding(machines[0].verdict, judge);
  return {
    ticksCompared: judge.ticksCompared,
    stats: machines.map(({ session }) => session.stats),
    desync,
    isCutOff: !desync && progress.tick < setup.ticks,
  };
}

function earliestFinding(leftVerdict: DesyncReport | undefined, { mismatch }: Judge): Finding | undefined {
  if (leftVerdict && leftVerdict.tick <= (mismatch?.tick ?? Infinity)) {
    return { ...leftVerdict, caughtBy: 'sessions', between: ['left', 'right'] };
  }
  if (!mismatch) return undefined;
  const { side, ...report } = mismatch;
  return { ...report, caughtBy: 'reference', between: [TEAM_NAMES[side], 'reference'] };
}

/** One player's end of the match. */
class Machine {
  readonly link: Link;
  readonly session: RollbackSession<Snapshot>;
  verdict: DesyncReport | undefined;
  private thoughtTick = -1;

  constructor(
    private readonly setup: MatchSetup,
    private readonly side: Side,
    { transports, clock }: SimulatedNetwork,
    judge: Judge,
  ) {
    this.link = new Link(transports[side], clock);
    this.session = new RollbackSession({
      game: setup.games[side],
      localPlayer: side,
      link: this.link,
      clock,
      match: 1,
      onConfirmed(tick, ...confirmed) {
        if (tick <= setup.ticks) judge.confirm(side, tick, ...confirmed);
      },
      onDesync: (desync) => (this.verdict = explainDesync(desync)),
    });
  }

  /** The player sees what a person would: this side's predicted world. */
  update(): void {
    const { session, setup, side } = this;
    this.link.update();
    session.update();
    if (session.tick === this.thoughtTick || session.tick >= setup.ticks) return;
    this.thoughtTick = session.tick;
    for (const command of setup.players[side].think(setup.games[side].world)) {
      session.queueInput(encodeCommand(command));
    }
  }
}
