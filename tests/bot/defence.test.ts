import { describe, expect, test } from 'vitest';
import { solveAim } from '../../src/bot/fight/aim';
import { METRE, midpoint, ONE } from '../../src/fixed';
import {
  deviceCentre,
  deviceKindOf,
  placedGunOf,
  topologyOf,
  LEFT_TEAM,
  materialOf,
  teamBestReactorHealth,
  RIGHT_TEAM,
  strutLine,
} from '../../src/sim';
import { arena, enemyGuns, meadow, PEACE, PLENTY } from './arena';

test('the bot repairs damage and puts out a fire before anything is lost', () => {
  const rules = meadow();
  const match = arena(rules, { level: 'normal', options: PEACE }).play(1);
  const { struts } = match.world;
  const [scarred, ...others] = match.struts('wood');
  struts.hp[scarred] >>= 2;
  for (const strut of [...others.slice(0, 3), ...match.struts('bracing').slice(0, 3)])
    struts.burnTicks[strut] = 1;
  match.play(15);

  expect(match.events('strut-lost')).toEqual([]);
  for (const strut of match.struts()) {
    expect(struts.burnTicks[strut]).toBe(0);
    expect(struts.hp[strut]).toBeGreaterThan(0.9 * materialOf(match.world, rules, strut).hitPoints);
  }
});

test('the bot rebuilds a lost diagonal and a lost mine', () => {
  const rules = meadow(PLENTY);
  const match = arena(rules, { options: PEACE }).play(6);
  const { struts, devices } = match.world;
  const diagonal = match.struts('bracing').find((strut) => struts.builtX[strut] && struts.builtY[strut]);
  const [mine] = match.devices('mine');
  const middleOf = (strut) => midpoint(strutLine(match.world, strut));
  const [gap, site] = [middleOf(diagonal), devices.x[mine]];
  const [lostStrut, lostMine] = [struts.id[diagonal], devices.id[mine]];
  struts.hp[diagonal] = devices.hp[mine] = 0;
  match.play(12);

  const rebuilt = match
    .struts()
    .filter((strut) => Math.hypot(middleOf(strut).x - gap.x, middleOf(strut).y - gap.y) < METRE / 4);
  expect(rebuilt).toHaveLength(1);
  expect(struts.id[rebuilt[0]]).not.toBe(lostStrut);
  expect(topologyOf(match.world, rules).unbraced).not.toContain(rebuilt[0]);
  const onSite = match.devices('mine').filter((row) => devices.x[row] === site);
  expect(onSite).toHaveLength(1);
  expect(devices.id[onSite[0]]).not.toBe(lostMine);
});

describe('the bot counters what the enemy has built', () => {
  const facing = (...guns) =>
    arena(meadow({ ...PLENTY, 'scenario.lua': enemyGuns(...guns) }), { options: PEACE }).play(25);

  test('with nothing, if there is nothing to counter', () => {
    const match = facing();
    expect([...match.struts('shield'), ...match.devices('flak')]).toEqual([]);
  });
  test('a laser with a shield', () => expect(facing('laser').struts('shield')).toHaveLength(1));
  test('missiles with flak', () => expect(facing('swarm').devices('flak')).toHaveLength(1));
  test('mortars with flak', () => expect(facing('mortar', 'mortar').devices('flak')).toHaveLength(1));
});

describe('normal keeps its reactor through a rush of bullets', () => {
  test.each([
    ['from the starting guns', []],
    ['from three more machine guns', ['machine-gun', 'machine-gun', 'machine-gun']],
  ])('%s', (_, guns) => {
    const rules = meadow({ 'scenario.lua': enemyGuns(...guns) });
    const opponent = (world) =>
      match.devices(undefined, RIGHT_TEAM).flatMap((row) => {
        const { weapon } = deviceKindOf(world, rules, row);
        if (!weapon || world.tick !== 0) return [];
        const placed = placedGunOf(world, rules, row, weapon);
        const aim = solveAim(rules, placed, deviceCentre(world, match.devices('reactor')[0]));
        const gun = world.devices.id[row];
        return [
          { kind: 'aim', gun, ...aim },
          { kind: 'keepFiring', gun, on: 1 },
        ];
      });
    const match = arena(rules, { level: 'normal', opponent });
    match.play(90);
    expect(match.events('fired', RIGHT_TEAM).length).toBeGreaterThan(100);
    expect(teamBestReactorHealth(match.world, rules, LEFT_TEAM)).toBeGreaterThan(0.75 * ONE);
  });
});
