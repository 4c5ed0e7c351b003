import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makePng } from '../content/png';
import { folderWith, strutfall } from './binary';

const meadow = JSON.parse(readFileSync('data/maps/meadow.json', 'utf8'));
const FILES = {
  'good.zip': zipSync({
    'good/constants.lua': strToU8('Physics.Gravity = 5'),
    'good/weapon.lua': strToU8(''),
  }),
  'match.strutfall': Buffer.concat([Buffer.from('Strutfall replay'), Buffer.alloc(5e6)]),
  'shot.png': makePng(4, 4),
  download: zipSync({ 'mod.lua': strToU8('') }),
  'bad/materials.lua': 'FindMaterial("wood").Stifness = 1',
  'mapped/maps/bare.json': JSON.stringify({ ...meadow, forts: [] }),
  'ma carte é.json': `\uFEFF${JSON.stringify(meadow, null, 1).replaceAll('\n', '\r\n')}`,
  'future.json': JSON.stringify({ ...meadow, version: 99 }),
  'oak/materials.lua':
    'Materials[#Materials + 1] = DeepCopy(Materials[1]) Materials[#Materials].SaveName = "oak"',
  'addon/scenario.lua': 'FindMaterial("oak").Mass = 40',
};

test.each([
  [['ma carte é.json']],
  [['addon', '--mod', 'oak']],
  [['addon'], 'addon/scenario.lua', /^line 1: .*Materials has no "oak"/],
  [['bad'], 'bad/materials.lua', /^wood.Stifness is not a field; did you mean Stiffness\?$/],
  [['bad/materials.lua'], 'bad/materials.lua', /give the mod's folder/],
  [['mapped'], 'mapped/maps/bare.json', /no reactor/],
  [['mapped/maps/bare.json'], 'mapped/maps/bare.json', /no reactor/],
  [['future.json'], 'future.json', /version is 99/],
  [['oak', '--mod', 'oak', '--mod', './oak/']],
  [['download']],
  [['match.strutfall'], 'match.strutfall', /^it is a replay or a saved game/],
  [['oak', '--mod', 'match.strutfall'], 'match.strutfall', /^it is a replay or a saved game/],
  [['oak', '--mod', 'future.json'], 'future.json', /a map is added with Import/],
  [['shot.png'], 'shot.png', /^it is a picture/],
  [['nowhere'], 'nowhere', /no such file/],
])('check %j --json', async (args, file = undefined, message = undefined) => {
  const { status, stdout, stderr } = await strutfall(['check', ...args, '--json'], folderWith(FILES));
  expect([status, stderr]).toEqual([file ? 1 : 0, '']);
  expect(JSON.parse(stdout).problems[0]).toEqual(file && { file, message: expect.stringMatching(message) });
});

test('a zip passes with a warning, and --mod takes it', async () => {
  const cwd = folderWith(FILES);
  const warning = 'good.zip/weapon.lua: it is never run; did you mean weapons.lua?\n';
  expect(await strutfall(['check', 'good.zip'], cwd)).toEqual({
    status: 0,
    stdout: 'good.zip: no errors, 1 warning\n',
    stderr: warning,
  });
  const [plain, modded] = await Promise.all(
    [[], ['--mod', 'good.zip']].map((mod) => strutfall(['sim', '--ticks', '9', ...mod], cwd)),
  );
  expect(modded.status).toBe(0);
  expect(modded.stdout).not.toBe(plain.stdout);
});
