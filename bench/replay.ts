// Twenty minutes of a match as a file: its size, and the longest seek in it.
import assert from 'node:assert';
import { version } from '../package.json';
import { Bot } from '../src/bot';
import { readBaseGame, readContentFromDisk, readMapFile } from '../src/cli/content-files';
import { loadContent, type LoadedContent } from '../src/content/lua';
import { TICKS_PER_SECOND } from '../src/fixed';
import { encodeCommands } from '../src/match/command-codec';
import { decodeReplay, KEYFRAME_TICKS, ReplayRecorder } from '../src/match/replay';
import { MEGABYTE } from '../src/match/replay/limits';
import { ReplayPlayback } from '../src/match/replay/playback';
import { SimRollbackAdapter } from '../src/match/sim-rollback-adapter';
import { DEFAULT_MATCH_OPTIONS, hashSnapshot, ALL_PLAYERS, Snapshot } from '../src/sim';
import type { Rules, TickCommands, World } from '../src/sim';
import { BATTLE_MAP, battleCommands, battleMod, STANDARD_BATTLE } from './battle';
import { figure, mustBeAtLeast, mustBeUnder, type BenchFigure, type BenchPartResult } from './figure';
import { maxOf, minPerStep } from './statistics';
import { millisecondsOf } from './timing';

const MINUTES = 20;
const LAST_TICK = MINUTES * 60 * TICKS_PER_SECOND;
const STRETCHES_TIMED = 10;
const RUNS = 3;

type Players = (world: World, rules: Rules) => TickCommands;

/** Records a match. Returns its file, and how long each stretch between two keyframes took to simulate. */
function record({ rules, ruleset }: LoadedContent, players: Players) {
  const content = { rules, ruleset, modNames: [] };
  const recorder = new ReplayRecorder({
    content,
    options: DEFAULT_MATCH_OPTIONS,
    names: ['A', 'B'],
    version,
    startedAtMs: 0,
  });
  const [game, snapshot] = [new SimRollbackAdapter(rules), new Snapshot()];
  const stretchMs = Array<number>(LAST_TICK / KEYFRAME_TICKS).fill(0);
  while (game.world.tick < LAST_TICK) {
    const [left, right] = players(game.world, rules).map(encodeCommands);
    stretchMs[Math.floor(game.world.tick / KEYFRAME_TICKS)] += millisecondsOf(() =>
      game.advance([left, right]),
    );
    game.save(snapshot);
    recorder.record(game.world.tick, snapshot, [left, right], hashSnapshot(snapshot));
  }
  return { file: recorder.toFile(), stretchMs, strutCount: game.world.struts.count };
}

function timeReplay(
  name: string,
  content: LoadedContent,
  players: Players,
  minStruts: number,
): BenchFigure[] {
  const { file, stretchMs, strutCount } = record(content, players);
  const open = () => {
    const replay = decodeReplay(file);
    return new ReplayPlayback(replay, new SimRollbackAdapter(replay.header.content.rules));
  };
  const playback = open();
  assert(playback.lastTick === LAST_TICK, 'The match ended early.');
  // The tick before a keyframe is the furthest from one.
  const ticks = [...stretchMs.keys()]
    .toSorted((a, b) => stretchMs[b] - stretchMs[a])
    .slice(0, STRETCHES_TIMED)
    .map((stretch) => (stretch + 1) * KEYFRAME_TICKS - 1);
  const seeks = Array.from({ length: RUNS }, () =>
    ticks.map((tick) => millisecondsOf(() => playback.seek(tick))),
  );
  assert(playback.divergedTick === undefined, 'The replay diverges from the match.');
  return [
    mustBeUnder(`${name}: the longest seek`, maxOf(minPerStep(seeks)), 'ms', 200),
    mustBeAtLeast('Struts at its end', strutCount, '', minStruts),
    mustBeUnder('Ten minutes of its file', ((file.length / MEGABYTE) * 10) / MINUTES, 'MB', 2),
    figure('Opening the file', millisecondsOf(open), 'ms'),
  ];
}

export async function measure(): Promise<BenchPartResult> {
  const meadow = readMapFile('data/maps/meadow.json');
  const endless = { ...meadow, text: JSON.stringify({ ...JSON.parse(meadow.text), victory: false }) };
  const duel = loadContent(readBaseGame(), [], endless);
  const [left, right] = ALL_PLAYERS.map((player) => new Bot(duel.rules, player, 'hard', 1));
  const battle = readContentFromDisk({ map: BATTLE_MAP }, [
    battleMod({ ...STANDARD_BATTLE, toughness: 10_000 }),
  ]);
  return {
    figures: [
      ...timeReplay('Hard against hard', duel, (world) => [left.think(world), right.think(world)], 100),
      ...timeReplay('The battle', battle, battleCommands, 1000),
    ],
  };
}
