// What the editor shows over the map: the selection, the tool at the cursor, and the problems.
import { axisOf, liveTerrain } from '../../editor/measures';
import { falloff } from '../../editor/terrain/brushes';
import { heightAt, widthOf } from '../../editor/terrain/heights';
import type { Brush } from '../../view/brush';
import { drawGhost, drawHighlight } from '../../view/draw-guides';
import { drawOre } from '../../view/draw-land';
import { ACCENT, BAD, INK, WHITE } from '../../view/palette';
import type { Vec } from '../../view/space';
import { draftOf, planOf, targetOf } from './building';
import { drawAlong, drawOutline, drawPointThing, drawSpan } from './draw-things';
import { thingAt } from './gestures';
import { boxOf, pickAt } from './shapes';
import { levelFrom, radiusOf, Stroke } from './stroke';
import type { Use } from './tools';
import type { Selection, Workbench } from './workbench';

/** Closer than this, the borders of chunks would be a blur. */
const NARROWEST_CHUNK_PX = 6;

const groundOf = (bench: Workbench) => (x: number) => ({ x, y: heightAt(bench.document, x) });

function drawUpright(
  brush: Brush,
  { rig }: Workbench,
  x: number,
  top: number,
  colour: number,
  alpha: number,
): void {
  brush.bar(
    'solid',
    { x, y: Math.min(rig.view.y, top) },
    { x, y: top },
    1.5 / rig.pixelsPerMetre,
    colour,
    alpha,
  );
}

export function drawOverlay(brush: Brush, bench: Workbench): void {
  const { document: map, rig, selection, place } = bench;
  const pixel = 1 / rig.pixelsPerMetre;
  const { view } = rig;
  const terrain = liveTerrain(map);
  const skyTop = view.y + view.height;
  if (terrain)
    for (const x of [terrain.left, terrain.left + widthOf(terrain)])
      drawUpright(brush, bench, x, skyTop, INK, 0.5);
  else
    drawAlong(brush, bench, { from: -Infinity, to: Infinity }, groundOf(bench), {
      widthPx: 2,
      colour: INK,
      isDashed: true,
    });
  if (map.mirror) drawUpright(brush, bench, axisOf(map), skyTop, WHITE, 0.55);
  if (selection) drawSelection(brush, bench, selection, ACCENT);
  for (const { x, y } of bench.flagged) {
    brush.spot('ring', { x, y }, 34 * pixel, BAD);
    brush.spot('mark-problem', { x, y: y + 30 * pixel }, 24 * pixel);
  }
  if (place) drawTool(brush, bench, place);
}

function drawSelection(brush: Brush, bench: Workbench, selection: Selection, colour: number): void {
  const { rig, live } = bench;
  if ('from' in selection) return drawSpan(brush, bench, selection, colour);
  if (selection.type !== 'terrain')
    return drawOutline(brush, boxOf(bench, selection), 2 / rig.pixelsPerMetre, colour);

  const clicked = selection.x === undefined ? undefined : live.terrain.indexAt(selection.x);
  const { chunks } = live.terrain;
  if (chunks.length === 0) return;
  const whole = { from: chunks[0].surface[0].x, to: chunks.at(-1)!.surface.at(-1)!.x };
  drawAlong(brush, bench, whole, groundOf(bench), { widthPx: 2.5, colour });
  for (const { index, surface } of live.terrain.between(rig.view.x, rig.view.x + rig.view.width)) {
    const [start, end] = [surface[0], surface[surface.length - 1]];
    if (index === clicked)
      drawAlong(brush, bench, { from: start.x, to: end.x }, groundOf(bench), { widthPx: 7, colour });
    if ((end.x - start.x) * rig.pixelsPerMetre >= NARROWEST_CHUNK_PX)
      drawUpright(brush, bench, start.x, start.y, colour, 0.5);
  }
}

function drawTool(brush: Brush, bench: Workbench, at: Vec): void {
  const { live, gesture } = bench;
  const { use } = bench.tool;
  const line = { widthPx: 1.5, colour: WHITE, isDashed: true };
  if (use.kind === 'select') {
    const hovered = gesture ? undefined : pickAt(bench, at)?.selection;
    if (hovered && hovered.type !== 'terrain') drawSelection(brush, bench, hovered, WHITE);
  } else if (use.kind === 'sculpt' || use.kind === 'paint') {
    drawBrushOutline(brush, bench, use, at, 1);
    if (bench.document.mirror)
      drawBrushOutline(brush, bench, use, { ...at, x: 2 * axisOf(bench.document) - at.x }, 0.45);
  } else if (use.kind === 'water') {
    drawAlong(brush, bench, { from: -Infinity, to: Infinity }, (x) => ({ x, y: at.y }), line);
  } else if (use.kind === 'point') {
    drawPointThing(brush, bench, thingAt(bench, use, at), 0.6);
  } else if (use.kind === 'span' || use.kind === 'starter') {
    drawUpright(brush, bench, at.x, Math.max(at.y, heightAt(bench.document, at.x)), WHITE, 0.8);
  }

  const [draft, target] = [draftOf(bench), targetOf(bench)];
  if (target) drawHighlight(brush, live.shown, target, draft ? BAD : WHITE);
  if (draft) drawGhost(brush, live.shown, draft.viewpoint.facing, planOf(bench, draft), []);
}

/** The ground that the brush covers, under a dome that shows how its strength falls off. */
function drawBrushOutline(
  brush: Brush,
  bench: Workbench,
  use: Use & { kind: 'sculpt' | 'paint' },
  at: Vec,
  alpha: number,
): void {
  const radius = radiusOf(bench, use);
  const span = { from: at.x - radius, to: at.x + radius };
  const ground = groundOf(bench);
  if (use.kind === 'paint' && use.layer === 'ore') return drawOre(brush, ground(at.x), 0.6 * alpha);

  const dome = radius * (0.2 + 0.5 * bench.brush.strength);
  const { gesture } = bench;
  const topOf = (x: number): Vec => {
    if (use.kind === 'paint') return { x, y: ground(x).y + 16 / bench.rig.pixelsPerMetre };
    if (use.brush === 'flatten' || use.brush === 'cliff')
      return { x, y: gesture instanceof Stroke ? gesture.level : levelFrom(bench, use.brush, at) };
    const isLowering = use.brush !== 'smooth' && (use.brush === 'lower') !== bench.isShiftDown;
    return { x, y: ground(x).y + (isLowering ? -dome : dome) * falloff(use.brush, (x - at.x) / radius) };
  };
  drawAlong(brush, bench, span, ground, { widthPx: 4, colour: ACCENT, alpha });
  drawAlong(brush, bench, span, topOf, { widthPx: 2, colour: WHITE, alpha });
  for (const x of [span.from, span.to]) {
    brush.bar('solid', ground(x), topOf(x), 2 / bench.rig.pixelsPerMetre, WHITE, alpha);
    brush.spot('dot', ground(x), 9 / bench.rig.pixelsPerMetre, WHITE, alpha);
  }
}
