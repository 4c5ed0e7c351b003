import { describe, expect, test } from 'vitest';
import { readContentFromDisk } from '../../src/cli/content-files';
import { METRE, NEWTON_PER_METRE, POINT, TICKS_PER_SECOND } from '../../src/fixed';
import { topologyOf, LEFT_TEAM, NEUTRAL_TEAM, teamBestReactorHealth, RIGHT_TEAM } from '../../src/sim';
import { loadWithMods, entryNamed, simulate } from './load-mods';

describe('running order', () => {
  const note = (word) => `Log = (Log or "") .. "${word} "; FindMaterial("wood").Description = Log`;
  const logOf = (mods) => entryNamed(loadWithMods(mods).rules.materials, 'wood').description.trim();

  test('mods run by Priority and then by name, whatever order they are given in', () => {
    const mods = Object.entries({
      a: { 'mod.lua': 'Priority = 10', 'materials.lua': note('last') },
      b: { 'mod.lua': 'Name = "z"', 'materials.lua': note('z') },
      c: { 'materials.lua': note('c') },
      d: { 'mod.lua': 'Priority = 2', 'materials.lua': note('first') },
    });
    expect(logOf(Object.fromEntries(mods))).toBe('first c z last');
    expect(logOf(Object.fromEntries(mods.toReversed()))).toBe('first c z last');
  });

  test("every mod's materials run before any mod's weapons, and applied functions after all", () => {
    const mods = {
      a: {
        'mod.lua': `RegisterApplyMod(function() ${note('apply-a')} end)`,
        'weapons.lua': note('weapons-a'),
      },
      b: {
        'materials.lua': `${note('materials-b')}; RegisterApplyMod(function() ${note('apply-b')} end)`,
        'scenario.lua': note('scenario-b'),
      },
    };
    expect(logOf(mods)).toBe('materials-b weapons-a scenario-b apply-a apply-b');
  });

  test("a mod's map replaces the base game's of the same name", () => {
    const map = JSON.stringify({ ...loadWithMods({}).ruleset.Map, name: 'Mine' });
    expect(loadWithMods({ a: { 'maps/meadow.json': map } }, 'meadow').rules.map.name).toBe('Mine');
  });
});

describe('functions', () => {
  test('DeepCopy shares nothing with the original, and keeps its cycles', () => {
    const source = `
      local original = { inner = { 1 } }; original.self = original
      local copy = DeepCopy(original); copy.inner[1] = 2
      FindMaterial("wood").Description = original.inner[1] .. " " .. tostring(copy.self == copy)`;
    expect(
      entryNamed(loadWithMods({ a: { 'materials.lua': source } }).rules.materials, 'wood').description,
    ).toBe('1 true');
  });

  test.each([
    ['Material', 'shield', 'materials'],
    ['Device', 'store', 'devices'],
    ['Weapon', 'laser', 'devices'],
    ['Projectile', 'beam', 'projectiles'],
  ])('Find%s and IndexOf agree, and give nil for an unknown name', (kind, saveName, list) => {
    const source = `
      assert(${kind}s[IndexOf${kind}("${saveName}")] == Find${kind}("${saveName}"))
      assert(Find${kind}("none") == nil and IndexOf${kind}("none") == nil)
      Find${kind}("${saveName}").Name = "Found"`;
    expect(entryNamed(loadWithMods({ a: { 'scenario.lua': source } }).rules[list], saveName).name).toBe(
      'Found',
    );
  });

  test('an entry can be removed, even by leaving a hole', () => {
    const { materials } = loadWithMods({
      a: { 'materials.lua': 'Materials[IndexOfMaterial("rope")] = nil' },
    }).rules;
    expect(materials.map(({ saveName }) => saveName)).toEqual([
      'wood',
      'bracing',
      'armour',
      'door',
      'shield',
    ]);
  });

  test('a scenario finds the ground and the zones, and a Team spreads along struts', () => {
    const source = `
      local from, to = BuildZone("right")
      local foot = AddNode(to, GroundHeight(to), { Team = "left", Foundation = true })
      AddStrut(foot, AddNode(to, 1), "wood")
      AddNode(from, 5, { Foundation = true })`;
    const { nodes } = loadWithMods({ a: { 'scenario.lua': source } }).rules.scenario;
    expect(nodes.map(({ x, y, team }) => [x / METRE, y / METRE, team])).toEqual([
      [200, 0, LEFT_TEAM],
      [200, 1, LEFT_TEAM],
      [0, 5, NEUTRAL_TEAM],
    ]);
  });
});

