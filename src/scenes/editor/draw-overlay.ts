// What the editor draws over the map: the selection, the tool at the cursor, and the problems.
import type { MapItem } from '../../editor/items';
import { mapTerrainIfEnabled, mirrorAxisX } from '../../editor/measures';
import { brushFalloff } from '../../editor/terrain/brushes';
import { terrainWidth } from '../../editor/terrain/heights';
import type { SpriteBatch } from '../../view/sprite-batch';
import { drawBuildPreview, drawPickHighlight } from '../../view/draw-guides';
import { drawOre } from '../../view/draw-land';
import { ACCENT, BAD_RED, INK, WHITE } from '../../view/palette';
import { pointAbove, type Vec } from '../../view/space';
import { drawEditorGuideCurve, drawPointMapItem, drawXRangeMapItem } from './draw-items';
import { draftFortCommand, hoveredEditorFortPart, planEditorFortCommand } from './fort-building';
import { brushRadiusMetres, itemToPlace, strokeTargetHeight } from './gestures';
import { hoveredMapItem, pointItemBox } from './item-shapes';
import type { MapEditor } from './map-editor';
import type { EditorBrushAction } from './tools';

/** The borders of narrower chunks are not drawn, since they would blur together. */
const MIN_CHUNK_PX = 6;
const EVERY_X = { from: -Infinity, to: Infinity };
const DASHED = { isDashed: true };

/** Draws a line from the bottom of the view up to `top`. */
function drawVertical(batch: SpriteBatch, editor: MapEditor, top: Vec, colour: number, alpha: number): void {
  batch.bar(
    'solid',
    { x: top.x, y: Math.min(editor.rig.view.y, top.y) },
    top,
    1.5 * editor.pixel,
    colour,
    alpha,
  );
}

export function drawEditorOverlay(batch: SpriteBatch, editor: MapEditor): void {
  const { document: map, rig, selection, place, pixel } = editor;
  const terrain = mapTerrainIfEnabled(map);
  const y = rig.view.y + rig.view.height;
  if (terrain)
    for (const x of [terrain.left, terrain.left + terrainWidth(terrain)])
      drawVertical(batch, editor, { x, y }, INK, 0.5);
  else drawEditorGuideCurve(batch, editor, EVERY_X, editor.groundAt, 2, INK, DASHED);
  if (map.mirror) drawVertical(batch, editor, { x: mirrorAxisX(map), y }, WHITE, 0.55);
  if (selection?.type === 'terrain') drawSelectedTerrain(batch, editor);
  else if (selection) highlightItem(batch, editor, selection, ACCENT);
  for (const problem of editor.problemPlaces) {
    batch.spot('ring', problem, 34 * pixel, BAD_RED);
    batch.spot('mark-problem', pointAbove(problem, 30 * pixel), 24 * pixel);
  }
  if (place) drawTool(batch, editor, place);
}

function highlightItem(batch: SpriteBatch, editor: MapEditor, item: MapItem, colour: number): void {
  if ('from' in item) return drawXRangeMapItem(batch, editor, item, colour);
  const { x, y, width, height } = pointItemBox(editor, item);
  const thickness = 2 * editor.pixel;
  for (const edge of [0, 1]) {
    batch.stamp('solid', { x: x + width / 2, y: y + edge * height }, width + thickness, thickness, colour);
    batch.stamp('solid', { x: x + edge * width, y: y + height / 2 }, thickness, height, colour);
  }
}

function drawSelectedTerrain(batch: SpriteBatch, editor: MapEditor): void {
  const { rig, live, groundAt, selectedChunk } = editor;
  const { chunks } = live.terrain;
  if (chunks.length === 0) return;
  const whole = { from: chunks[0].surface[0].x, to: chunks.at(-1)!.surface.at(-1)!.x };
  drawEditorGuideCurve(batch, editor, whole, groundAt, 2.5, ACCENT);
  for (const chunk of live.terrain.chunksBetween(rig.view.x, rig.view.x + rig.view.width)) {
    const [start, end] = [chunk.surface[0], chunk.surface.at(-1)!];
    if (chunk === selectedChunk)
      drawEditorGuideCurve(batch, editor, { from: start.x, to: end.x }, groundAt, 7, ACCENT);
    if ((end.x - start.x) * rig.pixelsPerMetre >= MIN_CHUNK_PX)
      drawVertical(batch, editor, start, ACCENT, 0.5);
  }
}

function drawTool(batch: SpriteBatch, editor: MapEditor, at: Vec): void {
  const { document: map, live } = editor;
  const { action } = editor.tool;
  if (action.kind === 'select') {
    const hovered = hoveredMapItem(editor);
    if (hovered) highlightItem(batch, editor, hovered.item, WHITE);
  } else if (action.kind === 'sculpt' || action.kind === 'paint') {
    drawBrushOutline(batch, editor, action, at, 1);
    if (map.mirror) drawBrushOutline(batch, editor, action, { ...at, x: 2 * mirrorAxisX(map) - at.x }, 0.45);
  } else if (action.kind === 'water') {
    drawEditorGuideCurve(batch, editor, EVERY_X, (x) => ({ x, y: at.y }), 1.5, WHITE, DASHED);
  } else if (action.kind === 'point') {
    drawPointMapItem(batch, editor, itemToPlace(editor, action, at), 0.6);
  } else if (action.kind === 'span' || action.kind === 'starter') {
    drawVertical(batch, editor, { ...at, y: Math.max(at.y, editor.groundAt(at.x).y) }, WHITE, 0.8);
  }

  const [draft, target] = [draftFortCommand(editor), hoveredEditorFortPart(editor)];
  if (target) drawPickHighlight(batch, live.presentation, target, draft ? BAD_RED : WHITE);
  if (draft)
    drawBuildPreview(
      batch,
      live.presentation,
      draft.viewpoint.facing,
      planEditorFortCommand(editor, draft),
      [],
    );
}

/** Marks the ground that the tool covers, under a dome that shows how its strength falls off. */
function drawBrushOutline(
  batch: SpriteBatch,
  editor: MapEditor,
  action: EditorBrushAction,
  at: Vec,
  alpha: number,
) {
  const { groundAt, pixel, gesture } = editor;
  if (action.kind === 'paint' && action.layer === 'ore') return drawOre(batch, groundAt(at.x), 0.6 * alpha);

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
  drawEditorGuideCurve(batch, editor, span, groundAt, 4, ACCENT, { alpha });
  drawEditorGuideCurve(batch, editor, span, topAt, 2, WHITE, { alpha });
  for (const x of [span.from, span.to]) {
    batch.bar('solid', groundAt(x), topAt(x), 2 * pixel, WHITE, alpha);
    batch.spot('dot', groundAt(x), 9 * pixel, WHITE, alpha);
  }
}
