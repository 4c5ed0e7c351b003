// Where a mark is on the screen, and where a card can stand without hiding anything. All in CSS pixels.
import type { StageContext } from '../../scenes/context';
import { FORTS, rowsOwned } from '../../sim';
import type { Shot } from '../../view/camera-rig';
import { along, contains, onGround, toMetres, type Rect, type Vec } from '../../view/space';
import type { Mark } from './advice';

const MARGIN_PX = 10;
/** A mark nearer than this to the window's edge is as good as out of view. */
const EDGE_PX = 30;
const SLOT_STEP_PX = 16;
/** Below this zoom, a strut is too small to drag from. */
const LEAST_PIXELS_PER_METRE = 18;

function around(points: readonly Vec[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The ends of a mark in the world. */
export function pointsOf({ rig }: StageContext, mark: Mark | undefined): Vec[] {
  return mark && 'at' in mark ? [mark.at, mark.to].flatMap((end) => (end ? [rig.toScreen(end)] : [])) : [];
}

export function regionOf({ hudRegions }: StageContext, mark: Mark | undefined): Rect | undefined {
  return mark && 'region' in mark ? hudRegions.find(({ name }) => name === mark.region) : undefined;
}

export function isInView(context: StageContext, mark: Mark | undefined): boolean {
  const { size, pixelsPerMetre } = context.rig;
  const inner = around(
    [
      { x: 0, y: 0 },
      { x: size.width, y: size.height },
    ],
    -EDGE_PX,
  );
  const leastZoom = Math.min(LEAST_PIXELS_PER_METRE, shotOf(context, mark)?.pixelsPerMetre ?? 0) - 0.5;
  return pointsOf(context, mark).every(
    (point) =>
      pixelsPerMetre > leastZoom &&
      contains(inner, point) &&
      !context.hudRegions.some((region) => contains(region, point)),
  );
}

/** A view of the mark, with the ground clear of the toolbar unless the mark is too high for both. */
export function shotOf({ rig: { size }, match }: StageContext, mark: Mark | undefined): Shot | undefined {
  if (!mark || !('at' in mark)) return undefined;
  const { at, to = at } = mark;
  const pixelsPerMetre = Math.min(size.width / Math.max(Math.abs(to.x - at.x) * 1.5, 27), size.height / 15);
  const { x, y } = along(at, to, 0.5);
  const leeway = (0.14 * size.height) / pixelsPerMetre;
  return {
    centre: { x, y: Math.max(onGround(match.rules.map, x).y + leeway, y - leeway) },
    pixelsPerMetre,
  };
}

function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

export function hidesCaption({ captionRect }: StageContext, card: Rect): boolean {
  return captionRect !== undefined && overlap(card, captionRect) > 0;
}

/** The place for a card that hides the least of the mark, the HUD and the forts. It stays if it can. */
export function placeCard(
  context: StageContext,
  mark: Mark | undefined,
  card: Rect,
  others: readonly Rect[],
): Vec {
  const { rig, match, hudRegions, inset } = context;
  const { nodes } = match.world;
  const forts = FORTS.map((fort) =>
    rowsOwned(nodes, fort).map((row) => rig.toScreen(toMetres({ x: nodes.x[row], y: nodes.y[row] }))),
  ).filter((joints) => joints.length > 0);
  const obstacles: (readonly [rect: Rect, weight: number])[] = [
    ...pointsOf(context, mark).map((point) => [around([point], EDGE_PX), 100] as const),
    ...[...hudRegions, ...others, ...(inset ? [inset.frame] : [])].map((rect) => [rect, 3] as const),
    ...forts.map((joints) => [around(joints, 1.5 * rig.pixelsPerMetre), 1] as const),
  ];
  const cost = (at: Vec) => {
    const padded = around([at, { x: at.x + card.width, y: at.y + card.height }], MARGIN_PX / 2);
    return obstacles.reduce((sum, [rect, weight]) => sum + weight * overlap(padded, rect), 0);
  };

  const [left, right] = [MARGIN_PX, rig.size.width - card.width - MARGIN_PX];
  const lowest = rig.size.height - card.height;
  const xs = [0, 0.1, 1, 0.9, 0.5].map((part) =>
    match.facing > 0 ? right + (left - right) * part : left + (right - left) * part,
  );
  const ys = Array.from(
    { length: Math.max(lowest / SLOT_STEP_PX, 1) },
    (_, at) => MARGIN_PX + at * SLOT_STEP_PX,
  );
  const isOnScreen = card.x >= left && card.x <= right + 1 && card.y <= lowest;
  const slots = [...(isOnScreen ? [card] : []), ...xs.flatMap((x) => ys.map((y) => ({ x, y })))];
  const costs = slots.map(cost);
  return slots[costs.indexOf(Math.min(...costs))];
}
