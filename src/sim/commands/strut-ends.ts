import { hypot, type Distance, type Point } from '../../fixed';
import { isSunk, nearestSurface, takesFoundations } from '../ground/queries';
import { isInsideWorld } from '../limits';
import { isWithin } from '../map';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import type { RefusalReason } from './plan';

/** One end of a strut to be built: an existing joint, or with `node` NO_ROW a new one. */
export interface StrutEnd extends Point {
  readonly node: number;
  readonly isFoundation: boolean;
}

export function strutEndAtJoint({ nodes }: World, node: number): StrutEnd {
  return { node, x: nodes.x[node], y: nodes.y[node], isFoundation: nodes.foundation[node] !== 0 };
}

/** A side's nearest joint within `reach` of a point, or NO_ROW. */
export function nearestJoint({ nodes }: World, fort: Fort, { x, y }: Point, reach: Distance): number {
  let nearest = NO_ROW;
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.fort[node] !== fort || Math.abs(nodes.x[node] - x) > reach) continue;
    const distance = hypot(nodes.x[node] - x, nodes.y[node] - y);
    if (distance < reach) [nearest, reach] = [node, distance];
  }
  return nearest;
}

/** A point at or under the ground becomes a foundation, and one beside a joint becomes that joint. */
export function snapStrutEnd(world: World, rules: Rules, fort: Fort, wanted: Point): StrutEnd {
  const { snapDistance } = rules.constants;
  const surface = nearestSurface(rules.map, wanted);
  const isFoundation = wanted.y < surface.y + snapDistance;
  const { x, y } = isFoundation ? surface : wanted;
  const node = nearestJoint(world, fort, { x, y }, snapDistance);
  return node === NO_ROW ? { x, y, node, isFoundation } : strutEndAtJoint(world, node);
}

export function whyStrutEndIsRefused(
  world: World,
  rules: Rules,
  fort: Fort,
  end: StrutEnd,
): RefusalReason | undefined {
  const { map } = rules;
  if (end.node !== NO_ROW) return topologyOf(world, rules).isSupported[end.node] ? undefined : 'falling';
  if (!isWithin(map.zones[fort], end.x) || !isInsideWorld(end.x, end.y)) return 'outside-zone';
  if (end.isFoundation) return takesFoundations(map, end) ? undefined : 'bad-ground';
  return isSunk(rules, end.x, end.y) ? 'underground' : undefined;
}
