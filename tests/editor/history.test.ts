import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAT_TERRAIN } from '../../src/content/map/terrain';
import { formatMap } from '../../src/content/map/text';
import { copyFortToMap } from '../../src/editor/forts';
import { MapHistory, MAX_STORED_UNDO_CHARS, MAX_UNDO_STEPS } from '../../src/editor/history';
import { isMapSymmetric } from '../../src/editor/mirror';
import { GROUND_PAINT_LAYERS } from '../../src/editor/paint';
import { reconfigureTerrain, resampleTerrain, resetTerrainFlat } from '../../src/editor/terrain/resize';
import { SCULPT_BRUSHES } from '../../src/editor/terrain/brushes';
import { listMapItems } from '../../src/editor/items';
import { editorWith, BLANK_MAP, sculptEdit, readMap, shippedMap } from './maps';

const metres = (max, min = -max) => fc.integer({ min: 20 * min, max: 20 * max }).map((steps) => steps / 20);
const x = metres(90);
const team = fc.constantFrom('left', 'right');
const span = fc.tuple(x, metres(30, 1)).map(([from, width]) => ({ from, to: Math.round(from + width) }));
const item = fc.oneof(
  fc.record({ type: fc.constantFrom('ore', 'pier', 'trough', 'outpost', 'spawn'), x, team }),
  x.map((at) => ({ type: 'prop', kind: 'rock', x: at })),
  x.map((at) => ({ type: 'scenery', kind: 'crate', x: at, y: 12 })),
  fc
    .tuple(
      span,
      fc.constantFrom(
        { type: 'scatter', coverFree: true },
        { type: 'sailing' },
        { type: 'zone', team: 'left' },
      ),
    )
    .map((parts) => Object.assign({}, ...parts)),
);
const shifted = (each, by) =>
  'x' in each ? { ...each, x: Math.round(each.x + by) } : { ...each, to: Math.round(each.to + by) };
const oneOf = (map, at) => listMapItems(map).at(at % listMapItems(map).length);
const always = (actions) => actions.map((edit) => () => [edit].flat());
const given = (values, make) => fc.tuple(...values).map((drawn) => (map) => [make(map, ...drawn)]);
const brushed = { x, radius: metres(12, 1) };

/** Generates a function from the current map to the edits of one undo step. */
const undoStep = fc.oneof(
  always(
    fc.array(
      fc.record({
        kind: fc.constant('sculpt'),
        brush: fc.constantFrom(...SCULPT_BRUSHES),
        ...brushed,
        strength: fc.constant(0.7),
        level: metres(9),
      }),
      { minLength: 1, maxLength: 5 },
    ),
  ),
  always(
    fc.record({ kind: fc.constant('paint'), layer: fc.constantFrom(...GROUND_PAINT_LAYERS), ...brushed }),
  ),
  always(fc.record({ kind: fc.constant('place'), item })),
  always(fc.record({ kind: fc.constant('water'), level: fc.option(metres(5), { nil: undefined }) })),
  always(fc.record({ kind: fc.constant('mirror'), keep: fc.option(team, { nil: undefined }) })),
  always(fc.string({ unit: 'binary' }).map((name) => ({ kind: 'settings', settings: { name } }))),
  given([fc.nat()], (map, at) => ({ kind: 'remove', item: oneOf(map, at) })),
  given([fc.nat(), metres(40)], (map, at, by) => ({
    kind: 'move',
    item: oneOf(map, at),
    to: shifted(oneOf(map, at), by),
  })),
  given([team, x], (map, owner, at) => ({ kind: 'build', fort: copyFortToMap(map, BLANK_MAP, owner, at) })),
  given([fc.nat(5), fc.integer({ min: 2, max: 400 })], ({ terrain = FLAT_TERRAIN }, way, sampleCount) => ({
    kind: 'terrain',
    terrain: [
      undefined,
      { ...terrain, enabled: !terrain.enabled },
      reconfigureTerrain(terrain, { spacing: sampleCount / 300 }),
      reconfigureTerrain(terrain, { verticalScale: sampleCount / 100 }),
      resampleTerrain(terrain, { sampleCount }),
      resetTerrainFlat(terrain, { sampleCount }),
    ][way],
  })),
);

