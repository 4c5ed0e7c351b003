// In a tick the walls move while the shots stand still, then the shots move while the walls stand still.
// `trace` finds what a shot runs into; this finds what ran into it. Between them nothing tunnels.
import { isSweptOver, type Point } from '../../fixed';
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
