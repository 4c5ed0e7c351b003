import { describe, expect, test } from 'vitest';
import { readContentFromDisk } from '../../src/cli/content-files';
import { METRE, ONE } from '../../src/fixed';
import { fortBudgetOf, topologyOf, LEFT_TEAM, RIGHT_TEAM, stressOf } from '../../src/sim';
import { rulesWith } from '../support/content';
import { arena, meadow, onGround, PEACE, PLENTY } from './arena';

/** A starting fort of triangles, which fits no grid of squares. */
const TRIANGLES = `
  RemoveFort("left")
  local feet, tops = {}, {}
  for at = 1, 4 do feet[at] = AddNode(at - 37, 0, { Team = "left", Foundation = true }) end
  for at = 1, 3 do
    tops[at] = AddNode(at - 36.5, 0.9)
    AddStrut(feet[at], tops[at], "wood")
    AddStrut(feet[at + 1], tops[at], "wood")
  end
  AddDevice(AddStrut(tops[1], tops[2], "wood"), "reactor")
  AddStrut(tops[2], tops[3], "wood")`;

const SITES = {
  'flat ground': () => [meadow(PLENTY), LEFT_TEAM],
  'ground that rises to the back': () => [onGround((x) => (Math.abs(x) - 35) / 4, PLENTY), RIGHT_TEAM],
  'ground that falls to the back': () => [
    onGround((x) => Math.min(1, (35 - Math.abs(x)) / 4), PLENTY),
    LEFT_TEAM,
  ],
  hummocks: () => [onGround((x) => 0.55 * Math.sin(0.9 * x) + 0.3 * Math.sin(0.37 * x), PLENTY), RIGHT_TEAM],
  'ground with rock in it': () => [onGround(() => 0, PLENTY, { rock: [{ from: -46, to: -44 }] }), LEFT_TEAM],
  'a fort of small triangles': () => [meadow({ ...PLENTY, 'scenario.lua': TRIANGLES }), LEFT_TEAM],
  "a mod's fort": () => [
    readContentFromDisk({ mod: ['mods/enemy-fort'] }, [{ folder: 'mods/test', files: PLENTY }]).rules,
    RIGHT_TEAM,
  ],
};

describe('left in peace, the bot builds a large fort that stands', () => {
  test.each(Object.keys(SITES))('on %s', (site) => {
    const [rules, side] = SITES[site]();
    const match = arena(rules, { side, options: PEACE });
    const before = match.struts().length;
    const { world } = match.play(85);

    expect(match.struts().length).toBeGreaterThan(before + 40);
    expect(match.devices('mine')).toHaveLength(4);
    expect(match.devices('cannon').length).toBeGreaterThan(0);
    expect(match.events('strut-lost')).toEqual([]);
    expect(topologyOf(world, rules).unbraced).toEqual([]);
    const stresses = match.struts().map((strut) => Math.abs(stressOf(world, rules, strut)));
    expect(Math.max(...stresses)).toBeLessThan(0.85 * ONE);
  });
});

test('on its own income the bot has doubled its metal and armoured its reactor in 80 seconds', () => {
  const rules = meadow();
  const match = arena(rules, { level: 'normal', options: PEACE });
  const before = fortBudgetOf(match.world, rules, LEFT_TEAM);
  const { world } = match.play(80);

  expect(fortBudgetOf(world, rules, LEFT_TEAM).metalIncome).toBeGreaterThan(1.8 * before.metalIncome);
  expect(fortBudgetOf(world, rules, LEFT_TEAM).energyIncome).toBeGreaterThan(before.energyIncome);
  const [reactor] = match.devices('reactor');
  const [plate] = match.struts('armour');
  const heights = [world.struts.a[plate], world.struts.b[plate]].map((node) => world.nodes.y[node]);
  expect(world.nodes.x[world.struts.a[plate]]).toBeGreaterThan(world.devices.x[reactor]);
  expect(Math.min(...heights)).toBeLessThan(world.devices.y[reactor]);
  expect(Math.max(...heights)).toBeGreaterThan(world.devices.y[reactor]);
});

test('with nothing but bare ground, the bot founds a fort in its own zone', () => {
  const match = arena(rulesWith(PLENTY), { options: PEACE }).play(25);
  expect(match.struts().length).toBeGreaterThan(10);
  expect(match.events('strut-lost')).toEqual([]);
  expect(Math.max(...match.world.nodes.x.subarray(0, match.world.nodes.count))).toBeLessThan(-METRE);
});

test('the bot uses devices that it has never heard of', () => {
  const rules = meadow({
    ...PLENTY,
    'devices.lua': `${PLENTY['devices.lua']}
      local panel = FindDevice("turbine")
      panel.SaveName, panel.WindPowered = "solar-panel", false`,
    'weapons.lua': `${PLENTY['weapons.lua']}
      FindWeapon("cannon").SaveName = "bombard"`,
  });
  const match = arena(rules, { options: PEACE }).play(50);
  expect(match.devices('solar-panel').length).toBeGreaterThan(1);
  expect(match.devices('bombard').length).toBeGreaterThan(0);
});
