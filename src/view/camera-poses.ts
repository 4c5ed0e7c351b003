import { METRE } from '../fixed';
import { fortRows, type Fort, type Rules, type World } from '../sim';
import type { CameraRig, CameraPose } from './camera-rig';
import { groundPoint } from './space';

/** The ground sits this far down the window, clear of the toolbar. */
const GROUND_LINE = 0.72;

/** A view of at least this size round `x`, with the ground at `groundX` on the ground line. */
function fitPose(rig: CameraRig, rules: Rules, x: number, wide: number, high: number, groundX: number) {
  const { width, height } = rig.size;
  const pixelsPerMetre = Math.min(width / wide, height / high);
  const ground = groundPoint(rules.map, groundX).y;
  return { centre: { x, y: ground + ((GROUND_LINE - 0.5) * height) / pixelsPerMetre }, pixelsPerMetre };
}

/** The camera pose that shows a fort, with room to build in front of it. */
export function fortCameraPose(rig: CameraRig, world: World, rules: Rules, fort: Fort): CameraPose {
  const { nodes } = world;
  const rows = fortRows(nodes, fort);
  const { from, to } = rules.map.zones[fort];
  const xs = rows.length > 0 ? rows.map((row) => nodes.x[row] / METRE) : [(from + to) / 2 / METRE];
  const ys = rows.length > 0 ? rows.map((row) => nodes.y[row] / METRE) : [0];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const middle = (left + right) / 2;
  const wide = Math.max(right - left + 12, 27);
  const high = Math.max((Math.max(...ys) - Math.min(...ys)) * 1.9, 15);
  return fitPose(rig, rules, middle + world.facingOf(fort), wide, high, middle);
}

/** The camera pose that shows both teams' land. */
export function overviewCameraPose(rig: CameraRig, rules: Rules): CameraPose {
  const [{ from, to: nearEdge }, { to }] = rules.map.zones;
  return fitPose(rig, rules, (from + to) / 2 / METRE, (to - from) / METRE, 30, nearEdge / METRE);
}
