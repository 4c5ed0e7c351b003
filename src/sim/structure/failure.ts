import { cos, cosineBetween } from '../../fixed';
import { loseStrut } from '../damage';
import type { EventSink } from '../events';
import { isLostAt } from '../ground/queries';
import type { Rules } from '../rules';
import type { World } from '../state/world';
import { topologyOf } from './topology';
import { strutsAt } from './graph';
import { materialOf, strutLine } from './struts';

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
export function breakLandedJoints(world: World, rules: Rules, events: EventSink): boolean {
  const { freeJoints, adjacency } = topologyOf(world, rules);
  const { x, y } = world.nodes;
  let isAny = false;
  for (const node of freeJoints) {
    if (!isLostAt(rules, x[node], y[node])) continue;
    isAny = true;
    for (const strut of strutsAt(adjacency, node)) loseStrut(world, strut, 'fallen', events);
  }
  return isAny;
}

/** Call once the tick has been counted: a frame holds for as long as no hold's grace ends. */
export function endExpiredBuildGrace(world: World): void {
  if (!world.topology) return;
  for (const { row } of world.topology.holds) {
    if (world.struts.graceEndTick[row] === world.tick) world.structureChanged();
  }
}
