import { METRE } from '../fixed';
import { groundPointAt, rowsOwned, type Fort, type Rules, type World } from '../sim';
import type { CameraRig, Shot } from './camera-rig';

/** The ground sits this far down the window, clear of the toolbar. */
const GROUND_LINE = 0.72;

function frame(
  rig: CameraRig,
  rules: Rules,
  x: number,
  widthMetres: number,
  heightMetres: number,
  groundX = x,
): Shot {
  const { width, height } = rig.size;
  const pixelsPerMetre = Math.min(width / widthMetres, height / heightMetres);
  const ground = groundPointAt(rules.map, Math.round(groundX * METRE)).y / METRE;
  return { centre: { x, y: ground + ((GROUND_LINE - 0.5) * height) / pixelsPerMetre }, pixelsPerMetre };
}

/** A side's fort, with room to build in front of it. */
export function frameFort(rig: CameraRig, world: World, rules: Rules, fort: Fort): Shot {
  const { nodes } = world;
  const rows = rowsOwned(nodes, fort);
  const { from, to } = rules.map.zones[fort];
  const xs = rows.length > 0 ? rows.map((row) => nodes.x[row] / METRE) : [(from + to) / 2 / METRE];
  const ys = rows.length > 0 ? rows.map((row) => nodes.y[row] / METRE) : [0];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const middle = (left + right) / 2;
  const height = Math.max(...ys) - Math.min(...ys);
  return frame(
    rig,
    rules,
    middle + world.facingOf(fort),
    Math.max(right - left + 12, 27),
    Math.max(height * 1.9, 15),
    middle,
  );
}

/** Both sides' land. */
export function frameBattle(rig: CameraRig, rules: Rules): Shot {
  const [{ from, to: nearEdge }, { to }] = rules.map.zones;
  return frame(rig, rules, (from + to) / 2 / METRE, (to - from) / METRE, 30, nearEdge / METRE);
}
