// A match's seed decides who plays it and by what rules, so that `--first-seed S --seeds 1` repeats it.
import { Bot } from '../../bot';
import { keepSapperBusy, turnOf } from '../../bot/random-field-moves';
import { RandomPlayer } from '../../bot/random-player';
import { ONE, SeededRandom } from '../../fixed';
import { Viewpoint, type MatchOptions, type Player, type Rules } from '../../sim';
import { withHeadStart } from './head-start';
import type { Thinker } from './play-match';

export interface LineUp {
  readonly rules: Rules;
  readonly options: MatchOptions;
  readonly players: readonly [Thinker, Thinker];
}

/** Each pair of seeds takes the next of these. */
const VARIANTS: ((rules: Rules) => Rules)[] = [
  (rules) => rules,
  // Random builders soon topple their own reactor, and a decided match refuses every command.
  (rules) => ({ ...withHeadStart(rules), map: { ...rules.map, victory: false } }),
  withHeadStart,
];

/** The computer stands guard and heals, and steers only to stop. Here its sapper keeps moving all the same. */
function withBusySapper(thinker: Thinker, rules: Rules, player: Player, seed: number): Thinker {
  const random = new SeededRandom(2 * seed + player);
  return {
    think: (world) => [
      ...thinker.think(world).filter(({ kind }) => kind !== 'steer'),
      ...keepSapperBusy(turnOf(new Viewpoint(world, rules, player), random)),
    ],
  };
}

/** Odd seeds are random players, and even ones the computer. */
export function lineUp(plainRules: Rules, seed: number, ticks: number): LineUp {
  const random = new SeededRandom(seed);
  const rules = VARIANTS[Math.ceil(seed / 2) % VARIANTS.length](plainRules);
  const percentOfMatch = (percent: number) => Math.ceil((ticks * percent) / 100);
  const thinker = (player: Player) =>
    seed % 2 === 1
      ? new RandomPlayer(rules, player, seed, { surrenderTick: percentOfMatch(94) })
      : withBusySapper(
          new Bot(rules, player, random.pick(['easy', 'normal', 'hard', 'hard'] as const), seed),
          rules,
          player,
          seed,
        );
  return {
    rules,
    options: {
      seed,
      truceTicks: seed % 5 === 0 ? percentOfMatch(10) : 0,
      timeLimitTicks: seed % 4 === 0 ? percentOfMatch(97) : 0,
      incomeShares: [ONE + random.below(ONE / 2), ONE + random.below(ONE / 2)],
    },
    players: [thinker(0), thinker(1)],
  };
}
