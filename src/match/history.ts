// The figures for a match's graphs. They are read from its keyframes, so no rollback, reload or seek can skew them.
import { POINT, TICKS_PER_SECOND, type Ticks } from '../fixed';
import {
  fortBudgetOf,
  deviceKindOf,
  PLAYER_FORTS,
  materialOf,
  opposingTeam,
  priceOfLength,
  fortRows,
} from '../sim';
import type { Fort, Rules, World } from '../sim';
import type { Match } from './match';
import { ReplayError, type ReplayRecorder, type Replay } from './replay';
import { tryDecodeKeyframe, loadScratchWorld } from './replay/keyframe';
import { ReplayPlayback } from './replay/playback';
import { SimRollbackAdapter } from './sim-rollback-adapter';

/** More samples would not show on a graph, and each takes time to unpack. */
const MAX_SAMPLES = 120;

/** One fort's figures at one tick, in whole points of metal, energy and damage. */
export interface FortStats {
  readonly metalPerSecond: number;
  readonly energyPerSecond: number;
  /** The total price in metal of the fort's struts and devices. */
  readonly fortValue: number;
  /** The hit points that the enemy fort has lost so far to shots, blasts and fire. */
  readonly damageDealt: number;
}

export interface MatchStatsSample {
  readonly tick: Ticks;
  /** The left fort's figures, then the right fort's. */
  readonly sides: readonly FortStats[];
}

const whole = (amount: number) => Math.round(amount / POINT);

function fortStatsOf(world: World, rules: Rules, fort: Fort): FortStats {
  const { metalIncome, energyIncome } = fortBudgetOf(world, rules, fort);
  const prices = [
    ...fortRows(world.devices, fort).map((row) => deviceKindOf(world, rules, row)),
    ...fortRows(world.struts, fort).map((row) =>
      priceOfLength(materialOf(world, rules, row), world.struts.restLength[row]),
    ),
  ];
  return {
    metalPerSecond: whole(metalIncome * TICKS_PER_SECOND),
    energyPerSecond: whole(energyIncome * TICKS_PER_SECOND),
    fortValue: whole(prices.reduce((sum, { metal }) => sum + metal, 0)),
    damageDealt: whole(world.forts.damageTaken[world.firstFortOf(opposingTeam(world.teamOf(fort)))]),
  };
}

function sampleOf(world: World, rules: Rules): MatchStatsSample {
  return { tick: world.tick, sides: PLAYER_FORTS.map((fort) => fortStatsOf(world, rules, fort)) };
}

type Recorded = Pick<Match, 'keyframes' | 'rules' | 'result'> & {
  readonly replay?: Replay;
  readonly recorder?: ReplayRecorder;
};

/** Samples of a match, oldest first and up to its result. A damaged keyframe is left out. */
export function matchStatsHistory({
  keyframes,
  rules,
  result,
  replay,
  recorder,
}: Recorded): MatchStatsSample[] {
  const fought = keyframes.filter(({ tick }) => !result || tick <= result.tick);
  const stride = Math.ceil(fought.length / MAX_SAMPLES);
  const samples = fought
    .filter((_, at) => at % stride === 0 || at === fought.length - 1)
    .flatMap(({ bytes }) => {
      const snapshot = tryDecodeKeyframe(bytes, rules);
      return snapshot ? [sampleOf(loadScratchWorld(snapshot), rules)] : [];
    });
  if (!result || samples.at(-1)?.tick === result.tick) return samples;
  const recording = replay ?? recorder?.toReplay();
  return recording ? [...samples, ...playTo(recording, result.tick)] : samples;
}

/** The sample at a tick between two keyframes. Empty if that part of the replay is damaged. */
function playTo(replay: Replay, tick: Ticks): MatchStatsSample[] {
  const game = new SimRollbackAdapter(replay.header.content.rules);
  try {
    new ReplayPlayback(replay, game).seek(tick);
    return [sampleOf(game.world, game.rules)];
  } catch (error) {
    if (error instanceof ReplayError) return [];
    throw error;
  }
}
