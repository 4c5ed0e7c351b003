import { expect, test } from 'vitest';
import { MAX_PREDICTION_TICKS } from '../../net';
import { expectSameHistory, LOSSY_NETWORK, STEADY_NETWORK, twoSessions } from './two-sessions';

test('with no link a session stalls and counts the wait, and a new link is all that it needs', () => {
  const { peers, peer0, play, reconnect } = twoSessions(LOSSY_NETWORK);
  play(2000);
  expect(peer0.session.waitedMs).toBe(0);
  for (const { session } of peers) session.attach(undefined);
  play(20_000);
  expect(peer0.session.state).toBe('stalled');
  expect(peer0.session.tick - peer0.session.confirmedTick).toBe(MAX_PREDICTION_TICKS);
  expect([peer0.session.waitedMs, peer0.session.silenceMs].map((ms) => Math.round(ms / 1000))).toEqual([
    20, 20,
  ]);
  reconnect();
  play(2000);
  expect(peer0.session).toMatchObject({ state: 'running', waitedMs: 0 });
  expectSameHistory(peers);
});

test('a freeze of our own page is not counted against the peer', () => {
  const { peer0, peer1, run } = twoSessions(STEADY_NETWORK);
  peer0.frozen = peer1.frozen = true;
  run(200_000);
  peer0.frozen = false;
  run(4);
  expect(peer0.session.waitedMs).toBe(1000);
});

test('a pause runs no new ticks, agrees on those already run, and ends with no burst of ticks', () => {
  const { peers, peer0, play } = twoSessions(STEADY_NETWORK);
  play(2000);
  const { tick } = peer0.session;
  for (const { session } of peers) session.setPaused(true);
  play(30_000);
  expect(peer0.session).toMatchObject({ state: 'paused', tick, waitedMs: 0 });
  expect(peer0.session.stats.agreedTick).toBeGreaterThanOrEqual(tick - 1);
  for (const { session } of peers) session.setPaused(false);
  play(100);
  expect(peer0.session.tick - tick).toBeLessThanOrEqual(7);
  play(2000);
  expect(peer0.session.tick - tick).toBeGreaterThan(120);
  expectSameHistory(peers);
});
