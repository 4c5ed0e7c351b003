import { expect, test } from 'vitest';
import { applyMapEdit } from '../../src/editor/edits';
import { terrainHeightAt } from '../../src/editor/terrain/heights';
import { resampleTerrain } from '../../src/editor/terrain/resize';
import { METRE } from '../../src/fixed';
import { startGesture, removeSelectedItem } from '../../src/scenes/editor/gestures';
import { SELECT_TOOL } from '../../src/scenes/editor/tools';
import { editorWith, BLANK_MAP, sculptEdit, problemsOf, shippedMap } from './maps';

const after = (...actions) => actions.reduce(applyMapEdit, BLANK_MAP);
const heightsAt = (map, ...xs) => xs.map((x) => terrainHeightAt(map, x));

/** Uses a tool as the mouse would, at 40 pixels a metre. */
function useTool(editor, name, [x, y], ...path) {
  editor.pickTool(
    [SELECT_TOOL, ...editor.toolGroups.flatMap(({ tools }) => tools)].find((tool) => tool.name === name),
  );
  editor.rig.cutTo({ centre: { x: 0, y: 0 }, pixelsPerMetre: 40 });
  editor.pointer = { x: 0.5 + 40 * x, y: 0.5 - 40 * y };
  const gesture = (editor.gesture = startGesture(editor, { x, y }));
  for (const [toX, toY] of path) gesture.move({ x: toX, y: toY });
  if (gesture && !editor.commit()) gesture.release?.();
  return editor.document;
}

test('each brush shapes the ground its own way, within its radius', () => {
  expect(heightsAt(after(sculptEdit('raise', -10)), -14, -12, -10)).toEqual([0, 0.3, 0.6]);
  expect(heightsAt(after(sculptEdit('lower', -10)), -14, -12, -10)).toEqual([0, -0.3, -0.6]);
  const cliff = sculptEdit('cliff', -10, { level: 3 });
  expect(heightsAt(after(cliff), -14.5, -14, -6, -5.5)).toEqual([0, 3, 3, 0]);
  expect(heightsAt(after(cliff, sculptEdit('flatten', -14, { level: 1 })), -15.5, -14, -12.5)).toEqual([
    1, 1, 1,
  ]);
  const [foot, brow] = heightsAt(after(cliff, sculptEdit('smooth', -14)), -14.5, -14);
  expect(brow - foot).toBeCloseTo(0.6, 0);
});

test('a fort rises as a whole when the ground is raised under one corner', () => {
  const map = after(...Array(8).fill(sculptEdit('raise', -38)));
  const rises = map.forts[0].nodes.map(({ y }, at) => (y - BLANK_MAP.forts[0].nodes[at].y).toFixed(2));
  expect(new Set(rises).size).toBe(1);
  expect(Number(rises[0])).toBeGreaterThan(1);
  expect(problemsOf(map)).toEqual([]);
});

test('rock merges, soil cuts it and takes ore with its mine, and deposits leave room for a mine each', () => {
  const paint = (layer, x, radius = 2) => ({ kind: 'paint', layer, x, radius });
  const { rock } = after(paint('rock', -5), paint('rock', -1), paint('soil', -4, 1));
  expect(rock).toEqual([
    { from: -7, to: -5 },
    { from: -3, to: 3 },
    { from: 5, to: 7 },
  ]);
  const { ore, forts } = after(paint('soil', -42, 3), paint('ore', -10), paint('ore', -9), paint('ore', 0.4));
  expect(ore).toEqual([-46.5, -27.5, -10, 0, 10, 27.5, 46.5]);
  expect(forts.flatMap(({ devices }) => devices).filter(({ kind }) => kind === 'mine')).toEqual([]);
});

test('resampling keeps the shape of the ground', () => {
  const lake = shippedMap('lake');
  const terrain = resampleTerrain(lake.terrain, { sampleCount: 1761, spacing: 0.1 });
  expect(heightsAt({ terrain }, -80, -13, 0)).toEqual(
    heightsAt(lake, -80, -13, 0).map((y) => expect.closeTo(y, 2)),
  );
});

test('dropped crates pile up, a wheel rolls off a hill, and the upper crate falls when the lower is removed', () => {
  const editor = editorWith({
    ...after(...Array(4).fill(sculptEdit('raise', 0, { radius: 8 }))),
    mirror: false,
  });
  const heights = () => editor.document.scenery.map(({ y }) => y.toFixed(1)).toSorted();
  for (const y of [3, 2]) useTool(editor, 'Crate', [20, y]);
  expect(heights()).toEqual(['0.4', '1.2']);
  editor.select({ type: 'scenery', ...editor.document.scenery.find(({ y }) => y < 1) });
  removeSelectedItem(editor);
  expect(heights()).toEqual(['0.4']);
  expect(useTool(editor, 'Wheel', [-3, 5]).scenery[0].x).toBeLessThan(-6);
  expect(editor.history.undoable.map(({ kind }) => kind)).toEqual(['place', 'place', 'remove', 'place']);
});

test('a rock stays on level ground and tumbles off a cliff, and without a collider nothing can be dropped', () => {
  const editor = editorWith({ ...after(sculptEdit('cliff', 0, { level: 6 })), mirror: false });
  expect(useTool(editor, 'Cover rock', [-15, 4]).props).toEqual([
    { kind: 'rock', x: expect.closeTo(-15, 1) },
  ]);
  expect(useTool(editor, 'Cover rock', [4.3, 8]).props[1].x).toBeGreaterThan(4.6);
  editor.commitEdit({ kind: 'terrain', terrain: { ...BLANK_MAP.terrain, collider: false } });
  expect(useTool(editor, 'Crate', [20, 3]).scenery).toEqual([]);
  expect(editor.refusalMessage).toContain('collider');
});

