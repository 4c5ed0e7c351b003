import { expect, test, vi } from 'vitest';
import { LAN, ROUGH, seeds, STEADY, twoSides } from './rig';
import { deserialize, STRAY, TICK, ToyGame } from './toy-game';

test.each(seeds(20))('one wrong value in one tick is traced to that tick by both sides (seed %i)', (seed) => {
  const { sides, play } = twoSides(seed % 4 === 0 ? LAN : ROUGH, seed);
  const tick = seed * 7 - 6;
  const [faulty, sound] = seed % 2 === 0 ? sides : sides.toReversed();
  faulty.game.faultyTick = tick;
  play(7000);

  expect(sides.map(({ session }) => session.state)).toEqual(['desynced', 'desynced']);
  const [{ local, remote }] = faulty.desyncs;
  expect(faulty.desyncs).toEqual([{ tick, local, remote }]);
  expect(sound.desyncs).toEqual([{ tick, local: remote, remote: local }]);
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
  expect([left.session.state, left.session.tick, left.desyncs]).toEqual(['desynced', stoppedAtTick, []]);
  expect(left.session.stats.agreedTick).toBe(29);
});
