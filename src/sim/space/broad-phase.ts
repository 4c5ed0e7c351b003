// Finds the few struts that are worth an exact test. Every joint moves on every tick, so keeping a grid or a
// tree up to date would cost more than the handful of scans that a tick makes.
import { METRE, NO_HIT, pathHitsSegmentAt, type Distance, type Point, type Segment } from '../../fixed';
import { maxHeightOfFieldBodies } from '../field/bodies';
import { WORLD_EDGE, type Rules, type World } from '../model';
import { strutLine } from '../structure';

/** A margin for searches, since the exact tests round to a quarter of a millimetre in either direction. */
export const BROAD_PHASE_MARGIN: Distance = METRE / 64;

/** In row order, at least every strut that comes within `reach` of the box round a path. */
export function strutsNearPath({ struts, nodes }: World, path: Segment, reach: Distance): number[] {
  const { a, b, count } = struts;
  const { x, y } = nodes;
  const margin = reach + BROAD_PHASE_MARGIN;
  const left = Math.min(path.ax, path.bx) - margin;
  const right = Math.max(path.ax, path.bx) + margin;
  const bottom = Math.min(path.ay, path.by) - margin;
  const top = Math.max(path.ay, path.by) + margin;
  const near: number[] = [];
  for (let strut = 0; strut < count; strut++) {
    const ax = x[a[strut]];
    if (ax < left ? x[b[strut]] < left : ax > right && x[b[strut]] > right) continue;
    const ay = y[a[strut]];
    if (ay < bottom ? y[b[strut]] < bottom : ay > top && y[b[strut]] > top) continue;
    near.push(strut);
  }
  return near;
}

/** In row order, at least every strut within `reach` of a point. */
export function strutsNear(world: World, { x, y }: Point, reach: Distance): number[] {
  return strutsNearPath(world, { ax: x, ay: y, bx: x, by: y }, reach);
}

/** The struts, of any material, that a path crosses. */
export function strutsCrossing(
  world: World,
  path: Segment,
  among = strutsNearPath(world, path, 0),
): number[] {
  return among.filter((strut) => pathHitsSegmentAt(path, strutLine(world, strut)) !== NO_HIT);
}

interface Box {
  left: Distance;
  right: Distance;
  top: Distance;
}

export interface ObstacleBounds {
  /** The box round each fort's joints. */
  readonly forts: readonly Box[];
  /** The height above which there is nothing to hit but other shots. */
  readonly ceiling: Distance;
}

/** A rough outline of all that can stop a shot, valid until something moves. Most shots need no closer test. */
export function obstacleBoundsOf(world: World, rules: Rules): ObstacleBounds {
  const { nodes, devices } = world;
  const { x, y, fort, count } = nodes;
  const forts: Box[] = [];
  while (forts.length < world.forts.count)
    forts.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  for (let joint = 0; joint < count; joint++) {
    const box = forts[fort[joint]];
    if (x[joint] < box.left) box.left = x[joint];
    if (x[joint] > box.right) box.right = x[joint];
    if (y[joint] > box.top) box.top = y[joint];
  }

  let top = maxHeightOfFieldBodies(world, rules);
  for (const box of forts) top = Math.max(top, box.top);
  for (let row = 0; row < devices.count; row++) {
    top = Math.max(top, devices.y[row] + rules.devices[devices.kind[row]].radius);
  }
  return { forts, ceiling: top + BROAD_PHASE_MARGIN };
}

/** As `strutsNearPath`, but with no search where there is no fort. */
export function strutsNearPathInBounds(
  world: World,
  { forts }: ObstacleBounds,
  path: Segment,
  reach: Distance,
): number[] {
  const margin = reach + BROAD_PHASE_MARGIN;
  const left = Math.min(path.ax, path.bx) - margin;
  const right = Math.max(path.ax, path.bx) + margin;
  const bottom = Math.min(path.ay, path.by) - margin;
  const isNearFort = forts.some((fort) => right >= fort.left && left <= fort.right && bottom <= fort.top);
  return isNearFort ? strutsNearPath(world, path, reach) : [];
}

/** Whether a straight path between those heights passes above every obstacle. */
export function isAboveObstacles({ ceiling }: ObstacleBounds, fromY: Distance, toY: Distance): boolean {
  return fromY > ceiling && toY > ceiling;
}
