// Which of several mods each problem belongs to, and a mod rebuilt from the rules that a guest is sent.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBaseGame, readContentFromDisk, readModFolder } from '../../src/cli/content-files';
import { checkMod, checkEnabledMods, checkCandidateMod } from '../../src/content/lua';
import { findEntriesMissingForMap } from '../../src/content/map/playable';
import { rulesetDiffToModFiles } from '../../src/content/mod-from-rules';
import { makePng } from './png';

const OAK = 'local oak = DeepCopy(FindMaterial("wood")) oak.SaveName = "oak" table.insert(Materials, oak)';
const MODS = {
  oak: { 'materials.lua': OAK },
  twin: { 'materials.lua': OAK },
  addon: { 'weapons.lua': 'FindMaterial("oak").Mass = 40' },
  typo: { 'materials.lua': 'FindMaterial("wood").Stifness = 1' },
  syntax: { 'weapons.lua': 'local = 1' },
  nameless: { 'mod.lua': 'Name = 3' },
  low: { 'constants.lua': 'Physics.Gravity = 5' },
  mapped: { 'maps/x.json': '{' },
};
const pack = (folder) => ({ folder, files: MODS[folder] });
const selection = (on, fixed = []) => ({ base: readBaseGame(), fixed: fixed.map(pack), on: on.map(pack) });
const faultyFiles = (results) =>
  Object.fromEntries([...results].map(([folder, { problems }]) => [folder, problems[0]?.file]));

test('each faulty mod gets its own error, and the others get none', () => {
  expect(
    faultyFiles(checkEnabledMods(selection(['low', 'typo', 'syntax', 'nameless', 'oak', 'addon']))),
  ).toStrictEqual({
    typo: 'typo/materials.lua',
    syntax: 'syntax/weapons.lua',
    nameless: 'nameless/mod.lua',
    low: undefined,
    oak: undefined,
    addon: undefined,
  });
});

test('a mod is checked together with those that work', () => {
  const results = checkCandidateMod(selection(['typo', 'oak']), pack('addon'), true);
  expect(faultyFiles(results)).toStrictEqual({
    typo: 'typo/materials.lua',
    oak: undefined,
    addon: undefined,
  });
});

test('a mod that loads alone is told which mod it clashes with', () => {
  const results = checkCandidateMod(selection(['low', 'twin', 'addon']), pack('oak'), true);
  expect(results.get('oak').clashesWith).toEqual(['twin']);
  expect(results.get('twin').problems).toEqual([]);
});

test("a clash with the server's mod is reported for the mod that can be turned off", () => {
  const results = checkEnabledMods(selection(['oak', 'low'], ['twin']));
  expect([results.get('oak').problems.length, results.get('low').problems.length]).toEqual([1, 0]);
});

test("a map's error goes to the mod that provides it, and otherwise to none", () => {
  expect(faultyFiles(checkEnabledMods(selection(['mapped', 'low']), 'x'))).toStrictEqual({
    mapped: 'mapped/maps/x.json',
    low: undefined,
  });
  expect(checkEnabledMods(selection(['low']), { file: 'mine', text: '{' }).size).toBe(0);
});

test.each(readdirSync('mods'))('the shipped mod %s passes check', (name) => {
  const mod = readModFolder(`mods/${name}`);
  expect(checkMod(readBaseGame(), [mod], mod).problems).toEqual([]);
});

test('a mod that is made for its own map can be turned on, and is at fault only on another', () => {
  const own = readModFolder('mods/tutorial');
  const off = { base: readBaseGame(), fixed: [], on: [] };
  expect(checkCandidateMod(off, own, true).get(own.folder)).toEqual({
    problems: [],
    warnings: [
      expect.objectContaining({ message: expect.stringMatching(/"Meadow" needs; .* its own maps/) }),
    ],
  });
  const on = { ...off, on: [own] };
  expect(faultyFiles(checkEnabledMods(on))).toStrictEqual({ [own.folder]: undefined });
  expect(faultyFiles(checkEnabledMods(on, 'meadow'))).toStrictEqual({
    [own.folder]: 'mods/tutorial/constants.lua',
  });
});

test('a map says which of its names the rules lack', () => {
  const { ruleset } = readContentFromDisk({});
  const map = JSON.parse(JSON.stringify(ruleset.Map).replaceAll('"wood"', '"oak"'));
  expect(findEntriesMissingForMap(map, ruleset)).toEqual(['oak']);
  expect(findEntriesMissingForMap(map, readContentFromDisk({}, [pack('oak')]).ruleset)).toEqual([]);
});

test('a mod written from received rules gives those rules, whatever their text holds', () => {
  const own = {
    'materials.lua': String.raw`${OAK} oak.Picture = "chêne.png" oak.Description = "\"] .. x\\ \n\0007 -- é 🌳"`,
    'weapons.lua': 'table.remove(Weapons, IndexOfWeapon("laser")) FindWeapon("cannon").Requires = nil',
    'field.lua': 'Props[1].Hits = 9 Physics.AirDrag = 1e-7',
    'vehicles.lua': 'FindVehicle("horse").Metal = 1',
    'pictures/chêne.png': Buffer.from(makePng(2, 2)).toString('base64'),
  };
  const shipped = ['ballista', 'fast-build'].map((name) => readModFolder(`mods/example-${name}`));
  const hostContent = readContentFromDisk({}, [{ folder: 'm', files: own }, ...shipped]);
  const files = rulesetDiffToModFiles(
    readContentFromDisk({}).ruleset,
    JSON.parse(JSON.stringify(hostContent.ruleset)),
  );
  expect(readContentFromDisk({}, [{ folder: 'kept', files }]).rules).toEqual(hostContent.rules);
  expect(rulesetDiffToModFiles(hostContent.ruleset, hostContent.ruleset)).toEqual({});
});
