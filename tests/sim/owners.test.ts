// A duel numbers players, forts and teams alike, so these tests change the line-up to show that they are kept apart.
import { expect, test } from 'vitest';
import {
  FIELD_ID_ISSUER,
  issuerOfEntityId,
  idIssuerOfPlayer,
  LEFT_TEAM,
  packEntityId,
  NEUTRAL_FORT,
  RIGHT_TEAM,
  ID_ROLE_OFFSETS,
} from '../../src/sim';
import { SCENARIO_ID_ISSUER, serialOfEntityId, Viewpoint } from '../../src/sim';
import { fieldMatch } from '../field/field-match';
import { rulesWith } from '../support/content';
import { TestMatch } from '../support/test-match';

const meadow = () => new TestMatch(rulesWith({}, 'meadow'));

test('two players on one fort spend its stocks, and number their pieces apart', () => {
  const [shared, idle] = [meadow(), meadow().tick()];
  shared.world.players.fort[1] = 0;
  const build = (x) => shared.left.buildCommand('wood', [x, 0], [x + 1.5, 0]);
  shared.tick([build(-45)], [build(-42)]);

  const built = [-44.25, -41.25].map((x) => shared.strut(x, 0));
  expect(built.map(({ row }) => shared.world.struts.fort[row])).toEqual([0, 0]);
  expect(built.map(({ id }) => issuerOfEntityId(id))).toEqual([0, 1].map(idIssuerOfPlayer));
  expect(idle.left.metal - shared.left.metal).toBeCloseTo((2 * 1.5 * shared.rule('wood').metal) / 600, 1);
  expect(shared.right.metal).toBe(idle.right.metal);
  expect(shared.seen('carried-out').map(({ player, team }) => [player, team])).toEqual([
    [0, LEFT_TEAM],
    [1, LEFT_TEAM],
  ]);
});

test('a player who surrenders loses the match for the team of their fort', () => {
  const game = meadow();
  game.world.players.fort.set([1, 0]);
  game.tick([{ kind: 'surrender' }]);
  expect(game.result).toMatchObject({ winner: LEFT_TEAM, cause: 'surrender' });
  const { fort, team, facing, enemy } = new Viewpoint(game.world, game.rules, 0);
  expect([fort, team, facing, enemy.player]).toEqual([1, RIGHT_TEAM, -1, 1]);
});

test.each([
  ['enemies', RIGHT_TEAM, 'done'],
  ['allies', LEFT_TEAM, 'nothing-in-reach'],
])('only hostile sappers can fight: two that are %s', (_, team, answer) => {
  const game = fieldMatch();
  game.world.forts.team[1] = team;
  [-0.3, 0.3].forEach((x, player) => game.sapper(player).put(x));
  expect(game.sapper(0).act('pick')).toBe(answer);
});

test('the neutral fort is neither an ally nor an enemy', () => {
  const { world } = meadow();
  expect([1, NEUTRAL_FORT].map((fort) => [world.areAllied(0, fort), world.areHostile(0, fort)])).toEqual([
    [false, true],
    [false, false],
  ]);
});

test('ids tell eight players, the field and the scenario apart, and those that version 0.1.0 stored stay the same', () => {
  const issuers = [
    ...Array.from({ length: 8 }, (_, player) => idIssuerOfPlayer(player)),
    FIELD_ID_ISSUER,
    SCENARIO_ID_ISSUER,
  ];
  expect(new Set(issuers).size).toBe(10);
  for (const issuer of issuers) {
    const id = packEntityId(issuer, 16_000_000, ID_ROLE_OFFSETS.prop);
    expect([id > 0, issuerOfEntityId(id), serialOfEntityId(id)]).toEqual([true, issuer, 16_000_000]);
  }
  expect([
    packEntityId(idIssuerOfPlayer(1), 4, ID_ROLE_OFFSETS.strut),
    packEntityId(SCENARIO_ID_ISSUER, 0),
  ]).toEqual([170, 56]);
});
