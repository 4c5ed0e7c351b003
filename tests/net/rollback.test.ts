import { describe, expect, test, vi } from 'vitest';
import { MAX_INPUT_BYTES, TICK_MS, MAX_PREDICTION_TICKS } from '../../net';
import { MAX_QUEUED_COMMANDS } from '../../net/session/limits';
import {
  expectSameHistory,
  LAN_NETWORK,
  LOSSY_NETWORK,
  seedsUpTo,
  STEADY_NETWORK,
  twoSessions,
  UPDATE_INTERVAL_MS,
} from './two-sessions';
import { DIGEST_INDEX } from './toy-game';

describe('on a bad network', () => {
  test.each(seedsUpTo(8))('both peers confirm what a run without rollback gives (seed %i)', (seed) => {
    const { peers, play } = twoSessions(LOSSY_NETWORK, seed);
    play(30_000);
    expectSameHistory(peers);
    for (const { session } of peers) {
      expect(session.stats.agreedTick).toBeGreaterThan(1720);
      expect(session.stats.rollbacks).toBeGreaterThan(50);
      expect(session.stats.stalledTicks).toBeLessThan(session.tick / 100);
    }
  });

  test.each(seedsUpTo(4))('a round trip longer than the window only slows the match (seed %i)', (seed) => {
    const { peers, play } = twoSessions({ rttMs: 1500, jitterMs: 600, lossPercent: 50 }, seed);
    play(30_000);
    expectSameHistory(peers);
    for (const { session } of peers) {
      expect(session.stats.agreedTick).toBeGreaterThan(600);
      expect(session.stats.deepestRollbackTicks).toBeLessThanOrEqual(MAX_PREDICTION_TICKS);
    }
  });

  test('a cut stalls both peers at the prediction limit, and play resumes when it ends', () => {
    const { network, peers, play } = twoSessions(STEADY_NETWORK);
    play(2000);
    network.conditions.lossPercent = 100;
    play(3000);
    for (const { session } of peers) {
      expect(session.state).toBe('stalled');
      expect(session.tick - session.confirmedTick).toBe(MAX_PREDICTION_TICKS);
    }
    network.conditions.lossPercent = 0;
    play(2000);
    expect(peers.map(({ session }) => session.state)).toEqual(['running', 'running']);
    expectSameHistory(peers);
  });

  test('a seed gives the same match again', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => {
      const { peer0, play } = twoSessions(LOSSY_NETWORK, seed);
      play(3000);
      return [peer0.game.state[DIGEST_INDEX], peer0.session.stats];
    });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

describe('prediction', () => {
  test('a correct prediction costs no rollback', () => {
    const { peer0, peer1, run } = twoSessions(LOSSY_NETWORK);
    run(1000);
    peer0.session.queueInput(Uint8Array.of(1));
    run(3000);
    expect([peer0.game.calls.load, peer1.game.calls.load]).toEqual([0, 1]);
  });

  test('several wrong predictions found together cost one rollback, to the earliest', () => {
    const { network, peer0, peer1, run } = twoSessions(LAN_NETWORK);
    run(1000);
    network.conditions.lossPercent = 100;
    run(200, () => peer0.session.queueInput(Uint8Array.of(1)));
    network.conditions.lossPercent = 0;
    const lastTrueTick = peer1.session.confirmedTick;
    // Run until the next packet that repeats all unacknowledged inputs.
    run(4 * TICK_MS + UPDATE_INTERVAL_MS);
    expect(peer1.session.stats.rollbacks).toBe(1);
    expect(peer1.session.stats.lastRollbackTicks).toBeGreaterThanOrEqual(10);
    expect(peer1.session.confirmedTick).toBeGreaterThan(lastTrueTick + 10);
  });

  test('a tick is hashed once, however often it is rerun', () => {
    const { peer0, play } = twoSessions(LOSSY_NETWORK);
    play(5000);
    expect(peer0.game.calls.load).toBeGreaterThan(10);
    expect(peer0.game.calls.hash).toBe(peer0.session.confirmedTick + 1);
  });
});

describe('local input', () => {
  test('takes effect two ticks later, whatever the latency', () => {
    const { peer0, run } = twoSessions(LOSSY_NETWORK);
    run(1000);
    const pressedAtTick = peer0.session.tick;
    peer0.session.queueInput(Uint8Array.of(7));
    run(1000);
    expect(peer0.confirmed.find(({ inputs }) => inputs[0].length > 0)?.tick).toBe(pressedAtTick + 2);
  });

  test('in a flood arrives whole and in order, in small packets, without stalling the match', () => {
    const { network, peer0, peer1, run } = twoSessions(LOSSY_NETWORK);
    const sendPacket = vi.spyOn(network.transports[0], 'sendPacket');
    const commands = seedsUpTo(200).map((number) => new Uint8Array(50).fill(number));
    for (const command of commands) peer0.session.queueInput(command);
    run(6000);

    const received = peer1.confirmed.map(({ inputs }) => inputs[0]);
    expect(received.every(({ length }) => length % 50 === 0 && length <= MAX_INPUT_BYTES)).toBe(true);
    expect(Buffer.concat(received)).toEqual(Buffer.concat(commands));
    expect(Math.max(...sendPacket.mock.calls.map(([packet]) => packet.length))).toBeLessThan(1200);
    expect(peer1.session.stats.stalledTicks).toBe(0);
  });

  test('is refused when the queue is full or the command too big', () => {
    const { session } = twoSessions(LAN_NETWORK).peer0;
    const accepted = seedsUpTo(MAX_QUEUED_COMMANDS + 1).map(() => session.queueInput(Uint8Array.of(1)));
    expect(accepted.indexOf(false)).toBe(MAX_QUEUED_COMMANDS);
    expect(() => session.queueInput(new Uint8Array(MAX_INPUT_BYTES + 1))).toThrow(RangeError);
  });
});

describe('time', () => {
  test('does not start until the peer has been heard', () => {
    const { peer0, peer1, run } = twoSessions(STEADY_NETWORK);
    peer1.frozen = true;
    run(5000);
    expect([peer0.session.state, peer0.session.tick]).toEqual(['waiting', 0]);
    peer1.frozen = false;
    run(1000);
    expect(peer0.session.tick).toBeGreaterThan(45);
    expect(peer0.session.tick).toBeLessThan(60);
  });

  test('a peer with a small lead slows by at most 2%, until both are level', () => {
    const { peer0, peer1, run } = twoSessions(STEADY_NETWORK);
    run(2000);
    peer0.session.setPaused(true);
    run(64);
    peer0.session.setPaused(false);
    run(100);
    const [tick0, tick1] = [peer0.session.tick, peer1.session.tick];
    expect(tick1 - tick0).toBeGreaterThanOrEqual(2);
    run(1000);
    expect(peer0.session.tick - tick0).toBeGreaterThanOrEqual(59);
    expect(peer1.session.tick - tick1).toBeGreaterThanOrEqual(58);
    run(4000);
    expect(Math.abs(peer1.session.tick - peer0.session.tick)).toBeLessThanOrEqual(1);
  });

  test.each([2, 100, 250, 400])(
    'a whole window of lead is gone in 3 s, at a round trip of %i ms',
    (rttMs) => {
      const { peer0, peer1, run } = twoSessions({ ...STEADY_NETWORK, rttMs });
      const leadTicks = () => Math.abs(peer1.session.tick - peer0.session.tick);
      run(2000);
      peer0.session.setPaused(true);
      run(5000);
      expect(leadTicks()).toBeGreaterThanOrEqual(MAX_PREDICTION_TICKS);
      peer0.session.setPaused(false);
      run(3000);
      run(5000, () => expect(leadTicks()).toBeLessThanOrEqual(4));
      expect(leadTicks()).toBeLessThanOrEqual(1);
    },
  );

  test('a clock that runs 1% fast never gets far ahead', () => {
    const { peer0, peer1, play } = twoSessions(LOSSY_NETWORK);
    peer0.clockRate = 1.01;
    play(120_000);
    expect(Math.abs(peer0.session.tick - peer1.session.tick)).toBeLessThanOrEqual(2);
    expect(peer0.session.stats.stalledTicks).toBe(0);
  });

  test.each([200, 3000])('a peer that froze for %i ms catches up', (freezeMs) => {
    const { peer0, peer1, peers, play } = twoSessions(LAN_NETWORK);
    play(1000);
    peer0.frozen = true;
    play(freezeMs);
    peer0.frozen = false;
    play(200);
    expect(Math.abs(peer0.session.tick - peer1.session.tick)).toBeLessThanOrEqual(2);
    expectSameHistory(peers);
  });

  test('what is drawn never runs backwards, even into a stall', () => {
    const { network, peer0, run } = twoSessions(LOSSY_NETWORK);
    run(500);
    const moments: number[] = [];
    const watch = () => moments.push(peer0.session.tick + peer0.session.tickFraction);
    run(2000, watch);
    network.conditions.lossPercent = 100;
    run(2000, watch);
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  });
});

test('hashAt knows the confirmed ticks of the last ten seconds', () => {
  const { peer0, play } = twoSessions(STEADY_NETWORK);
  play(15_000);
  const { session, confirmed } = peer0;
  const last = session.confirmedTick;
  expect([session.hashAt(last), session.hashAt(last - 600)]).toEqual([
    confirmed[last - 1].hash,
    confirmed[last - 601].hash,
  ]);
  for (const tick of [last + 1, last - 601, last - 0.5, -1, NaN])
    expect(session.hashAt(tick)).toBeUndefined();
});

test('a rematch on the same link ignores packets of the match before', () => {
  const { peers, peer0, peer1, play } = twoSessions(LOSSY_NETWORK);
  play(3000);
  peer0.startMatch(2);
  play(300);
  expect(peer0.session.state).toBe('waiting');
  peer1.startMatch(2);
  play(3000);
  expect(peer0.session.stats.agreedTick).toBeGreaterThan(120);
  expectSameHistory(peers);
});

test('a page that is only updated four times a second keeps full speed', () => {
  const { peer0, peer1, run } = twoSessions(LAN_NETWORK);
  let updates = 0;
  run(10_000, (peer) => peer === peer0 && (peer0.frozen = updates++ % 62 !== 0));
  expect(peer0.session.tick).toBeGreaterThan(570);
  expect(peer1.session.stats.stalledTicks).toBe(0);
});
