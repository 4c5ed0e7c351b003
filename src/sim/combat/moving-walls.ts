// In a tick the walls move while the shots stand still, then the shots move while the walls stand still.
// `trace` finds what a shot runs into; this finds what ran into it. Between them nothing tunnels.
import { isSweptOver, type Distance, type Point } from '../../fixed';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { stopsShotOf, type Hit } from '../space/raycast';
import type { World } from '../state/world';
import { strutLine } from '../structure/struts';

export function saveJointPositions({ nodes, projectiles, jointsBefore }: World): void {
  if (projectiles.count === 0) return;
  jointsBefore.x.set(nodes.x.subarray(0, nodes.count));
  jointsBefore.y.set(nodes.y.subarray(0, nodes.count));
}

/** The furthest that any joint has moved on this tick, along x or y. */
export function maxJointTravel({ nodes, projectiles, jointsBefore }: World): Distance {
  // Positions were noted only if a shot was already in flight, and the oldest is in the first row.
  if (projectiles.ageTicks[0] === 0) return 0;
  const { x, y, count } = nodes;
  const { x: oldX, y: oldY } = jointsBefore;
  let stride = 0;
  for (let node = 0; node < count; node++)
    stride = Math.max(stride, Math.abs(x[node] - oldX[node]), Math.abs(y[node] - oldY[node]));
  return stride;
}

/** Of those struts, one that passed over a team's shot at `at` during this tick. */
export function findStrutSweptOverShot(
  world: World,
  rules: Rules,
  fort: Fort,
  at: Point,
  struts: readonly number[],
): Hit | undefined {
  const { a, b } = world.struts;
  const { x, y } = world.jointsBefore;
  for (const strut of struts) {
    if (!stopsShotOf(world, rules, strut, fort)) continue;
    const before = { ax: x[a[strut]], ay: y[a[strut]], bx: x[b[strut]], by: y[b[strut]] };
    if (isSweptOver(at, before, strutLine(world, strut))) return { what: 'strut', row: strut, along: 0, at };
  }
  return undefined;
}
