// The things of a map that only the editor draws this way.
import { heightAt } from '../../editor/terrain/heights';
import { thingsOf, type PointThing, type SpanThing } from '../../editor/things';
import type { Brush } from '../../view/brush';
import { drawSceneryPiece } from '../../view/draw-land';
import { drawDugout, drawOutpost, drawPier, drawProp, drawTrough } from '../../view/field/draw-places';
import { INK, TEAM_COLOURS } from '../../view/palette';
import { slopeAt, type Rect, type Vec } from '../../view/space';
import { propOf, ribbonAt, sideIndex } from './shapes';
import type { Workbench } from './workbench';

const RADIANS = Math.PI / 180;
const STEP_PX = 6;
/** Faint, since it cannot be picked up, and each match strews its own. */
const SCATTER_ALPHA = 0.55;

/** A line through `pointAt` for each x between two, as far as it is in view. */
export function drawAlong(
  brush: Brush,
  { rig }: Workbench,
  { from, to }: { from: number; to: number },
  pointAt: (x: number) => Vec,
  {
    widthPx,
    colour,
    alpha = 1,
    isDashed = false,
  }: { widthPx: number; colour: number; alpha?: number; isDashed?: boolean },
): void {
  const { view, pixelsPerMetre } = rig;
  const step = STEP_PX / pixelsPerMetre;
  const end = Math.min(to, view.x + view.width);
  for (let x = Math.max(from, view.x); x < end; x += isDashed ? 1.6 * step : step) {
    brush.bar('solid', pointAt(x), pointAt(Math.min(x + step, end)), widthPx / pixelsPerMetre, colour, alpha);
  }
}

export function drawOutline(
  brush: Brush,
  { x, y, width, height }: Rect,
  thickness: number,
  colour: number,
  alpha = 1,
): void {
  for (const side of [0, 1]) {
    brush.stamp(
      'solid',
      { x: x + width / 2, y: y + side * height },
      width + thickness,
      thickness,
      colour,
      alpha,
    );
    brush.stamp('solid', { x: x + side * width, y: y + height / 2 }, thickness, height, colour, alpha);
  }
}

export function drawSpan(brush: Brush, bench: Workbench, span: SpanThing, highlight?: number): void {
  const { document: map } = bench;
  const pixel = 1 / bench.rig.pixelsPerMetre;
  const colour =
    span.type === 'zone' ? TEAM_COLOURS[sideIndex(span)] : span.type === 'scatter' ? 0xd9c9a3 : 0x1f5fa8;
  const pointAt = (x: number) => ribbonAt(map, span, x, pixel);
  if (highlight) drawAlong(brush, bench, span, pointAt, { widthPx: 9, colour: highlight });
  drawAlong(brush, bench, span, pointAt, {
    widthPx: 4,
    colour,
    isDashed: 'coverFree' in span && span.coverFree,
  });
  for (const x of [span.from, span.to]) {
    const foot = { x, y: span.type === 'sailing' ? pointAt(x).y - 26 * pixel : heightAt(map, x) };
    brush.bar('solid', pointAt(x), foot, 1.5 * pixel, colour, 0.8);
    brush.spot('dot', pointAt(x), 17 * pixel, highlight ?? INK);
    brush.spot('dot', pointAt(x), 12 * pixel, colour);
  }
}

/** Ore and forts are drawn as in a match, and not here. */
export function drawPointThing(brush: Brush, bench: Workbench, thing: PointThing, alpha = 1): void {
  if (thing.type === 'ore' || thing.type === 'fort') return;
  const falling = thing.type === 'scenery' || thing.type === 'prop' ? bench.falls.poseOf(thing.x) : undefined;
  if (thing.type === 'scenery') {
    const pose = falling ?? thing;
    return drawSceneryPiece(brush, thing.kind, pose, (pose.angle ?? 0) * RADIANS, alpha);
  }
  const at = { x: thing.x, y: heightAt(bench.document, thing.x) };
  const { shown, map } = bench.live;
  const resting = (reach: number) => ({ alpha, tilt: slopeAt(map, thing.x, reach) });
  switch (thing.type) {
    case 'prop': {
      const look = propOf(bench.workshop.rules, thing.kind);
      return drawProp(
        brush,
        falling ?? at,
        look,
        falling ? { alpha, tilt: (falling.angle ?? 0) * RADIANS } : resting(look.radius),
      );
    }
    case 'spawn':
      return drawDugout(brush, at, sideIndex(thing), resting(1));
    case 'trough':
      return drawTrough(brush, at, resting(0.6));
    case 'pier':
      return drawPier(brush, shown, at, { alpha });
    case 'outpost':
      return drawOutpost(brush, at, 0, 0, { alpha });
  }
}

export function drawThings(standing: Brush, guides: Brush, bench: Workbench): void {
  for (const prop of bench.live.scatter)
    drawPointThing(standing, bench, { type: 'prop', ...prop }, SCATTER_ALPHA);
  for (const thing of thingsOf(bench.document)) {
    if ('from' in thing) drawSpan(guides, bench, thing);
    else drawPointThing(standing, bench, thing);
  }
}
