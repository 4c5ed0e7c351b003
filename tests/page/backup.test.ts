import { expect, test } from 'vitest';
import { rejectNonTextFile } from '../../src/content/mod-files';
import { readBackup, writeBackup } from '../../src/ui/backup/file';

const ITEMS = [
  { kind: 'map', id: '1', name: '峡谷', savedAtMs: 5, text: '{\n  "name": "峡谷"\n}\n' },
  { kind: 'match', name: 'A against B on Meadow', isSaved: true, writtenAtMs: 6, base64: 'AAEC' },
  { kind: 'settings', stored: { 'strutfall.name': 'Zoë' } },
];
const text = await writeBackup(ITEMS).text();
const read = (content) => readBackup(new File([content], 'mine'));

test.each([
  ['as it was written', text],
  ['with the line ends and the byte-order mark of Windows', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
  ['with no last line end', text.trimEnd()],
])('a backup is read back %s', async (_, content) => {
  expect(await read(content)).toEqual({ items: ITEMS, problems: [] });
});

test('version 1, as docs/storage.md gives it, opens', async () => {
  const file = `{"format":"strutfall-backup","version":1,"itemCount":1}
{"kind":"mod","folder":"oak.zip","name":"Oak","description":"","priority":5,"addedFrom":"zip","files":{"mod.lua":""},"warnings":[]}`;
  expect(await read(file)).toMatchObject({ items: [{ name: 'Oak' }], problems: [] });
});

test.each([
  ['cut short', text.slice(0, -9), [ITEMS[0], ITEMS[1]]],
  ['cut at the end of a line', text.replace(/.*\n$/, ''), [ITEMS[0], ITEMS[1]]],
  ['damaged in the middle', text.replace('"isSaved"', '\0\0\0'), [ITEMS[0], ITEMS[2]]],
])('a backup that is %s says so, and gives the rest', async (_, content, items) => {
  const problems = ['mine is damaged or cut short: 1 of its 3 items could not be read.'];
  expect(await read(content)).toEqual({ items, problems });
});

test.each([
  ['', 'it is not a backup'],
  ['{"format":"strutfall-map","version":1}', 'it is not a backup'],
  [new Uint8Array(5_000_000).fill(0xff), 'it is not a backup'],
  [text.replace('"itemCount":3', '"itemCount":10001'), 'a backup holds at most 1 GB and 10,000 items'],
  [text.replace('"version":1', '"version":2'), 'it is a backup of version 2, and this game reads version 1'],
])('any other file is refused by name (%#)', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(`mine cannot be imported: ${cause}`);
});

test('a backup that is given as a map or a mod is recognised as a backup', () => {
  expect(() => rejectNonTextFile('mine', Buffer.from(text))).toThrow('it is a backup');
});
