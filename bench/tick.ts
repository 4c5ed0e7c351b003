// The whole tick of the battle against its solver alone, and how it grows with ten times as much of a thing.
import assert from 'node:assert';
import { readBaseGame } from '../src/cli/content-files';
import { loadContent } from '../src/content/lua';
import {
  topologyOf,
  ignoreEvents,
  PLAYERS,
  restoreWorld,
  saveWorld,
  Snapshot,
  step,
  type Player,
  type Rules,
  type World,
} from '../src/sim';
import { solveSprings } from '../src/sim/structure/solver';
import { BATTLE, BATTLE_MAP, battleCommands, battleMod, MEASURED_TICKS, startBattle } from './battle';
import type { BattleSize } from './battle';
import { atLeast, atMost, figure, type Figure, type Part } from './figure';
import { withSamples } from './fine-map';
import { mean, median } from './statistics';
import { mapValues, millisecondsOf } from './timing';

const RUNS = 15;

function rulesOf(size: Partial<BattleSize>, map: Parameters<typeof loadContent>[2] = BATTLE_MAP): Rules {
  return loadContent(readBaseGame(), [battleMod({ ...BATTLE, ...size })], map).rules;
}

/** Plays the measured ticks, and gives what `read` makes of each. `read` must call `tick`. */
function page(rules: Rules, read: (world: World, tick: () => void) => number): () => number[] {
  const world = startBattle(rules);
  const start = saveWorld(world);
  return () => {
    restoreWorld(world, start);
    return Array.from({ length: MEASURED_TICKS }, () => {
      const commands = battleCommands(world, rules);
      return read(world, () => step(world, rules, commands, ignoreEvents));
    });
  };
}

const wholeTicks = (rules: Rules) => page(rules, (_, tick) => millisecondsOf(tick));

/** The solver on the same states. Rebuilding its frame after a break counts against the whole tick alone. */
function solverTicks(rules: Rules) {
  const before = new Snapshot();
  return page(rules, (world, tick) => {
    saveWorld(world, before);
    topologyOf(world, rules);
    const ms = millisecondsOf(() => solveSprings(world, rules));
    restoreWorld(world, before);
    tick();
    return ms;
  });
}

/** The mean tick of each. They run in turns, and a tick costs the median of its runs, which leaves out the machine's noise. */
function race<Name extends string>(players: Record<Name, () => number[]>): Record<Name, number> {
  const runs = Array.from({ length: RUNS }, () => mapValues(players, (play) => play()));
  return mapValues(players, (_, name) =>
    mean(runs[0][name].map((__, tick) => median(runs.map((run) => run[name][tick])))),
  );
}

/** How much of a thing the battle holds, on average. */
function census(rules: Rules, count: (world: World) => number): number {
  return mean(page(rules, (world, tick) => (tick(), count(world)))());
}

const struts = (world: World) => world.struts.count;
const projectiles = (world: World) => world.projectiles.count;
const fires = ({ struts: { burnTicks, count } }: World) =>
  burnTicks.subarray(0, count).filter(Boolean).length;

function timeBattle(): Figure[] {
  const rules = rulesOf({});
  const stride = (player: Player) =>
    page(rules, (world, tick) => {
      const from = world.sappers.x[player];
      tick();
      return Number(world.sappers.x[player] !== from);
    })();
  assert(
    PLAYERS.every((player) => mean(stride(player)) > 0.5),
    'A sapper stands idle.',
  );
  const { whole, solver } = race({ whole: wholeTicks(rules), solver: solverTicks(rules) });
  return [
    atLeast('The battle: struts', census(rules, struts), '', 1000),
    atLeast('Projectiles', census(rules, projectiles), '', 100),
    atLeast('Struts on fire', census(rules, fires), '', 100),
    figure('Whole tick', whole, 'ms'),
    figure('Solver alone', solver, 'ms'),
    atMost('Whole tick against the solver alone', whole / solver, '×', 1.6),
  ];
}

function timeTenfold(
  what: string,
  count: (world: World, rules: Rules) => number,
  small: Rules,
  large: Rules,
): Figure[] {
  const [few, many] = [small, large].map((rules) =>
    Math.round(census(rules, (world) => count(world, rules))),
  );
  assert(many >= 9.5 * few, `${many} ${what} are not ten times ${few}.`);
  const { smallMs, largeMs } = race({ smallMs: wholeTicks(small), largeMs: wholeTicks(large) });
  return [
    figure(`Whole tick with ${few} ${what}`, smallMs, 'ms'),
    figure(`With ${many}`, largeMs, 'ms'),
    atMost(`Ten times the ${what}`, largeMs / smallMs, '×', 12),
  ];
}

export async function measure(): Promise<Part> {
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
        rulesOf({}, withSamples(BATTLE_MAP, 1638)),
        rulesOf({}, withSamples(BATTLE_MAP, 16_384)),
      ),
    ],
  };
}