test('after any edits, the map saves and loads the same, stays symmetric in mirror mode, and undoes and redoes exactly', () => {
  const kinds = new Set();
  const property = fc.property(
    fc.constantFrom(BLANK_MAP, shippedMap('lake')),
    fc.array(undoStep, { minLength: 8, maxLength: 14 }),
    (start, edits) => {
      const editor = editorWith(start);
      const { history } = editor;
      const texts = [formatMap(start)];
      for (const editsFor of edits) {
        for (const edit of editsFor(editor.document)) editor.apply(edit);
        editor.commit();
        const text = formatMap(editor.document);
        if (text !== texts.at(-1)) texts.push(text);
        expect(history.undoable).toHaveLength(texts.length - 1);
        expect(formatMap(readMap(text))).toBe(text);
        expect(!editor.document.mirror || isMapSymmetric(editor.document)).toBe(true);
      }
      const end = editor.document;
      expect(readMap(texts.at(-1))).toEqual(end);
      for (const { kind } of history.undoable) kinds.add(kind);
      const undoOrRedo = (way) => {
        history[way]();
        return formatMap(history.document);
      };
      expect(texts.slice(1).map(() => undoOrRedo('undo'))).toEqual(texts.slice(0, -1).toReversed());
      expect(history.document).toEqual(start);
      expect(texts.slice(1).map(() => undoOrRedo('redo'))).toEqual(texts.slice(1));
      expect(history.document).toEqual(end);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 30 });
  expect([...kinds].toSorted().join(' ')).toBe(
    'build mirror move paint place remove sculpt settings terrain water',
  );
});

test('a whole stroke is one step, which holds only the heights that it changed', () => {
  const history = new MapHistory({ ...BLANK_MAP, mirror: false });
  for (const at of [0, 1, 2]) history.apply(sculptEdit('raise', at, { radius: 2 }));
  history.commit();
  const [{ kind, before }] = history.undoable;
  expect([history.undoable.length, kind]).toEqual([1, 'sculpt']);
  expect(before).toEqual({ fields: {}, heights: { first: 157, values: Array(11).fill(0) } });
});

test('a new step clears what could be redone, unless it changes nothing', () => {
  const editor = editorWith();
  editor.commitEdit(sculptEdit('raise', 0));
  editor.undoOrRedo('undo');
  editor.commitEdit(sculptEdit('smooth', 0));
  expect(editor.history.redoable).toHaveLength(1);
  editor.commitEdit(sculptEdit('lower', 0));
  expect(editor.history.redoable).toHaveLength(0);
});

test('the oldest steps are forgotten', () => {
  const history = new MapHistory({ ...BLANK_MAP, terrain: undefined, forts: [] });
  for (let level = 0; level <= MAX_UNDO_STEPS; level++) {
    history.apply({ kind: 'water', level });
    history.commit();
  }
  while (history.undoable.length > 0) history.undo();
  expect(history.document.waterLevel).toBe(0);
});

/** Imitates a reload: the map is read from its text, and the undo history is copied as IndexedDB does. */
const reopened = (history) =>
  new MapHistory(readMap(formatMap(history.committed)), structuredClone(history.stacksToStore()));

test('a history that is saved and opened again undoes and redoes the same', () => {
  const history = new MapHistory(BLANK_MAP);
  const texts = [formatMap(BLANK_MAP)];
  for (const edit of [
    sculptEdit('raise', -38),
    { kind: 'water', level: -2 },
    { kind: 'replace', map: shippedMap('lake') },
    { kind: 'terrain', terrain: undefined },
  ]) {
    history.apply(edit);
    history.commit();
    texts.push(formatMap(history.committed));
  }
  let again = history;
  const undoOrRedo = (way) => {
    again = reopened(again);
    again[way]();
    return formatMap(again.committed);
  };
  expect(['undo', 'undo', 'undo', 'undo'].map(undoOrRedo)).toEqual(texts.slice(0, -1).toReversed());
  expect(['redo', 'redo', 'redo', 'redo'].map(undoOrRedo)).toEqual(texts.slice(1));
});

test('the saved history is bounded, keeps the latest steps, and is not used on another version of the format', () => {
  const terrain = resampleTerrain(BLANK_MAP.terrain, { sampleCount: 60_001, spacing: 0.01 });
  const history = new MapHistory({ ...BLANK_MAP, mirror: false, terrain });
  for (let scale = 2; scale < 14; scale++) {
    history.apply({ kind: 'terrain', terrain: { ...terrain, verticalScale: scale } });
    history.commit();
  }
  const stacks = history.stacksToStore();
  expect(stacks.undoable.length).toBeGreaterThan(3);
  expect(JSON.stringify(stacks).length).toBeLessThan(MAX_STORED_UNDO_CHARS);
  expect(stacks.undoable.at(-1)).toBe(history.undoable.at(-1));
  expect(new MapHistory(history.committed, { ...stacks, version: 0 }).undoable).toEqual([]);
});
