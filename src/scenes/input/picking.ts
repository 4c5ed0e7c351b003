import { clamp, distanceToSegment, hypot, METRE, type Distance, type Point } from '../../fixed';
import {
  centreOfSapper,
  deviceKindOf,
  isInXRange,
  materialOf,
  nearestJoint,
  nearestSurface,
  NO_ROW,
  fortRows,
  strutLine,
} from '../../sim';
import type { Id, Viewpoint } from '../../sim';
import type { PickTarget } from '../../view/draw-guides';
import { lerpPoint, distance, pointToMetres, toSimPoint, type Vec } from '../../view/space';
import { chargePlantedOnOwnFort, ownDeviceRows, ownStrutRows } from './own-fort';

/** The pointer's position in the world, and the size of a screen pixel there. */
export interface WorldCursor extends Point {
  readonly pixel: Distance;
}

/** The row with the lowest score below `limit`, or NO_ROW. */
export function lowestScoringRow(
  rows: readonly number[],
  score: (row: number) => number,
  limit: number,
): number {
  let best = NO_ROW;
  for (const row of rows) {
    const value = score(row);
    if (value < limit) [best, limit] = [row, value];
  }
  return best;
}

export function distanceToStrut({ world }: Viewpoint, { x, y }: Point, strut: number): Distance {
  return distanceToSegment(x, y, strutLine(world, strut));
}

export function distanceToDevice({ world, rules }: Viewpoint, { x, y }: Point, device: number): Distance {
  const { devices } = world;
  return hypot(devices.x[device] - x, devices.y[device] - y) - deviceKindOf(world, rules, device).radius;
}

/** The row of the player's joint under the cursor, or NO_ROW. */
export function ownJointAt({ world, fort }: Viewpoint, cursor: WorldCursor): number {
  return nearestJoint(world, fort, cursor, clamp(12 * cursor.pixel, 0.2 * METRE, 0.4 * METRE));
}

/** The player's strut or device under the cursor. A device wins over bracing, but not over a foreground strut. */
export function ownPieceAt(view: Viewpoint, cursor: WorldCursor) {
  const { world, rules } = view;
  const reach = clamp(8 * cursor.pixel, 0.14 * METRE, 0.35 * METRE);
  const strut = lowestScoringRow(ownStrutRows(view), (row) => distanceToStrut(view, cursor, row), reach);
  const device = lowestScoringRow(
    ownDeviceRows(view),
    (row) => distanceToDevice(view, cursor, row),
    cursor.pixel,
  );
  const isOnTop =
    strut !== NO_ROW &&
    materialOf(world, rules, strut).foreground &&
    distanceToStrut(view, cursor, strut) < 0.12 * METRE;
  if (device !== NO_ROW && !isOnTop) return { kind: 'device', row: device } as const;
  return strut === NO_ROW ? undefined : ({ kind: 'strut', row: strut } as const);
}

export function idOfPickTarget({ world }: Viewpoint, { kind, row }: { kind: string; row: number }): Id {
  return (kind === 'joint' ? world.nodes : kind === 'strut' ? world.struts : world.devices).id[row];
}

/** What a drag from here would start on. */
export function dragStartTargetAt(view: Viewpoint, cursor: WorldCursor): PickTarget | undefined {
  const joint = ownJointAt(view, cursor);
  if (joint !== NO_ROW) return { kind: 'joint', row: joint };
  const piece = ownPieceAt(view, cursor);
  if (piece) return piece;
  const { map } = view.rules;
  const surface = nearestSurface(map, cursor);
  const isOnGround = Math.abs(cursor.y - surface.y) < Math.max(0.45 * METRE, 10 * cursor.pixel);
  return isOnGround && isInXRange(map.zones[view.fort], cursor.x)
    ? { kind: 'ground', at: pointToMetres(surface) }
    : undefined;
}

/** Whether the cursor is on a small thing in the field. The reach grows as the camera zooms out. */
function isNear(cursor: WorldCursor, { x, y }: Point): boolean {
  return hypot(x - cursor.x, y - cursor.y) < Math.max(0.7 * METRE, 16 * cursor.pixel);
}

export function isOnOwnSapper({ world, rules, player }: Viewpoint, cursor: WorldCursor): boolean {
  return world.sappers.hp[player] > 0 && isNear(cursor, centreOfSapper(world, rules, player));
}

export function enemyChargeAtCursor(view: Viewpoint, cursor: WorldCursor) {
  const charge = chargePlantedOnOwnFort(view);
  return charge && isNear(cursor, charge) ? charge : undefined;
}

/** The id of what a repair at the cursor would act on. A charge comes before the struts that it hides. */
export function repairTargetAt(view: Viewpoint, cursor: WorldCursor): Id | undefined {
  const piece = ownPieceAt(view, cursor);
  return enemyChargeAtCursor(view, cursor)?.id ?? (piece && idOfPickTarget(view, piece));
}

/** A repair drag repairs the pieces within this distance of the cursor. */
export const REPAIR_SWEEP_METRES = 0.9;

/** The player's pieces that the cursor passed near on its way, however fast it moved. */
export function piecesAlongCursorPath(view: Viewpoint, from: Vec, to: Vec): Id[] {
  const { struts, devices } = view.world;
  const steps = Math.ceil(distance(from, to) / REPAIR_SWEEP_METRES) + 1;
  const way = Array.from({ length: steps + 1 }, (_, step) => toSimPoint(lerpPoint(from, to, step / steps)));
  const passed = (table: typeof struts | typeof devices, gapTo: typeof distanceToStrut) =>
    fortRows(table, view.fort)
      .filter((row) => way.some((point) => gapTo(view, point, row) < REPAIR_SWEEP_METRES * METRE))
      .map((row) => table.id[row]);
  return [...passed(struts, distanceToStrut), ...passed(devices, distanceToDevice)];
}
