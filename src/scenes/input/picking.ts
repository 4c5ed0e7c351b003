import { clamp, distanceToSegment, METRE, hypot, type Distance, type Point } from '../../fixed';
import {
  centreOfSapper,
  deviceOf,
  hostileCharges,
  isWithin,
  materialOf,
  nearestJoint,
  nearestSurface,
  NO_ROW,
  rowsOwned,
  strutLine,
  Viewpoint,
} from '../../sim';
import type { Id } from '../../sim';
import type { Target } from '../../view/draw-guides';
import { toMetres } from '../../view/space';

/** A place in the world, and how big a screen pixel is there. */
export interface Cursor extends Point {
  readonly pixel: Distance;
}

/** The row that scores least, if any scores below `limit`. */
export function nearest(rows: readonly number[], score: (row: number) => number, limit: number): number {
  let best = NO_ROW;
  for (const row of rows) {
    const value = score(row);
    if (value < limit) [best, limit] = [row, value];
  }
  return best;
}

export const ownStruts = ({ world, fort }: Viewpoint) => rowsOwned(world.struts, fort);
export const ownDevices = ({ world, fort }: Viewpoint) => rowsOwned(world.devices, fort);

export function gapToStrut({ world }: Viewpoint, { x, y }: Point, strut: number): Distance {
  return distanceToSegment(x, y, strutLine(world, strut));
}

export function gapToDevice({ world, rules }: Viewpoint, { x, y }: Point, device: number): Distance {
  return (
    hypot(world.devices.x[device] - x, world.devices.y[device] - y) - deviceOf(world, rules, device).radius
  );
}

export function jointAt({ world, fort }: Viewpoint, cursor: Cursor): number {
  return nearestJoint(world, fort, cursor, clamp(12 * cursor.pixel, 0.2 * METRE, 0.4 * METRE));
}

/** The player's own strut or device under the cursor. A device hides bracing, and not the foreground. */
export function pieceAt(
  viewpoint: Viewpoint,
  cursor: Cursor,
): (Target & { kind: 'strut' | 'device' }) | undefined {
  const { world, rules } = viewpoint;
  const reach = clamp(8 * cursor.pixel, 0.14 * METRE, 0.35 * METRE);
  const strut = nearest(ownStruts(viewpoint), (row) => gapToStrut(viewpoint, cursor, row), reach);
  const device = nearest(ownDevices(viewpoint), (row) => gapToDevice(viewpoint, cursor, row), cursor.pixel);
  const isOnTop =
    strut !== NO_ROW &&
    materialOf(world, rules, strut).foreground &&
    gapToStrut(viewpoint, cursor, strut) < 0.12 * METRE;
  if (device !== NO_ROW && !isOnTop) return { kind: 'device', row: device };
  return strut === NO_ROW ? undefined : { kind: 'strut', row: strut };
}

export function idOf({ world }: Viewpoint, { kind, row }: { kind: string; row: number }): Id {
  return (kind === 'joint' ? world.nodes : kind === 'strut' ? world.struts : world.devices).id[row];
}

/** What a drag from here would start on. */
export function targetAt(viewpoint: Viewpoint, cursor: Cursor): Target | undefined {
  const joint = jointAt(viewpoint, cursor);
  if (joint !== NO_ROW) return { kind: 'joint', row: joint };
  const piece = pieceAt(viewpoint, cursor);
  if (piece) return piece;
  const { map } = viewpoint.rules;
  const surface = nearestSurface(map, cursor);
  const isOnGround = Math.abs(cursor.y - surface.y) < Math.max(0.45 * METRE, 10 * cursor.pixel);
  return isOnGround && isWithin(map.zones[viewpoint.fort], cursor.x)
    ? { kind: 'ground', at: toMetres(surface) }
    : undefined;
}

/** Small things in the field stay easy to hit from afar. */
function isNear(cursor: Cursor, { x, y }: Point): boolean {
  return hypot(x - cursor.x, y - cursor.y) < Math.max(0.7 * METRE, 16 * cursor.pixel);
}

export function isOnOwnSapper({ world, rules, player }: Viewpoint, cursor: Cursor): boolean {
  return world.sappers.hp[player] > 0 && isNear(cursor, centreOfSapper(world, rules, player));
}

/** The charge on the player's own fort, if there is one. */
export function enemyCharge({ world, fort }: Viewpoint) {
  const { id, x, y, blastTick, defuseTicks } = world.charges;
  const row = hostileCharges(world, fort).at(0) ?? NO_ROW;
  if (row === NO_ROW) return undefined;
  return {
    id: id[row],
    x: x[row],
    y: y[row],
    ticksLeft: blastTick[row] - world.tick,
    isBeingDefused: defuseTicks[row] > 0,
  };
}

export function chargeAt(viewpoint: Viewpoint, cursor: Cursor): ReturnType<typeof enemyCharge> {
  const charge = enemyCharge(viewpoint);
  return charge && isNear(cursor, charge) ? charge : undefined;
}

/** What a repair here would be for. A charge comes before the struts that it hides. */
export function repairableAt(viewpoint: Viewpoint, cursor: Cursor): Id | undefined {
  const piece = pieceAt(viewpoint, cursor);
  return chargeAt(viewpoint, cursor)?.id ?? (piece && idOf(viewpoint, piece));
}
