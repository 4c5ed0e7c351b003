import { expect, test } from 'vitest';
import { NO_INPUT, SpectatorSession, TICK_MS, type TickInputs } from '../../net';
import { MAX_SPECTATOR_BACKLOG_TICKS } from '../../net/session/limits';
import { SeededRandom } from '../../src/fixed/random';
import { hashesWithoutRollback, ToyGame } from './toy-game';

const inputsAt = (tick: number): TickInputs => [Uint8Array.of(tick), tick % 3 ? NO_INPUT : Uint8Array.of(1)];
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

test('a spectator starts mid-match, and plays out the last few ticks to the same hashes', () => {
  const { session, hashes, feedTo, run } = spectate(1000);
  feedTo(1005);
  run(1000);
  const expected = hashesWithoutRollback(historyTo(1005));
  expect(hashes).toEqual(expected.slice(1000));
  expect([999, 1000, 1005].map((tick) => session.hashAt(tick))).toEqual([
    undefined,
    expected[999],
    expected[1004],
  ]);
  expect([session.state, session.queueInput()]).toEqual(['stalled', false]);
});

test.each([0.99, 1, 1.01])('batches from players at %f of our speed are played evenly', (speed) => {
  const { session, time, feedTo, run } = spectate();
  const random = new SeededRandom(1);
  let nextBatchMs = 0;
  const feed = () => {
    if (time.nowMs < nextBatchMs) return;
    nextBatchMs += random.between(100, 250);
    feedTo(Math.floor((time.nowMs * speed) / TICK_MS));
  };
  run(3000, feed);
  for (let sample = 0; sample < 300; sample++) {
    const before = session.tick + session.tickFraction;
    run(200, feed);
    expect(Math.abs(session.tick + session.tickFraction - before - 12)).toBeLessThan(0.6);
    expect(session.fedTick - session.tick).toBeLessThan(40);
  }
  expect(session.stats.stalledTicks).toBe(0);
});

test('a spectator who is far behind catches up, 8 ms in each update', () => {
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
  feedTo(MAX_SPECTATOR_BACKLOG_TICKS);
  expect([session.feed(inputsAt(0)), session.fedTick]).toEqual([false, MAX_SPECTATOR_BACKLOG_TICKS]);
});