describe('a new material', () => {
  const FIELDS = `
oak.SaveName = "oak"
oak.Stiffness = 400000      -- N per metre of stretch
oak.Damping = 900           -- N per m/s of stretch rate
oak.Mass = 30               -- kg per metre
oak.MaxCompression = 0.92   -- snaps below this share of its rest length
oak.MaxExpansion = 1.08
oak.MaxLength = 2
oak.AngleLimit = 30         -- degrees; 360 turns off the rule and the grace
oak.HitPoints = 220
table.insert(Materials, oak)`;
  const SCENARIO = `
local left  = AddNode(0, 0, { Name = "left", Foundation = true })
local right = AddNode(1, 0, { Name = "right", Foundation = true })
local top   = AddNode(0.5, 1, { Name = "top", Load = 200 })  -- 200 kg on top of its struts' share
AddStrut(left, top, "oak")
AddStrut(right, top, "oak")`;

  test.each(['DeepCopy(FindMaterial("wood"))', '{}'])(
    'made from %s carries its load as statics says',
    (start) => {
      const files = {
        'constants.lua': 'Physics.Gravity = 9.81',
        'materials.lua': `local oak = ${start}${FIELDS}`,
        'scenario.lua': SCENARIO,
      };
      const { rules } = loadWithMods({ oak: files });
      expect(entryNamed(rules.materials, 'oak')).toMatchObject({
        name: 'Oak',
        stiffness: 400_000 * NEWTON_PER_METRE,
      });
      expect(entryNamed(rules.materials, 'wood')).toEqual(
        entryNamed(loadWithMods({}).rules.materials, 'wood'),
      );

      const { struts } = simulate(rules, 10 * TICKS_PER_SECOND);
      const length = Math.hypot(0.5, 1);
      const newtons = ((200 + 30 * length) * 9.81 * length) / 2;
      expect(struts.count).toBe(2);
      expect(struts.hp[0]).toBe(220 * POINT);
      expect((((struts.restLength[0] - struts.length[0]) / METRE) * 400_000) / newtons).toBeCloseTo(1, 2);
    },
  );
});

describe('the shipped mods', () => {
  test('example-recolour-wood changes that colour and nothing else', () => {
    const base = readContentFromDisk({}).rules;
    const materials = base.materials.map((entry) =>
      entry.saveName === 'wood' ? { ...entry, colour: 0xb5523b } : entry,
    );
    expect(materials).not.toEqual(base.materials);
    expect(readContentFromDisk({ mod: ['mods/example-recolour-wood'] }).rules).toEqual({
      ...base,
      materials,
    });
  });

  test('example-fast-build quarters every build time, that of the ballista too', () => {
    const [plain, fast] = [[], ['mods/example-fast-build']].map(
      (mod) => readContentFromDisk({ mod: ['mods/example-ballista', ...mod] }).rules,
    );
    const ticksOf = ({ materials, devices }) =>
      [...materials, ...devices].map(({ buildTicks }) => buildTicks);
    expect(ticksOf(fast)).toEqual(ticksOf(plain).map((ticks) => Math.round(ticks / 4)));
    expect(fast.pictures).toHaveLength(2);
  });

  test.each(['meadow', 'empty'])('enemy-fort is triangulated, and stands for three minutes on %s', (map) => {
    const { rules } = readContentFromDisk({ map, mod: ['mods/enemy-fort'] });
    const { nodes, struts, devices } = rules.scenario;
    const used = struts
      .filter(({ a }) => nodes[a].team === RIGHT_TEAM)
      .map(({ material }) => rules.materials[material]);
    expect(new Set(used.map(({ saveName }) => saveName))).toEqual(new Set(['wood', 'bracing', 'rope']));

    const world = simulate(rules, 180 * TICKS_PER_SECOND);
    expect(topologyOf(world, rules).unbraced).toEqual([]);
    expect([world.struts.count, world.devices.count]).toEqual([struts.length, devices.length]);
    expect(teamBestReactorHealth(world, rules, RIGHT_TEAM)).toBe(
      teamBestReactorHealth(simulate(rules, 0), rules, RIGHT_TEAM),
    );
    expect(teamBestReactorHealth(world, rules, RIGHT_TEAM)).toBeGreaterThan(0);
  });
});
