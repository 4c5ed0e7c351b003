import { expect, test } from 'vitest';
import { MAX_PREDICTION_TICKS } from '../../net';
import { expectSameHistory, LOSSY_NETWORK, seedsUpTo, twoSessions } from './two-sessions';
import { TICK_INDEX } from './toy-game';

const TICK_COST_MS = 3;
const SLOW_NETWORK = { rttMs: 800, jitterMs: 0, lossPercent: 0 };

/** Makes player 0's ticks take time, as a huge fort's do. `reruns` counts the ticks that each update reran. */
function withSlowPlayer0(conditions, seed?) {
  const match = twoSessions(conditions, seed);
  const { game, session } = match.peer0;
  const [advance, update] = [game.advance.bind(game), session.update.bind(session)];
  const reruns: number[] = [];
  game.advance = (inputs) => {
    if (game.state[TICK_INDEX] < session.tick) reruns[reruns.length - 1]++;
    match.peer0.spentMs += TICK_COST_MS;
    advance(inputs);
  };
  session.update = () => {
    reruns.push(0);
    update();
    // The network's clock already counts this time.
    match.peer0.spentMs = 0;
  };
  const runIntoRollback = () => {
    match.run(3000);
    match.peer1.session.queueInput(Uint8Array.of(1));
    while (session.stats.rollbacks === 0) match.run(1);
  };
  return { ...match, reruns, runIntoRollback };
}

test('a slow rollback is spread over updates, and a command given meanwhile is played', () => {
  const { peer0, peers, run, reruns, runIntoRollback } = withSlowPlayer0(SLOW_NETWORK);
  runIntoRollback();
  expect(peer0.game.state[TICK_INDEX]).toBeLessThan(peer0.session.tick);
  peer0.session.queueInput(Uint8Array.of(2));
  run(3000);

  const { rollbacks, lastRollbackTicks } = peer0.session.stats;
  expect(rollbacks).toBe(1);
  expect(lastRollbackTicks).toBeGreaterThan(20);
  expect(reruns.reduce((sum, ticks) => sum + ticks)).toBe(lastRollbackTicks);
  expect(Math.max(...reruns) * TICK_COST_MS).toBeLessThan(16);
  expect(peer0.confirmed.flatMap(({ inputs }) => [...inputs[0]])).toEqual([2]);
  expectSameHistory(peers);
});

test.each([
  ['a pause, which no update may follow,', (session) => session.setPaused(true)],
  ['finishRollback', (session) => session.finishRollback()],
])('%s brings the game back to the present', (_, act) => {
  const { peer0, runIntoRollback } = withSlowPlayer0(SLOW_NETWORK);
  runIntoRollback();
  act(peer0.session);
  expect(peer0.game.state[TICK_INDEX]).toBe(peer0.session.tick);
});

test('a peer who gives a command on every tick cannot keep a rollback from ending', () => {
  const { peer0, peer1, peers, run } = withSlowPlayer0(SLOW_NETWORK);
  let [updatesInPast, longest, commandTick] = [0, 0, 0];
  run(10_000, (peer) => {
    if (peer === peer1 && peer1.session.tick > commandTick) peer1.session.queueInput(Uint8Array.of(1));
    if (peer === peer1) commandTick = peer1.session.tick;
    else updatesInPast = peer0.game.state[TICK_INDEX] < peer0.session.tick ? updatesInPast + 1 : 0;
    longest = Math.max(longest, updatesInPast);
  });
  expect(longest).toBeGreaterThan(1);
  expect(longest).toBeLessThan(MAX_PREDICTION_TICKS / 3);
  expect(peer0.session.stats.agreedTick).toBeGreaterThan(300);
  expectSameHistory(peers);
});

test.each(seedsUpTo(4))(
  'both peers end with the same history after slow rollbacks, loss and a desync (seed %i)',
  (seed) => {
    const { peer0, peer1, peers, play } = withSlowPlayer0(LOSSY_NETWORK, seed);
    Object.assign(peer1.game, { faultyTick: 600, faultyRuns: Infinity });
    while (peer1.session.confirmedTick < 600) play(1);
    peer1.game.faultyRuns = 0;
    play(10_000);
    expectSameHistory(peers);
    expect(peer0.desyncs.map(({ isRecovered }) => isRecovered)).toEqual([true]);
    expect(peer0.session.stats.agreedTick).toBeGreaterThan(1000);
  },
);
