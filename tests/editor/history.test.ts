import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_GROUND } from '../../src/content/map/terrain';
import { formatMap } from '../../src/content/map/text';
import { borrowFort } from '../../src/editor/forts';
import { History, MOST_KEPT_CHARACTERS, MOST_STEPS } from '../../src/editor/history';
import { isMirrored } from '../../src/editor/mirror';
import { LAYERS } from '../../src/editor/paint';
import { refigured, resampled, resizedFlat } from '../../src/editor/terrain/resize';
import { BRUSHES } from '../../src/editor/terrain/brushes';
import { thingsOf } from '../../src/editor/things';
import { benchWith, BLANK, dab, read, shipped } from './maps';

const metres = (most, least = -most) =>
  fc.integer({ min: 20 * least, max: 20 * most }).map((steps) => steps / 20);
const x = metres(90);
const side = fc.constantFrom('left', 'right');
const span = fc.tuple(x, metres(30, 1)).map(([from, width]) => ({ from, to: Math.round(from + width) }));
const thing = fc.oneof(
  fc.record({ type: fc.constantFrom('ore', 'pier', 'trough', 'outpost', 'spawn'), x, side }),
  x.map((at) => ({ type: 'prop', kind: 'rock', x: at })),
  x.map((at) => ({ type: 'scenery', kind: 'crate', x: at, y: 12 })),
  fc
    .tuple(
      span,
      fc.constantFrom(
        { type: 'scatter', coverFree: true },
        { type: 'sailing' },
        { type: 'zone', side: 'left' },
      ),
    )
    .map((parts) => Object.assign({}, ...parts)),
);
const shifted = (each, by) =>
  'x' in each ? { ...each, x: Math.round(each.x + by) } : { ...each, to: Math.round(each.to + by) };
const oneOf = (map, at) => thingsOf(map).at(at % thingsOf(map).length);
const always = (actions) => actions.map((action) => () => [action].flat());
const given = (values, make) => fc.tuple(...values).map((drawn) => (map) => [make(map, ...drawn)]);
const brushed = { x, radius: metres(12, 1) };

/** The actions of one step, given the map as it then is. */
const edit = fc.oneof(
  always(
    fc.array(
      fc.record({
        kind: fc.constant('sculpt'),
        brush: fc.constantFrom(...BRUSHES),
        ...brushed,
        strength: fc.constant(0.7),
        level: metres(9),
      }),
      { minLength: 1, maxLength: 5 },
    ),
  ),
  always(fc.record({ kind: fc.constant('paint'), layer: fc.constantFrom(...LAYERS), ...brushed })),
  always(fc.record({ kind: fc.constant('place'), thing })),
  always(fc.record({ kind: fc.constant('water'), level: fc.option(metres(5), { nil: undefined }) })),
  always(fc.record({ kind: fc.constant('mirror'), keep: fc.option(side, { nil: undefined }) })),
  always(fc.string({ unit: 'binary' }).map((name) => ({ kind: 'settings', settings: { name } }))),
  given([fc.nat()], (map, at) => ({ kind: 'remove', thing: oneOf(map, at) })),
  given([fc.nat(), metres(40)], (map, at, by) => ({
    kind: 'move',
    thing: oneOf(map, at),
    to: shifted(oneOf(map, at), by),
  })),
  given([side, x], (map, team, at) => ({ kind: 'build', fort: borrowFort(map, BLANK, team, at) })),
  given([fc.nat(5), fc.integer({ min: 2, max: 400 })], ({ terrain = LEVEL_GROUND }, way, sampleCount) => ({
    kind: 'terrain',
    terrain: [
      undefined,
      { ...terrain, enabled: !terrain.enabled },
      refigured(terrain, { spacing: sampleCount / 300 }),
      refigured(terrain, { verticalScale: sampleCount / 100 }),
      resampled(terrain, { sampleCount }),
      resizedFlat(terrain, { sampleCount }),
    ][way],
  })),
);

