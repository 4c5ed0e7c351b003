// How a match went, read from the states that its recording kept, so no rollback, reload or seek can skew it.
import { POINT, TICKS_PER_SECOND, type Ticks } from '../fixed';
import { budgetOf, deviceOf, materialOf, opponentOf, priceOfLength, rowsOwned, SIDES } from '../sim';
import type { Rules, Side, World } from '../sim';
import type { Match } from './match';
import { decodeKeyframe, inspect } from './replay/keyframe';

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
const damageDealtBy = (world: World, side: Side) => whole(world.teams.damageTaken[opponentOf(side)]);

function standingOf(world: World, rules: Rules, side: Side): Standing {
  const { metalIncome, energyIncome } = budgetOf(world, rules, side);
  const prices = [
    ...rowsOwned(world.devices, side).map((row) => deviceOf(world, rules, row)),
    ...rowsOwned(world.struts, side).map((row) =>
      priceOfLength(materialOf(world, rules, row), world.struts.restLength[row]),
    ),
  ];
  return {
    metalPerSecond: whole(metalIncome * TICKS_PER_SECOND),
    energyPerSecond: whole(energyIncome * TICKS_PER_SECOND),
    fortValue: whole(prices.reduce((sum, { metal }) => sum + metal, 0)),
    damageDealt: damageDealtBy(world, side),
  };
}

/** Oldest first. A keyframe that is damaged is left out. */
export function historyOf({
  keyframes,
  rules,
  result,
  world,
}: Pick<Match, 'keyframes' | 'rules' | 'result' | 'world'>): Moment[] {
  const fought = keyframes.filter(({ tick }) => !result || tick < result.tick);
  const stride = Math.ceil(fought.length / MOST_MOMENTS);
  const moments = fought
    .filter((_, at) => at % stride === 0 || at === fought.length - 1)
    .flatMap(({ tick, bytes }) => {
      const snapshot = decodeKeyframe(bytes, rules);
      const past = snapshot && inspect(snapshot);
      return past ? [{ tick, sides: SIDES.map((side) => standingOf(past, rules, side)) }] : [];
    });
  const last = moments.at(-1);
  if (!result || !last) return moments;
  // Damage stops counting with the result, but the forts go on falling: only it reads the same ever after.
  const sides = SIDES.map((side) => ({ ...last.sides[side], damageDealt: damageDealtBy(world, side) }));
  return [...moments, { tick: result.tick, sides }];
}
