import { expect, test } from 'vitest';
import { compileRules } from '../../src/content';
import { loadErrorOf, loadWithMods, entryNamed } from './load-mods';
import { makePng } from './png';

const base64 = (bytes) => bytes.toString('base64');
const woodWith = (bytes, name = 'grain.png') => ({
  m: { 'materials.lua': `FindMaterial("wood").Picture = "${name}"`, 'pictures/grain.png': base64(bytes) },
});

test('the pictures in use reach a guest, and no others', () => {
  const { m } = woodWith(makePng(16, 4));
  const { ruleset, rules } = loadWithMods({ m: { ...m, 'pictures/private.png': base64(makePng(1, 1)) } });
  expect(rules.pictures).toEqual([{ base64: base64(makePng(16, 4)), widthPixels: 16, heightPixels: 4 }]);
  expect(entryNamed(rules.materials, 'wood').picture).toBe(0);
  expect(compileRules(JSON.parse(JSON.stringify(ruleset)), () => 'the host')).toStrictEqual(rules);
});

test("a later mod's picture replaces an earlier one's", () => {
  const { rules } = loadWithMods({
    ...woodWith(makePng(1, 1)),
    z: { 'pictures/grain.png': base64(makePng(2, 3)) },
  });
  expect(rules.pictures).toMatchObject([{ widthPixels: 2, heightPixels: 3 }]);
});

test('a misspelt picture gets a suggestion', () => {
  expect(loadErrorOf(woodWith(makePng(1, 1), 'grian.png'))).toMatch(
    /^m\/materials.lua: wood.Picture is "grian.png"; expected the name of a PNG.*Did you mean "grain.png"\?$/,
  );
});

test.each([
  ['it is 30000 × 30000 pixels; expected 1 to 512', makePng(30_000, 30_000, undefined, Buffer.alloc(9))],
  ['it is 0 × 1 pixels', makePng(0, 1)],
  ['it is larger than 250 kB', makePng(8, 8, undefined, Buffer.alloc(250_000))],
  ['it is not a PNG picture', Buffer.from('\xff\xd8\xff\xe0 JFIF', 'latin1')],
  ['it is cut short', makePng(8, 8).subarray(0, 50)],
])('"%s" is shown to the author and to a guest alike', (message, bytes) => {
  expect(loadErrorOf(woodWith(bytes))).toContain(`m/pictures/grain.png: ${message}`);
  const sent = {
    ...loadWithMods(woodWith(makePng(1, 1))).ruleset,
    Pictures: [{ Name: 'grain.png', Png: base64(bytes) }],
  };
  expect(() => compileRules(sent, () => 'the host')).toThrow(`the host: ${message}`);
});

test('a guest refuses too many bytes of pictures, and what is not base64', () => {
  const receive = (Pictures) => () =>
    compileRules({ ...loadWithMods({}).ruleset, Pictures }, () => 'the host');
  const Png = base64(makePng(8, 8, undefined, Buffer.alloc(240_000)));
  expect(receive(Array.from({ length: 17 }, (_, index) => ({ Name: `${index}.png`, Png })))).toThrow(
    'larger than 4 MB',
  );
  expect(receive([{ Name: 'a.png', Png: 'é===' }])).toThrow('it is not a PNG');
});
