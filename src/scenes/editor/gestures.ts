// What a press of the mouse or a finger starts, for each tool.
import { MAP_TEAM_NAMES } from '../../content/map/document';
import { copyFortToMap } from '../../editor/forts';
import { hasMapItem, isItemRemovable, snapToMirrorAxis } from '../../editor/items';
import type { MapItem, MapPointItem } from '../../editor/items';
import { mapTerrainIfEnabled, roundToMm } from '../../editor/measures';
import type { SculptBrush } from '../../editor/terrain/brushes';
import { METRE } from '../../fixed';
import { groundBounds } from '../../sim';
import type { Vec } from '../../view/space';
import { dropPropOntoTerrain, editorDropOrigin, NO_TERRAIN_BELOW_MESSAGE } from './dropping';
import { applyEditorFortCommand, draftFortCommand, startStrutDrag, teamOfNearestZone } from './fort-building';
import { isPointerOverTerrain, pickMapItem, propAppearance, type PickedMapItem } from './item-shapes';
import type { EditorGesture, MapEditor } from './map-editor';
import type { EditorBrushAction, EditorToolAction } from './tools';

const MIN_SPAN_METRES = 1;
/** A moving brush is applied this many times while it travels its own radius. */
const STAMPS_PER_RADIUS = 4;
/** A held brush is applied at this rate. */
const STAMPS_PER_SECOND = 14;
/** Deposits are painted one by one, under the cursor. */
const ORE_RADIUS_METRES = 1;
const CLIFF_STEP_METRES = 0.5;
const WITH_SHIFT: Partial<Record<SculptBrush, SculptBrush>> = { raise: 'lower', lower: 'raise' };

/** Placed and dragged items land on multiples of 5 cm. */
const snap = (metres: number) => roundToMm(Math.round(metres * 20) / 20);
const teamNear = (editor: MapEditor, x: number) => MAP_TEAM_NAMES[teamOfNearestZone(editor, x)];

/** Ends the drag, if there is one, and commits its undo step. */
export function finishEditorDrag(editor: MapEditor): void {
  const { gesture } = editor;
  if (gesture && !editor.commit()) gesture.release?.();
}

/** Uses the current tool at a point. Returns the drag that this starts, if any. */
export function startGesture(editor: MapEditor, at: Vec): EditorGesture | undefined {
  const { action, hint } = editor.tool;
  const draft = draftFortCommand(editor);
  if (draft) return void applyEditorFortCommand(editor, draft);
  switch (action.kind) {
    case 'select': {
      const picked = pickMapItem(editor, at);
      editor.select(
        picked?.item ?? (isPointerOverTerrain(editor, at) ? { type: 'terrain', x: at.x } : undefined),
      );
      return picked && startItemDrag(editor, picked, at);
    }
    case 'sculpt':
    case 'paint':
      return startBrushStroke(editor, action, at);
    case 'water':
      return startWaterDrag(editor, at);
    case 'span':
      return startSpanDrag(editor, action, at);
    case 'point':
      return void placeItem(editor, itemToPlace(editor, action, at), at);
    case 'starter': {
      const fort = copyFortToMap(editor.document, editor.content.starter, teamNear(editor, at.x), snap(at.x));
      return void (fort && editor.commitEdit({ kind: 'build', fort }));
    }
    case 'strut':
      return startStrutDrag(editor, action.material, at);
    case 'device':
    case 'demolish':
      return void editor.showRefusal(hint);
  }
}

/** The item that a click at `at` would place. */
export function itemToPlace(editor: MapEditor, { make }: EditorToolAction & { kind: 'point' }, at: Vec) {
  const x = snapToMirrorAxis(editor.document, snap(at.x));
  return make(editorDropOrigin(editor.document, x, at.y), teamNear(editor, x));
}

function placeItem(editor: MapEditor, item: MapPointItem, { y }: Vec): void {
  if (item.type === 'prop') {
    const x = dropPropOntoTerrain(editor, item.x, y, propAppearance(editor, item.kind).radius);
    if (x === undefined) return editor.showRefusal(`Not done: ${NO_TERRAIN_BELOW_MESSAGE}`);
    item = { ...item, x: snapToMirrorAxis(editor.document, x) };
  }
  // A double click would hide a second item behind the first. Scenery piles up instead.
  const isDuplicate = item.type !== 'scenery' && hasMapItem(editor.document, item);
  if (isDuplicate || !editor.commitEdit({ kind: 'place', item })) editor.selectNearest(item);
}

