// A match's seed decides who plays it and by what rules, so that `--first-seed S --seeds 1` repeats it.
import { Bot } from '../../bot';
import { randomSapperCommands, makeRandomViewpoint } from '../../bot/random-commands';
import { RandomPlayer } from '../../bot/random-player';
import { ONE, SeededRandom } from '../../fixed';
import { Viewpoint, type MatchOptions, type Player, type Rules } from '../../sim';
import { speedUpRulesForDesyncTest } from './fast-paced-rules';
import type { DesyncTestPlayer } from './checked-match';

/** The variants of the rules. Each pair of seeds uses the next one. */
const VARIANTS: ((rules: Rules) => Rules)[] = [
  (rules) => rules,
  // Random builders soon topple their own reactor, and a decided match refuses every command.
  (rules) => ({ ...speedUpRulesForDesyncTest(rules), map: { ...rules.map, victory: false } }),
  speedUpRulesForDesyncTest,
];

/** Replaces a bot's steering with random sapper commands, since a bot's own sapper often stands still. */
function withBusySapper(
  autoPlayer: DesyncTestPlayer,
  rules: Rules,
  player: Player,
  seed: number,
): DesyncTestPlayer {
  const random = new SeededRandom(2 * seed + player);
  return {
    think: (world) => [
      ...autoPlayer.think(world).filter(({ kind }) => kind !== 'steer'),
      ...randomSapperCommands(makeRandomViewpoint(new Viewpoint(world, rules, player), random)),
    ],
  };
}

/** The rules, options and players of one test match. Odd seeds get random players, and even seeds get bots. */
export function testMatchForSeed(plainRules: Rules, seed: number, ticks: number) {
  const random = new SeededRandom(seed);
  const rules = VARIANTS[Math.ceil(seed / 2) % VARIANTS.length](plainRules);
  const percentOfMatch = (percent: number) => Math.ceil((ticks * percent) / 100);
  const autoPlayer = (player: Player): DesyncTestPlayer => {
    if (seed % 2 === 1) return new RandomPlayer(rules, player, seed, { surrenderTick: percentOfMatch(94) });
    const level = random.pick(['easy', 'normal', 'hard', 'hard'] as const);
    return withBusySapper(new Bot(rules, player, level, seed), rules, player, seed);
  };
  return {
    rules,
    options: {
      seed,
      truceTicks: seed % 5 === 0 ? percentOfMatch(10) : 0,
      timeLimitTicks: seed % 4 === 0 ? percentOfMatch(97) : 0,
      incomeShares: [ONE + random.below(ONE / 2), ONE + random.below(ONE / 2)],
    } satisfies MatchOptions,
    players: [autoPlayer(0), autoPlayer(1)],
  };
}
