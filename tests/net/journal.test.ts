import { describe, expect, test, vi } from 'vitest';
import { JournalError, MAX_PREDICTION_TICKS } from '../../net';
import { createJournalMac } from '../../src/match/online/match-record';
import {
  expectSameHistory,
  LAN_NETWORK,
  LOSSY_NETWORK,
  STEADY_NETWORK,
  twoSessions,
  type TestPeer,
} from './two-sessions';

function expectPlayGoesOn({ peers, play }: ReturnType<typeof twoSessions>) {
  const fromTick = Math.max(...peers.map(({ session }) => session.tick));
  play(4000);
  for (const { session } of peers) {
    expect(session.stats.agreedTick).toBeGreaterThan(fromTick + 60);
    expect(session.stats.desyncs).toBe(0);
  }
  expectSameHistory(peers);
}

function resumeProblem(peer: TestPeer, saved) {
  try {
    peer.restart(saved);
  } catch (error) {
    return error instanceof JournalError ? error.problem : error;
  }
  return 'none';
}

describe('a restart', () => {
  test.each([
    [[0], 0],
    [[1], 3],
    [[0], 25],
    [[0, 1], 25],
  ])('of players %j after %i s comes back where it was', async (players, seconds) => {
    const match = twoSessions(LOSSY_NETWORK);
    await match.playSeconds(seconds);
    for (const peer of players.map((player) => match.peers[player])) {
      const { tick, confirmedTick, stats } = peer.session;
      const history = [...peer.confirmed];
      peer.restart();
      expect(peer.session).toMatchObject({ tick, confirmedTick, stats: { agreedTick: stats.agreedTick } });
      expect(peer.confirmed).toEqual(history);
      expect(peer.game.calls.hash).toBeLessThan(650);
    }
    match.play(1000);
    match.reconnect();
    expectPlayGoesOn(match);
  });

  test.each([
    ['fail', () => Promise.reject(new Error('full'))],
    ['never settle', () => new Promise<void>(() => {})],
  ])('loses nothing when checkpoints %s', async (_, writeCheckpoint) => {
    const match = twoSessions(LOSSY_NETWORK);
    await match.playSeconds(12);
    match.peer0.store.writeCheckpoint = writeCheckpoint;
    await match.playSeconds(25);
    const { tick } = match.peer0.session;
    match.peer0.restart();
    expect(match.peer0.session.tick).toBe(tick);
    match.reconnect();
    expectPlayGoesOn(match);
  });
});

test('the tail stays small, and is written before the packet leaves', async () => {
  const { network, peer0, playSeconds, play } = twoSessions(LOSSY_NETWORK);
  await playSeconds(59);
  expect(peer0.saved.tail!.length).toBeLessThan(3000);

  const atSending: [number, unknown][] = [];
  vi.spyOn(network.transports[0], 'sendPacket').mockImplementation(() => {
    atSending.push([peer0.session.tick, { ...peer0.saved }]);
  });
  play(300);
  expect(atSending.length).toBeGreaterThan(15);
  for (const [tick, saved] of atSending) {
    peer0.restart(saved);
    expect(peer0.session.tick).toBe(tick);
  }
});

describe('a crash that loses the end of the journal', () => {
  async function crashed(
    lose = (old, latest) => ({ ...latest, tail: old.tail }),
    prepare = (_side: TestPeer) => {},
  ) {
    const match = twoSessions(STEADY_NETWORK);
    prepare(match.peer0);
    match.peer0.startMatch(1);
    await match.playSeconds(15);
    const old = { ...match.peer0.saved };
    await match.playSeconds(10);
    match.peer0.restart(lose(old, match.peer0.saved));
    expect(match.peer0.session.tick).toBeLessThan(match.peer1.session.tick - 2 * MAX_PREDICTION_TICKS);
    match.reconnect();
    return match;
  }

  test.each([
    ['the tail', undefined],
    ['the tail and a checkpoint', (old) => old],
    ['everything', () => ({})],
  ])('is restored by the peer: %s', async (_, lose) => {
    expectPlayGoesOn(
      await crashed(lose, (peer) => (peer.mac = createJournalMac(new Uint8Array(16).fill(7)))),
    );
  });

  test('is restored by a peer that crashed too, and lost less', async () => {
    const match = await crashed((old) => old);
    match.peer1.restart();
    match.reconnect();
    expectPlayGoesOn(match);
  });

  test.each([
    ['a command of ours', (bytes) => (bytes[7 + 12 + 5] ^= 1)],
    ['a command of its own', (bytes) => (bytes[bytes.length - 1] ^= 1)],
    ['where our inputs end', (bytes) => bytes[7 + 4]++],
  ])('lets the peer forge nothing: %s', async (_, forge) => {
    const { peer0, peer1, play } = await crashed();
    const { tick } = peer0.session;
    const send = peer1.link.sendMessage.bind(peer1.link);
    peer1.link.sendMessage = (channel, bytes) => {
      if (bytes.length > 100) forge(bytes);
      send(channel, bytes);
    };
    play(2000);
    expect(peer0.session).toMatchObject({ state: 'desynced', failure: 'lost-inputs', tick });
  });

  test('ends the match with a failure on both peers if there is no MAC', async () => {
    const { peers, play } = await crashed(undefined, (peer) => (peer.mac = undefined));
    play(2000);
    expect(peers.map(({ session }) => session.failure)).toEqual(['lost-inputs', 'peer-lost-inputs']);
  });
});

test('a store that throws does not end the match', () => {
  const match = twoSessions(LAN_NETWORK);
  match.peer0.store.writeTail = () => {
    throw new Error('full');
  };
  expectPlayGoesOn(match);
});

test('saved bytes that cannot be resumed from are refused, with the cause named', async () => {
  const { peer0, peer1, playSeconds } = twoSessions(LAN_NETWORK);
  await playSeconds(12);
  const { tail, checkpoint } = peer0.saved as Required<TestPeer['saved']>;
  for (let at = 1; at < tail.length; at++) {
    expect(resumeProblem(peer0, { checkpoint, tail: tail.with(at, tail[at] ^ 4) })).toBe('damaged');
  }
  expect(resumeProblem(peer0, { checkpoint: checkpoint.slice(0, -1), tail })).toBe('damaged');
  expect(resumeProblem(peer0, { checkpoint: tail, tail })).toBe('damaged');
  expect(resumeProblem(peer0, { tail })).toBe('incomplete');
  expect(resumeProblem(peer0, peer1.saved)).toBe('other-match');
  expect(() => peer0.restart({ checkpoint: checkpoint.with(0, 9) })).toThrow('(9, not 1)');
  expect(resumeProblem(peer0, { checkpoint, tail })).toBe('none');
});