test('dragging an item across the middle moves its mirror image, and dragging ore moves its mine', () => {
  const editor = editorWith();
  useTool(editor, 'Trough', [-10, 0]);
  expect(useTool(editor, 'Select', [-10, 0.4], [-2, 0.4], [6, 0.4]).troughs).toEqual([-6, 6]);
  expect(editor.selection).toEqual({ type: 'trough', x: 6 });
  const { forts } = useTool(editor, 'Select', [41.5, -0.5], [40, -0.5]);
  expect(forts.map(({ devices }) => devices.at(-1).x)).toEqual([-40, 40]);
});

test('zones are drawn, resized by an end, and kept apart', () => {
  const editor = editorWith();
  expect(useTool(editor, 'Build zone', [60, 0], [20, 0]).zones.left).toEqual({ from: -60, to: -20 });
  expect(useTool(editor, 'Select', [-20, -0.75], [9, -0.75]).zones.right).toEqual({ from: 0, to: 60 });
  expect(useTool(editor, 'Sailing limit', [-10, 0], [12, 0]).sailingLimit).toEqual({ from: -12, to: 12 });
  expect(useTool(editor, 'Select', [-12, 0.65], [-8, 0.65]).sailingLimit).toEqual({ from: -8, to: 8 });
  expect([1, -1].map((y) => useTool(editor, 'Water', [0, y]).waterLevel)).toEqual([1, undefined]);
});

test("a fort is built from nothing with the game's tools and by its rules, reactor and all", () => {
  const editor = editorWith({ ...BLANK_MAP, forts: [] });
  useTool(editor, 'Wood', [-36, 0], [-34.6, 0]);
  useTool(editor, 'Wood', [-35.3, 0], [-35.3, 1.4]);
  useTool(editor, 'Reactor', [-35.3, 1.9]);
  const { forts } = useTool(editor, 'Mine', [-44, 0]);
  expect(forts.map(({ struts, devices }) => [struts.length, ...devices.map(({ kind }) => kind)])).toEqual([
    [5, 'reactor', 'mine'],
    [5, 'reactor', 'mine'],
  ]);
  expect(problemsOf(editor.document)).toEqual([]);

  expect(useTool(editor, 'Wood', [-24.5, 0], [-23.5, 1]).forts).toBe(forts);
  expect(editor.refusalMessage).toBe('Outside the build zone');
  expect(useTool(editor, 'Demolish', [-35.3, 2]).forts[1].devices).toEqual([{ kind: 'mine', x: 44 }]);
  expect(problemsOf(useTool(editor, 'Starter fort', [-33, 0]))).toEqual([]);
});

test('a fort of a material whose mod is off is drawn, and kept as it is', () => {
  const forts = JSON.parse(
    JSON.stringify(BLANK_MAP.forts).replaceAll('"wood"', '"oak"').replaceAll('"mine"', '"well"'),
  );
  const editor = editorWith({ ...BLANK_MAP, forts });
  const pieces = ({ live: { presentation } }) => [
    presentation.world.struts.count,
    presentation.world.devices.count,
  ];
  expect(pieces(editor)).toEqual(pieces(editorWith()));
  expect(useTool(editor, 'Wood', [-30, 0], [-29, 0]).forts).toBe(forts);
  expect(problemsOf(editor.document)[0].message).toContain('material is "oak"');
});

test('a scatter zone shows the props that a match might scatter, and is updated after each step', () => {
  const editor = editorWith();
  expect(editor.live.scatter).toEqual([]);
  useTool(editor, 'Scatter zone', [-20, 0], [-4, 0]);
  const scattered = editor.live.scatter.map(({ x }) => Math.abs(x));
  expect(scattered.length).toBeGreaterThan(1);
  expect(scattered.filter((x) => x < 4 || x > 20)).toEqual([]);
  editor.commitEdit({ kind: 'water', level: 1 });
  expect([editor.live.scatter, editor.live.presentation.rules.map.waterLevel]).toEqual([[], METRE]);
});

test('a map with the props of a mod that is off can be shown and built on, and keeps them', () => {
  const props = [-9, 9].map((x) => ({ kind: 'stump', x }));
  const editor = editorWith({ ...BLANK_MAP, props });
  expect(editor.live.presentation.world.struts.count).toBeGreaterThan(0);
  expect(useTool(editor, 'Trough', [-20, 0]).props).toEqual(props);
  expect(problemsOf(editor.document)[0].message).toContain('"stump"');
});

test('Delete leaves the terrain alone when a click has selected the ground', () => {
  const editor = editorWith();
  useTool(editor, 'Select', [-10, -3]);
  removeSelectedItem(editor);
  expect(editor.document).toBe(BLANK_MAP);
  expect(editor.refusalMessage).toContain('Remove terrain');
});

test.each(['Outpost', 'Trough', 'Pier', 'Cover rock'])('a double click places one %s', (name) => {
  const editor = editorWith();
  const once = useTool(editor, name, [-10, 2]);
  expect(once).not.toBe(BLANK_MAP);
  expect(useTool(editor, name, [-10, 2])).toBe(once);
});
