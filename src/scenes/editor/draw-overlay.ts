// What the editor draws over the map: the selection, the tool at the cursor, and the problems.
import type { MapItem } from '../../editor/items';
import { enabledTerrain, mirrorAxisX } from '../../editor/measures';
import { brushFalloff } from '../../editor/terrain/brushes';
import { terrainWidth } from '../../editor/terrain/heights';
import type { Brush } from '../../view/brush';
import { drawGhost, drawHighlight } from '../../view/draw-guides';
import { drawOre } from '../../view/draw-land';
import { ACCENT, BAD, INK, WHITE } from '../../view/palette';
import { pointAbove, type Vec } from '../../view/space';
import { drawGuideCurve, drawPointItem, drawSpanItem } from './draw-items';
import { draftFortCommand, hoveredFortTarget, planFortDraft } from './fort-building';
import { brushRadiusMetres, itemToPlace, strokeTargetHeight } from './gestures';
import { hoveredMapItem, pointItemBox } from './item-shapes';
import type { MapEditor } from './map-editor';
import type { BrushAction } from './tools';

/** The borders of narrower chunks are not drawn, since they would blur together. */
const MIN_CHUNK_PX = 6;
const EVERY_X = { from: -Infinity, to: Infinity };
const DASHED = { isDashed: true };

/** Draws a line from the bottom of the view up to `top`. */
function drawVertical(brush: Brush, editor: MapEditor, top: Vec, colour: number, alpha: number): void {
  brush.bar(
    'solid',
    { x: top.x, y: Math.min(editor.rig.view.y, top.y) },
    top,
    1.5 * editor.pixel,
    colour,
    alpha,
  );
}

export function drawEditorOverlay(brush: Brush, editor: MapEditor): void {
  const { document: map, rig, selection, place, pixel } = editor;
  const terrain = enabledTerrain(map);
  const y = rig.view.y + rig.view.height;
  if (terrain)
    for (const x of [terrain.left, terrain.left + terrainWidth(terrain)])
      drawVertical(brush, editor, { x, y }, INK, 0.5);
  else drawGuideCurve(brush, editor, EVERY_X, editor.groundAt, 2, INK, DASHED);
  if (map.mirror) drawVertical(brush, editor, { x: mirrorAxisX(map), y }, WHITE, 0.55);
  if (selection?.type === 'terrain') drawSelectedTerrain(brush, editor);
  else if (selection) highlightItem(brush, editor, selection, ACCENT);
  for (const problem of editor.problemPlaces) {
    brush.spot('ring', problem, 34 * pixel, BAD);
    brush.spot('mark-problem', pointAbove(problem, 30 * pixel), 24 * pixel);
  }
  if (place) drawTool(brush, editor, place);
}

function highlightItem(brush: Brush, editor: MapEditor, item: MapItem, colour: number): void {
  if ('from' in item) return drawSpanItem(brush, editor, item, colour);
  const { x, y, width, height } = pointItemBox(editor, item);
  const thickness = 2 * editor.pixel;
  for (const edge of [0, 1]) {
    brush.stamp('solid', { x: x + width / 2, y: y + edge * height }, width + thickness, thickness, colour);
    brush.stamp('solid', { x: x + edge * width, y: y + height / 2 }, thickness, height, colour);
  }
}

function drawSelectedTerrain(brush: Brush, editor: MapEditor): void {
  const { rig, live, groundAt, selectedChunk } = editor;
  const { chunks } = live.terrain;
  if (chunks.length === 0) return;
  const whole = { from: chunks[0].surface[0].x, to: chunks.at(-1)!.surface.at(-1)!.x };
  drawGuideCurve(brush, editor, whole, groundAt, 2.5, ACCENT);
  for (const chunk of live.terrain.between(rig.view.x, rig.view.x + rig.view.width)) {
    const [start, end] = [chunk.surface[0], chunk.surface.at(-1)!];
    if (chunk === selectedChunk)
      drawGuideCurve(brush, editor, { from: start.x, to: end.x }, groundAt, 7, ACCENT);
    if ((end.x - start.x) * rig.pixelsPerMetre >= MIN_CHUNK_PX)
      drawVertical(brush, editor, start, ACCENT, 0.5);
  }
}

function drawTool(brush: Brush, editor: MapEditor, at: Vec): void {
  const { document: map, live } = editor;
  const { action } = editor.tool;
  if (action.kind === 'select') {
    const hovered = hoveredMapItem(editor);
    if (hovered) highlightItem(brush, editor, hovered.item, WHITE);
  } else if (action.kind === 'sculpt' || action.kind === 'paint') {
    drawBrushOutline(brush, editor, action, at, 1);
    if (map.mirror) drawBrushOutline(brush, editor, action, { ...at, x: 2 * mirrorAxisX(map) - at.x }, 0.45);
  } else if (action.kind === 'water') {
    drawGuideCurve(brush, editor, EVERY_X, (x) => ({ x, y: at.y }), 1.5, WHITE, DASHED);
  } else if (action.kind === 'point') {
    drawPointItem(brush, editor, itemToPlace(editor, action, at), 0.6);
  } else if (action.kind === 'span' || action.kind === 'starter') {
    drawVertical(brush, editor, { ...at, y: Math.max(at.y, editor.groundAt(at.x).y) }, WHITE, 0.8);
  }

  const [draft, target] = [draftFortCommand(editor), hoveredFortTarget(editor)];
  if (target) drawHighlight(brush, live.shown, target, draft ? BAD : WHITE);
  if (draft) drawGhost(brush, live.shown, draft.viewpoint.facing, planFortDraft(editor, draft), []);
}

/** Marks the ground that the tool covers, under a dome that shows how its strength falls off. */
function drawBrushOutline(brush: Brush, editor: MapEditor, action: BrushAction, at: Vec, alpha: number) {
  const { groundAt, pixel, gesture } = editor;
  if (action.kind === 'paint' && action.layer === 'ore') return drawOre(brush, groundAt(at.x), 0.6 * alpha);

  const radius = brushRadiusMetres(editor, action);
  const span = { from: at.x - radius, to: at.x + radius };
  const dome = radius * (0.2 + 0.5 * editor.brush.strength);
  const topAt = (x: number): Vec => {
    if (action.kind === 'paint') return pointAbove(groundAt(x), 16 * pixel);
    const shape = action.brush;
    if (shape === 'flatten' || shape === 'cliff')
      return { x, y: gesture?.level ?? strokeTargetHeight(editor, shape, at) };
    const isLowering = shape !== 'smooth' && (shape === 'lower') !== editor.isShiftDown;
    return pointAbove(groundAt(x), (isLowering ? -dome : dome) * brushFalloff(shape, (x - at.x) / radius));
  };
  drawGuideCurve(brush, editor, span, groundAt, 4, ACCENT, { alpha });
  drawGuideCurve(brush, editor, span, topAt, 2, WHITE, { alpha });
  for (const x of [span.from, span.to]) {
    brush.bar('solid', groundAt(x), topAt(x), 2 * pixel, WHITE, alpha);
    brush.spot('dot', groundAt(x), 9 * pixel, WHITE, alpha);
  }
}
