import { angleOf, between, clamp, cos, scale, sin, wrapAngle, type Point } from '../../fixed';
import type { EventSink } from '../events';
import { chipProp, clutterOn } from '../field/harm';
import { isInsideWorld } from '../limits';
import type { Projectile, Rules } from '../rules';
import { coast, type Motion } from '../space/ballistics';
import { trace, type Hit } from '../space/trace';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { facingOf } from '../teams';
import { paintTarget, strike, type Shot } from './impact';
import { findOverrunningWall, measureForts, overlaps, type Box } from './moving-walls';

/** All move, then all look, then all strike: which side fired first on a tick gains it nothing. */
export function flyProjectiles(world: World, rules: Rules, events: EventSink): void {
  const { projectiles } = world;
  const { id, team, kind, hp, ageTicks, count } = projectiles;
  if (count === 0) return;
  const forts = measureForts(world);
  for (let row = 0; row < count; row++) if (hp[row] > 0) move(world, rules, row);

  const hits: (Hit | undefined)[] = [];
  for (let row = 0; row < count; row++)
    hits.push(hp[row] > 0 ? findHit(world, rules, row, forts) : undefined);
  chipClutter(world, rules, hits, events);
  for (let row = 0; row < count; row++) {
    if (++ageTicks[row] >= rules.projectiles[kind[row]].lifeTicks || hits[row]) hp[row] = 0;
  }
  hits.forEach((hit, row) => {
    if (!hit) return;
    const shot: Shot = { id: id[row], team: team[row], kind: kind[row] };
    paintTarget(world, rules, shot, hit);
    strike(world, rules, shot, hit, events);
  });
}

function chipClutter(
  world: World,
  rules: Rules,
  hits: readonly (Hit | undefined)[],
  events: EventSink,
): void {
  const { team, hp } = world.projectiles;
  if (world.props.count === 0) return;
  const passed = hits.map((hit, row) => {
    const to = motionOf(world, row);
    return hp[row] > 0
      ? clutterOn(world, rules, between({ x: to.x - to.vx, y: to.y - to.vy }, hit?.at ?? to))
      : NO_ROW;
  });
  passed.forEach((prop, row) => prop !== NO_ROW && chipProp(world, rules, prop, team[row], 1, events));
}

function move(world: World, rules: Rules, row: number): void {
  const { projectiles } = world;
  const projectile = rules.projectiles[projectiles.kind[row]];
  const motion = motionOf(world, row);
  if (projectile.flight === 'guided' && projectiles.ageTicks[row] >= projectile.boostTicks) {
    const target = { x: projectiles.targetX[row], y: projectiles.targetY[row] };
    steer(motion, projectile, target, facingOf(projectiles.team[row]));
  }
  coast(motion, rules, projectile);
  if (!isInsideWorld(motion.x, motion.y)) {
    projectiles.hp[row] = 0;
    return;
  }
  projectiles.x[row] = motion.x;
  projectiles.y[row] = motion.y;
  projectiles.vx[row] = motion.vx;
  projectiles.vy[row] = motion.vy;
}

/** What a shot that has just moved met on the way. */
function findHit(world: World, rules: Rules, row: number, forts: readonly Box[]): Hit | undefined {
  const { projectiles } = world;
  const to = motionOf(world, row);
  const from = { x: to.x - to.vx, y: to.y - to.vy };
  const path = between(from, to);
  const team = projectiles.team[row];
  const isInOpenAir = !forts.some((box) => overlaps(box, path));
  const couldBeOverrun = !isInOpenAir && projectiles.ageTicks[row] > 0;
  const { fuseRadius } = rules.projectiles[projectiles.kind[row]];
  return (
    (couldBeOverrun ? findOverrunningWall(world, rules, team, from) : undefined) ??
    trace(world, rules, path, {
      team,
      gun: projectiles.gun[row],
      fuseRadius: fuseRadius > 0 ? fuseRadius : undefined,
      isInOpenAir,
    })
  );
}

export function motionOf({ projectiles: { x, y, vx, vy } }: World, row: number): Motion {
  return { x: x[row], y: y[row], vx: vx[row], vy: vy[row] };
}

/** Angles are from the side's facing, so that with its target dead astern either side's missile turns alike. */
function steer(motion: Motion, { turnRate }: Projectile, target: Point, facing: number): void {
  const { vx, vy } = motion;
  const bearing = angleOf((target.x - motion.x) * facing, target.y - motion.y);
  const turn = facing * clamp(wrapAngle(bearing - angleOf(vx * facing, vy)), -turnRate, turnRate);
  motion.vx = scale(vx, cos(turn)) - scale(vy, sin(turn));
  motion.vy = scale(vx, sin(turn)) + scale(vy, cos(turn));
}
