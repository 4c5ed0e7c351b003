// Finds the few struts that are worth an exact test. Every joint moves on every tick, so keeping a grid or a
// tree up to date would cost more than the handful of scans that a tick makes.
import { METRE, NO_HIT, sweepSegment, type Distance, type Point, type Segment } from '../../fixed';
import type { World } from '../state/world';
import { strutLine } from '../structure/struts';

/** The exact tests round to a quarter of a millimetre, in either direction. */
export const ROUNDING_MARGIN: Distance = METRE / 64;

/** In row order, at least every strut that comes within `reach` of the box round a path. */
export function strutsNearPath({ struts, nodes }: World, path: Segment, reach: Distance): number[] {
  const { a, b, count } = struts;
  const { x, y } = nodes;
  const margin = reach + ROUNDING_MARGIN;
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
  return among.filter((strut) => sweepSegment(path, strutLine(world, strut)) !== NO_HIT);
}