test('after any edits, the map saves and loads the same, stays fair in mirror mode, and undoes and redoes exactly', () => {
  const kinds = new Set();
  const property = fc.property(
    fc.constantFrom(BLANK, shipped('lake')),
    fc.array(edit, { minLength: 8, maxLength: 14 }),
    (start, edits) => {
      const bench = benchWith(start);
      const { history } = bench;
      const texts = [formatMap(start)];
      for (const actionsFor of edits) {
        for (const action of actionsFor(bench.document)) bench.apply(action);
        bench.commit();
        const text = formatMap(bench.document);
        if (text !== texts.at(-1)) texts.push(text);
        expect(history.undoable).toHaveLength(texts.length - 1);
        expect(formatMap(read(text))).toBe(text);
        expect(!bench.document.mirror || isMirrored(bench.document)).toBe(true);
      }
      const end = bench.document;
      expect(read(texts.at(-1))).toEqual(end);
      for (const { kind } of history.undoable) kinds.add(kind);
      const travel = (way) => {
        history[way]();
        return formatMap(history.document);
      };
      expect(texts.slice(1).map(() => travel('undo'))).toEqual(texts.slice(0, -1).toReversed());
      expect(history.document).toEqual(start);
      expect(texts.slice(1).map(() => travel('redo'))).toEqual(texts.slice(1));
      expect(history.document).toEqual(end);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 30 });
  expect([...kinds].toSorted().join(' ')).toBe(
    'build mirror move paint place remove sculpt settings terrain water',
  );
});

test('a whole stroke is one step, which holds only the heights that it changed', () => {
  const history = new History({ ...BLANK, mirror: false });
  for (const at of [0, 1, 2]) history.apply(dab('raise', at, { radius: 2 }));
  history.commit();
  const [{ kind, before }] = history.undoable;
  expect([history.undoable.length, kind]).toEqual([1, 'sculpt']);
  expect(before).toEqual({ fields: {}, heights: { first: 157, values: Array(11).fill(0) } });
});

test('a new step ends the redo, and one that changes nothing does not', () => {
  const bench = benchWith();
  bench.do(dab('raise', 0));
  bench.travel('undo');
  bench.do(dab('smooth', 0));
  expect(bench.history.redoable).toHaveLength(1);
  bench.do(dab('lower', 0));
  expect(bench.history.redoable).toHaveLength(0);
});

test('the oldest steps are forgotten', () => {
  const history = new History({ ...BLANK, terrain: undefined, forts: [] });
  for (let level = 0; level <= MOST_STEPS; level++) {
    history.apply({ kind: 'water', level });
    history.commit();
  }
  while (history.undoable.length > 0) history.undo();
  expect(history.document.waterLevel).toBe(0);
});

/** As after a reload: the map from its text, and the past as IndexedDB copies it. */
const reopened = (history) =>
  new History(read(formatMap(history.committed)), structuredClone(history.pastToKeep()));

test('a history that is saved and opened again undoes and redoes the same', () => {
  const history = new History(BLANK);
  const texts = [formatMap(BLANK)];
  for (const action of [
    dab('raise', -38),
    { kind: 'water', level: -2 },
    { kind: 'replace', map: shipped('lake') },
    { kind: 'terrain', terrain: undefined },
  ]) {
    history.apply(action);
    history.commit();
    texts.push(formatMap(history.committed));
  }
  let again = history;
  const travel = (way) => {
    again = reopened(again);
    again[way]();
    return formatMap(again.committed);
  };
  expect(['undo', 'undo', 'undo', 'undo'].map(travel)).toEqual(texts.slice(0, -1).toReversed());
  expect(['redo', 'redo', 'redo', 'redo'].map(travel)).toEqual(texts.slice(1));
});

test('the saved history is bounded, keeps the latest steps, and is not used on another version of the format', () => {
  const terrain = resampled(BLANK.terrain, { sampleCount: 60_001, spacing: 0.01 });
  const history = new History({ ...BLANK, mirror: false, terrain });
  for (let scale = 2; scale < 14; scale++) {
    history.apply({ kind: 'terrain', terrain: { ...terrain, verticalScale: scale } });
    history.commit();
  }
  const past = history.pastToKeep();
  expect(past.undoable.length).toBeGreaterThan(3);
  expect(JSON.stringify(past).length).toBeLessThan(MOST_KEPT_CHARACTERS);
  expect(past.undoable.at(-1)).toBe(history.undoable.at(-1));
  expect(new History(history.committed, { ...past, version: 0 }).undoable).toEqual([]);
});