export function brushRadiusMetres({ brush }: MapEditor, action: EditorBrushAction): number {
  return action.kind === 'paint' && action.layer === 'ore' ? ORE_RADIUS_METRES : brush.radius;
}

/** The height that a stroke which starts at this point works towards. */
export function strokeTargetHeight(editor: MapEditor, brush: SculptBrush, { x, y }: Vec): number {
  return brush === 'cliff' ? Math.round(y / CLIFF_STEP_METRES) * CLIFF_STEP_METRES : editor.groundAt(x).y;
}

/** The stroke leaves no gaps, however fast the pointer moves. */
function startBrushStroke(editor: MapEditor, action: EditorBrushAction, start: Vec): EditorGesture {
  const level = action.kind === 'sculpt' ? strokeTargetHeight(editor, action.brush, start) : 0;
  const hasHardEdge = action.kind === 'paint' || action.brush === 'cliff';
  let brushX = start.x;
  let stampsDue = 0;

  function stamp(x = brushX): void {
    if (!mapTerrainIfEnabled(editor.document)) return;
    const radius = brushRadiusMetres(editor, action);
    if (action.kind === 'paint') return editor.apply({ ...action, x, radius });
    const brush = (editor.isShiftDown && WITH_SHIFT[action.brush]) || action.brush;
    editor.apply({ kind: 'sculpt', brush, x, radius, strength: editor.brush.strength, level });
  }

  stamp();
  return {
    level,
    move({ x }) {
      const gap = brushRadiusMetres(editor, action) / STAMPS_PER_RADIUS;
      while (Math.abs(x - brushX) >= gap) stamp((brushX += Math.sign(x - brushX) * gap));
      // A hard edge follows the cursor exactly. With a soft brush, one more stamp would only pile up ground.
      if (hasHardEdge) stamp(x);
    },
    hold(seconds) {
      if (hasHardEdge) return;
      for (stampsDue += seconds * STAMPS_PER_SECOND; stampsDue >= 1; stampsDue--) stamp();
    },
    release() {
      if (!mapTerrainIfEnabled(editor.document))
        editor.showRefusal('There is no terrain. Add or enable it under Terrain');
    },
  };
}

function startWaterDrag(editor: MapEditor, start: Vec): EditorGesture {
  const lowest = groundBounds(editor.live.map).bottom / METRE;
  const move = ({ y }: Vec) =>
    editor.replacePending({ kind: 'water', level: y > lowest ? snap(y) : undefined });
  move(start);
  return { move };
}

function startSpanDrag(
  editor: MapEditor,
  { make }: EditorToolAction & { kind: 'span' },
  start: Vec,
): EditorGesture {
  const team = teamNear(editor, start.x);
  let item: MapItem | undefined;
  return {
    move({ x }) {
      const [from, to] = [snap(Math.min(start.x, x)), snap(Math.max(start.x, x))];
      if (to - from < MIN_SPAN_METRES) return;
      item = make({ from, to }, team);
      editor.replacePending({ kind: 'place', item });
    },
    release: () => (item ? editor.selectNearest(item) : editor.showRefusal(editor.tool.hint)),
  };
}

function startItemDrag(editor: MapEditor, { item, end }: PickedMapItem, start: Vec): EditorGesture {
  let to: MapItem | undefined;
  const movedTo = (at: Vec): MapItem => {
    const by = at.x - start.x;
    if (item.type === 'scenery')
      return { ...item, ...editorDropOrigin(editor.document, item.x + by, item.y + at.y - start.y) };
    if ('x' in item) return { ...item, x: snapToMirrorAxis(editor.document, snap(item.x + by)) };
    if (end === 'from') return { ...item, from: snap(Math.min(item.from + by, item.to - MIN_SPAN_METRES)) };
    if (end === 'to') return { ...item, to: snap(Math.max(item.to + by, item.from + MIN_SPAN_METRES)) };
    return { ...item, from: snap(item.from + by), to: snap(item.to + by) };
  };
  return {
    move(at) {
      if (!to && editor.isWithinClick(start, at)) return;
      to = movedTo(at);
      editor.replacePending({ kind: 'move', item, to });
      editor.selectNearest(to);
    },
    release: () => to && editor.selectNearest(to),
  };
}

export function removeSelectedItem(editor: MapEditor): void {
  const { selection: item } = editor;
  if (!item) return;
  // Any click on the ground selects the terrain, so a stray key must not remove it.
  if (item.type === 'terrain') editor.showRefusal('To remove all of the ground, press Remove terrain');
  else if (isItemRemovable(item)) editor.commitEdit({ kind: 'remove', item });
  else editor.showRefusal('Every map has one for each side. Drag it to move it');
}
