import { expect, test } from 'vitest';
import { formatMap, migrateMap } from '../../src/content/map/text';
import { decodeUtf8File } from '../../src/content/mod-files';
import { segmentBetween, METRE, NO_HIT } from '../../src/fixed';
import { documentToGameMap } from '../../src/editor/editor-fort-world';
import { sweepGround } from '../../src/sim';
import { editorWith, BLANK_MAP, sculptEdit, readMap, shippedMap, shippedMapText } from './maps';

const withTerrain = (changes) => ({ terrain: { ...BLANK_MAP.terrain, ...changes } });
const [fort] = BLANK_MAP.forts;

test.each([
  [{ version: 7, extra: 1 }, 'version is 7; expected version 1'],
  [{ format: 'strutfall-replay' }, 'format is "strutfall-replay"'],
  [withTerrain({ sampleCount: 1 }), 'terrain.sampleCount is 1; expected a whole number from 2 to 65536'],
  [withTerrain({ sampleCount: 65_537 }), 'terrain.sampleCount is 65537'],
  [withTerrain({ sampleCount: 320 }), 'terrain.heights has 321 values; sampleCount says 320'],
  [withTerrain({ heights: Array(70_000).fill(0) }), 'at most 65536 entries'],
  [withTerrain({ heights: BLANK_MAP.terrain.heights.with(5, NaN) }), 'terrain.heights[5] is null'],
  [withTerrain({ heights: BLANK_MAP.terrain.heights.with(5, 501) }), 'more than 500 m from y = 0'],
  [withTerrain({ spacing: -1 }), 'terrain.spacing is -1'],
  [withTerrain({ spacing: 2 }), 'runs past x = 500'],
  [withTerrain({ verticalScale: 0 }), 'terrain.verticalScale is 0'],
  [withTerrain({ chunkSize: 3 }), 'terrain.chunkSize is 3; expected a whole number from 4 to 1024'],
  [withTerrain({ chunkSize: 1025 }), 'terrain.chunkSize is 1025'],
  [
    withTerrain({ chunkSize: 4, spacing: 0.01, sampleCount: 10_241, heights: Array(10_241).fill(0) }),
    'expected 5 or more',
  ],
  [withTerrain({ collider: 'yes' }), 'terrain.collider is "yes"; expected true or false'],
  [withTerrain({ chunks: [] }), 'terrain.chunks is not a field'],
  [{ rock: [{ from: 3, to: 1 }] }, 'rock[0] must run from left to right'],
  [{ forts: [fort, fort] }, "both forts are the left side's"],
  [{ forts: [{ ...fort, nodes: [] }] }, 'forts[0].struts[0] names a node that does not exist'],
  [{ forts: [{ ...fort, devices: [{ kind: 'mine' }] }] }, 'forts[0].devices[0] needs a strut'],
])('a malformed map is refused with the cause (%#)', (changes, message) => {
  expect(() => readMap(JSON.stringify({ ...BLANK_MAP, ...changes }))).toThrow(message);
});

test.each(['', '{"format":', 'null', '[]', '12'])(
  'the text %j is refused by the name of its file',
  (text) => {
    expect(() => readMap(text)).toThrow(/^map.json: /);
  },
);

test('a height too large for a number is refused', () => {
  expect(() => readMap(shippedMapText('meadow').replace('4.95', '1e999'))).toThrow(
    'terrain.heights[5] is Infinity',
  );
});

test('a step that would make the map unreadable is not taken', () => {
  const editor = editorWith();
  expect(editor.commitEdit({ kind: 'terrain', ...withTerrain({ spacing: 0 }) })).toContain('Spacing must be');
  expect(editor.commitEdit({ kind: 'place', item: { type: 'outpost', x: 900 } })).toContain('within 500 m');
  expect([editor.document, editor.history.undoable]).toEqual([BLANK_MAP, []]);
});

test('a file reads the same with a byte-order mark, CRLF, and its keys in any order', () => {
  const map = { ...shippedMap('lake'), name: 'Lac gelé №2' };
  const reversed = JSON.stringify(
    map,
    (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
    '\t',
  );
  const bytes = Buffer.from(`\ufeff${reversed.replaceAll('\n', '\r\n')}`);
  expect(formatMap(readMap(decodeUtf8File('map.json', bytes)))).toBe(formatMap(map));
});

test('a saved map has no chunk in it, and a small edit changes few lines', () => {
  const editor = editorWith({ ...BLANK_MAP, mirror: false });
  const before = formatMap(editor.document).split('\n');
  editor.commitEdit(sculptEdit('raise', -8, { radius: 1 }));
  const text = formatMap(editor.document);
  expect(editor.live.terrain.chunks).toHaveLength(10);
  expect(text.match(/\w*(chunk|mesh|normal|owner)\w*/gi)).toEqual(['chunkSize']);
  expect(text.split('\n').filter((line, at) => line !== before[at])).toHaveLength(1);
});

test('migrations run in order, from the version that a file has', () => {
  const steps = new Map(
    [1, 2].map((version) => [version, (map) => ({ ...map, seen: [...map.seen, version] })]),
  );
  const upgraded = [1, 2, 9].map((version) => migrateMap({ version, seen: [] }, steps));
  expect(upgraded).toEqual([
    { version: 3, seen: [1, 2] },
    { version: 3, seen: [2] },
    { version: 9, seen: [] },
  ]);
});

test('without a collider, shots pass through the ground', () => {
  const dive = segmentBetween({ x: 0, y: METRE }, { x: 0, y: -METRE });
  const hits = [true, false].map(
    (collider) =>
      sweepGround(documentToGameMap({ ...BLANK_MAP, ...withTerrain({ collider }) }), dive) !== NO_HIT,
  );
  expect(hits).toEqual([true, false]);
});
