// A match's seed decides who plays it and by what rules, so that `--first-seed S --seeds 1` repeats it.
import { Bot } from '../../bot';
import { keepSapperBusy } from '../../bot/random-field-moves';
import { RandomPlayer } from '../../bot/random-player';
import { ONE, Random } from '../../fixed';
import { LEFT, RIGHT, type MatchOptions, type Rules, type Side } from '../../sim';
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
function withBusySapper(player: Thinker, rules: Rules, side: Side, seed: number): Thinker {
  const random = new Random(2 * seed + side);
  return {
    think: (world) => [
      ...player.think(world).filter(({ kind }) => kind !== 'steer'),
      ...keepSapperBusy({ world, rules, side, random }),
    ],
  };
}

/** Odd seeds are random players, and even ones the computer. */
export function lineUp(plainRules: Rules, seed: number, ticks: number): LineUp {
  const random = new Random(seed);
  const rules = VARIANTS[Math.ceil(seed / 2) % VARIANTS.length](plainRules);
  const percentOfMatch = (percent: number) => Math.ceil((ticks * percent) / 100);
  const player = (side: Side) =>
    seed % 2 === 1
      ? new RandomPlayer(rules, side, seed, { surrenderTick: percentOfMatch(94) })
      : withBusySapper(
          new Bot(rules, side, random.pick(['easy', 'normal', 'hard', 'hard'] as const), seed),
          rules,
          side,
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
    players: [player(LEFT), player(RIGHT)],
  };
}
