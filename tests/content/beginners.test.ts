// The usual first mistakes, of people new to Lua and of those who know Forts.
import { expect, test } from 'vitest';
import { readBaseGame, readModFolder } from '../../src/cli/content-files';
import { checkMod } from '../../src/content/lua';
import { folderWith } from '../cli/binary';
import { loadErrorOf } from './load-mods';

const OAK = 'local oak = DeepCopy(FindMaterial("wood")) oak.SaveName = "oak" ';
const base = readBaseGame();

function warningsOf(files) {
  const mod = readModFolder(folderWith(files), 'm');
  const { warnings } = checkMod(base, [mod], mod);
  return [...mod.warnings, ...warnings].map(({ file, message }) => `${file}: ${message}`);
}

test.each([
  ['materials.lua', 'dofile("scripts/forts.lua")', "If it is one of Forts's own, take the line out"],
  ['materials.lua', 'x = { A = 1\nB = 2 }', 'is a comma missing'],
  ['materials.lua', 'FindMaterial(“wood”)', 'write straight quotes'],
  ['materials.lua', 'findMaterial("wood")', 'did you mean FindMaterial?'],
  ['materials.lua', 'table.insert(Material, {})', 'did you mean Materials?'],
  ['materials.lua', 'Materials.wood.Mass = 3', 'write FindMaterial("wood")'],
  ['materials.lua', 'FindMaterial(wood).Mass = 3', 'goes in quotes'],
  ['materials.lua', `${OAK} Materials.oak = oak`, 'table.insert(Materials, entry)'],
  ['materials.lua', 'local w = Materials[1] w.SaveName = "oak" table.insert(Materials, w)', 'DeepCopy'],
  ['materials.lua', 'FindMaterial("wood").SaveName = "oak"', 'renames "wood", which the map "Meadow" needs'],
  ['materials.lua', 'table.insert(Weapons, { SaveName = "lost" })', 'not there until weapons.lua runs'],
  ['weapons.lua', 'FindProjectile("bullet").Damage = 1', 'not there until projectiles.lua runs'],
  ['weapons.lua', 'FindDevice("cannon").Metal = 1', 'use FindWeapon'],
  ['mod.lua', 'Physics.Gravity = 3', 'not there until constants.lua runs'],
  ['vehicles.lua', 'FindVehicle("horse").Picture = "mule.png"', 'horse.Picture is not a field'],
])('%s, "%s", gets one line that says what to do', (file, source, advice) => {
  const lines = loadErrorOf({ m: { [file]: source } }, 'meadow').split('\n');
  expect(lines).toEqual([expect.stringContaining(advice)]);
  expect(lines[0].split(':')[0]).toBe(`m/${file}`);
});

test.each([
  [{ 'constants.lua': 'local gravity = 3' }, 'm/constants.lua: it changes nothing'],
  [{ 'materials.lua': OAK }, 'a new entry counts only once table.insert has put it in its list'],
  [{ 'mod.lua': 'return { Name = "Mine" }' }, 'm/mod.lua: what it returns is never read'],
  [{ 'mod.lua': '', 'weapons/weapon_list.lua': '' }, 'did you mean weapons.lua, at the top'],
  [{ 'db/constants.lua': '', 'weapons/weapon_list.lua': '' }, 'm/weapons/weapon_list.lua: it is never run'],
  [{ 'mod.lua': '', 'island.json': '{}' }, 'a map goes in the folder maps'],
  [{ 'materials.lua': 'FindMaterial("wood").Mass = 9000' }, 'a fort of Meadow falls by itself'],
  [{ 'weapons.lua': '\nprint("mass", nil, 2) error("later")' }, 'm/weapons.lua: line 2: prints mass nil 2'],
])('%j gets a warning', (files, warning) => {
  expect(warningsOf(files)).toEqual([expect.stringContaining(warning)]);
});

test('printing in a long loop gives a limited number of lines', () => {
  expect(warningsOf({ 'weapons.lua': 'for at = 1, 500 do print(at) end' })).toHaveLength(21);
});

test.each(['starter', 'example-ballista', 'example-fast-build'])('mods/%s gets no warning', (name) => {
  const mod = readModFolder(`mods/${name}`);
  expect([mod.warnings, checkMod(base, [mod], mod)]).toEqual([[], { problems: [], warnings: [] }]);
});
