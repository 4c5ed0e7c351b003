import { SimulatedMatch, type NetworkConditions } from '../../../net';
import { TEAM_NAMES, type Command, type Player, type Snapshot, type World } from '../../sim';
import { encodeCommand } from '../command-codec';
import { explainDesync, type DesyncReport, type SimRollbackAdapter } from '../sim-rollback-adapter';

export interface DesyncTestPlayer {
  think(world: World): readonly Command[];
}

interface CheckedMatchOptions {
  readonly seed: number;
  readonly ticks: number;
  readonly network: NetworkConditions;
  /** The game that runs the confirmed inputs once, with no rollbacks. */
  readonly reference: SimRollbackAdapter;
  readonly players: readonly DesyncTestPlayer[];
  readonly hasFaults?: boolean;
  /** Makes a peer's game at tick 0. Called again each time that a fault restarts the peer. */
  createGame(player: Player): SimRollbackAdapter;
}

export interface DesyncFinding extends DesyncReport {
  /** What found the desync: the sessions' own detector, or only the comparison with the reference game. */
  readonly caughtBy: 'sessions' | 'reference';
  /** The names of the games whose values are `ours` and `theirs` in `differences`. */
  readonly between: readonly [string, string];
}

/** Plays two rollback sessions over a simulated network, and compares each with the reference. */
export function playCheckedMatch({ players, ...options }: CheckedMatchOptions) {
  const match = new SimulatedMatch<Snapshot, SimRollbackAdapter>({
    ...options,
    chooseCommands: (player, { world }) => players[player].think(world).map(encodeCommand),
    corruptState: (player, { world }) => world.forts.paintX[player]++,
  }).run();
  return {
    match,
    ticksCompared: match.checker.ticksCompared,
    desync: earliestFinding(match, options.hasFaults),
  };
}

/** The earliest desync, apart from those that an injected fault caused and the sessions recovered from. */
function earliestFinding(
  { peers, checker }: SimulatedMatch<Snapshot, SimRollbackAdapter>,
  hasFaults = false,
): DesyncFinding | undefined {
  const desync = peers[0].desyncs.find(({ isRecovered }) => !isRecovered || !hasFaults);
  const missed =
    checker.violation?.offence === 'missed-desync' && checker.mismatches[checker.violation.player];
  if (desync && !(missed && missed.tick < desync.tick)) {
    return { ...explainDesync(desync), caughtBy: 'sessions', between: ['left', 'right'] };
  }
  if (!missed) return undefined;
  const { tick, state: local, referenceState: remote } = missed;
  const report = explainDesync({ tick, local, remote, isRecovered: false });
  return { ...report, caughtBy: 'reference', between: [TEAM_NAMES[missed.player], 'reference'] };
}
