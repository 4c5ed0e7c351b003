import { angleOf, clamp, cos, METRE, scale, share, sin, span, wrapAngle } from '../../fixed';
import type { Distance, Point, Segment } from '../../fixed';
import type { EventSink } from '../events';
import { isInsideWorld, WORLD_EDGE } from '../limits';
import type { Projectile, Rules } from '../rules';
import { coast, type Motion } from '../space/ballistics';
import { trace } from '../space/trace';
import type { World } from '../state/world';
import { strike } from './impact';

/**
 * Each sweep starts this far back along the last one. Struts move between sweeps, and a wall closing at
 * up to 30 m/s would otherwise step over the shot.
 */
const SWEEP_OVERLAP: Distance = METRE / 2;

export function flyProjectiles(world: World, rules: Rules, events: EventSink): void {
  const { projectiles } = world;
  if (projectiles.count === 0) return;
  const forts = measureForts(world);
  for (let row = 0; row < projectiles.count; row++) {
    if (projectiles.hp[row] <= 0) continue;
    const projectile = rules.projectiles[projectiles.kind[row]];
    const motion = motionOf(world, row);
    if (projectile.flight === 'guided' && projectiles.ageTicks[row] >= projectile.boostTicks) {
      steer(motion, projectile, { x: projectiles.targetX[row], y: projectiles.targetY[row] });
    }
    coast(motion, rules, projectile);

    const path = sweptPath(motion);
    const team = projectiles.team[row];
    const hit = trace(world, rules, path, {
      team,
      gun: projectiles.gun[row],
      fuseRadius: projectile.fuseRadius > 0 ? projectile.fuseRadius : undefined,
      isInOpenAir: !forts.some((box) => overlaps(box, path)),
    });
    if (hit || ++projectiles.ageTicks[row] >= projectile.lifeTicks || !isInsideWorld(motion.x, motion.y)) {
      projectiles.hp[row] = 0;
      if (hit)
        strike(world, rules, { id: projectiles.id[row], team, kind: projectiles.kind[row] }, hit, events);
      continue;
    }
    projectiles.x[row] = motion.x;
    projectiles.y[row] = motion.y;
    projectiles.vx[row] = motion.vx;
    projectiles.vy[row] = motion.vy;
  }
}

export function motionOf({ projectiles: { x, y, vx, vy } }: World, row: number): Motion {
  return { x: x[row], y: y[row], vx: vx[row], vy: vy[row] };
}

/** The ground that a shot has just covered. */
function sweptPath({ x, y, vx, vy }: Motion): Segment {
  const speed = Math.max(span(vx, vy), 1);
  const back = speed + SWEEP_OVERLAP;
  return { ax: x - scale(back, share(vx, speed)), ay: y - scale(back, share(vy, speed)), bx: x, by: y };
}

function steer(motion: Motion, { turnRate }: Projectile, target: Point): void {
  const { vx, vy } = motion;
  const error = wrapAngle(angleOf(target.x - motion.x, target.y - motion.y) - angleOf(vx, vy));
  const turn = clamp(error, -turnRate, turnRate);
  motion.vx = scale(vx, cos(turn)) - scale(vy, sin(turn));
  motion.vy = scale(vx, sin(turn)) + scale(vy, cos(turn));
}

interface Box {
  left: Distance;
  right: Distance;
  top: Distance;
}

/** A box round each team's joints, so that a shot in mid-air need not look at any strut. */
function measureForts({ nodes, teams }: World): Box[] {
  const boxes: Box[] = [];
  while (boxes.length < teams.count) boxes.push({ left: WORLD_EDGE, right: -WORLD_EDGE, top: -WORLD_EDGE });
  for (let node = 0; node < nodes.count; node++) {
    const box = boxes[nodes.team[node]];
    box.left = Math.min(box.left, nodes.x[node]);
    box.right = Math.max(box.right, nodes.x[node]);
    box.top = Math.max(box.top, nodes.y[node]);
  }
  return boxes;
}

function overlaps({ left, right, top }: Box, { ax, ay, bx, by }: Segment): boolean {
  return Math.max(ax, bx) >= left && Math.min(ax, bx) <= right && Math.min(ay, by) <= top;
}
