// Draws a map's items in the editor. Ore and forts are left to the code that draws them in a match.
import type { MapXRange } from '../../content/map/document';
import { listMapItems, type MapPointItem, type MapXRangeItem } from '../../editor/items';
import type { SpriteBatch } from '../../view/sprite-batch';
import { drawSceneryPiece } from '../../view/draw-land';
import { drawDugout, drawOutpost, drawPier, drawProp, drawTrough } from '../../view/field/draw-sites';
import { INK, TEAM_COLOURS } from '../../view/palette';
import { pointAbove, groundTiltRadians, type Vec } from '../../view/space';
import { propAppearance, pointOnMapSpanRibbon, teamOfItem } from './item-shapes';
import type { MapEditor } from './map-editor';

const RADIANS_PER_DEGREE = Math.PI / 180;
const CURVE_STEP_PX = 6;
/** Scattered props are faint, since they cannot be selected and each match scatters its own. */
const SCATTER_ALPHA = 0.55;

/** Draws the curve through `pointAt(x)` for each x of the span that is in view. */
export function drawEditorGuideCurve(
  batch: SpriteBatch,
  { rig: { view }, pixel }: MapEditor,
  { from, to }: MapXRange,
  pointAt: (x: number) => Vec,
  widthPx: number,
  colour: number,
  { alpha = 1, isDashed = false } = {},
): void {
  const step = CURVE_STEP_PX * pixel;
  const end = Math.min(to, view.x + view.width);
  for (let x = Math.max(from, view.x); x < end; x += isDashed ? 1.6 * step : step)
    batch.bar('solid', pointAt(x), pointAt(Math.min(x + step, end)), widthPx * pixel, colour, alpha);
}

export function drawXRangeMapItem(
  batch: SpriteBatch,
  editor: MapEditor,
  span: MapXRangeItem,
  highlight?: number,
): void {
  const { pixel } = editor;
  const colour =
    span.type === 'zone' ? TEAM_COLOURS[teamOfItem(span)] : span.type === 'scatter' ? 0xd9c9a3 : 0x1f5fa8;
  const pointAt = (x: number) => pointOnMapSpanRibbon(editor, span, x);
  if (highlight) drawEditorGuideCurve(batch, editor, span, pointAt, 9, highlight);
  drawEditorGuideCurve(batch, editor, span, pointAt, 4, colour, {
    isDashed: 'coverFree' in span && span.coverFree,
  });
  for (const end of [span.from, span.to].map(pointAt)) {
    const foot = span.type === 'sailing' ? pointAbove(end, -26 * pixel) : editor.groundAt(end.x);
    batch.bar('solid', end, foot, 1.5 * pixel, colour, 0.8);
    batch.spot('dot', end, 17 * pixel, highlight ?? INK);
    batch.spot('dot', end, 12 * pixel, colour);
  }
}

export function drawPointMapItem(batch: SpriteBatch, editor: MapEditor, item: MapPointItem, alpha = 1): void {
  const { live, dropAnimation } = editor;
  const at = editor.groundAt(item.x);
  const resting = (reach: number) => ({ alpha, tilt: groundTiltRadians(live.map, item.x, reach) });
  switch (item.type) {
    case 'scenery': {
      const pose = dropAnimation.poseOf(item.x) ?? item;
      return drawSceneryPiece(batch, item.kind, pose, (pose.angle ?? 0) * RADIANS_PER_DEGREE, alpha);
    }
    case 'prop': {
      const [look, falling] = [propAppearance(editor, item.kind), dropAnimation.poseOf(item.x)];
      const style = falling ? { alpha, tilt: falling.angle * RADIANS_PER_DEGREE } : resting(look.radius);
      return drawProp(batch, falling ?? at, look, style);
    }
    case 'spawn':
      return drawDugout(batch, at, teamOfItem(item), resting(1));
    case 'trough':
      return drawTrough(batch, at, resting(0.6));
    case 'pier':
      return drawPier(batch, live.presentation, at, { alpha });
    case 'outpost':
      return drawOutpost(batch, at, 0, 0, { alpha });
  }
}

export function drawMapItems(scene: SpriteBatch, guides: SpriteBatch, editor: MapEditor): void {
  for (const prop of editor.live.scatter)
    drawPointMapItem(scene, editor, { type: 'prop', ...prop }, SCATTER_ALPHA);
  for (const item of listMapItems(editor.document)) {
    if ('from' in item) drawXRangeMapItem(guides, editor, item);
    else drawPointMapItem(scene, editor, item);
  }
}
