// Turns a drag or a hover into the build command that it stands for. The simulation checks the command.
import { clamp, METRE, midpoint, hypot, type Point } from '../../fixed';
import {
  deviceOnStrut,
  groundPointAt,
  materialOf,
  nearestSurface,
  NO_ID,
  NO_ROW,
  positionOfRow,
  rowWithId,
  strutLine,
} from '../../sim';
import type { Command, DeviceKindIndex, Id, MaterialKindIndex, Viewpoint } from '../../sim';
import {
  distance,
  segmentEndsInMetres,
  angleBetweenPoints,
  polarOffset,
  pointToMetres,
  toSimPoint,
  type Vec,
} from '../../view/space';
import { ownStrutRows } from './own-fort';
import { distanceToStrut, ownJointAt, lowestScoringRow, ownPieceAt, type WorldCursor } from './picking';

/** Where a drag began. */
export type DragOrigin =
  | { readonly kind: 'joint'; readonly id: Id }
  | { readonly kind: 'ground'; readonly at: Point }
  | { readonly kind: 'strut'; readonly id: Id; readonly at: Point };

/** A full-length strut is this much short of the limit, as the fort sways between the preview and the build. */
const SWAY_METRES = 0.015;
const SNAP_RADIANS = Math.PI / 4;
const SNAP_TOLERANCE = (4 * Math.PI) / 180;
/** A drag within this angle of its strut counts as along the strut. */
const ALONG_TOLERANCE = (22 * Math.PI) / 180;

/** The command for a drag from `grip` to the cursor. Undefined if the joint or strut where it began is gone. */
export function commandForDrag(
  view: Viewpoint,
  grip: DragOrigin,
  cursor: WorldCursor,
  material: MaterialKindIndex,
): Command | undefined {
  const { nodes, struts } = view.world;
  if (grip.kind === 'ground') return draftStrut(view, NO_ID, grip.at, cursor, material);
  const row = rowWithId(grip.kind === 'joint' ? nodes : struts, grip.id);
  if (row === NO_ROW) return undefined;
  if (grip.kind === 'joint') return draftStrut(view, grip.id, positionOfRow(nodes, row), cursor, material);

  const [from, to] = [pointToMetres(grip.at), pointToMetres(cursor)];
  const turn =
    angleBetweenPoints(from, to) - angleBetweenPoints(...segmentEndsInMetres(strutLine(view.world, row)));
  if (Math.abs(Math.sin(turn)) < Math.sin(ALONG_TOLERANCE)) {
    const [fromJoint, toJoint] = [nodes.id[struts.a[row]], nodes.id[struts.b[row]]];
    return { kind: 'build', material, fromJoint, fromX: 0, fromY: 0, toJoint, toX: 0, toY: 0 };
  }
  const end = toSimPoint(strutEndTowards(from, to, maxReachMetres(view, material)));
  return { kind: 'extrude', material, strut: grip.id, dx: end.x - grip.at.x, dy: end.y - grip.at.y };
}

function maxReachMetres({ rules }: Viewpoint, material: MaterialKindIndex): number {
  return rules.materials[material].maxLength / METRE - SWAY_METRES;
}

/** The point up to `reach` towards `to`, snapped to level, upright or diagonal if it is nearly so. */
function strutEndTowards(from: Vec, to: Vec, reach: number): Vec {
  const heading = angleBetweenPoints(from, to);
  const snapped = Math.round(heading / SNAP_RADIANS) * SNAP_RADIANS;
  const isSnapped = Math.abs(snapped - heading) < SNAP_TOLERANCE;
  return polarOffset(from, isSnapped ? snapped : heading, Math.min(distance(from, to), reach));
}

function draftStrut(
  view: Viewpoint,
  fromJoint: Id,
  from: Point,
  cursor: WorldCursor,
  material: MaterialKindIndex,
): Command {
  const start = { kind: 'build', material, fromJoint, fromX: from.x, fromY: from.y } as const;
  const joint = ownJointAt(view, cursor);
  if (joint !== NO_ROW) return { ...start, toJoint: view.world.nodes.id[joint], toX: 0, toY: 0 };

  const { map, constants } = view.rules;
  const reach = maxReachMetres(view, material);
  let end = toSimPoint(strutEndTowards(pointToMetres(from), pointToMetres(cursor), reach));
  const ground = nearestSurface(map, end).y;
  if (end.y < ground + constants.snapDistance) {
    // Dropping to the ground lengthens the strut, so its foot moves in to stay within reach.
    const widest = Math.sqrt(Math.max((reach * METRE) ** 2 - (from.y - ground) ** 2, 0));
    const x = Math.round(from.x + clamp(end.x - from.x, -widest, widest));
    end = nearestSurface(map, { x, y: ground });
  }
  return { ...start, toJoint: NO_ID, toX: end.x, toY: end.y };
}

/** The command to mount a device on the nearest ore, or on the level strut under the cursor. */
export function commandToPlaceDevice(
  view: Viewpoint,
  cursor: WorldCursor,
  device: DeviceKindIndex,
): Command | undefined {
  const { world, rules } = view;
  const { onOre, radius } = rules.devices[device];
  if (onOre) {
    const { ore } = rules.map;
    const site = lowestScoringRow(
      [...ore.keys()],
      (at) => hypot(ore[at] - cursor.x, groundPointAt(rules.map, ore[at]).y - cursor.y),
      3 * METRE,
    );
    return site === NO_ROW ? undefined : { kind: 'mount', device, site };
  }

  const platforms = ownStrutRows(view).filter((row) => {
    const { ax, ay, bx, by } = strutLine(world, row);
    return materialOf(world, rules, row).carriesDevices && Math.abs(by - ay) < Math.abs(bx - ax);
  });
  const gapToPlatform = (row: number) => {
    const { x, y } = midpoint(strutLine(world, row));
    const gap = Math.min(
      hypot(x - cursor.x, y + radius - cursor.y),
      distanceToStrut(view, cursor, row) + radius / 2,
    );
    return gap + (deviceOnStrut(world, row) === NO_ROW ? 0 : radius / 4);
  };
  let strut = lowestScoringRow(platforms, gapToPlatform, Math.max(1.2 * METRE, 2 * radius));
  // With no level strut near, any strut under the cursor is used, so that the refusal can say what is wrong.
  const piece = strut === NO_ROW ? ownPieceAt(view, cursor) : undefined;
  if (piece?.kind === 'strut') strut = piece.row;
  return strut === NO_ROW ? undefined : { kind: 'mount', device, site: world.struts.id[strut] };
}
