import { describe, expect, test, vi } from 'vitest';
import { MAX_RECOVERIES } from '../../net';
import { expectOneHistory, LAN, ROUGH, seeds, STEADY, twoSides, type Side } from './rig';
import { deserialize, STRAY, TICK, ToyGame } from './toy-game';

test.each(seeds(20))('one wrong value in one tick is traced to that tick by both sides (seed %i)', (seed) => {
  const { sides, play } = twoSides(seed % 4 === 0 ? LAN : ROUGH, seed);
  const tick = seed * 7 - 6;
  const [faulty, sound] = seed % 2 === 0 ? sides : sides.toReversed();
  faulty.game.faultyTick = tick;
  play(7000);

  expect(sides.map(({ session }) => session.state)).toEqual(['desynced', 'desynced']);
  const [{ local, remote }] = faulty.desyncs;
  expect(faulty.desyncs).toEqual([{ tick, local, remote, isMended: false }]);
  expect(sound.desyncs).toEqual([{ tick, local: remote, remote: local, isMended: false }]);
  expect([local, remote].map((state) => deserialize(state)[TICK])).toEqual([tick, tick]);
  expect([local, remote].map((state) => deserialize(state)[STRAY])).toEqual([1, 0]);
});

test('games that start out different are caught at tick 0', () => {
  const { sides, left, play } = twoSides(ROUGH);
  const game = new ToyGame();
  game.state[STRAY] = 1;
  left.startMatch(1, game);
  play(3000);
  expect(sides.map(({ desyncs }) => desyncs[0].tick)).toEqual([0, 0]);
});

test('a side that hears no hashes is still told, over the reliable channel', () => {
  const { network, left, right, play } = twoSides(STEADY);
  left.game.faultyTick = 70;
  while (right.session.confirmedTick < 69) play(4);
  vi.spyOn(network.transports[1], 'sendPacket').mockImplementation(() => {});
  play(2000);
  expect([left.desyncs[0]?.tick, right.desyncs[0]?.tick]).toEqual([70, 70]);
});

test('the session stops and says so even if the peer never answers', () => {
  const { left, right, play } = twoSides(STEADY);
  right.link.onMessage('session', () => {});
  vi.spyOn(right.link, 'sendMessage').mockImplementation(() => {});
  left.game.faultyTick = 30;
  play(2000);
  const stoppedAtTick = left.session.tick;
  play(2000);
  expect([left.session.state, left.session.tick, left.desyncs]).toEqual(['recovering', stoppedAtTick, []]);
  expect(left.session.stats.agreedTick).toBe(29);
});

/** The next confirmed tick comes out wrong once, as after a flipped bit. */
function glitch({ game, session }: Side) {
  Object.assign(game, { faultyTick: session.tick + 1, faultyRuns: 1 });
  return game.faultyTick;
}

describe('a fault that does not come again', () => {
  test.each([LAN, STEADY, ROUGH])('is reported and mended at a round trip of $rttMs ms', (conditions) => {
    const { sides, left, right, play, run } = twoSides(conditions);
    play(2000);
    run(1000);
    const tick = glitch(left);
    let agreedTick = 0;
    run(4000, () => {
      expect(left.session.stats.agreedTick).toBeGreaterThanOrEqual(agreedTick);
      agreedTick = left.session.stats.agreedTick;
    });
    expect(left.desyncs).toMatchObject([{ tick, isMended: true }]);
    expect(right.desyncs).toMatchObject([{ tick, isMended: true, remote: left.desyncs[0].local }]);
    expect(deserialize(left.desyncs[0].local)[STRAY]).toBe(1);
    expect(agreedTick).toBeGreaterThan(tick + 100);
    expect(sides.map(({ session }) => session.stats.desyncs)).toEqual([1, 1]);
    expectOneHistory(sides);
  });

  test('is mended only so many times', () => {
    const { sides, left, run } = twoSides(STEADY);
    for (let count = 0; count <= MAX_RECOVERIES + 1; count++) {
      run(1500);
      glitch(left);
    }
    for (const { desyncs, session } of sides) {
      expect(desyncs.map(({ isMended }) => isMended)).toEqual([...Array(MAX_RECOVERIES).fill(true), false]);
      expect(session).toMatchObject({ state: 'desynced', failure: 'diverged' });
    }
  });
});

describe.each([[[]], [[0]], [[1]], [[0, 1]]])('a new link, with players %j restarted,', (players) => {
  function interruptedAfter(delayMs: number, faultyRuns: number) {
    const match = twoSides(STEADY);
    const { network, sides, left, run, reconnect } = match;
    run(1000);
    const faultyTick = glitch(left);
    left.game.faultyRuns = faultyRuns;
    run(delayMs);
    for (const { session } of sides) session.attach(undefined);
    network.advance(500);
    // A lasting fault is still there after the restart.
    const prepare = (game) => faultyRuns > 1 && (game.faultyTick = faultyTick);
    for (const player of players) sides[player].restart(undefined, player === 0 ? prepare : undefined);
    reconnect();
    run(3000);
    return match;
  }
  const delaysMs = seeds(30).map((count) => count * 24);

  test('finishes a recovery wherever it was cut off', () => {
    for (const delayMs of delaysMs) {
      const { sides } = interruptedAfter(delayMs, 1);
      for (const { session } of sides) expect(session.stats.agreedTick).toBeGreaterThan(150);
      expectOneHistory(sides);
    }
  });

  test('never hides a lasting fault', () => {
    for (const delayMs of delaysMs) {
      const { sides } = interruptedAfter(delayMs, Infinity);
      expect(sides.map(({ session }) => session.state)).toEqual(['desynced', 'desynced']);
    }
  });
});
