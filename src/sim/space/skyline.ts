// A rough outline of all that can stop a shot. Most shots are far from everything, and need look no closer.
import type { Distance, Segment } from '../../fixed';
import { topOfField } from '../field/bodies';
import { WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import type { World } from '../state/world';
import { ROUNDING_MARGIN } from './nearby';

interface Box {
  left: Distance;
  right: Distance;
  top: Distance;
}

export interface Skyline {
  /** Round each team's joints. */
  readonly forts: readonly Box[];
  /** Above this there are only other shots. */
  readonly ceiling: Distance;
}

/** It holds until something moves. The forts take in the joints' positions `before` too. */
export function skylineOf(world: World, rules: Rules, before?: World['jointsBefore']): Skyline {
  const { nodes, devices, teams } = world;

  const forts: Box[] = [];
  while (forts.length < teams.count) forts.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  enclose(forts, nodes, nodes.x, nodes.y);
  if (before) enclose(forts, nodes, before.x, before.y);

  let top = topOfField(world, rules);
  for (const fort of forts) top = Math.max(top, fort.top);
  for (let row = 0; row < devices.count; row++) {
    top = Math.max(top, devices.y[row] + rules.devices[devices.kind[row]].radius);
  }
  return { forts, ceiling: top + ROUNDING_MARGIN };
}

function enclose(forts: readonly Box[], { team, count }: World['nodes'], x: Int32Array, y: Int32Array): void {
  for (let node = 0; node < count; node++) {
    const box = forts[team[node]];
    if (x[node] < box.left) box.left = x[node];
    if (x[node] > box.right) box.right = x[node];
    if (y[node] > box.top) box.top = y[node];
  }
}

export function isNearFort({ forts }: Skyline, { ax, ay, bx, by }: Segment): boolean {
  const left = Math.min(ax, bx) - ROUNDING_MARGIN;
  const right = Math.max(ax, bx) + ROUNDING_MARGIN;
  const bottom = Math.min(ay, by) - ROUNDING_MARGIN;
  for (const fort of forts) if (right >= fort.left && left <= fort.right && bottom <= fort.top) return true;
  return false;
}

/** Of a straight path between those heights. */
export function isInTheSky({ ceiling }: Skyline, fromY: Distance, toY: Distance): boolean {
  return fromY > ceiling && toY > ceiling;
}
