import type { Point, Ticks } from '../../fixed';
import { deviceKindOf } from '../devices/devices';
import { isWithinShotBounds, type Rules, type World } from '../model';
import { isHitscan, type Aim } from '../space/ballistics';
import { obstacleBoundsOf } from '../space/broad-phase';
import type { RaycastHit } from '../space/raycast';
import { advanceShot } from './advance-shot';
import { deviceCentre, placedGunOf } from './guns';
import { launchShot, shotInRow, type Shot } from './shot';

export interface ShotPath {
  /** From the gun's centre, a point for each tick of flight. */
  readonly points: Point[];
  readonly hit?: RaycastHit;
}

/** Where a gun's shot would go if nothing moved, without its spread, guidance or bounces. */
export function predictShot(world: World, rules: Rules, gun: number, aim: Aim, maxTicks: Ticks): ShotPath {
  const { weapon } = deviceKindOf(world, rules, gun);
  const centre = deviceCentre(world, gun);
  if (!weapon) return { points: [centre] };
  const shot = launchShot(rules, placedGunOf(world, rules, gun, weapon), aim);
  return followShot(world, rules, shot, centre, maxTicks);
}

/** The rest of the path of a shot that is in the air, predicted as `predictShot` does. */
export function predictFlight(world: World, rules: Rules, row: number): ShotPath {
  const shot = shotInRow(world, row);
  return followShot(world, rules, shot, { x: shot.x, y: shot.y }, Infinity);
}

function followShot(world: World, rules: Rules, shot: Shot, from: Point, maxAge: Ticks): ShotPath {
  const points = [from];
  const projectile = rules.projectiles[shot.kind];
  const isShell = !isHitscan(projectile);
  // A bullet or a beam takes one step, which is too few to repay finding the bounds.
  const obstacles = { world, bounds: isShell ? obstacleBoundsOf(world, rules) : undefined };
  const lastAge = isShell ? Math.min(maxAge, projectile.lifeTicks) : 1;
  while (shot.ageTicks < lastAge && isWithinShotBounds(shot.x, shot.y)) {
    const hit = advanceShot(shot, rules, obstacles)?.hit;
    points.push(hit?.at ?? { x: shot.x, y: shot.y });
    if (hit) return { points, hit };
  }
  return { points };
}
