import { expect, test } from 'vitest';
import { WINDOW_TICKS } from '../../net';
import { expectOneHistory, ROUGH, STEADY, twoSides } from './rig';

test('with no link a session stalls and counts the wait, and a new link is all that it needs', () => {
  const { sides, left, play, reconnect } = twoSides(ROUGH);
  play(2000);
  expect(left.session.waitedMs).toBe(0);
  for (const { session } of sides) session.attach(undefined);
  play(20_000);
  expect(left.session.state).toBe('stalled');
  expect(left.session.tick - left.session.confirmedTick).toBe(WINDOW_TICKS);
  expect([left.session.waitedMs, left.session.silenceMs].map((ms) => Math.round(ms / 1000))).toEqual([
    20, 20,
  ]);
  reconnect();
  play(2000);
  expect(left.session).toMatchObject({ state: 'running', waitedMs: 0 });
  expectOneHistory(sides);
});

test('our own sleep is not counted against the peer', () => {
  const { left, right, run } = twoSides(STEADY);
  left.frozen = right.frozen = true;
  run(200_000);
  left.frozen = false;
  run(4);
  expect(left.session.waitedMs).toBe(1000);
});

test('a pause makes no ticks, settles those made, and ends with no burst', () => {
  const { sides, left, play } = twoSides(STEADY);
  play(2000);
  const { tick } = left.session;
  for (const { session } of sides) session.setPaused(true);
  play(30_000);
  expect(left.session).toMatchObject({ state: 'paused', tick, waitedMs: 0 });
  expect(left.session.stats.agreedTick).toBeGreaterThanOrEqual(tick - 1);
  for (const { session } of sides) session.setPaused(false);
  play(100);
  expect(left.session.tick - tick).toBeLessThanOrEqual(7);
  play(2000);
  expect(left.session.tick - tick).toBeGreaterThan(120);
  expectOneHistory(sides);
});
