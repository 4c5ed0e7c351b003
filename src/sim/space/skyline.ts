// A rough outline of all that can stop a shot. Most shots are far from everything, and need look no closer.
import { METRE, type Distance, type Segment } from '../../fixed';
import { topOfField } from '../field/bodies';
import { WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import type { World } from '../state/world';

/** The exact tests round to a quarter of a millimetre, in either direction. */
const MARGIN: Distance = METRE / 64;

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
export function skylineOf(world: World, rules: Rules, before: World['jointsBefore'] = world.nodes): Skyline {
  const { nodes, devices, teams } = world;
  const { x, y, team } = nodes;
  const forts: Box[] = [];
  while (forts.length < teams.count) forts.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  for (let node = 0; node < nodes.count; node++) {
    const box = forts[team[node]];
    box.left = Math.min(box.left, x[node], before.x[node]);
    box.right = Math.max(box.right, x[node], before.x[node]);
    box.top = Math.max(box.top, y[node], before.y[node]);
  }

  let top = topOfField(world, rules);
  for (const fort of forts) top = Math.max(top, fort.top);
  for (let row = 0; row < devices.count; row++) {
    top = Math.max(top, devices.y[row] + rules.devices[devices.kind[row]].radius);
  }
  return { forts, ceiling: top + MARGIN };
}

export function isNearFort({ forts }: Skyline, { ax, ay, bx, by }: Segment): boolean {
  const left = Math.min(ax, bx) - MARGIN;
  const right = Math.max(ax, bx) + MARGIN;
  const bottom = Math.min(ay, by) - MARGIN;
  for (const fort of forts) if (right >= fort.left && left <= fort.right && bottom <= fort.top) return true;
  return false;
}

/** Of a straight path between those heights. */
export function isInTheSky({ ceiling }: Skyline, fromY: Distance, toY: Distance): boolean {
  return fromY > ceiling && toY > ceiling;
}
