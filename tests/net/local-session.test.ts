import { expect, test } from 'vitest';
import { LocalSession, NO_INPUT, MAX_PREDICTION_TICKS, type TickInputs } from '../../net';
import { hashesWithoutRollback, ToyGame } from './toy-game';

function offline() {
  let nowMs = 0;
  const game = new ToyGame();
  const played: TickInputs[] = [];
  const session = new LocalSession({
    game,
    clock: () => nowMs,
    onConfirmed: (_tick, _snapshot, inputs) => played.push(inputs),
  });
  function run(updates: number, stepMs: number) {
    for (let count = 0; count < updates; count++) {
      nowMs += stepMs;
      session.update();
    }
  }
  return { game, session, played, run };
}

test('runs 60 ticks a second, each confirmed at once, in two snapshots', () => {
  const { game, session, played, run } = offline();
  run(502, 4);
  expect([session.tick, session.confirmedTick]).toEqual([120, 120]);
  expect(session.tickFraction).toBeCloseTo(8 / (1000 / 60));
  expect(session.hashAt(120)).toBe(hashesWithoutRollback(played).at(-1));
  expect(game.calls.createSnapshot).toBe(2);
});

test('the commands of both players apply on the next tick', () => {
  const { session, played, run } = offline();
  session.queueInput(Uint8Array.of(1));
  session.queueInput(Uint8Array.of(9), 1);
  session.queueInput(Uint8Array.of(2, 3));
  run(2, 17);
  expect(played).toEqual([
    [Uint8Array.of(1, 2, 3), Uint8Array.of(9)],
    [NO_INPUT, NO_INPUT],
  ]);
});

test('after a long sleep the session catches up by only one prediction window', () => {
  const { session, run } = offline();
  run(1, 3_600_000);
  expect(session.tick).toBe(MAX_PREDICTION_TICKS);
  run(100, 0);
  expect(session.tick).toBe(MAX_PREDICTION_TICKS);
});

test('ticks that are too slow to catch up hand control back after 100 ms', () => {
  let nowMs = 0;
  const game = new ToyGame();
  const session = new LocalSession({ game, clock: () => nowMs, onConfirmed: () => (nowMs += 60) });
  nowMs = 1000;
  session.update();
  expect(session.tick).toBe(2);
});
