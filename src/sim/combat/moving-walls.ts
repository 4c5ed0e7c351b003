// In a tick the walls move while the shots stand still, then the shots move while the walls stand still. `raycast`
// finds what a shot runs into; this module finds what ran into a shot. So nothing tunnels.
import { didSegmentSweepOverPoint, type Distance, type Point } from '../../fixed';
import type { Fort, Rules, World } from '../model';
import { blocksShotOfFort, type RaycastHit } from '../space/raycast';
import { strutLine } from '../structure';

export function saveJointPositions({ nodes, projectiles, jointsBefore }: World): void {
  if (projectiles.count === 0) return;
  jointsBefore.x.set(nodes.x.subarray(0, nodes.count));
  jointsBefore.y.set(nodes.y.subarray(0, nodes.count));
}

/** The furthest that any joint has moved on this tick, along x or y. */
export function maxJointTravelThisTick({ nodes, projectiles, jointsBefore }: World): Distance {
  // Positions were noted only if a shot was already in flight, and the oldest is in the first row.
  if (projectiles.ageTicks[0] === 0) return 0;
  const { x, y, count } = nodes;
  const { x: oldX, y: oldY } = jointsBefore;
  let travel = 0;
  for (let joint = 0; joint < count; joint++)
    travel = Math.max(travel, Math.abs(x[joint] - oldX[joint]), Math.abs(y[joint] - oldY[joint]));
  return travel;
}

/** The first of `struts` that moved over a fort's shot at `at` during this tick. */
export function findStrutSweptOverShot(
  world: World,
  rules: Rules,
  fort: Fort,
  at: Point,
  struts: readonly number[],
): RaycastHit | undefined {
  const { a, b } = world.struts;
  const { x, y } = world.jointsBefore;
  for (const strut of struts) {
    if (!blocksShotOfFort(world, rules, strut, fort)) continue;
    const before = { ax: x[a[strut]], ay: y[a[strut]], bx: x[b[strut]], by: y[b[strut]] };
    if (didSegmentSweepOverPoint(at, before, strutLine(world, strut)))
      return { what: 'strut', row: strut, along: 0, at };
  }
  return undefined;
}
