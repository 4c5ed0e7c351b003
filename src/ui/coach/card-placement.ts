// Where a marker is on the screen, and where an advice card can go without hiding anything. In CSS pixels.
import type { MatchSceneContext } from '../../scenes/context';
import { shrinkRect } from '../../scenes/hud/layout';
import { PLAYER_FORTS, fortRows } from '../../sim';
import { lerpPoint, rectContains, groundPoint, rowPositionInMetres } from '../../view/space';
import type { Rect, Vec } from '../../view/space';
import type { AdviceMark } from './advice';

const MARGIN_PX = 10;
/** A mark nearer than this to the window's edge is as good as out of view. */
const EDGE_PX = 30;
const SLOT_STEP_PX = 16;
/** Below this zoom, a strut is too small to drag from. */
const MIN_PIXELS_PER_METRE = 18;

function boundsOf(points: readonly Vec[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The screen positions of a mark's one or two points. Empty for a mark on the HUD. */
export function screenPointsOfAdviceMark({ rig }: MatchSceneContext, mark?: AdviceMark): Vec[] {
  return mark && 'at' in mark ? [mark.at, mark.to].flatMap((end) => (end ? [rig.toScreen(end)] : [])) : [];
}

export function hudRegionOfAdviceMark(
  { hudRegions }: MatchSceneContext,
  mark?: AdviceMark,
): Rect | undefined {
  return mark && 'region' in mark ? hudRegions.find(({ name }) => name === mark.region) : undefined;
}

export function isAdviceMarkInView(context: MatchSceneContext, mark?: AdviceMark): boolean {
  const { size, pixelsPerMetre } = context.rig;
  const inner = shrinkRect({ x: 0, y: 0, ...size }, EDGE_PX);
  const minZoom = Math.min(MIN_PIXELS_PER_METRE, frameAdviceMark(context, mark)?.pixelsPerMetre ?? 0) - 0.5;
  return screenPointsOfAdviceMark(context, mark).every(
    (point) =>
      pixelsPerMetre > minZoom &&
      rectContains(inner, point) &&
      !context.hudRegions.some((region) => rectContains(region, point)),
  );
}

/** A camera position that shows the mark, and also the ground above the toolbar if both fit. */
export function frameAdviceMark({ rig: { size }, match }: MatchSceneContext, mark?: AdviceMark) {
  if (!mark || !('at' in mark)) return undefined;
  const { at, to = at } = mark;
  const pixelsPerMetre = Math.min(size.width / Math.max(Math.abs(to.x - at.x) * 1.5, 27), size.height / 15);
  const { x, y } = lerpPoint(at, to, 0.5);
  const leeway = (0.14 * size.height) / pixelsPerMetre;
  const centre = { x, y: Math.max(groundPoint(match.rules.map, x).y + leeway, y - leeway) };
  return { centre, pixelsPerMetre };
}

function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

export function cardCoversCaption({ captionRect }: MatchSceneContext, card: Rect): boolean {
  return captionRect !== undefined && overlap(card, captionRect) > 0;
}

/** The position for a card that hides least of the mark, the HUD and the forts. On a tie, the card stays put. */
export function placeAdviceCard(
  context: MatchSceneContext,
  mark: AdviceMark | undefined,
  card: Rect,
  others: Rect[],
): Vec {
  const { rig, match, hudRegions, inset } = context;
  const { nodes } = match.world;
  const forts = PLAYER_FORTS.map((fort) =>
    fortRows(nodes, fort).map((row) => rig.toScreen(rowPositionInMetres(nodes, row))),
  ).filter((joints) => joints.length > 0);
  const obstacles: (readonly [rect: Rect, weight: number])[] = [
    ...screenPointsOfAdviceMark(context, mark).map((point) => [boundsOf([point], EDGE_PX), 100] as const),
    ...[...hudRegions, ...others, ...(inset ? [inset.frame] : [])].map((rect) => [rect, 3] as const),
    ...forts.map((joints) => [boundsOf(joints, 1.5 * rig.pixelsPerMetre), 1] as const),
  ];
  const cost = (at: Vec) => {
    const padded = boundsOf([at, { x: at.x + card.width, y: at.y + card.height }], MARGIN_PX / 2);
    return obstacles.reduce((sum, [rect, weight]) => sum + weight * overlap(padded, rect), 0);
  };

  const [left, right] = [MARGIN_PX, rig.size.width - card.width - MARGIN_PX];
  const lowest = rig.size.height - card.height;
  const xs = [0, 0.1, 1, 0.9, 0.5].map((part) =>
    match.facing > 0 ? right + (left - right) * part : left + (right - left) * part,
  );
  const rowCount = Math.max(lowest / SLOT_STEP_PX, 1);
  const ys = Array.from({ length: rowCount }, (_, at) => MARGIN_PX + at * SLOT_STEP_PX);
  const isOnScreen = card.x >= left && card.x <= right + 1 && card.y <= lowest;
  const slots = [...(isOnScreen ? [card] : []), ...xs.flatMap((x) => ys.map((y) => ({ x, y })))];
  const costs = slots.map(cost);
  return slots[costs.indexOf(Math.min(...costs))];
}
