// Each input is refused with a ReplayError, or gives a world that runs. FUZZ_INPUTS=100000 is the full run.
import { expect, test } from 'vitest';
import { Bot } from '../../src/bot';
import { RandomPlayer } from '../../src/bot/random-player';
import { readContentFromDisk } from '../../src/cli/content-files';
import { SeededRandom } from '../../src/fixed';
import { tryDecodeKeyframe, decodeReplay, encodeKeyframe, encodeReplay } from '../../src/match/replay';
import { ReplayRecorder, ReplayError } from '../../src/match/replay';
import { decodeReplayHeader, encodeReplayHeader } from '../../src/match/replay/header';
import { encodeCommands } from '../../src/match/command-codec';
import { ReplayPlayback } from '../../src/match/replay/playback';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { speedUpRulesForDesyncTest } from '../../src/match/desync-test/fast-paced-rules';
import { createWorld, ignoreEvents, restoreWorld, rowsOf, snapshotWorld, step, World } from '../../src/sim';
import { MatchPresentation } from '../../src/view/presentation';
import { withSegment } from './forgery';
import { mutateBlock, mutateBytes, mutateKeyframe } from './mutations';
import { content, headerFor, recordDuel } from './support';

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 250);
const options = { timeout: 30_000 + INPUTS * 50 };

/** An attempt refuses by throwing a ReplayError or returning false. A failure names its seed. */
function fuzz(attempt: (random: SeededRandom) => unknown) {
  let takenCount = 0;
  for (let seed = 0; seed < INPUTS; seed++) {
    try {
      if (attempt(new SeededRandom(seed)) !== false) takenCount++;
    } catch (cause) {
      if (!(cause instanceof ReplayError)) throw new Error(`Seed ${seed}`, { cause });
    }
  }
  // Otherwise the mutations would be too mild to refuse, or too crude to reach the simulation.
  expect(takenCount).toBeGreaterThan(INPUTS / 20);
  expect(takenCount).toBeLessThan(INPUTS * 0.9);
}

const world = new World();

/** Steps a world under both players' commands, and works out where it would be drawn. */
function expectToRun(snapshot, rules, players) {
  restoreWorld(world, snapshot);
  const shown = presentationOf(rules);
  for (let tick = 0; tick < 2; tick++) {
    shown.beforeTick();
    step(world, rules, [players[0].think(world), players[1].think(world)], shown.onEvent);
  }
  shown.update(0.5);
  const places = [...rowsOf(world.struts).flatMap((row) => shown.strutEnds(row)), ...shown.devices.at];
  if (!places.every(({ x, y }) => Number.isFinite(x + y))) throw new Error('A piece is nowhere');
  if (world.layout.some(({ table, columns }) => table.count > columns[0].length))
    throw new Error('A table overflows');
}

let lastShown;
const presentationOf = (rules) =>
  (lastShown = lastShown?.rules === rules ? lastShown : new MatchPresentation(world, rules));

/** From random players with deep stocks, who soon have something of every kind. */
function busyKeyframes(rules) {
  const busy = createWorld(rules);
  const [left, right] = [0, 1].map((side) => new RandomPlayer(rules, side, 3, { busyPercent: 30 }));
  const keyframes = [];
  while (busy.tick < 1800) {
    step(busy, rules, [left.think(busy), right.think(busy)], ignoreEvents);
    if (busy.tick % 60 !== 0) continue;
    keyframes.push(encodeKeyframe(snapshotWorld(busy)));
  }
  expect(keyframes.filter((keyframe) => !tryDecodeKeyframe(keyframe, rules))).toEqual([]);
  return keyframes;
}

// Sappers reach the other fort on the meadow, and boats float on the lake.
test.each(['meadow', 'lake'])('keyframes on the %s', options, (map) => {
  const plain = readContentFromDisk({ map }).rules;
  const rules = { ...speedUpRulesForDesyncTest(plain), map: { ...plain.map, victory: false } };
  const keyframes = busyKeyframes(rules);
  fuzz((random) => {
    const snapshot = tryDecodeKeyframe(mutateKeyframe(random, random.pick(keyframes)), rules);
    if (!snapshot) return false;
    const player = (side) => new RandomPlayer(rules, side, random.below(1e6), { busyPercent: 100 });
    return expectToRun(snapshot, rules, [player(0), player(1)]);
  });
});

/** A few ticks with commands in them, and a keyframe on either side. */
function shortReplay() {
  const { recorder } = recordDuel(1, 0);
  const game = new SimRollbackAdapter(content.rules, recorder.header.options);
  const players = [0, 1].map((side) => new RandomPlayer(content.rules, side, 1, { busyPercent: 100 }));
  for (let tick = 1; tick <= 4; tick++) {
    const [left, right] = players.map((player) => encodeCommands(player.think(game.world)));
    game.advance([left, right]);
    const snapshot = snapshotWorld(game.world);
    recorder.record(tick, snapshot, [left, right], game.hash(snapshot));
  }
  return recorder.toReplay();
}

/** Compiling the rules is the slow part, so most inputs keep the header and go straight to the segments. */
function mutatorOf(replay) {
  const [file, header] = [encodeReplay(replay), encodeReplayHeader(replay.header)];
  return (random: SeededRandom) => {
    if (random.chance(20)) return decodeReplay(mutateBytes(random, file));
    if (random.chance(3)) return { ...replay, header: decodeReplayHeader(mutateBlock(random, header)) };
    const at = replay.segments.length - 1;
    const { moves, keyframe, endTick, tickCount } = replay.segments[at];
    if (random.chance(1)) {
      const ticks = { endTick: endTick + random.between(-2, 2), tickCount: random.pick([0, tickCount, 601]) };
      return decodeReplay(encodeReplay(withSegment(replay, at, ticks)));
    }
    const parts = random.chance(50)
      ? { moves: mutateBlock(random, moves) }
      : { keyframe: mutateKeyframe(random, keyframe) };
    return withSegment(replay, at, parts);
  };
}

test('replays', options, () => {
  const mutate = mutatorOf(shortReplay());
  const usualGame = new SimRollbackAdapter(content.rules);
  fuzz((random) => {
    const replay = mutate(random);
    const { rules } = replay.header.content;
    const playback = new ReplayPlayback(
      replay,
      rules === content.rules ? usualGame : new SimRollbackAdapter(rules),
    );
    for (let left = 10; left > 0; left--) playback.advance();
    if (playback.tick !== playback.lastTick) throw new Error('It never reached its end');
  });
});

test('saved games', options, () => {
  const mutate = mutatorOf({
    ...shortReplay(),
    header: headerFor(1, { seats: { side: 0, opponent: 'hard' } }),
  });
  fuzz((random) => {
    const saved = mutate(random);
    const recorder = new ReplayRecorder(saved.header, saved);
    recorder.inputsAt(recorder.lastTick - 1);
    const { rules } = saved.header.content;
    expectToRun(recorder.snapshot, rules, [
      new RandomPlayer(rules, 0, random.below(1e6)),
      new Bot(rules, 1, 'hard', 1),
    ]);
  });
});
