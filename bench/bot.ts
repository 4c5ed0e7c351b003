// The slowest single call of the computer player's `think`, which the page makes once a tick.
import assert from 'node:assert';
import { Bot, type BotLevel } from '../src/bot';
import { readBaseGame } from '../src/cli/content-files';
import { loadContent, type ContentPack, type MapSourceFile } from '../src/content/lua';
import { TICKS_PER_SECOND, type Ticks } from '../src/fixed';
import { MAX_DUEL_TICKS, botDuelMatchOptions } from '../src/match/duel';
import {
  createWorld,
  ignoreEvents,
  ALL_PLAYERS,
  restoreWorld,
  matchResultOf,
  snapshotWorld,
  step,
} from '../src/sim';
import type { Command, Rules, World } from '../src/sim';
import { BATTLE_MAP, battleMod, FULL_CAPACITY, STANDARD_BATTLE, startBattle } from './battle';
import { type BattleSize } from './battle';
import { figure, mustBeUnder, type BenchPartResult } from './figure';
import { resampledMap } from './resampled-map';
import { maxOf, minPerStep } from './statistics';
import { millisecondsOf } from './timing';

const RUNS = 3;
const LIMIT_MS = 2;

type Levels = readonly [BotLevel, BotLevel];

const rulesOf = (map: string | MapSourceFile, ...mods: ContentPack[]) =>
  loadContent(readBaseGame(), mods, map).rules;

/** Has two bots play on from a world, `RUNS` times. Returns the ms of every call in each run. */
function play(world: World, rules: Rules, levels: Levels, seed: number, ticks: Ticks): number[][] {
  const [start, endTick] = [snapshotWorld(world), world.tick + ticks];
  return Array.from({ length: RUNS }, () => {
    restoreWorld(world, start);
    const bots = ALL_PLAYERS.map((player) => new Bot(rules, player, levels[player], seed));
    const times: number[] = [];
    const commands: [Command[], Command[]] = [[], []];
    let commandCount = 0;
    while (!matchResultOf(world) && world.tick < endTick) {
      for (const player of ALL_PLAYERS)
        times.push(millisecondsOf(() => (commands[player] = bots[player].think(world))));
      commandCount += commands.flat().length;
      step(world, rules, commands, ignoreEvents);
    }
    assert(commandCount > 50, 'The bots stand idle.');
    return times;
  });
}

function duel(map: string | MapSourceFile, levels: Levels, seed: number): number[][] {
  const rules = rulesOf(map);
  return play(createWorld(rules, botDuelMatchOptions(seed)), rules, levels, seed, MAX_DUEL_TICKS);
}

function takeOver(size: BattleSize, map: string, seconds: number): number[][] {
  const rules = rulesOf(map, battleMod(size));
  return play(startBattle(rules), rules, ['hard', 'normal'], 1, seconds * TICKS_PER_SECOND);
}

export async function measure(): Promise<BenchPartResult> {
  const slowest = (name: string, runs: number[][]) =>
    mustBeUnder(name, maxOf(minPerStep(runs)), 'ms', LIMIT_MS);
  const first = duel('meadow', ['hard', 'easy'], 3001);
  return {
    figures: [
      slowest('The slowest call: meadow, hard against easy', first),
      figure('The same in its first run, with compiling and noise', maxOf(first[0]), 'ms'),
      slowest('Valley, normal against normal', duel('valley', ['normal', 'normal'], 3002)),
      slowest('Hills, normal against hard', duel('hills', ['normal', 'hard'], 3003)),
      slowest(
        'Lake on 16,384 samples, hard against hard',
        duel(resampledMap('lake', 16_384), ['hard', 'hard'], 3004),
      ),
      slowest('Taking over the battle of 1,000 struts', takeOver(STANDARD_BATTLE, BATTLE_MAP, 60)),
      slowest('Taking over a battle of 4,000 struts a fort', takeOver(FULL_CAPACITY, 'empty', 20)),
    ],
  };
}
