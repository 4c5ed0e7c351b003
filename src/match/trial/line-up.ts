// A match's seed decides who plays it and by what rules, so that `--first-seed S --seeds 1` repeats it.
import { Bot } from '../../bot';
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

/** Odd seeds are random players and even ones the computer. Two pairs in three have a head start. */
export function lineUp(plainRules: Rules, seed: number, ticks: number): LineUp {
  const random = new Random(seed);
  const rules = Math.ceil(seed / 2) % 3 === 0 ? plainRules : withHeadStart(plainRules);
  const percentOfMatch = (percent: number) => Math.ceil((ticks * percent) / 100);
  const player = (side: Side) =>
    seed % 2 === 1
      ? new RandomPlayer(rules, side, seed, { surrenderTick: percentOfMatch(94) })
      : new Bot(rules, side, random.pick(['easy', 'normal', 'hard', 'hard'] as const), seed);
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
