// The whole tick of the battle against its solver alone, and with ten times the struts, projectiles or terrain.
import assert from 'node:assert';
import { readBaseGame } from '../src/cli/content-files';
import { loadContent } from '../src/content/lua';
import {
  topologyOf,
  ignoreEvents,
  ALL_PLAYERS,
  restoreWorld,
  snapshotWorld,
  Snapshot,
  step,
  type Player,
  type Rules,
  type World,
} from '../src/sim';
import { solveSprings } from '../src/sim/structure/solver';
import { BATTLE_MAP, battleCommands, battleMod, MEASURED_TICKS, STANDARD_BATTLE } from './battle';
import { startBattle } from './battle';
import type { BattleSize } from './battle';
import { figure, mustBeAtLeast, mustBeAtMost, type BenchFigure, type BenchPartResult } from './figure';
import { resampledMap } from './resampled-map';
import { mean, median } from './statistics';
import { mapValues, millisecondsOf } from './timing';

const RUNS = 15;

function rulesOf(size: Partial<BattleSize>, map: Parameters<typeof loadContent>[2] = BATTLE_MAP): Rules {
  return loadContent(readBaseGame(), [battleMod({ ...STANDARD_BATTLE, ...size })], map).rules;
}

/** Returns a function that plays the measured ticks, and lists `read`'s result for each. `read` must call `tick`. */
function sampleTicks(rules: Rules, read: (world: World, tick: () => void) => number): () => number[] {
  const world = startBattle(rules);
  const start = snapshotWorld(world);
  return () => {
    restoreWorld(world, start);
    return Array.from({ length: MEASURED_TICKS }, () => {
      const commands = battleCommands(world, rules);
      return read(world, () => step(world, rules, commands, ignoreEvents));
    });
  };
}

const wholeTicks = (rules: Rules) => sampleTicks(rules, (_, tick) => millisecondsOf(tick));

/** Times the solver on the same states. Rebuilding the topology after a break counts against the whole tick alone. */
function solverTicks(rules: Rules) {
  const before = new Snapshot();
  return sampleTicks(rules, (world, tick) => {
    snapshotWorld(world, before);
    topologyOf(world, rules);
    const ms = millisecondsOf(() => solveSprings(world, rules));
    restoreWorld(world, before);
    tick();
    return ms;
  });
}

/** Each sampler's mean tick. Samplers take turns, and each tick counts its median over the runs, to remove noise. */
function meanTickMs<Name extends string>(samplers: Record<Name, () => number[]>): Record<Name, number> {
  const runs = Array.from({ length: RUNS }, () => mapValues(samplers, (play) => play()));
  return mapValues(samplers, (_, name) =>
    mean(runs[0][name].map((__, tick) => median(runs.map((run) => run[name][tick])))),
  );
}

/** The mean of `count` over the measured ticks. */
function meanCount(rules: Rules, count: (world: World) => number): number {
  return mean(sampleTicks(rules, (world, tick) => (tick(), count(world)))());
}

const struts = (world: World) => world.struts.count;
const projectiles = (world: World) => world.projectiles.count;
const fires = ({ struts: { burnTicks, count } }: World) =>
  burnTicks.subarray(0, count).filter(Boolean).length;

function timeBattle(): BenchFigure[] {
  const rules = rulesOf({});
  const hasSapperMoved = (player: Player) =>
    sampleTicks(rules, (world, tick) => {
      const from = world.sappers.x[player];
      tick();
      return Number(world.sappers.x[player] !== from);
    })();
  assert(
    ALL_PLAYERS.every((player) => mean(hasSapperMoved(player)) > 0.5),
    'A sapper stands idle.',
  );
  const { whole, solver } = meanTickMs({ whole: wholeTicks(rules), solver: solverTicks(rules) });
  return [
    mustBeAtLeast('The battle: struts', meanCount(rules, struts), '', 1000),
    mustBeAtLeast('Projectiles', meanCount(rules, projectiles), '', 100),
    mustBeAtLeast('Struts on fire', meanCount(rules, fires), '', 100),
    figure('Whole tick', whole, 'ms'),
    figure('Solver alone', solver, 'ms'),
    mustBeAtMost('Whole tick against the solver alone', whole / solver, '×', 1.6),
  ];
}

function timeTenfold(
  what: string,
  count: (world: World, rules: Rules) => number,
  small: Rules,
  large: Rules,
): BenchFigure[] {
  const [few, many] = [small, large].map((rules) =>
    Math.round(meanCount(rules, (world) => count(world, rules))),
  );
  assert(many >= 9.5 * few, `${many} ${what} are not ten times ${few}.`);
  const { smallMs, largeMs } = meanTickMs({ smallMs: wholeTicks(small), largeMs: wholeTicks(large) });
  return [
    figure(`Whole tick with ${few} ${what}`, smallMs, 'ms'),
    figure(`With ${many}`, largeMs, 'ms'),
    mustBeAtMost(`Ten times the ${what}`, largeMs / smallMs, '×', 12),
  ];
}

export async function measure(): Promise<BenchPartResult> {
  const samples = (_: World, rules: Rules) => rules.map.terrain.coarseHeights.length;
  return {
    figures: [
      ...timeBattle(),
      ...timeTenfold('struts', struts, rulesOf({ columns: 13 }, 'empty'), rulesOf({ columns: 133 }, 'empty')),
      ...timeTenfold(
        'projectiles',
        projectiles,
        rulesOf({ shells: 50, toughness: 100 }),
        rulesOf({ shells: 700, toughness: 100 }),
      ),
      ...timeTenfold(
        'terrain samples',
        samples,
        rulesOf({}, resampledMap(BATTLE_MAP, 1638)),
        rulesOf({}, resampledMap(BATTLE_MAP, 16_384)),
      ),
    ],
  };
}
