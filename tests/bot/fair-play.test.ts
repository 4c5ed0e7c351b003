import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../src/fixed';
import { playBotDuel } from '../../src/match/duel';
import { topologyOf, hashSnapshot, restoreWorld, snapshotWorld } from '../../src/sim';
import { arena, meadow, PEACE, PLENTY } from './arena';

test('a seed decides the match, and a match that reaches its cap has no winner', () => {
  const rules = meadow();
  const capTicks = 30 * TICKS_PER_SECOND;
  const [first, again, other] = [5, 5, 6].map((seed) =>
    playBotDuel(rules, ['normal', 'hard'], seed, { capTicks }),
  );
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
  expect(first).toMatchObject({ winner: null, cause: null, ticks: capTicks });
  expect(first.weapons.sniper.fired).toBeGreaterThan(0);
});

test('in a duel, only the side that is not told to ignore the field rides out', () => {
  const rides = (...ignoring) => {
    const botOptions = ignoring.map((ignoresField) => ({ ignoresField }));
    return playBotDuel(meadow(), ['hard', 'hard'], 1, { capTicks: 8 * TICKS_PER_SECOND, botOptions }).field
      .mounted;
  };
  expect([rides(false, false), rides(true, false), rides(true, true)]).toEqual([2, 1, 0]);
});

test('hard beats easy', () => {
  const duel = playBotDuel(meadow(PLENTY), ['easy', 'hard'], 1);
  expect(duel.winner).toBe('right');
  expect(duel.weapons.cannon.fired).toBeGreaterThan(0);
});

test('thinking never changes the world', () => {
  const match = arena(meadow(PLENTY));
  const { bot } = match;
  const think = bot.think.bind(bot);
  let changes = 0;
  bot.think = (world) => {
    const before = hashSnapshot(snapshotWorld(world));
    const commands = think(world);
    if (hashSnapshot(snapshotWorld(world)) !== before) changes++;
    return commands;
  };
  match.play(30);
  expect(match.events('fired').length).toBeGreaterThan(0);
  expect(changes).toBe(0);
});

test('the bot builds soundly when its commands land late and rollbacks take some of them away', () => {
  const rules = meadow(PLENTY);
  const match = arena(rules, { delay: 2, options: PEACE });
  for (let round = 0; round < 20; round++) {
    const earlier = snapshotWorld(match.play(1.5).world);
    restoreWorld(match.play(0.5).world, earlier);
  }
  match.play(55);
  expect(match.devices('cannon').length).toBeGreaterThan(0);
  expect(match.events('strut-lost')).toEqual([]);
  expect(topologyOf(match.world, rules).unbraced).toEqual([]);
});
