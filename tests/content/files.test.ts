// A mod as people really save and zip it.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readContentFromDisk, readModFolderOrZip } from '../../src/cli/content-files';
import { readModZip } from '../../src/content/mod-files';
import { folderWith } from '../cli/binary';
import { loadWithMods } from './load-mods';
import { makePng } from './png';

const CLEAN = {
  'mod.lua': 'Name = "Chêne"\n',
  'materials.lua':
    'local wood = FindMaterial("wood")\nwood.Picture = "chêne clair.png"\nwood.Description = [[Dur\net léger]]\n',
  'pictures/chêne clair.png': makePng(4, 4),
};
const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => change(path, data)));
const renamed = (rename, files = CLEAN) => mapFiles(files, (path, data) => [rename(path), data]);
const resaved = (save) =>
  mapFiles(CLEAN, (path, data) => [path, typeof data === 'string' ? save(data) : data]);
const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(
      mapFiles(files, (path, data) => [path, typeof data === 'string' ? strToU8(data) : data]),
      { level },
    ),
  );
const rulesOf = ({ files }) => loadWithMods({ m: files }).rules;
const expected = rulesOf(await readModZip('m.zip', zipOf(CLEAN)));

test.each([
  ['clean', CLEAN],
  ['with a byte-order mark and CRLF', resaved((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['wrapped, beside a note', { ...renamed((path) => `Mon mod é/${path}`), 'README.txt': 'Hello' }],
  ['with names in capitals', renamed((path) => path.toUpperCase())],
  ['with a large screenshot that nothing uses', { ...CLEAN, 'pictures/screenshot.png': Buffer.alloc(3e6) }],
  [
    'with more unused pictures than fit in the size limit',
    {
      ...CLEAN,
      ...Object.fromEntries(
        Array.from({ length: 66 }, (_, index) => [`pictures/${index}.png`, Buffer.alloc(249e3)]),
      ),
    },
  ],
  ['wrapped twice', renamed((path) => `a/a/${path}`)],
  ['wrapped, beside screenshots', { ...renamed((path) => `a/${path}`), 'shots/1.png': 'x' }],
  [
    'from macOS',
    {
      ...renamed((path) => `a/${path.normalize('NFD')}`),
      'a/.DS_Store': '\0',
      'a/._mod.lua': '\0',
      '__MACOSX/a/mod.lua': '\0',
    },
  ],
])('a folder and a zip %s give the same rules', async (_, files) => {
  for (const mod of [await readModFolderOrZip(folderWith(files)), await readModZip('m.zip', zipOf(files))]) {
    expect(mod.warnings).toEqual([]);
    expect(rulesOf(mod)).toEqual(expected);
  }
  expect(expected.pictures).toHaveLength(1);
});

/** A zip with the given raw bytes in a file's name, which is not marked as UTF-8. */
const withRawName = (bytes) => {
  const placeholder = '#'.repeat(bytes.length);
  const zip = zipOf(renamed((path) => path.replace('chêne', `ch${placeholder}ne`)));
  return Buffer.from(zip.toString('latin1').replaceAll(`ch${placeholder}ne`, `ch${bytes}ne`), 'latin1');
};

test.each([
  ['backslashes', zipOf(renamed((path) => `a/${path}`.replaceAll('/', '\\')))],
  ['a leading dot', zipOf(renamed((path) => `./${path}`))],
  ['no compression', zipOf(CLEAN, 0)],
  ['UTF-8 names that are not marked as such', withRawName('\xc3\xaa')],
  ["names in Windows's code page", withRawName('\x88')],
])('a zip with %s gives the same rules', async (_, zip) => {
  expect(rulesOf(await readModZip('m.zip', zip))).toEqual(expected);
});

test.each([
  [{ 'mod.lua': Buffer.from('\uFEFFName = "x"', 'utf16le') }, 'm/mod.lua: line 1: it is not UTF-8'],
  [{ 'mod.lua': Buffer.from('\nName = "Chêne"', 'latin1') }, 'm/mod.lua: line 2: it is not UTF-8'],
  [{ 'materials.lua.txt': '' }, 'm/materials.lua.txt: it is never run; did you mean materials.lua?'],
  [{ 'a/mod.lua': '', 'b/mod.lua': '' }, 'm: it holds several mods (a/, b/)'],
  [
    Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`maps/${index}.json`, ''])),
    'm: it holds more than 100 maps',
  ],
  [{ 'notes.txt': '' }, "m: it holds none of a mod's files"],
  [{ 'mod.lua': ' '.repeat(1_000_001) }, 'm/mod.lua: it is larger than 1 MB'],
])('refusal %# names its cause, for a folder and a zip alike', async (files, message) => {
  await expect(readModFolderOrZip(folderWith(files), 'm')).rejects.toThrow(message);
  await expect(readModZip('m', zipOf(files))).rejects.toThrow(message);
});

