import { expect, test } from 'vitest';
import { MAX_BACKLOG_TICKS, NO_INPUT, SpectatorSession, TICK_MS, type Inputs } from '../../net';
import { Random } from '../../src/fixed/random';
import { straightRun, ToyGame } from './toy-game';

const inputsAt = (tick: number): Inputs => [Uint8Array.of(tick), tick % 3 ? NO_INPUT : Uint8Array.of(1)];
const historyTo = (tick: number) => Array.from({ length: tick }, (_, at) => inputsAt(at));

function spectate(startTick = 0) {
  const game = new ToyGame();
  for (const inputs of historyTo(startTick)) game.advance(inputs);
  const time = { nowMs: 0 };
  const hashes: number[] = [];
  const session = new SpectatorSession({
    game,
    tick: startTick,
    clock: () => time.nowMs,
    onConfirmed: (_tick, _snapshot, _inputs, hash) => hashes.push(hash),
  });
  const feedTo = (tick: number) => {
    while (session.fedTick < tick) session.feed(inputsAt(session.fedTick));
  };
  function run(durationMs: number, each = () => {}) {
    for (const endMs = time.nowMs + durationMs; time.nowMs < endMs; time.nowMs += 4) {
      each();
      session.update();
    }
  }
  return { game, session, time, hashes, feedTo, run };
}

test('it starts mid-match, and plays out the last few ticks to the same hashes', () => {
  const { session, hashes, feedTo, run } = spectate(1000);
  feedTo(1005);
  run(1000);
  const truth = straightRun(historyTo(1005));
  expect(hashes).toEqual(truth.slice(1000));
  expect([999, 1000, 1005].map((tick) => session.hashAt(tick))).toEqual([undefined, truth[999], truth[1004]]);
  expect([session.state, session.queueInput()]).toEqual(['stalled', false]);
});

test.each([0.99, 1, 1.01])('batches from players at %f of our speed are played evenly', (speed) => {
  const { session, time, feedTo, run } = spectate();
  const random = new Random(1);
  let nextBatchMs = 0;
  const feed = () => {
    if (time.nowMs < nextBatchMs) return;
    nextBatchMs += random.between(100, 250);
    feedTo(Math.floor((time.nowMs * speed) / TICK_MS));
  };
  run(3000, feed);
  for (let round = 0; round < 300; round++) {
    const before = session.tick + session.tickFraction;
    run(200, feed);
    expect(Math.abs(session.tick + session.tickFraction - before - 12)).toBeLessThan(0.6);
    expect(session.fedTick - session.tick).toBeLessThan(40);
  }
  expect(session.stats.stalledTicks).toBe(0);
});

test('far behind, it catches up in short turns', () => {
  const { game, session, time, feedTo } = spectate();
  const advance = game.advance.bind(game);
  game.advance = (inputs) => {
    time.nowMs += 0.5;
    advance(inputs);
  };
  feedTo(1600);
  session.update();
  expect(time.nowMs).toBe(8);
  for (let turn = 0; turn < 100; turn++) session.update();
  expect(session.fedTick - session.tick).toBe(24);
});

test('a full backlog is refused', () => {
  const { session, feedTo } = spectate();
  feedTo(MAX_BACKLOG_TICKS);
  expect([session.feed(inputsAt(0)), session.fedTick]).toEqual([false, MAX_BACKLOG_TICKS]);
});
