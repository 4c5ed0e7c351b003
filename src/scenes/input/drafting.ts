// Turns a drag or a hover into the command that it stands for. The simulation judges the command.
import { clamp, METRE, midpoint, hypot, type Point } from '../../fixed';
import {
  deviceOnStrut,
  groundPointAt,
  materialOf,
  nearestSurface,
  NO_ID,
  NO_ROW,
  rowWithId,
  strutLine,
  Viewpoint,
} from '../../sim';
import type { Command, DeviceIndex, Id, MaterialIndex } from '../../sim';
import { distance, endsOf, headingOf, moved, toMetres, toPoint, type Vec } from '../../view/space';
import { gapToStrut, jointAt, nearest, ownStruts, pieceAt, type Cursor } from './picking';

/** Where a drag began. */
export type Grip =
  | { readonly kind: 'joint'; readonly id: Id }
  | { readonly kind: 'ground'; readonly at: Point }
  | { readonly kind: 'strut'; readonly id: Id; readonly at: Point };

/** The fort sways between a preview and the tick that builds it, so a full-length strut leaves this spare. */
const SWAY_METRES = 0.015;
const NEAT_STEP = Math.PI / 4;
const NEAT_TOLERANCE = (4 * Math.PI) / 180;
/** A drag within this angle of its strut is along it. */
const ALONG_TOLERANCE = (22 * Math.PI) / 180;

/** Undefined once what was gripped has gone. */
export function draftDrag(
  viewpoint: Viewpoint,
  grip: Grip,
  cursor: Cursor,
  material: MaterialIndex,
): Command | undefined {
  const { nodes, struts } = viewpoint.world;
  if (grip.kind === 'ground') return draftStrut(viewpoint, NO_ID, grip.at, cursor, material);
  const row = rowWithId(grip.kind === 'joint' ? nodes : struts, grip.id);
  if (row === NO_ROW) return undefined;
  if (grip.kind === 'joint')
    return draftStrut(viewpoint, grip.id, { x: nodes.x[row], y: nodes.y[row] }, cursor, material);

  const [from, to] = [toMetres(grip.at), toMetres(cursor)];
  const turn = headingOf(from, to) - headingOf(...endsOf(strutLine(viewpoint.world, row)));
  if (Math.abs(Math.sin(turn)) < Math.sin(ALONG_TOLERANCE)) {
    const [fromJoint, toJoint] = [nodes.id[struts.a[row]], nodes.id[struts.b[row]]];
    return { kind: 'build', material, fromJoint, fromX: 0, fromY: 0, toJoint, toX: 0, toY: 0 };
  }
  const end = toPoint(reachFor(from, to, reachOf(viewpoint, material)));
  return { kind: 'extrude', material, strut: grip.id, dx: end.x - grip.at.x, dy: end.y - grip.at.y };
}

function reachOf({ rules }: Viewpoint, material: MaterialIndex): number {
  return rules.materials[material].maxLength / METRE - SWAY_METRES;
}

/** As far towards `to` as a strut goes, and level, upright or diagonal if it is nearly so. */
function reachFor(from: Vec, to: Vec, reach: number): Vec {
  const heading = headingOf(from, to);
  const neat = Math.round(heading / NEAT_STEP) * NEAT_STEP;
  return moved(
    from,
    Math.abs(neat - heading) < NEAT_TOLERANCE ? neat : heading,
    Math.min(distance(from, to), reach),
  );
}

function draftStrut(
  viewpoint: Viewpoint,
  fromJoint: Id,
  from: Point,
  cursor: Cursor,
  material: MaterialIndex,
): Command {
  const start = { kind: 'build', material, fromJoint, fromX: from.x, fromY: from.y } as const;
  const joint = jointAt(viewpoint, cursor);
  if (joint !== NO_ROW) return { ...start, toJoint: viewpoint.world.nodes.id[joint], toX: 0, toY: 0 };

  const { map, constants } = viewpoint.rules;
  const reach = reachOf(viewpoint, material);
  let end = toPoint(reachFor(toMetres(from), toMetres(cursor), reach));
  const ground = nearestSurface(map, end).y;
  if (end.y < ground + constants.snapDistance) {
    // Dropping to the ground lengthens the strut, so its foot moves in to stay within reach.
    const widest = Math.sqrt(Math.max((reach * METRE) ** 2 - (from.y - ground) ** 2, 0));
    const x = Math.round(from.x + clamp(end.x - from.x, -widest, widest));
    end = nearestSurface(map, { x, y: ground });
  }
  return { ...start, toJoint: NO_ID, toX: end.x, toY: end.y };
}

/** The device on the nearest ore, or on the platform that the cursor is over. */
export function draftMount(viewpoint: Viewpoint, cursor: Cursor, device: DeviceIndex): Command | undefined {
  const { world, rules } = viewpoint;
  const { onOre, radius } = rules.devices[device];
  if (onOre) {
    const { ore } = rules.map;
    const site = nearest(
      [...ore.keys()],
      (at) => hypot(ore[at] - cursor.x, groundPointAt(rules.map, ore[at]).y - cursor.y),
      3 * METRE,
    );
    return site === NO_ROW ? undefined : { kind: 'mount', device, site };
  }

  const platforms = ownStruts(viewpoint).filter((row) => {
    const { ax, ay, bx, by } = strutLine(world, row);
    return materialOf(world, rules, row).carriesDevices && Math.abs(by - ay) < Math.abs(bx - ax);
  });
  const gapToSeat = (row: number) => {
    const { x, y } = midpoint(strutLine(world, row));
    const gap = Math.min(
      hypot(x - cursor.x, y + radius - cursor.y),
      gapToStrut(viewpoint, cursor, row) + radius / 2,
    );
    return gap + (deviceOnStrut(world, row) === NO_ROW ? 0 : radius / 4);
  };
  let strut = nearest(platforms, gapToSeat, Math.max(1.2 * METRE, 2 * radius));
  // With no platform near, any strut will do to say why not.
  const piece = strut === NO_ROW ? pieceAt(viewpoint, cursor) : undefined;
  if (piece?.kind === 'strut') strut = piece.row;
  return strut === NO_ROW ? undefined : { kind: 'mount', device, site: world.struts.id[strut] };
}
