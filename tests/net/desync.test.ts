import { describe, expect, test, vi } from 'vitest';
import { MAX_DESYNC_RECOVERIES } from '../../net/session/limits';
import {
  expectSameHistory,
  LAN_NETWORK,
  LOSSY_NETWORK,
  seedsUpTo,
  STEADY_NETWORK,
  twoSessions,
  type TestPeer,
} from './two-sessions';
import { decodeToyState, FAULT_INDEX, TICK_INDEX, ToyGame } from './toy-game';

test.each(seedsUpTo(20))(
  'one wrong value in one tick is traced to that tick by both peers (seed %i)',
  (seed) => {
    const { peers, play } = twoSessions(seed % 4 === 0 ? LAN_NETWORK : LOSSY_NETWORK, seed);
    const tick = seed * 7 - 6;
    const [faulty, healthy] = seed % 2 === 0 ? peers : peers.toReversed();
    faulty.game.faultyTick = tick;
    play(7000);

    expect(peers.map(({ session }) => session.state)).toEqual(['desynced', 'desynced']);
    const [{ local, remote }] = faulty.desyncs;
    expect(faulty.desyncs).toEqual([{ tick, local, remote, isRecovered: false }]);
    expect(healthy.desyncs).toEqual([{ tick, local: remote, remote: local, isRecovered: false }]);
    expect([local, remote].map((state) => decodeToyState(state)[TICK_INDEX])).toEqual([tick, tick]);
    expect([local, remote].map((state) => decodeToyState(state)[FAULT_INDEX])).toEqual([1, 0]);
  },
);

test('games that start out different are caught at tick 0', () => {
  const { peers, peer0, play } = twoSessions(LOSSY_NETWORK);
  const game = new ToyGame();
  game.state[FAULT_INDEX] = 1;
  peer0.startMatch(1, game);
  play(3000);
  expect(peers.map(({ desyncs }) => desyncs[0].tick)).toEqual([0, 0]);
});

test('a peer that receives no hashes still learns of the desync, by a reliable message', () => {
  const { network, peer0, peer1, play } = twoSessions(STEADY_NETWORK);
  peer0.game.faultyTick = 70;
  while (peer1.session.confirmedTick < 69) play(4);
  vi.spyOn(network.transports[1], 'sendPacket').mockImplementation(() => {});
  play(2000);
  expect([peer0.desyncs[0]?.tick, peer1.desyncs[0]?.tick]).toEqual([70, 70]);
});

test('the session stops and says so even if the peer never answers', () => {
  const { peer0, peer1, play } = twoSessions(STEADY_NETWORK);
  peer1.link.onMessage('session', () => {});
  vi.spyOn(peer1.link, 'sendMessage').mockImplementation(() => {});
  peer0.game.faultyTick = 30;
  play(2000);
  const stoppedAtTick = peer0.session.tick;
  play(2000);
  expect([peer0.session.state, peer0.session.tick, peer0.desyncs]).toEqual(['recovering', stoppedAtTick, []]);
  expect(peer0.session.stats.agreedTick).toBe(29);
});

/** Makes the next tick come out wrong once, as after a flipped bit, and returns that tick. */
function corruptNextTick({ game, session }: TestPeer) {
  Object.assign(game, { faultyTick: session.tick + 1, faultyRuns: 1 });
  return game.faultyTick;
}

describe('a wrong state that does not recur', () => {
  test.each([LAN_NETWORK, STEADY_NETWORK, LOSSY_NETWORK])(
    'is reported and recovered from at a round trip of $rttMs ms',
    (conditions) => {
      const { peers, peer0, peer1, play, run } = twoSessions(conditions);
      play(2000);
      run(1000);
      const tick = corruptNextTick(peer0);
      let agreedTick = 0;
      run(4000, () => {
        expect(peer0.session.stats.agreedTick).toBeGreaterThanOrEqual(agreedTick);
        agreedTick = peer0.session.stats.agreedTick;
      });
      expect(peer0.desyncs).toMatchObject([{ tick, isRecovered: true }]);
      expect(peer1.desyncs).toMatchObject([{ tick, isRecovered: true, remote: peer0.desyncs[0].local }]);
      expect(decodeToyState(peer0.desyncs[0].local)[FAULT_INDEX]).toBe(1);
      expect(agreedTick).toBeGreaterThan(tick + 100);
      expect(peers.map(({ session }) => session.stats.desyncs)).toEqual([1, 1]);
      expectSameHistory(peers);
    },
  );

  test('is recovered from only a limited number of times', () => {
    const { peers, peer0, run } = twoSessions(STEADY_NETWORK);
    for (let count = 0; count <= MAX_DESYNC_RECOVERIES + 1; count++) {
      run(1500);
      corruptNextTick(peer0);
    }
    for (const { desyncs, session } of peers) {
      expect(desyncs.map(({ isRecovered }) => isRecovered)).toEqual([
        ...Array(MAX_DESYNC_RECOVERIES).fill(true),
        false,
      ]);
      expect(session).toMatchObject({ state: 'desynced', failure: 'diverged' });
    }
  });
});

describe.each([[[]], [[0]], [[1]], [[0, 1]]])('a new link, with players %j restarted,', (players) => {
  function interruptedAfter(delayMs: number, faultyRuns: number) {
    const match = twoSessions(STEADY_NETWORK);
    const { network, peers, peer0, run, reconnect } = match;
    run(1000);
    const faultyTick = corruptNextTick(peer0);
    peer0.game.faultyRuns = faultyRuns;
    run(delayMs);
    for (const { session } of peers) session.attach(undefined);
    network.advance(500);
    // A lasting fault is still there after the restart.
    const prepare = (game) => faultyRuns > 1 && (game.faultyTick = faultyTick);
    for (const player of players) peers[player].restart(undefined, player === 0 ? prepare : undefined);
    reconnect();
    run(3000);
    return match;
  }
  const delaysMs = seedsUpTo(30).map((count) => count * 24);

  test('finishes a recovery wherever it was cut off', () => {
    for (const delayMs of delaysMs) {
      const { peers } = interruptedAfter(delayMs, 1);
      for (const { session } of peers) expect(session.stats.agreedTick).toBeGreaterThan(150);
      expectSameHistory(peers);
    }
  });

  test('never hides a lasting fault', () => {
    for (const delayMs of delaysMs) {
      const { peers } = interruptedAfter(delayMs, Infinity);
      expect(peers.map(({ session }) => session.state)).toEqual(['desynced', 'desynced']);
    }
  });
});