test.each([
  ['it is not a zip', Buffer.from('Rar!')],
  ['it is not a zip', Buffer.alloc(0)],
  ['it cannot be unpacked', zipOf(CLEAN).subarray(0, 200)],
  [
    'it holds more than 5000 files',
    zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}`, ''])), 0),
  ],
  [
    'it is larger than 16 MB',
    zipOf(Object.fromEntries([...'abcde'].map((name) => [`maps/${name}.json`, Buffer.alloc(4e6)])), 1),
  ],
])('"%s" is the error for a zip', async (message, zip) => {
  await expect(readModZip('m.zip', zip)).rejects.toThrow(`m.zip: ${message}`);
});

test('a zip that understates its size is not unpacked beyond the stated size', async () => {
  const zip = zipOf({ 'mod.lua': ' '.repeat(2_000_000) });
  zip.writeUInt32LE(100, zip.indexOf('PK\x01\x02') + 24);
  await expect(readModZip('m.zip', zip)).rejects.toThrow('m.zip/mod.lua: it is damaged');
});

test('a changed byte is noticed', async () => {
  const zip = zipOf({ 'constants.lua': 'Physics.Gravity = 5' }, 0);
  zip.write('= 6', zip.indexOf('= 5'));
  await expect(readModZip('m.zip', zip)).rejects.toThrow('m.zip/constants.lua: it is damaged');
});

/** A zip whose one picture has a name of these bytes, and which is not marked as UTF-8. */
function zipNaming(picture, rawName, extra = {}) {
  const placeholder = '#'.repeat(rawName.length);
  const zip = zipSync({
    'materials.lua': strToU8(`FindMaterial("wood").Picture = "${picture}"`),
    [placeholder]: [makePng(4, 4), { extra }],
  });
  return Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(placeholder, rawName), 'latin1');
}

test("a name from the upper end of Windows's code page is read", async () => {
  const mod = await readModZip('m.zip', zipNaming('geschoß.png', 'pictures/gescho\xe1.png'));
  expect(rulesOf(mod).pictures).toHaveLength(1);
});

test('a name in the Unicode path field is read', async () => {
  const rawName = 'pictures/\xa4\xe3\xa1.png';
  const checksum = gzipSync(Buffer.from(rawName, 'latin1')).subarray(-8, -4);
  const field = Buffer.concat([Buffer.of(1), checksum, Buffer.from('pictures/дуб.png')]);
  const mod = await readModZip('m.zip', zipNaming('дуб.png', rawName, { 0x7075: field }));
  expect(rulesOf(mod).pictures).toHaveLength(1);
});

test('a zip with a password says so', async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { password: 'oak', useWebWorkers: false });
  await writer.add('mod.lua', new Uint8ArrayReader(strToU8('Name = "Oak"')));
  await expect(readModZip('m.zip', await writer.close())).rejects.toThrow('m.zip/mod.lua: it has a password');
});

test('a picture that is too large is an error once it is used', async () => {
  const mod = await readModFolderOrZip(
    folderWith({ ...CLEAN, 'pictures/chêne clair.png': Buffer.alloc(250_001) }),
    'm',
  );
  expect(() => readContentFromDisk({}, [mod])).toThrow(
    'm/pictures/chêne clair.png: it is larger than 250 kB',
  );
});

test('of two files whose names differ only in case, the lower-case one runs and the other gets a warning', async () => {
  const mod = await readModZip('m', zipOf({ 'Mod.lua': 'Name = "No"', 'mod.lua': 'Name = "Yes"' }));
  expect(mod.files).toEqual({ 'mod.lua': 'Name = "Yes"' });
  expect(mod.warnings).toEqual([{ file: 'm/Mod.lua', message: expect.stringContaining('never run') }]);
});
