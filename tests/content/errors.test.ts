import { describe, expect, test } from 'vitest';
import { loadErrorOf, loadWithMods } from './load-mods';

const FOOT = 'local foot = AddNode(0, 0, { Name = "foot", Foundation = true })\n';

test.each([
  [
    'materials.lua',
    'FindMaterial("wood").Stiffness = "high"',
    'wood.Stiffness is "high"; expected a number from 100 to 2000000',
  ],
  ['materials.lua', 'FindMaterial("wood").Mass = 0/0', 'wood.Mass is NaN; expected a number from 0 to 10000'],
  ['materials.lua', 'FindMaterial("wood").Mass = print', 'wood.Mass is not plain data; expected a number'],
  ['materials.lua', 'FindMaterial("wood").Mass = nil', 'wood.Mass is missing'],
  [
    'materials.lua',
    'FindMaterial("wood").Stifness = 1',
    'wood.Stifness is not a field; did you mean Stiffness?',
  ],
  ['materials.lua', 'table.insert(Materials, 1, { SaveName = "oak" })', 'oak.HitPoints is missing'],
  [
    'materials.lua',
    'table.insert(Materials, DeepCopy(FindMaterial("wood")))',
    'two entries have the SaveName "wood"',
  ],
  [
    'materials.lua',
    'table.remove(Materials, IndexOfMaterial("door"))',
    'armour.OpensTo is "door"; expected one of',
  ],
  ['materials.lua', '\nFindMaterial("oak").Mass = 1', 'line 2: attempt to index a nil value'],
  ['materials.lua', '\n\nlocal = 1', 'line 3: <name> expected'],
  ['materials.lua', 'Materials = nil\nFindMaterial("wood")', 'line 2: bad argument #1'],
  ['materials.lua', '\nerror({})', 'line 2: an error was raised that is not text'],
  ['constants.lua', 'Physics.Gravity = -9.81', 'Physics.Gravity is -9.81; expected a number from 0 to 100'],
  [
    'weapons.lua',
    'FindWeapon("cannon").Projectile = "pea"',
    'cannon.Projectile is "pea"; expected one of "bullet"',
  ],
  ['weapons.lua', 'RegisterApplyMod(function() FindWeapon("cannon").Mass = -1 end)', 'cannon.Mass is -1'],
  ['weapons.lua', 'RegisterApplyMod(function()\nerror("no") end)', 'line 2: no'],
  ['mod.lua', 'Priorty = 1', 'Priorty is not a field; did you mean Priority?'],
  ['mod.lua', 'name = "Mine"', 'name is not a field; did you mean Name?'],
  ['mod.lua', 'Priority = "first"', 'Priority is "first"; expected a number'],
  ['mod.lua', '\nRegisterApplyMod(3)', 'line 2: RegisterApplyMod expects a function'],
  ['scenario.lua', '\nAddNode(1)', 'line 2: AddNode expects two numbers'],
  ['scenario.lua', `${FOOT}AddStrut(foot, nil, "wood")`, 'line 2: AddStrut expects two nodes'],
  [
    'scenario.lua',
    `${FOOT}AddStrut(foot, AddNode(0, 1), "oka")`,
    'Scenario.Struts[1].Material is "oka"; expected one of "wood"',
  ],
  ['scenario.lua', `${FOOT}AddStrut(foot, foot, "wood")`, 'the strut from "foot" to "foot" is 0.00 m long'],
  [
    'scenario.lua',
    `${FOOT}for i = 1, 101 do AddStrut(foot, AddNode(i / 100, 1), "wood") end`,
    'more than 100 struts meet at the node "foot"',
  ],
  ['scenario.lua', FOOT + FOOT, 'two nodes have the Name "foot"'],
])('%s, "%s", is traced to its own file among correct mods', (file, source, expected) => {
  const correct = {
    'materials.lua': 'if Materials then Materials[2].Colour = "#000000" end',
    'scenario.lua': '',
  };
  const start = `m/${file}: ${expected}`;
  expect(loadErrorOf({ a: correct, m: { [file]: source }, z: correct }).slice(0, start.length)).toBe(start);
});

test('a joint that its struts would shake apart is refused, with advice', () => {
  const files = {
    'materials.lua': 'FindMaterial("wood").Damping = 30000',
    'scenario.lua': `${FOOT}AddStrut(foot, AddNode(0, 1, { Name = "top" }), "wood")`,
  };
  expect(loadErrorOf({ m: files })).toMatch(
    /^m\/scenario.lua: the node "top" is too light.*raise their Mass$/,
  );
});

test.each([
  ['FindWeapon("canon").Mass = 1', 'Weapons has no "canon" at this point. Did you mean "cannon"?'],
  [
    'table.remove(Weapons, IndexOfWeapon("lazer"))',
    'Weapons has no "lazer" at this point. Did you mean "laser"?',
  ],
  ['FindWeapon("cannon").Projectile = "bulet"', '. Did you mean "bullet"?'],
  ['FindWeapon("cannon").Reload = 1', 'cannon.Reload is not a field; did you mean ReloadSeconds?'],
  ['FindWeapon("cannon").hitpoints = 1', 'did you mean HitPoints?'],
])('%s gets a suggestion', (source, ending) => {
  expect(loadErrorOf({ m: { 'weapons.lua': source } }).slice(-ending.length)).toBe(ending);
});

test('a match needs both reactors', () => {
  const message = loadErrorOf({ m: { 'scenario.lua': 'RemoveFort("left")' } }, 'meadow');
  expect(message).toBe('m/scenario.lua: the left side starts with no reactor');
});

describe('maps', () => {
  const good = loadWithMods({}, 'meadow').ruleset.Map;
  test.each([
    [{ version: 2 }, 'version is 2; expected version 1'],
    [{ terrain: { ...good.terrain, heights: [0, 0] } }, 'terrain.heights has 2 values; sampleCount says'],
    [{ terrain: { ...good.terrain, spacing: 0 } }, 'terrain.spacing is 0; expected a number from 0.01 to 16'],
    [{ ore: [1, 'x'] }, 'ore[1] is "x"; expected a number'],
    [{ wind: null }, 'wind is null; expected a number from 0 to 2'],
    [{ water: 1 }, 'water is not a field'],
  ])('%#: a mistake is named', (change, expected) => {
    const files = { 'maps/x.json': JSON.stringify({ ...good, ...change }) };
    expect(loadErrorOf({ m: files }, 'x')).toContain(`m/maps/x.json: ${expected}`);
  });

  test.each(['', '{', 'null', '[]', '7', '{\n"a": NaN\n}'])('%j is refused as a map', (text) => {
    expect(loadErrorOf({ m: { 'maps/x.json': text } }, 'x')).toMatch(/^m\/maps\/x.json: .*$/);
  });
});
