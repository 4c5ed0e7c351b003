import { cos, cosineBetween } from '../../fixed';
import { loseStrut } from '../damage';
import { isSunkOrOutOfWorld } from '../ground/queries';
import type { EventSink, Rules, World } from '../model';
import { strutsAtJoint } from './graph';
import { materialOf, strutLine } from './struts';
import { topologyOf } from './topology';

export function snapOverloadedStruts(world: World, rules: Rules, events: EventSink): void {
  const { shortest, longest, unbraced } = topologyOf(world, rules);
  const { length, builtX, builtY, count } = world.struts;
  for (let strut = 0; strut < count; strut++) {
    if (length[strut] < shortest[strut] || length[strut] > longest[strut]) {
      loseStrut(world, strut, 'snapped', events);
    }
  }
  for (const strut of unbraced) {
    const { ax, ay, bx, by } = strutLine(world, strut);
    const cosine = cosineBetween(bx - ax, by - ay, builtX[strut], builtY[strut]);
    if (cosine < cos(materialOf(world, rules, strut).angleLimit)) loseStrut(world, strut, 'bent', events);
  }
}

/** Breaks the struts of every joint that has landed, and says whether there was one. */
export function breakStrutsAtLandedJoints(world: World, rules: Rules, events: EventSink): boolean {
  const { freeJoints, adjacency } = topologyOf(world, rules);
  const { x, y } = world.nodes;
  let isAny = false;
  for (const joint of freeJoints) {
    if (!isSunkOrOutOfWorld(rules, x[joint], y[joint])) continue;
    isAny = true;
    for (const strut of strutsAtJoint(adjacency, joint)) loseStrut(world, strut, 'fallen', events);
  }
  return isAny;
}

/** Invalidates the topology when a rigid hold's build grace ends. Call after the tick count has gone up. */
export function endExpiredBuildGrace(world: World): void {
  if (!world.topology) return;
  for (const { row } of world.topology.holds) {
    if (world.struts.graceEndTick[row] === world.tick) world.structureChanged();
  }
}
