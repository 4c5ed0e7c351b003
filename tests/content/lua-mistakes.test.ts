// Lua that does not do what its author meant, and which file each mistake is reported in.
import { describe, expect, test } from 'vitest';
import { readBaseGame, readContentFromDisk, readModFolder } from '../../src/cli/content-files';
import { checkMod } from '../../src/content/lua';
import { folderWith } from '../cli/binary';
import { loadErrorOf, loadWithMods } from './load-mods';

const base = readBaseGame();
const FAST_BUILD = readModFolder('mods/example-fast-build').files;
const lines = (problems) => problems.map(({ file, message }) => `${file}: ${message}`);

function check(files) {
  const mod = readModFolder(folderWith(files), 'm');
  const { problems, warnings } = checkMod(base, [mod], 'maps/x.json' in files ? mod : undefined);
  return { problems: lines(problems), warnings: lines([...mod.warnings, ...warnings]) };
}

const catapult = (more) => `local catapult = DeepCopy(FindWeapon("mortar"))
  catapult.SaveName = "catapult" catapult.Projectile = "boulder" ${more}
  table.insert(Weapons, catapult)`;
const BOULDER = 'table.insert(Projectiles, { SaveName = "boulder", Damage = 120 })';

test.each([
  [
    'constants.lua',
    '\nRules.StartMetal = 1,000',
    'line 2: Lua reads 1,000 as two numbers; write it with no comma',
  ],
  ['constants.lua', 'Rules.MetalCap = 2 * 1,500,000', 'line 1: Lua reads 1,500 as'],
  ['constants.lua', 'Physics.Gravity = 9,81', 'line 1: Lua reads 9,81 as two numbers; write it as 9.81'],
  ['constants.lua', 'local drag = 0,125 Physics.AirDrag = drag', 'write it as 0.125'],
  [
    'constants.lua',
    'RegisterApplyMod(function()\nRules.StartMetal = 1, 000 end)',
    'line 2: Lua reads 1, 000',
  ],
  ['constants.lua', 'Rules.StartMetal, Rules.MetalCap = 1,000, 10,000', 'Lua reads 1,000 as'],
  ['constants.lua', 'Rules.StartMetal = 1.000.000', 'nothing between its digits'],
  ['constants.lua', 'Rules.RecycleShare = 50%\nPhysics.Gravity = 3', '0.5 for 50%'],
  ['constants.lua', 'Physics.MinimumMass = 3 kg\nPhysics.Gravity = 3', 'with no unit'],
  ['constants.lua', 'Physics.Gravity = 3,\nPhysics.AirDrag = 0.5', 'no comma goes between lines'],
  ['constants.lua', 'Physics.Gravity = 3 // low', 'a comment starts with --'],
  ['materials.lua', 'Materials[1].Colour = #ff0000', 'a colour goes in quotes'],
  ['materials.lua', 'Materials[1].Mass = Materials[1].mass * 2', 'did you mean Mass?'],
  ['materials.lua', 'for _, each in Materials do end', 'ipairs(list)'],
  ['weapons.lua', 'Weapons[1].MetalCost = 5', 'did you mean Metal?'],
  ['scenario.lua', 'RemoveFort(left)', 'in quotes'],
  ['maps/x.json', '{\n"name": "x",\n}', 'line 2: take out the comma after the last item'],
  ['mod.lua', 'Priority = 1,000', 'line 1: Lua reads 1,000'],
  [
    'projectiles.lua',
    'table.insert(Projectiles, { SaveName = "x",\nDamage = 1,200 })',
    'line 2: Lua reads 1,200',
  ],
  ['projectiles.lua', 'table.insert(Projectiles, { SaveName = "x", ["Damage"] = 1,200 })', 'Lua reads 1,200'],
  ['scenario.lua', 'AddNode(0, 0, { Foundation = true, Load = 1,000 })', 'Lua reads 1,000'],
  ['constants.lua', '```lua\nPhysics.Gravity = 3\n```', 'take out the lines with ```'],
  ['constants.lua', 'RegisterApplyMod(function()\nfor _ = 1, 2 do\nend)', 'is an end missing'],
  [
    'constants.lua',
    '\npairs = { 1, 2 }',
    'line 2: this replaces the built-in pairs, which data/materials.lua needs',
  ],
  ['maps/x.json', '```json\n{}\n```', 'line 1: take out the lines with ```'],
  ['maps/x.json', '{ "name": "a // b",\n// mine\n"wind": 1 }', 'line 2: a map file cannot hold a comment'],
  ['maps/x.json', '{\r"wind": NaN }', 'line 2: write a number in digits'],
  ['maps/x.json', '{\n"name": "x"\n"wind": 1 }', 'line 3: '],
  ['maps/x.json', '\n', 'it is empty'],
  ['materials.lua', 'local oak = DeepCopy(Materials[1]) Oak.Mass = 30', 'did you mean oak?'],
  ['materials.lua', 'do local oak = {} end oak.Mass = 30', 'a local oak is known only'],
  ['weapons.lua', 'for gun in ipairs(Weapons) do gun.Mass = 1 end', 'write for index, entry in'],
  ['weapons.lua', 'Weapons[1].ReloadSeconds = Weapons[1].Reload * 2', 'did you mean ReloadSeconds?'],
  ['mod.lua', 'Name = "My " + "mod"', 'joins text with ..'],
  ['constants.lua', 'Rules.StartMetal = 1 000', 'nothing between its digits'],
  ['constants.lua', 'Rules.StartMetal = 1_000', 'nothing between its digits'],
  ['constants.lua', 'Physics.Gravity = Gravity / 2', 'did you mean Physics.Gravity?'],
  ['constants.lua', 'x = unpack({ 1 })', 'in Lua 5.3, write table.unpack(list)'],
  ['constants.lua', 'x = table.getn({})', 'in Lua 5.3, write #list'],
  ['constants.lua', 'x = math.pow(2, 3)', 'in Lua 5.3, write x ^ y'],
  ['constants.lua', 'local pow = math.pow\nx = pow(2, 3)', 'in Lua 5.3, write x ^ y'],
  ['constants.lua', 'x = math.atan2(1, 2)', 'in Lua 5.3, write math.atan(y, x)'],
  ['constants.lua', 'x = ("a"):gfind("a")', 'string.gmatch'],
  ['constants.lua', 'x = math.random()', 'mods do not have it'],
  ['constants.lua', 'x = math.flor(1)', 'did you mean math.floor?'],
  ['constants.lua', 'require("helpers")', 'write dofile(path'],
  ['constants.lua', 'Physics.Gravity\u00a0= 3', 'a non-breaking space (U+00A0)'],
  ['constants.lua', 'x = { "é", A = 1,\u00a0B = 2 }', 'a non-breaking space (U+00A0)'],
  ['constants.lua', 'x = { A = 1\u00a0}', 'a non-breaking space (U+00A0)'],
  ['constants.lua', 'x = "“" .. –3', 'an en dash (U+2013)'],
  ['constants.lua', 'x = 3 — why', 'an em dash (U+2014)'],
  ['constants.lua', '\n\u200bx = 3', 'an invisible character (U+200B)'],
  ['constants.lua', 'x = "wood”', 'write straight quotes'],
  ['constants.lua', 'local épée = 1', '"é" (U+00E9) can only go inside quotes'],
  ['weapons.lua', 'FindWeapon("machine–gun").Mass = 1', 'an en dash (U+2013)'],
  ['maps/x.json', '{\n"name":\u00a0"x" }', 'line 2: there is a non-breaking space'],
])('%s, %j, is an error that names its cause', (file, source, cause) => {
  const { problems } = check({ [file]: source });
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(problems[0].split(':')[0]).toBe(`m/${file}`);
});

