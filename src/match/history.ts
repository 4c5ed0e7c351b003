// How a match went, read from the states that its recording kept, so no rollback, reload or seek can skew it.
import { POINT, TICKS_PER_SECOND, type Ticks } from '../fixed';
import { budgetOf, deviceOf, FORTS, materialOf, opposingTeam, priceOfLength, rowsOwned } from '../sim';
import type { Fort, Rules, World } from '../sim';
import type { Match } from './match';
import { ReplayError, type Recorder, type Replay } from './replay';
import { decodeKeyframe, inspect } from './replay/keyframe';
import { Playback } from './replay/playback';
import { SiegeGame } from './siege-game';

/** More would not show on a graph, and each takes time to unpack. */
const MOST_MOMENTS = 120;

/** In whole metal, energy and hit points. */
export interface Standing {
  readonly metalPerSecond: number;
  readonly energyPerSecond: number;
  /** The price in metal of all that stands. */
  readonly fortValue: number;
  /** So far: what the other fort has lost to shots, blasts and fire. */
  readonly damageDealt: number;
}

export interface Moment {
  readonly tick: Ticks;
  /** Left and right. */
  readonly sides: readonly Standing[];
}

const whole = (amount: number) => Math.round(amount / POINT);

function standingOf(world: World, rules: Rules, fort: Fort): Standing {
  const { metalIncome, energyIncome } = budgetOf(world, rules, fort);
  const prices = [
    ...rowsOwned(world.devices, fort).map((row) => deviceOf(world, rules, row)),
    ...rowsOwned(world.struts, fort).map((row) =>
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

function momentOf(world: World, rules: Rules): Moment {
  return { tick: world.tick, sides: FORTS.map((fort) => standingOf(world, rules, fort)) };
}

type Recorded = Pick<Match, 'keyframes' | 'rules' | 'result'> & {
  readonly replay?: Replay;
  readonly recorder?: Recorder;
};

/** Oldest first, and up to the result. A keyframe that is damaged is left out. */
export function historyOf({ keyframes, rules, result, replay, recorder }: Recorded): Moment[] {
  const fought = keyframes.filter(({ tick }) => !result || tick <= result.tick);
  const stride = Math.ceil(fought.length / MOST_MOMENTS);
  const moments = fought
    .filter((_, at) => at % stride === 0 || at === fought.length - 1)
    .flatMap(({ bytes }) => {
      const snapshot = decodeKeyframe(bytes, rules);
      return snapshot ? [momentOf(inspect(snapshot), rules)] : [];
    });
  if (!result || moments.at(-1)?.tick === result.tick) return moments;
  const recording = replay ?? recorder?.toReplay();
  return recording ? [...moments, ...playTo(recording, result.tick)] : moments;
}

/** The moment at a tick between two keyframes. Nothing if the way there is damaged. */
function playTo(replay: Replay, tick: Ticks): Moment[] {
  const game = new SiegeGame(replay.header.content.rules);
  try {
    new Playback(replay, game).seek(tick);
    return [momentOf(game.world, game.rules)];
  } catch (error) {
    if (error instanceof ReplayError) return [];
    throw error;
  }
}
