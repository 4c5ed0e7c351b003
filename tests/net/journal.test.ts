import { describe, expect, test, vi } from 'vitest';
import { JournalError, WINDOW_TICKS } from '../../net';
import { sealWith } from '../../src/match/online/seal';
import { expectOneHistory, LAN, ROUGH, STEADY, twoSides, type Side } from './rig';

function expectPlayGoesOn({ sides, play }: ReturnType<typeof twoSides>) {
  const fromTick = Math.max(...sides.map(({ session }) => session.tick));
  play(4000);
  for (const { session } of sides) {
    expect(session.stats.agreedTick).toBeGreaterThan(fromTick + 60);
    expect(session.stats.desyncs).toBe(0);
  }
  expectOneHistory(sides);
}

function problemOf(side: Side, saved) {
  try {
    side.restart(saved);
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
    const match = twoSides(ROUGH);
    await match.playLong(seconds);
    for (const side of players.map((player) => match.sides[player])) {
      const { tick, confirmedTick, stats } = side.session;
      const history = [...side.confirmed];
      side.restart();
      expect(side.session).toMatchObject({ tick, confirmedTick, stats: { agreedTick: stats.agreedTick } });
      expect(side.confirmed).toEqual(history);
      expect(side.game.calls.hash).toBeLessThan(650);
    }
    match.play(1000);
    match.reconnect();
    expectPlayGoesOn(match);
  });

  test.each([
    ['fail', () => Promise.reject(new Error('full'))],
    ['never settle', () => new Promise<void>(() => {})],
  ])('loses nothing when checkpoints %s', async (_, writeCheckpoint) => {
    const match = twoSides(ROUGH);
    await match.playLong(12);
    match.left.store.writeCheckpoint = writeCheckpoint;
    await match.playLong(25);
    const { tick } = match.left.session;
    match.left.restart();
    expect(match.left.session.tick).toBe(tick);
    match.reconnect();
    expectPlayGoesOn(match);
  });
});

test('the tail stays small, and is written before the packet leaves', async () => {
  const { network, left, playLong, play } = twoSides(ROUGH);
  await playLong(59);
  expect(left.saved.tail!.length).toBeLessThan(3000);

  const atSending: [number, unknown][] = [];
  vi.spyOn(network.transports[0], 'sendPacket').mockImplementation(() => {
    atSending.push([left.session.tick, { ...left.saved }]);
  });
  play(300);
  expect(atSending.length).toBeGreaterThan(15);
  for (const [tick, saved] of atSending) {
    left.restart(saved);
    expect(left.session.tick).toBe(tick);
  }
});

describe('a crash that loses the end of the journal', () => {
  async function crashed(
    lose = (old, latest) => ({ ...latest, tail: old.tail }),
    prepare = (_side: Side) => {},
  ) {
    const match = twoSides(STEADY);
    prepare(match.left);
    match.left.startMatch(1);
    await match.playLong(15);
    const old = { ...match.left.saved };
    await match.playLong(10);
    match.left.restart(lose(old, match.left.saved));
    expect(match.left.session.tick).toBeLessThan(match.right.session.tick - 2 * WINDOW_TICKS);
    match.reconnect();
    return match;
  }

  test.each([
    ['the tail', undefined],
    ['the tail and a checkpoint', (old) => old],
    ['everything', () => ({})],
  ])('is made good by the peer: %s', async (_, lose) => {
    expectPlayGoesOn(await crashed(lose, (side) => (side.seal = sealWith(new Uint8Array(16).fill(7)))));
  });

  test('is made good by a peer that crashed too, and lost less', async () => {
    const match = await crashed((old) => old);
    match.right.restart();
    match.reconnect();
    expectPlayGoesOn(match);
  });

  test.each([
    ['a command of ours', (bytes) => (bytes[7 + 12 + 5] ^= 1)],
    ['a command of its own', (bytes) => (bytes[bytes.length - 1] ^= 1)],
    ['where our inputs end', (bytes) => bytes[7 + 4]++],
  ])('lets the peer forge nothing: %s', async (_, forge) => {
    const { left, right, play } = await crashed();
    const { tick } = left.session;
    const send = right.link.sendMessage.bind(right.link);
    right.link.sendMessage = (topic, bytes) => {
      if (bytes.length > 100) forge(bytes);
      send(topic, bytes);
    };
    play(2000);
    expect(left.session).toMatchObject({ state: 'desynced', failure: 'forgot', tick });
  });

  test('ends the match openly on both sides if there is no seal', async () => {
    const { sides, play } = await crashed(undefined, (side) => (side.seal = undefined));
    play(2000);
    expect(sides.map(({ session }) => session.failure)).toEqual(['forgot', 'peer-forgot']);
  });
});

test('a store that throws does not end the match', () => {
  const match = twoSides(LAN);
  match.left.store.writeTail = () => {
    throw new Error('full');
  };
  expectPlayGoesOn(match);
});

test('saved bytes that cannot be resumed from are refused, by cause', async () => {
  const { left, right, playLong } = twoSides(LAN);
  await playLong(12);
  const { tail, checkpoint } = left.saved as Required<Side['saved']>;
  for (let at = 1; at < tail.length; at++) {
    expect(problemOf(left, { checkpoint, tail: tail.with(at, tail[at] ^ 4) })).toBe('damaged');
  }
  expect(problemOf(left, { checkpoint: checkpoint.slice(0, -1), tail })).toBe('damaged');
  expect(problemOf(left, { checkpoint: tail, tail })).toBe('damaged');
  expect(problemOf(left, { tail })).toBe('incomplete');
  expect(problemOf(left, right.saved)).toBe('other-match');
  expect(() => left.restart({ checkpoint: checkpoint.with(0, 9) })).toThrow('(9, not 1)');
  expect(problemOf(left, { checkpoint, tail })).toBe('none');
});
