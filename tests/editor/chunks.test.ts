import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { ChunkedTerrain } from '../../src/view/terrain/chunks';
import { terrainMaterialNamed } from '../../src/view/terrain/materials';
import { editorWith, BLANK_MAP, sculptEdit } from './maps';

function sourceOf(coarseHeights, terrain = {}, rest = {}) {
  const grid = { left: 0, spacing: METRE, chunkSize: 10, collider: true, shadow: true };
  return { terrain: { ...grid, coarseHeights, ...terrain }, rock: [], ...rest };
}

function chunked(source) {
  const terrain = new ChunkedTerrain();
  terrain.update(source);
  return terrain;
}

const level = (count) => Array(count).fill(0);
const indices = (chunks) => chunks.map(({ index }) => index);
const contents = ({ chunks }) => chunks.map((chunk) => ({ ...chunk, owner: undefined }));

const heights = fc.array(fc.integer({ min: -40_000, max: 40_000 }), {
  minLength: 2,
  maxLength: 150,
  size: 'max',
});
const grids = fc.record({
  chunkSize: fc.oneof(fc.integer({ min: 4, max: 40 }), fc.integer({ min: 4, max: 1024 })),
  spacing: fc.constantFrom(0.01, 0.1, 0.5, 3).map((metres) => Math.round(metres * METRE)),
});

test('chunks of any size cover every cell once, and neighbours share their border exactly', () => {
  const property = fc.property(heights, grids, (samples, grid) => {
    const terrain = chunked(sourceOf(samples, grid));
    const { chunks } = terrain;
    const cells = chunks.flatMap(({ first, last }) =>
      Array.from({ length: last - first }, (_, at) => first + at),
    );
    expect(cells).toEqual([...samples.keys()].slice(0, -1));
    chunks.forEach((chunk, at) => {
      const { owner, index, first, last, collider, surface, mesh } = chunk;
      expect([owner === terrain, index, collider.length / 2]).toEqual([true, at, last - first + 1]);
      expect(last - first).toBeLessThanOrEqual(grid.chunkSize);
      expect(terrain.indexAt((surface[0].x + surface.at(-1).x) / 2)).toBe(at);
      expect(
        surface.every(({ normal }) => Math.abs(Math.hypot(normal.x, normal.y) - 1) < 1e-9 && normal.y > 0),
      ).toBe(true);
      expect(Object.values(mesh).flat().every(Number.isFinite)).toBe(true);
      if (at === 0) return;
      const before = chunks[at - 1];
      expect(surface[0]).toEqual(before.surface.at(-1));
      expect(collider.slice(0, 2)).toEqual(before.collider.slice(-2));
      expect(mesh.earth.slice(0, 8)).toEqual(before.mesh.earth.slice(-8));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test('after any changes, the chunks are those that a fresh start would give', () => {
  const rock = fc
    .tuple(fc.integer({ min: -5, max: 45 }), fc.nat(9))
    .map(([from, width]) => ({ from: from * METRE, to: (from + width) * METRE }));
  const change = fc.oneof(
    fc.record({ sample: fc.nat(40), height: fc.integer({ min: -9000, max: 9000 }) }),
    fc.record({ rock: fc.array(rock, { maxLength: 2 }) }),
    fc.record({ waterLevel: fc.option(fc.integer({ min: -3 * METRE, max: METRE }), { nil: undefined }) }),
    fc.record({ grid: fc.record({ shadow: fc.boolean(), chunkSize: fc.constantFrom(7, 10) }) }),
  );
  const property = fc.property(fc.array(change, { minLength: 4 }), (changes) => {
    let source = sourceOf(level(41));
    const terrain = chunked(source);
    for (const { sample = 0, height = 0, grid, ...rest } of changes) {
      const coarseHeights = source.terrain.coarseHeights.with(sample, height);
      source = { ...source, ...rest, terrain: { ...source.terrain, ...grid, coarseHeights } };
      terrain.update(source);
    }
    expect(JSON.stringify(contents(terrain))).toBe(JSON.stringify(contents(chunked(source))));
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test.each([
  ['nothing', sourceOf(level(51)), []],
  ['a height inside a chunk', sourceOf(level(51).with(25, 900)), [2]],
  ['a height on a border', sourceOf(level(51).with(30, 900)), [2, 3]],
  ['a patch of rock', sourceOf(level(51), {}, { rock: [{ from: 12 * METRE, to: 15 * METRE }] }), [1]],
  ['water under all the ground', sourceOf(level(51), {}, { waterLevel: -METRE }), []],
  ['the material', sourceOf(level(51), { material: 'snow' }), []],
  ['the spacing', sourceOf(level(51), { spacing: 2 * METRE }), [0, 1, 2, 3, 4]],
])('changing %s rebuilds only the chunks that it touches', (_, changed, rebuilt) => {
  const terrain = chunked(sourceOf(level(51)));
  const before = terrain.chunks;
  expect(indices(terrain.update(changed))).toEqual(rebuilt);
  expect(indices(terrain.chunks.filter((chunk) => !before.includes(chunk)))).toEqual(rebuilt);
});

test('a brush rebuilds the chunk under it and its mirror image, and so does its undo', () => {
  const editor = editorWith();
  const { terrain } = editor.live;
  for (const change of [() => editor.commitEdit(sculptEdit('raise', -8)), () => editor.undoOrRedo('undo')]) {
    const before = terrain.chunks;
    change();
    expect(indices(terrain.chunks.filter((chunk) => !before.includes(chunk)))).toEqual([4, 5]);
  }
});

test('shrinking, disabling or removing the terrain leaves no stale chunk', () => {
  const editor = editorWith();
  const countAfter = (terrain) => {
    editor.commitEdit({ kind: 'terrain', terrain });
    return editor.live.terrain.chunks.length;
  };
  const { terrain } = BLANK_MAP;
  const changes = [{ ...terrain, chunkSize: 160 }, { ...terrain, enabled: false }, terrain, undefined];
  expect(changes.map(countAfter)).toEqual([2, 0, 10, 0]);
  editor.undoOrRedo('undo');
  expect(editor.live.terrain.chunks).toHaveLength(10);
});

test('the flags decide whether a chunk has a collider and a shadow', () => {
  const [[on], [off]] = [true, false].map(
    (flag) => chunked(sourceOf(level(5), { collider: flag, shadow: flag })).chunks,
  );
  expect([on.collider, on.mesh.shadow.length > 0]).toEqual([[0, 0, 1, 0, 2, 0, 3, 0, 4, 0], true]);
  expect([off.collider, off.mesh.shadow]).toEqual([undefined, []]);
});

test('only the chunks in view are drawn, with fewer points on fine ground but with its spikes', () => {
  expect(indices(chunked(sourceOf(level(101))).chunksBetween(25, 41))).toEqual([2, 3, 4]);
  const [{ surface }] = chunked(
    sourceOf(level(1001).with(333, 4096), { spacing: Math.round(METRE / 100), chunkSize: 1024 }),
  ).chunks;
  expect(surface.length).toBeLessThan(50);
  expect(Math.max(...surface.map(({ y }) => y))).toBe(1);
});

test('a material that cannot be found is drawn as a chequerboard', () => {
  const isFallback = (name) => terrainMaterialNamed(name).isChequered === true;
  expect([undefined, 'snow', 'lava', 'constructor'].map(isFallback)).toEqual([false, false, true, true]);
});
