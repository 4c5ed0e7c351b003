import { SimulatedMatch } from '../../../net';
import type { SessionViolation, SimulatedFaultKind, NetworkConditions, SessionStats } from '../../../net';
import { PLAYERS, TEAM_NAMES, type Command, type Player, type Snapshot, type World } from '../../sim';
import { encodeCommand } from '../command-codec';
import { explainDesync, type DesyncReport } from '../desync-report';
import type { SiegeGame } from '../siege-game';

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
  /** Brings on mishaps. A side that restarts takes its new game from here. */
  readonly mishaps?: { createGame(): SiegeGame };
}

export interface Finding extends DesyncReport {
  /** The sessions' own detector, or only the comparison with the reference. */
  readonly caughtBy: 'sessions' | 'reference';
  /** Whose values are `ours` and `theirs` in the differences. */
  readonly between: readonly [string, string];
}

export interface MatchOutcome {
  readonly ticksCompared: number;
  /** Of both sides, and of each restart. */
  readonly stats: readonly SessionStats[];
  /** The earliest that no glitch of ours accounts for. */
  readonly desync: Finding | undefined;
  readonly conviction: SessionViolation | undefined;
  readonly struck: readonly SimulatedFaultKind[];
  readonly recoveries: number;
  /** Of payload, from the side that sent more. */
  readonly bytesPerSecond: number;
}

export function playMatch({ games, players, mishaps, ...setup }: MatchSetup): MatchOutcome {
  const unused = new Set(PLAYERS);
  const match = new SimulatedMatch<Snapshot, SiegeGame>({
    ...setup,
    hasFaults: mishaps !== undefined,
    createGame: (player: Player) =>
      unused.delete(player) || !mishaps ? games[player] : mishaps.createGame(),
    chooseCommands: (player, { world }) => players[player].think(world).map(encodeCommand),
    corruptState: (player, { world }) => world.forts.paintX[player]++,
  }).run();

  const { checker, peers, network, appliedFaults } = match;
  const stats = peers.flatMap(({ sessions }) => sessions.map((session) => session.stats));
  const desync = earliestFinding(match, mishaps !== undefined);
  const gaveUp = match.areBothDesynced && !desync;
  return {
    ticksCompared: checker.ticksCompared,
    stats,
    desync,
    conviction: gaveUp ? { offence: 'no-progress', player: 0, tick: match.agreedTick } : checker.violation,
    struck: appliedFaults,
    recoveries: Math.max(...stats.map(({ desyncs }) => desyncs)) - Number(match.areBothDesynced),
    bytesPerSecond: (1000 * Math.max(...network.routes.map(({ sentBytes }) => sentBytes))) / network.clock(),
  };
}

function earliestFinding(
  { peers, checker }: SimulatedMatch<Snapshot, SiegeGame>,
  areGlitchesOurs: boolean,
): Finding | undefined {
  const desync = peers[0].desyncs.find(({ isRecovered }) => !isRecovered || !areGlitchesOurs);
  const missed =
    checker.violation?.offence === 'missed-desync' && checker.mismatches[checker.violation.player];
  if (desync && !(missed && missed.tick < desync.tick)) {
    return { ...explainDesync(desync), caughtBy: 'sessions', between: ['left', 'right'] };
  }
  if (!missed) return undefined;
  const report = explainDesync({
    tick: missed.tick,
    local: missed.state,
    remote: missed.referenceState,
    isRecovered: false,
  });
  return { ...report, caughtBy: 'reference', between: [TEAM_NAMES[missed.player], 'reference'] };
}
