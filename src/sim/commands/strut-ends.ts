import { hypot, type Distance, type Point } from '../../fixed';
import { isInGroundOrDeepWater, nearestSurface, takesFoundations } from '../ground/queries';
import { isInsideWorld, isInXRange, NO_ROW, type Fort, type Rules, type World } from '../model';
import { topologyOf } from '../structure';

/** One end of a strut to be built: an existing joint's row, or a new joint if `joint` is NO_ROW. */
export interface StrutEnd extends Point {
  readonly joint: number;
  readonly isFoundation: boolean;
}

export function makeStrutEndAtJoint({ nodes }: World, joint: number): StrutEnd {
  return { joint, x: nodes.x[joint], y: nodes.y[joint], isFoundation: nodes.foundation[joint] !== 0 };
}

/** A fort's nearest joint within `reach` of a point, or NO_ROW. */
export function nearestJoint({ nodes }: World, fort: Fort, { x, y }: Point, reach: Distance): number {
  let nearest = NO_ROW;
  for (let joint = 0; joint < nodes.count; joint++) {
    if (nodes.fort[joint] !== fort || Math.abs(nodes.x[joint] - x) > reach) continue;
    const distance = hypot(nodes.x[joint] - x, nodes.y[joint] - y);
    if (distance < reach) [nearest, reach] = [joint, distance];
  }
  return nearest;
}

/** A point at or under the ground becomes a foundation, and one beside a joint becomes that joint. */
export function snapStrutEnd(world: World, rules: Rules, fort: Fort, wanted: Point): StrutEnd {
  const { snapDistance } = rules.constants;
  const surface = nearestSurface(rules.map, wanted);
  const isFoundation = wanted.y < surface.y + snapDistance;
  const { x, y } = isFoundation ? surface : wanted;
  const joint = nearestJoint(world, fort, { x, y }, snapDistance);
  return joint === NO_ROW ? { x, y, joint, isFoundation } : makeStrutEndAtJoint(world, joint);
}

export function whyStrutEndIsRefused(world: World, rules: Rules, fort: Fort, end: StrutEnd) {
  const { map } = rules;
  if (end.joint !== NO_ROW) return topologyOf(world, rules).isSupported[end.joint] ? undefined : 'falling';
  if (!isInXRange(map.zones[fort], end.x) || !isInsideWorld(end.x, end.y)) return 'outside-zone';
  if (end.isFoundation) return takesFoundations(map, end) ? undefined : 'bad-ground';
  return isInGroundOrDeepWater(rules, end.x, end.y) ? 'underground' : undefined;
}
