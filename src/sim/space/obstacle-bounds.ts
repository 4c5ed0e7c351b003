// A rough outline of all that can stop a shot. Most shots are far from everything, and need look no closer.
import type { Distance, Segment } from '../../fixed';
import { topOfFieldBodies } from '../field/bodies';
import { WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import type { World } from '../state/world';
import { ROUNDING_MARGIN, strutsNearPath } from './nearby';

interface Box {
  left: Distance;
  right: Distance;
  top: Distance;
}

export interface ObstacleBounds {
  /** Round each team's joints. */
  readonly forts: readonly Box[];
  /** Above this there are only other shots. */
  readonly ceiling: Distance;
}

/** It holds until something moves. */
export function obstacleBoundsOf(world: World, rules: Rules): ObstacleBounds {
  const { nodes, devices } = world;
  const { x, y, fort, count } = nodes;
  const forts: Box[] = [];
  while (forts.length < world.forts.count)
    forts.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  for (let node = 0; node < count; node++) {
    const box = forts[fort[node]];
    if (x[node] < box.left) box.left = x[node];
    if (x[node] > box.right) box.right = x[node];
    if (y[node] > box.top) box.top = y[node];
  }

  let top = topOfFieldBodies(world, rules);
  for (const box of forts) top = Math.max(top, box.top);
  for (let row = 0; row < devices.count; row++) {
    top = Math.max(top, devices.y[row] + rules.devices[devices.kind[row]].radius);
  }
  return { forts, ceiling: top + ROUNDING_MARGIN };
}

/** As `strutsNearPath`, but with no search where there is no fort. */
export function strutsNearPathInBounds(
  world: World,
  { forts }: ObstacleBounds,
  path: Segment,
  reach: Distance,
): number[] {
  const margin = reach + ROUNDING_MARGIN;
  const left = Math.min(path.ax, path.bx) - margin;
  const right = Math.max(path.ax, path.bx) + margin;
  const bottom = Math.min(path.ay, path.by) - margin;
  const isNearFort = forts.some((fort) => right >= fort.left && left <= fort.right && bottom <= fort.top);
  return isNearFort ? strutsNearPath(world, path, reach) : [];
}

/** Of a straight path between those heights. */
export function isAboveObstacles({ ceiling }: ObstacleBounds, fromY: Distance, toY: Distance): boolean {
  return fromY > ceiling && toY > ceiling;
}
