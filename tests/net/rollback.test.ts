import { describe, expect, test, vi } from 'vitest';
import { MAX_INPUT_BYTES, TICK_MS, WINDOW_TICKS } from '../../net';
import { MAX_QUEUED_COMMANDS } from '../../net/session/limits';
import { expectOneHistory, LAN, ROUGH, seeds, STEADY, twoSides, UPDATE_MS } from './rig';
import { DIGEST } from './toy-game';

describe('on a bad network', () => {
  test.each(seeds(8))('both sides confirm what a run without rollback gives (seed %i)', (seed) => {
    const { sides, play } = twoSides(ROUGH, seed);
    play(30_000);
    expectOneHistory(sides);
    for (const { session } of sides) {
      expect(session.stats.agreedTick).toBeGreaterThan(1720);
      expect(session.stats.rollbacks).toBeGreaterThan(50);
      expect(session.stats.stalledTicks).toBeLessThan(session.tick / 100);
    }
  });

  test.each(seeds(4))('a round trip past the window slows the match and no more (seed %i)', (seed) => {
    const { sides, play } = twoSides({ rttMs: 1500, jitterMs: 600, lossPercent: 50 }, seed);
    play(30_000);
    expectOneHistory(sides);
    for (const { session } of sides) {
      expect(session.stats.agreedTick).toBeGreaterThan(600);
      expect(session.stats.deepestRollbackTicks).toBeLessThanOrEqual(WINDOW_TICKS);
    }
  });

  test('a cut stalls both sides a window on, and play resumes when it heals', () => {
    const { network, sides, play } = twoSides(STEADY);
    play(2000);
    network.conditions.lossPercent = 100;
    play(3000);
    for (const { session } of sides) {
      expect(session.state).toBe('stalled');
      expect(session.tick - session.confirmedTick).toBe(WINDOW_TICKS);
    }
    network.conditions.lossPercent = 0;
    play(2000);
    expect(sides.map(({ session }) => session.state)).toEqual(['running', 'running']);
    expectOneHistory(sides);
  });

  test('a seed gives the same match again', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => {
      const { left, play } = twoSides(ROUGH, seed);
      play(3000);
      return [left.game.state[DIGEST], left.session.stats];
    });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

describe('prediction', () => {
  test('a right one costs no rollback', () => {
    const { left, right, run } = twoSides(ROUGH);
    run(1000);
    left.session.queueInput(Uint8Array.of(1));
    run(3000);
    expect([left.game.calls.load, right.game.calls.load]).toEqual([0, 1]);
  });

  test('several wrong ones found together cost one rollback, to the earliest', () => {
    const { network, left, right, run } = twoSides(LAN);
    run(1000);
    network.conditions.lossPercent = 100;
    run(200, () => left.session.queueInput(Uint8Array.of(1)));
    network.conditions.lossPercent = 0;
    const lastTrueTick = right.session.confirmedTick;
    // Until the next packet that is not abridged.
    run(4 * TICK_MS + UPDATE_MS);
    expect(right.session.stats.rollbacks).toBe(1);
    expect(right.session.stats.lastRollbackTicks).toBeGreaterThanOrEqual(10);
    expect(right.session.confirmedTick).toBeGreaterThan(lastTrueTick + 10);
  });

  test('a tick is hashed once, however often it is rerun', () => {
    const { left, play } = twoSides(ROUGH);
    play(5000);
    expect(left.game.calls.load).toBeGreaterThan(10);
    expect(left.game.calls.hash).toBe(left.session.confirmedTick + 1);
  });
});

describe('local input', () => {
  test('shows two ticks on, whatever the latency', () => {
    const { left, run } = twoSides(ROUGH);
    run(1000);
    const pressedAtTick = left.session.tick;
    left.session.queueInput(Uint8Array.of(7));
    run(1000);
    expect(left.confirmed.find(({ inputs }) => inputs[0].length > 0)?.tick).toBe(pressedAtTick + 2);
  });

  test('in a flood arrives whole and in order, in small packets, without stalling the match', () => {
    const { network, left, right, run } = twoSides(ROUGH);
    const sendPacket = vi.spyOn(network.transports[0], 'sendPacket');
    const commands = seeds(200).map((number) => new Uint8Array(50).fill(number));
    for (const command of commands) left.session.queueInput(command);
    run(6000);

    const received = right.confirmed.map(({ inputs }) => inputs[0]);
    expect(received.every(({ length }) => length % 50 === 0 && length <= MAX_INPUT_BYTES)).toBe(true);
    expect(Buffer.concat(received)).toEqual(Buffer.concat(commands));
    expect(Math.max(...sendPacket.mock.calls.map(([packet]) => packet.length))).toBeLessThan(1200);
    expect(right.session.stats.stalledTicks).toBe(0);
  });

  test('is refused openly when the queue is full or the command too big', () => {
    const { session } = twoSides(LAN).left;
    const accepted = seeds(MAX_QUEUED_COMMANDS + 1).map(() => session.queueInput(Uint8Array.of(1)));
    expect(accepted.indexOf(false)).toBe(MAX_QUEUED_COMMANDS);
    expect(() => session.queueInput(new Uint8Array(MAX_INPUT_BYTES + 1))).toThrow(RangeError);
  });
});

describe('time', () => {
  test('does not start until the peer has been heard', () => {
    const { left, right, run } = twoSides(STEADY);
    right.frozen = true;
    run(5000);
    expect([left.session.state, left.session.tick]).toEqual(['waiting', 0]);
    right.frozen = false;
    run(1000);
    expect(left.session.tick).toBeGreaterThan(45);
    expect(left.session.tick).toBeLessThan(60);
  });

  test('a small lead is given up by at most 2%, until both are level', () => {
    const { left, right, run } = twoSides(STEADY);
    run(2000);
    left.session.setPaused(true);
    run(64);
    left.session.setPaused(false);
    run(100);
    const [leftTick, rightTick] = [left.session.tick, right.session.tick];
    expect(rightTick - leftTick).toBeGreaterThanOrEqual(2);
    run(1000);
    expect(left.session.tick - leftTick).toBeGreaterThanOrEqual(59);
    expect(right.session.tick - rightTick).toBeGreaterThanOrEqual(58);
    run(4000);
    expect(Math.abs(right.session.tick - left.session.tick)).toBeLessThanOrEqual(1);
  });

  test.each([2, 100, 250, 400])(
    'a whole window of lead is gone in 3 s, at a round trip of %i ms',
    (rttMs) => {
      const { left, right, run } = twoSides({ ...STEADY, rttMs });
      const leadTicks = () => Math.abs(right.session.tick - left.session.tick);
      run(2000);
      left.session.setPaused(true);
      run(5000);
      expect(leadTicks()).toBeGreaterThanOrEqual(WINDOW_TICKS);
      left.session.setPaused(false);
      run(3000);
      run(5000, () => expect(leadTicks()).toBeLessThanOrEqual(4));
      expect(leadTicks()).toBeLessThanOrEqual(1);
    },
  );

  test('a clock that runs 1% fast never gets far ahead', () => {
    const { left, right, play } = twoSides(ROUGH);
    left.clockRate = 1.01;
    play(120_000);
    expect(Math.abs(left.session.tick - right.session.tick)).toBeLessThanOrEqual(2);
    expect(left.session.stats.stalledTicks).toBe(0);
  });

  test.each([200, 3000])('a side that froze for %i ms catches up', (freezeMs) => {
    const { left, right, sides, play } = twoSides(LAN);
    play(1000);
    left.frozen = true;
    play(freezeMs);
    left.frozen = false;
    play(200);
    expect(Math.abs(left.session.tick - right.session.tick)).toBeLessThanOrEqual(2);
    expectOneHistory(sides);
  });

  test('what is drawn never runs backwards, even into a stall', () => {
    const { network, left, run } = twoSides(ROUGH);
    run(500);
    const moments: number[] = [];
    const watch = () => moments.push(left.session.tick + left.session.tickFraction);
    run(2000, watch);
    network.conditions.lossPercent = 100;
    run(2000, watch);
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  });
});

test('hashAt knows the confirmed ticks of the last ten seconds', () => {
  const { left, play } = twoSides(STEADY);
  play(15_000);
  const { session, confirmed } = left;
  const last = session.confirmedTick;
  expect([session.hashAt(last), session.hashAt(last - 600)]).toEqual([
    confirmed[last - 1].hash,
    confirmed[last - 601].hash,
  ]);
  for (const tick of [last + 1, last - 601, last - 0.5, -1, NaN])
    expect(session.hashAt(tick)).toBeUndefined();
});

test('a rematch on the same link ignores packets of the match before', () => {
  const { sides, left, right, play } = twoSides(ROUGH);
  play(3000);
  left.startMatch(2);
  play(300);
  expect(left.session.state).toBe('waiting');
  right.startMatch(2);
  play(3000);
  expect(left.session.stats.agreedTick).toBeGreaterThan(120);
  expectOneHistory(sides);
});

test('a page that is only updated four times a second keeps full speed', () => {
  const { left, right, run } = twoSides(LAN);
  let updates = 0;
  run(10_000, (side) => side === left && (left.frozen = updates++ % 62 !== 0));
  expect(left.session.tick).toBeGreaterThan(570);
  expect(right.session.stats.stalledTicks).toBe(0);
});
