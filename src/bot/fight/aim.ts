import { angleOf, clamp, hypot, ONE, segmentBetween, TURN } from '../../fixed';
import type { Angle, Point, Segment } from '../../fixed';
import { advanceShot, isHitscan, isInsideWorld, launchShot } from '../../sim';
import type { Aim, PlacedGun, Rules } from '../../sim';
import { firesUpwards } from '../catalogue';

const MAX_RANGE_ANGLE: Angle = TURN / 8;
/** Bisection steps over elevation or power. Twelve are accurate to a few centimetres at the target. */
const BISECTION_STEPS = 12;
/** How many segments approximate a shot's arc. Each costs a raycast, and twelve stay within 0.3 m of a high arc. */
const PATH_SEGMENTS = 12;

/** Simulates a shot until it reaches the target's x. Returns the time taken, and whether it passes above the target. */
function fly(rules: Rules, gun: PlacedGun, aim: Aim, target: Point) {
  const projectile = rules.projectiles[gun.weapon.projectile];
  const shot = launchShot(rules, gun, aim);
  const { facing } = gun;
  for (let ticks = 1; ticks <= projectile.lifeTicks; ticks++) {
    advanceShot(shot, rules);
    const overshoot = (shot.x - target.x) * facing;
    if (overshoot >= 0) {
      const height = shot.y - Math.trunc((shot.vy * overshoot) / Math.max(shot.vx * facing, 1));
      return { ticks, isOver: height >= target.y };
    }
    if (shot.vy < 0 && shot.y < target.y) return { ticks, isOver: false };
  }
  return { ticks: projectile.lifeTicks, isOver: false };
}

/** The aim that carries a shot to a point through empty air, if the gun has one. */
export function solveAim(rules: Rules, gun: PlacedGun, target: Point): Aim | undefined {
  const { weapon, centre, facing } = gun;
  const { minAngle, maxAngle, laneLow, laneHigh } = weapon;
  const projectile = rules.projectiles[weapon.projectile];
  const midLane = Math.trunc((laneLow + laneHigh) / 2);
  if (projectile.flight === 'guided') return { elevation: midLane, power: ONE };
  if (isHitscan(projectile)) {
    const [run, rise] = [(target.x - centre.x) * facing, target.y - centre.y];
    const elevation = angleOf(run, rise);
    const isInReach = elevation >= minAngle && elevation <= maxAngle && hypot(run, rise) <= projectile.range;
    return isInReach ? { elevation, power: ONE } : undefined;
  }

  const bisect = (short: number, long: number, aimAt: (value: number) => Aim) => {
    const isOver = (value: number) => fly(rules, gun, aimAt(value), target).isOver;
    if (!isOver(long) || isOver(short)) return undefined;
    for (let halving = 0; halving < BISECTION_STEPS; halving++) {
      const middle = (short + long) >> 1;
      if (isOver(middle)) long = middle;
      else short = middle;
    }
    return aimAt(long);
  };
  const farthest = clamp(MAX_RANGE_ANGLE, minAngle, maxAngle);
  const atFullPower = (elevation: Angle) => ({ elevation, power: ONE });
  if (!firesUpwards(weapon)) return bisect(minAngle, farthest, atFullPower);
  return (
    bisect(0, ONE, (power) => ({ elevation: midLane, power })) ?? bisect(maxAngle, farthest, atFullPower)
  );
}

/** A shot's path as a few straight segments, to a little beyond the target. */
export function shotPathSegments(rules: Rules, gun: PlacedGun, aim: Aim, target: Point): Segment[] {
  const projectile = rules.projectiles[gun.weapon.projectile];
  if (isHitscan(projectile)) return [segmentBetween(gun.centre, target)];
  const ticksPerLeg = Math.ceil(fly(rules, gun, aim, target).ticks / PATH_SEGMENTS);
  const shot = launchShot(rules, gun, aim);
  const legs: Segment[] = [];
  for (let from = gun.centre; legs.length < PATH_SEGMENTS; from = { x: shot.x, y: shot.y }) {
    for (let tick = 0; tick < ticksPerLeg; tick++) advanceShot(shot, rules);
    if (!isInsideWorld(shot.x, shot.y)) break;
    legs.push(segmentBetween(from, shot));
  }
  return legs;
}
