// In a tick the walls move while the shots stand still, then the shots move while the walls stand still.
// `trace` finds what a shot runs into; this finds what ran into it. Between them nothing tunnels.
import { isSweptOver, type Distance, type Point, type Segment } from '../../fixed';
import { WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import { stopsShotOf, type Hit } from '../space/trace';
import type { World } from '../state/world';
import { strutLine } from '../structure/struts';

export function noteJointPositions({ nodes, projectiles, jointsBefore }: World): void {
  if (projectiles.count === 0) return;
  jointsBefore.x.set(nodes.x.subarray(0, nodes.count));
  jointsBefore.y.set(nodes.y.subarray(0, nodes.count));
}

/** A strut that passed over a team's shot at `at` during this tick. */
export function findOverrunningWall(world: World, rules: Rules, team: number, at: Point): Hit | undefined {
  const { struts, nodes } = world;
  const { x, y } = world.jointsBefore;
  for (let strut = 0; strut < struts.count; strut++) {
    const a = struts.a[strut];
    const b = struts.b[strut];
    if (at.x < Math.min(x[a], x[b], nodes.x[a], nodes.x[b])) continue;
    if (at.x > Math.max(x[a], x[b], nodes.x[a], nodes.x[b])) continue;
    if (!stopsShotOf(world, rules, strut, team)) continue;
    const before = { ax: x[a], ay: y[a], bx: x[b], by: y[b] };
    if (isSweptOver(at, before, strutLine(world, strut))) return { what: 'strut', row: strut, at };
  }
  return undefined;
}

export interface Box {
  left: Distance;
  right: Distance;
  top: Distance;
}

/** A box round each team's joints, so that a shot in mid-air need not look at any strut. */
export function measureForts({ nodes, teams, projectiles, jointsBefore }: World): Box[] {
  const boxes: Box[] = [];
  while (boxes.length < teams.count) boxes.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  // Positions were noted only if a shot was already in flight, and the oldest is in the first row.
  const before = projectiles.ageTicks[0] > 0 ? jointsBefore : nodes;
  for (let node = 0; node < nodes.count; node++) {
    const box = boxes[nodes.team[node]];
    box.left = Math.min(box.left, nodes.x[node], before.x[node]);
    box.right = Math.max(box.right, nodes.x[node], before.x[node]);
    box.top = Math.max(box.top, nodes.y[node], before.y[node]);
  }
  return boxes;
}

export function overlaps({ left, right, top }: Box, { ax, ay, bx, by }: Segment): boolean {
  return Math.max(ax, bx) >= left && Math.min(ax, bx) <= right && Math.min(ay, by) <= top;
}