test.each([
  [
    'constants.lua',
    'Gravity = 3\nPhysics.AirDrag = 0.5',
    /line 1: Gravity .* did you mean Physics.Gravity\?/,
  ],
  ['constants.lua', 'local Gravity = 3 Physics.AirDrag = 0.5', /did you mean Physics.Gravity\?/],
  ['constants.lua', 'Rules.StartMetal = 10.000', /Lua reads 10.000 as 10; write that, or else 10000/],
  ['constants.lua', 'function ApplyMod() Physics.Gravity = 3 end', /given to RegisterApplyMod/],
  ['field.lua', 'next = 3 Physics.Gravity = next', /replaces Lua's own next/],
  ['mod.lua', 'Name = Oak', /did you mean "Oak", in quotes\?/],
  ['weapons.lua', 'Weapons[1].Prerequisite = nil', /did you mean Requires\?/],
  ['weapons.lua', 'Weapons[1].Metal = cost', /cost has no value, so Metal is set to nil$/],
  ['weapons.lua', 'local gun = Weapons[1] gun.Mass = 70 table.insert(Weapons, gnu)', /did you mean gun\?/],
  ['weapons.lua', 'if FindWeapon("canon") then Weapons[1].Mass = 1 end', /did you mean "cannon"\?/],
  ['constants.lua', 'startmetal = 3', /did you mean Rules.StartMetal\?/],
  ['constants.lua', 'physics = { Gravity = 3 }', /did you mean Physics\?/],
  ['constants.lua', 'Priority = 3', /a global of mod.lua/],
  ['mod.lua', 'Gravity = 3', /did you mean Physics.Gravity\?/],
  ['weapons.lua', 'FindWeapon("cannon").Mass = 90 ReloadSeconds = 1', /entry.ReloadSeconds/],
  ['weapons.lua', '\nFindWeapon("cannon").Requries = nil', /line 2: Requries .* did you mean Requires\?/],
  ['weapons.lua', 'FindWeapon("cannon")["requires"] = nil', /did you mean Requires\?/],
  [
    'weapons.lua',
    'for _, w in ipairs(Weapons) do if w.Savename == "emp" then w.Mass = 1 end end',
    /SaveName\?/,
  ],
  ['weapons.lua', 'FindWeapon("cannon").Requires = workshop', /did you mean "workshop", in quotes\?/],
  ['projectiles.lua', 'FindProjectile("bullet").Incendiary = True', /did you mean true\?/],
  ['weapons.lua', 'Weapons.laser = nil', /table.remove\(Weapons, IndexOfWeapon\("laser"\)\)/],
  ['weapons.lua', 'FindWeapon("cannon").Requires = "workshop", "factory"', /"factory" has no effect/],
  ['constants.lua', 'Rules.StartMetal = math.min(1,000, 5000)', /Lua reads 1,000 as two numbers/],
  ['projectiles.lua', 'table.insert(Projectiles, { SaveName = "x", Damage = 1, Damage = 2 })', /set twice/],
  ['projectiles.lua', `${BOULDER}\nlocal pea = { SaveName = "pea" }`, /line 2: "pea" is in no list/],
  ['constants.lua', 'local own = { metal = 2,500 } Rules.StartMetal = own.metal', /Lua reads 2,500/],
  [
    'constants.lua',
    'local function start(metal) Rules.StartMetal = metal end start(1,500)',
    /Lua reads 1,500/,
  ],
  [
    'constants.lua',
    'local Physics = { Gravity = 3 } Rules.StartMetal = 5',
    /local Physics is not the game's/,
  ],
  [
    'constants.lua',
    'Physics.Gravity = 3\nfor _, w in ipairs(Weapons) do w.Mass = 1 end',
    /line 2: Weapons is not there until/,
  ],
  ['constants.lua', 'Rules.EnergyCap = 100000 * 50000 / 10000', /line 1: a whole number .* wraps round/],
  [
    'materials.lua',
    'local wood = FindMaterial("wood")\nwood.Stiffness = wood.Stiffness * 30000 // 20000',
    /line 2: a whole number .* wraps round/,
  ],
  [
    'constants.lua',
    'local n = math.maxinteger for _ = 1, 9 do Rules.StartMetal = (n + n) // -2 end',
    /wraps round/,
  ],
  ['weapons.lua', 'type = "heavy" FindWeapon("mortar").Mass = 70', /replaces Lua's own type/],
  [
    'weapons.lua',
    'do local mass = 70 end Weapons[1].Metal = mass',
    /mass has no value, so Metal is set to nil$/,
  ],
  ['weapons.lua', 'local heavy = true if haevy then Weapons[1].Mass = 500 end', /did you mean heavy\?/],
  [
    'weapons.lua',
    'local function name(w) return w.Savename end Weapons[1].Name = name(Weapons[1])',
    /SaveName\?/,
  ],
  ['scenario.lua', 'AddNode(0, GroundHeight(2,5), { Foundation = true })', /write it as 2.5/],
  ['constants.lua', 'Rules.StartMetal = 1000', /^m\/constants.lua: .* hold only 900 .* raise Rules.MetalCap/],
  ['constants.lua', 'Rules.EnergyCap = 2000', /^m\/constants.lua: Rules.StartEnergy is 3000/],
  [
    'projectiles.lua',
    'FindProjectile("bullet").SplashDamage = 5',
    /^m\/projectiles.lua: .* its SplashRadius is 0/,
  ],
  ['projectiles.lua', 'FindProjectile("cannon-shell").Flight = "guided"', /its TurnRate is 0/],
  ['vehicles.lua', 'FindVehicle("horse").Hay = 5', /^m\/vehicles.lua: horse can never be ridden/],
])('%s, %j, loads with a warning', (file, source, warning) => {
  expect(check({ [file]: source })).toEqual({ problems: [], warnings: [expect.stringMatching(warning)] });
});

test.each([
  { 'constants.lua': 'Rules.StartMetal, Rules.MetalCap = 100,2000 -- not 1,000' },
  { 'constants.lua': 'local sizes = {1,200,300} Rules.StartMetal = math.max(sizes[2],500)' },
  { 'constants.lua': 'Gravity = 3 Physics.AirDrag = 0.5', 'field.lua': 'Physics.Gravity = Gravity' },
  { 'constants.lua': 'local own = { Gravty = 3 } Physics.Gravity = own.Gravty own.Gravty = nil' },
  { 'mod.lua': 'Name = "Oak" Priority = 2 Selectable = true Author = "Me" Category = "Materials"' },
  { 'weapons.lua': catapult('catapult.Requires = nil'), 'projectiles.lua': BOULDER },
  { 'constants.lua': 'local row = { height = 2, 10, 20 } Physics.Gravity = row[1]' },
  { 'weapons.lua': 'if OtherMod or FindWeapon("trebuchet") then Weapons[1].Mass = 1 end' },
  { 'constants.lua': 'local Gravity = 3 Physics.Gravity = Gravity Physics.AirDrag = 0.500' },
  { 'constants.lua': 'path = { 3 }', 'field.lua': 'Physics.Gravity = path[1]' },
  { 'constants.lua': 'local a, b = 1,200 Rules.StartMetal = a * b + math.max(1,250)' },
  { 'constants.lua': 'local row = { Metal = 1, 500, 600 } Rules.StartMetal = row[1]' },
  { 'materials.lua': 'Materials[1].Colour = string.format("#%02x%02x%02x", 200,080,010)' },
  { 'constants.lua': 'local scale = 1.500 Physics.Gravity = 9.800 Physics.AirDrag = scale' },
  { 'constants.lua': '_G.Util = { cost = 5 }', 'weapons.lua': 'Weapons[1].Metal = Util.cost' },
  { 'constants.lua': 'Damage = 5 Physics.Gravity = _G["Damage"]' },
  {
    'constants.lua':
      'local unpack = unpack or table.unpack local scale = Scale or 2 Physics.Gravity = unpack({ scale })',
  },
  { 'constants.lua': 'local seed = 12345 seed = (seed * 1103515245 + 12345) & 7 Physics.Gravity = seed + 1' },
  { 'constants.lua': 'local n = 30000.0 Rules.StartMetal = n * 300000 / 9e8' },
  {
    'constants.lua':
      'local function each(f) for _, w in ipairs(Weapons) do f(w) end end RegisterApplyMod(function() each(function(w) w.Metal = 1 end) end)',
  },
  {
    'projectiles.lua':
      'local base = { SaveName = "base" } local pea = DeepCopy(base) pea.SaveName = "pea" table.insert(Projectiles, pea)',
  },
  {
    'weapons.lua':
      'function FindAll(start) Weapons[1].Metal = #start end FindAll("mort") local other = FindWeapon("cannon2")',
  },
  { 'weapons.lua': 'local own = {} own.rope, own.Extra = nil, nil Weapons[1].Metal = own.Light or 1' },
  { 'weapons.lua': 'local function set(options) Weapons[1].HitPoints = options.hitPoints or 7 end set({})' },
  { 'scenario.lua': 'beam = AddStrut(AddNode(0, 0, { Foundation = true }), AddNode(0, 1), "wood")' },
])('%j gets no error or warning', (files) => {
  expect(check(files)).toEqual({ problems: [], warnings: [] });
});

test('a mod of thousands of doubtful lines gets a limited number of warnings', () => {
  const source = Array.from({ length: 2000 }, (_, index) => `variable${index} = variables${index}`).join(
    '\n',
  );
  expect(check({ 'constants.lua': source }).warnings).toHaveLength(30);
  expect(check({ 'constants.lua': `x = = ${'[['.repeat(200_000)}` }).problems).toHaveLength(1);
});

test('a thousands comma is found in a file of many names', () => {
  const names = Array.from({ length: 8000 }, (_, index) => `cost${index} = { metal = ${index}, 2 }`).join(
    '\n',
  );
  expect(check({ 'constants.lua': `${names}\nRules.StartMetal = 1,000` }).problems).toEqual([
    expect.stringContaining('line 8001: Lua reads 1,000'),
  ]);
});

test.each([
  ['ipairs = 3', 'for _, weapon in ipairs(Weapons) do end'],
  ['math = { 1 }', 'Weapons[1].Metal = math.floor(2.5)'],
  ['DeepCopy = nil', 'local copy = DeepCopy(Weapons[1])'],
  ['path = { 1 }', 'dofile(path .. "/x.lua")'],
])('%s is reported in its own mod, not in the mod that then fails', (replacement, use) => {
  const mods = { a: { 'weapons.lua': replacement }, b: { 'weapons.lua': use, 'x.lua': '' } };
  expect(loadErrorOf(mods)).toMatch(
    /^a\/weapons.lua: line 1: this replaces the built-in .* b\/weapons.lua needs/,
  );
});

describe('among mods that touch every entry', () => {
  const HASTE = {
    'mod.lua': 'Priority = 9',
    'weapons.lua': 'for _, weapon in ipairs(Weapons) do weapon.HitPoints = weapon.HitPoints + 1 end',
    'constants.lua': `RegisterApplyMod(function()
      for _, weapon in ipairs(Weapons) do weapon.ReloadSeconds = weapon.ReloadSeconds * 0.8 end
      for _, material in ipairs(Materials) do material.HitPoints = material.HitPoints + 1 end
    end)`,
  };
  const errorsOf = (files, map = 'meadow') =>
    loadErrorOf({ m: { 'projectiles.lua': BOULDER, ...files }, haste: HASTE, fast: FAST_BUILD }, map).split(
      '\n',
    );

  test.each([
    ['catapult.SaveName = "mortar" catapult.Savename = "catapult"', 'did you mean SaveName?'],
    ['catapult.SaveName = "mortar"', 'two entries have the SaveName "mortar"'],
    ['catapult.Projectile = boulder', 'catapult.Projectile is missing'],
    ['catapult.Projectile = "bolder"', 'Did you mean "boulder"?'],
    ['catapult.MinAngle = catapult.MaxAngle + 1', 'catapult.MinAngle is more than'],
    ['catapult.BuildSeconds = -8', 'catapult.BuildSeconds is -8;'],
    ['catapult.BuildSeconds = "slow"', 'catapult.BuildSeconds is "slow"'],
    ['catapult.ReloadSeconds = nil', 'catapult.ReloadSeconds is missing'],
    ['catapult.HitPoints = nil', 'catapult.HitPoints is missing'],
    ['catapult.Picture = "none.png"', 'catapult.Picture is "none.png"'],
    ['FindWeapon("cannon").Projectile = nil', 'cannon.Projectile is missing'],
    ['Rules.MetalCap = "1,000"', 'Rules.MetalCap is "1,000"'],
    ['table.insert(Weapons, "catapult")', 'is "catapult"'],
    ['table.insert(Weapons, 1, FindWeapon("cannon"))', 'two entries have the SaveName "cannon"'],
  ])('%s is reported in its own file', (mistake, message) => {
    const errors = errorsOf({ 'weapons.lua': catapult(mistake) });
    expect(errors[0]).toContain(message);
    expect(errors.map((error) => error.split(':')[0])).toEqual(errors.map(() => 'm/weapons.lua'));
  });

  test("a change that breaks the map's fort is reported in the file that made it", () => {
    const [error] = errorsOf({ 'materials.lua': 'FindMaterial("wood").Damping = 30000' });
    expect(error).toMatch(/^m\/materials.lua: .*too light/);
  });

  test("a map's own mistake is reported in the map", () => {
    const map = JSON.stringify({ ...loadWithMods({}, 'meadow').ruleset.Map, forts: [] });
    expect(errorsOf({ 'maps/x.json': map }, 'x')[0]).toMatch(/^m\/maps\/x.json: .*no reactor/);
  });

  test('a function that breaks a valid entry is reported in the file that registered it', () => {
    const breaksEntry = 'RegisterApplyMod(function() FindWeapon("catapult").Mass = -1 end)';
    const mods = { m: { 'weapons.lua': catapult(''), 'projectiles.lua': BOULDER }, fast: FAST_BUILD };
    expect(loadErrorOf({ ...mods, a: { 'constants.lua': breaksEntry } })).toMatch(
      /^a\/constants.lua: catapult.Mass/,
    );
  });
});

describe('dofile', () => {
  const gravityWith = (files) =>
    readContentFromDisk({}, [readModFolder(folderWith(files))]).ruleset.Physics.Gravity;

  test.each([
    'dofile(path .. "/lib/low.lua")',
    'dofile("lib/low.lua")',
    String.raw`dofile(path .. "\\Lib\\LOW.lua")`,
    'dofile(path .. "/lib/../lib/low.lua")',
    'local own = path RegisterApplyMod(function() return dofile(own .. "/lib/low.lua") end)',
    'Physics.Gravity = dofile(path .. "/three.lua")',
    'dofile(path .. "/again.lua")',
  ])('%s runs a file of the mod', (source) => {
    const scripts = { 'lib/low.lua': '\uFEFFPhysics.Gravity = 3\r\n', 'three.lua': 'return 3' };
    expect(gravityWith({ ...scripts, 'again.lua': 'dofile("lib/low.lua")', 'constants.lua': source })).toBe(
      3,
    );
  });

  test('works in mod.lua, and each mod gets its own file of a name', () => {
    const mod = (name) => ({ 'mod.lua': 'dofile(path .. "/x.lua")', 'x.lua': `Name = "${name}"` });
    expect(loadWithMods({ a: mod('One'), b: mod('Two') }).mods.map(({ name }) => name)).toEqual([
      'One',
      'Two',
    ]);
  });

  test.each([
    ['dofile("../other/secret.lua")', "dofile runs only the mod's own files"],
    ['dofile(path .. "/../../data/materials.lua")', "dofile runs only the mod's own files"],
    ['dofile("other/secret.lua")', 'this mod has no Lua file'],
    ['dofile("secret.lua")', 'this mod has no Lua file'],
    ['dofile("data/materials.lua")', 'this mod has no Lua file'],
    ['dofile("maps/x.json")', 'this mod has no Lua file'],
    ['dofile("constructor")', 'this mod has no Lua file'],
    ['dofile()', 'dofile expects the name of a file'],
    ['dofile("helpres.lua")', 'Did you mean "helpers.lua"?'],
  ])('%s reaches nothing else', (source, message) => {
    const own = { 'constants.lua': source, 'helpers.lua': '', 'maps/x.json': '{}' };
    const error = loadErrorOf({ m: own, other: { 'secret.lua': '' } });
    expect(error).toContain('m/constants.lua: line 1: ');
    expect(error).toContain(message);
  });

  test.each([
    ['\nlocal = 1', /^m\/lib.lua: line 2: <name> expected/],
    ['\nx = math.pow(1, 2)', /^m\/lib.lua: line 2: .*x \^ y/],
    ['\nRules.StartMetal = 1,000', /^m\/lib.lua: line 2: Lua reads 1,000/],
    ['Physics.Gravity = -1', /^m\/lib.lua: Physics.Gravity is -1/],
    ['RegisterApplyMod(function() Physics.Gravity = -1 end)', /^m\/lib.lua: Physics.Gravity is -1/],
    ['while true do end', /^m\/lib.lua: line 1: it runs for too long/],
    ['dofile("lib.lua")', /^m\/lib.lua: .*(overflow|too long)/],
    ['while true do pcall(dofile, "long.lua") end', /^m\/l\w+.lua: .*too long/],
    ['\u001bLua', /attempt to load a binary chunk/],
  ])('%j in a file that dofile runs is reported in that file', (source, error) => {
    const long = `--${'-'.repeat(900_000)}`;
    expect(
      loadErrorOf({ m: { 'constants.lua': 'dofile("lib.lua")', 'lib.lua': source, 'long.lua': long } }),
    ).toMatch(error);
  });

  test('can be called a thousand times', () => {
    const files = {
      'weapons.lua': 'Weapons[1].Metal = 0 for at = 1, 1000 do dofile("more.lua") end',
      'more.lua': 'Weapons[1].Metal = Weapons[1].Metal + 1',
    };
    expect(loadWithMods({ m: files }).ruleset.Weapons[0].Metal).toBe(1000);
  });

  test('a script that nothing runs gets a warning, and one that cannot be read matters only if it is run', () => {
    const scripts = {
      'old.lua': Buffer.from('-- é', 'latin1'),
      'idle.lua': '',
      'low.lua': 'Physics.Gravity = 3',
    };
    expect(check({ ...scripts, 'constants.lua': 'dofile("low.lua")' })).toEqual({
      problems: [],
      warnings: [expect.stringMatching(/^m\/idle.lua: it is never run/)],
    });
    expect(check({ ...scripts, 'constants.lua': 'dofile("old.lua")' }).problems).toEqual([
      expect.stringContaining('old.lua: line 1: it is not UTF-8'),
    ]);
  });
});
