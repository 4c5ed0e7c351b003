// A saved game, or a replay that is played on, hands a new computer player a world in mid-match.
import { expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { DEFAULT_MATCH_OPTIONS, LEFT_TEAM } from '../../src/sim';
import { fieldMatch } from '../field/field-match';
import { rulesWith } from '../support/content';
import { TestMatch } from '../support/test-match';
import { arena, meadow, PEACE } from './arena';

test('the bot lets go of a key that was left down', () => {
  const site = fieldMatch({ outposts: [-60] });
  site.sapper().steer(-1);
  expect(arena(site.rules, { world: site.world }).playUntil('outpost-taken', 25)).toBe(true);
});

test('the bot rows on from the middle of the lake', () => {
  const rules = rulesWith({}, 'lake');
  const before = arena(rules, { options: PEACE });
  const { world } = before;
  while (world.sappers.x[LEFT_TEAM] < -14 * METRE && world.tick < 3600) before.play(0.5);
  world.sappers.isSent[LEFT_TEAM] = 0;
  expect(arena(rules, { world, seed: 2 }).playUntil('outpost-taken', 20)).toBe(true);
});

test('the bot fires at once, and builds on without losing anything', () => {
  const rules = meadow();
  const { world } = arena(rules, { level: 'easy' }).play(50);
  const match = arena(rules, { world, level: 'easy', seed: 2 });
  const before = match.struts().length;
  expect(match.playUntil('fired', 10)).toBe(true);
  expect(match.play(60).events('strut-lost')).toEqual([]);
  expect(match.struts().length).toBeGreaterThan(before);
});

test('the bot keeps what a person built, though that fits no grid of its own', () => {
  const site = new TestMatch(meadow(), { ...DEFAULT_MATCH_OPTIONS, ...PEACE });
  const before = site.strutCount;
  site.left.build('wood', [-37.25, 0], [-38, 0.75]);
  site.left.build('wood', [-37.25, 1.5], [-38, 0.75]);
  expect(site.after({ seconds: 5 }).strutCount).toBe(before + 2);
  expect(arena(site.rules, { world: site.world }).play(5).events('strut-lost')).toEqual([]);
});
