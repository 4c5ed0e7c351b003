import { expect, test } from 'vitest';
import { NO_INPUT } from '../../net';
import { encodeCommand } from '../../src/match/command-codec';
import { tryDecodeKeyframe, decodeReplay, encodeKeyframe, ReplayRecorder } from '../../src/match/replay';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { hashSnapshot, restoreWorld, snapshotWorld } from '../../src/sim';
import { content, headerFor } from './support';

const undo = (piece) => encodeCommand({ kind: 'undo', piece });
const SURRENDER = encodeCommand({ kind: 'surrender' });

/** Runs a game on to `endTick`, with the left player's inputs by the tick that they are given at. */
function play(game, recorder, endTick, inputsByTick = {}) {
  while (game.world.tick < endTick) {
    const inputs = [inputsByTick[game.world.tick] ?? NO_INPUT, NO_INPUT] as const;
    game.advance(inputs);
    const snapshot = snapshotWorld(game.world);
    recorder?.record(game.world.tick, snapshot, inputs, hashSnapshot(snapshot));
  }
}

function start() {
  const header = headerFor(1);
  return {
    game: new SimRollbackAdapter(content.rules, header.options),
    recorder: new ReplayRecorder(header),
  };
}

const keyframeTicks = (recorder) => decodeReplay(recorder.toFile()).segments.map(({ endTick }) => endTick);

test('a keyframe gives back its state', () => {
  const { game } = start();
  play(game, undefined, 30);
  const snapshot = snapshotWorld(game.world);
  expect(hashSnapshot(tryDecodeKeyframe(encodeKeyframe(snapshot), content.rules))).toBe(
    hashSnapshot(snapshot),
  );
});

test('a recording has a keyframe every 10 s and at its last tick, and gives back every input', () => {
  const { game, recorder } = start();
  play(game, recorder, 1300, { 0: undo(1), 599: undo(2), 600: undo(3), 1299: undo(4) });
  expect(keyframeTicks(recorder)).toEqual([0, 600, 1200, 1300]);
  const replay = decodeReplay(recorder.toFile());
  for (const each of [recorder, new ReplayRecorder(replay.header, replay)]) {
    expect(each.lastTick).toBe(1300);
    const inputs = [0, 1, 599, 600, 1299, 1300].map((tick) => each.inputsAt(tick)[0]);
    expect(inputs).toEqual([undo(1), NO_INPUT, undo(2), undo(3), undo(4), NO_INPUT]);
  }
});

test.each([5, 599, 600, 601, 690])('a rewind to tick %i leaves no trace of what it replaced', (tick) => {
  const [straight, rewound] = [start(), start()];
  play(straight.game, straight.recorder, 700, { 2: undo(1), 695: undo(2) });

  play(rewound.game, rewound.recorder, tick, { 2: undo(1) });
  const earlier = snapshotWorld(rewound.game.world);
  play(rewound.game, rewound.recorder, 1250, { 692: SURRENDER });
  restoreWorld(rewound.game.world, earlier);
  play(rewound.game, rewound.recorder, 700, { 695: undo(2) });
  expect(rewound.recorder.toFile()).toEqual(straight.recorder.toFile());
});

test('a recording stops a few seconds after the result', () => {
  const { game, recorder } = start();
  play(game, recorder, 100, { 59: SURRENDER });
  expect(recorder.result).toMatchObject({ winner: 1, tick: 60 });
  play(game, recorder, 1300);
  expect(keyframeTicks(recorder)).toEqual([0, 300]);
  expect([recorder.ending, recorder.lastTick]).toEqual([undefined, 1300]);
});

test('an ending that the world does not show is in the file', () => {
  const { game, recorder } = start();
  play(game, recorder, 20);
  recorder.setOutcome({ winner: 0, reason: 'claimed' });
  expect(decodeReplay(recorder.toFile()).ending).toEqual({ winner: 0, reason: 'claimed' });
});

test('a result that the opponent has yet to agree on is stored as unconfirmed', () => {
  const { game, recorder } = start();
  recorder.isResultAgreed = false;
  play(game, recorder, 100, { 59: SURRENDER });
  expect(decodeReplay(recorder.toFile()).ending).toEqual({ winner: null, reason: 'unconfirmed' });
  recorder.setOutcome(undefined);
  expect(decodeReplay(recorder.toFile()).ending).toBeUndefined();
});

test('ticks that were never recorded leave a gap between two keyframes', () => {
  const { game, recorder } = start();
  play(game, recorder, 20);
  play(game, undefined, 50);
  play(game, recorder, 60);
  expect(keyframeTicks(recorder)).toEqual([0, 20, 51, 60]);
});
