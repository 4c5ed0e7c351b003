import { expect, test } from 'vitest';
import { WINDOW_TICKS } from '../../net';
import { expectOneHistory, ROUGH, seeds, twoSides } from './rig';
import { TICK } from './toy-game';

const TICK_COST_MS = 3;
const LONG_LINE = { rttMs: 800, jitterMs: 0, lossPercent: 0 };

/** The left side's ticks take time, as a huge fort's do. `reruns` gets the ticks that each update ran again. */
function withSlowLeft(conditions, seed?) {
  const rig = twoSides(conditions, seed);
  const { game, session } = rig.left;
  const [advance, update] = [game.advance.bind(game), session.update.bind(session)];
  const reruns: number[] = [];
  game.advance = (inputs) => {
    if (game.state[TICK] < session.tick) reruns[reruns.length - 1]++;
    rig.left.spentMs += TICK_COST_MS;
    advance(inputs);
  };
  session.update = () => {
    reruns.push(0);
    update();
    // The rig's own clock goes on by itself.
    rig.left.spentMs = 0;
  };
  const runIntoRollback = () => {
    rig.run(3000);
    rig.right.session.queueInput(Uint8Array.of(1));
    while (session.stats.rollbacks === 0) rig.run(1);
  };
  return { ...rig, reruns, runIntoRollback };
}

test('a slow rollback is spread over updates, and a command given meanwhile is played', () => {
  const { left, sides, run, reruns, runIntoRollback } = withSlowLeft(LONG_LINE);
  runIntoRollback();
  expect(left.game.state[TICK]).toBeLessThan(left.session.tick);
  left.session.queueInput(Uint8Array.of(2));
  run(3000);

  const { rollbacks, lastRollbackTicks } = left.session.stats;
  expect(rollbacks).toBe(1);
  expect(lastRollbackTicks).toBeGreaterThan(20);
  expect(reruns.reduce((sum, ticks) => sum + ticks)).toBe(lastRollbackTicks);
  expect(Math.max(...reruns) * TICK_COST_MS).toBeLessThan(16);
  expect(left.confirmed.flatMap(({ inputs }) => [...inputs[0]])).toEqual([2]);
  expectOneHistory(sides);
});

test.each([
  ['a pause, which no update may follow,', (session) => session.setPaused(true)],
  ['finishRollback', (session) => session.finishRollback()],
])('%s brings the game back to the present', (_, act) => {
  const { left, runIntoRollback } = withSlowLeft(LONG_LINE);
  runIntoRollback();
  act(left.session);
  expect(left.game.state[TICK]).toBe(left.session.tick);
});

test('a peer who gives a command on every tick cannot keep a rollback from ending', () => {
  const { left, right, sides, run } = withSlowLeft(LONG_LINE);
  let [updatesInPast, longest, orderedTick] = [0, 0, 0];
  run(10_000, (side) => {
    if (side === right && right.session.tick > orderedTick) right.session.queueInput(Uint8Array.of(1));
    if (side === right) orderedTick = right.session.tick;
    else updatesInPast = left.game.state[TICK] < left.session.tick ? updatesInPast + 1 : 0;
    longest = Math.max(longest, updatesInPast);
  });
  expect(longest).toBeGreaterThan(1);
  expect(longest).toBeLessThan(WINDOW_TICKS / 3);
  expect(left.session.stats.agreedTick).toBeGreaterThan(300);
  expectOneHistory(sides);
});

test.each(seeds(4))('slow rollbacks keep one history through loss and a desync (seed %i)', (seed) => {
  const { left, right, sides, play } = withSlowLeft(ROUGH, seed);
  Object.assign(right.game, { faultyTick: 600, faultyRuns: Infinity });
  while (right.session.confirmedTick < 600) play(1);
  right.game.faultyRuns = 0;
  play(10_000);
  expectOneHistory(sides);
  expect(left.desyncs.map(({ isMended }) => isMended)).toEqual([true]);
  expect(left.session.stats.agreedTick).toBeGreaterThan(1000);
});
