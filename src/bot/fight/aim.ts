import { angleOf, between, clamp, ONE, span, TURN } from '../../fixed';
import type { Angle, Fraction, Point, Segment } from '../../fixed';
import { aimLine, aimVector, coast, facingOf, isInsideWorld, isInstant, muzzleSpeed } from '../../sim';
import type { Device, Motion, Rules, Side, Weapon } from '../../sim';
import { firesUpwards } from '../catalogue';

export interface Aim {
  readonly elevation: Angle;
  readonly power: Fraction;
}

/** A gun that stands, or might stand, with its centre at a point. */
export interface Emplacement {
  readonly side: Side;
  readonly centre: Point;
  readonly radius: Device['radius'];
  readonly weapon: Weapon;
}

const FARTHEST: Angle = TURN / 8;
/** Halvings of the range of elevation or power: a few centimetres at the target. */
const HALVINGS = 12;
/** Straight legs that stand for a curve. Each costs a trace, and twelve stay within 0.3 m of a high arc. */
const LEGS = 12;

function launch({ side, centre, radius, weapon }: Emplacement, { elevation, power }: Aim): Motion {
  const { bx, by } = aimLine(centre, side, elevation, radius);
  const pace = aimVector(side, elevation, muzzleSpeed(weapon, power));
  return { x: bx, y: by, vx: pace.x, vy: pace.y };
}

/** Flies a shot until it draws level with a target, and says whether it is then above it. */
function fly(rules: Rules, gun: Emplacement, aim: Aim, target: Point) {
  const projectile = rules.projectiles[gun.weapon.projectile];
  const motion = launch(gun, aim);
  const facing = facingOf(gun.side);
  for (let ticks = 1; ticks <= projectile.lifeTicks; ticks++) {
    coast(motion, rules, projectile);
    const overshoot = (motion.x - target.x) * facing;
    if (overshoot >= 0) {
      const height = motion.y - Math.trunc((motion.vy * overshoot) / Math.max(motion.vx * facing, 1));
      return { ticks, isOver: height >= target.y };
    }
    if (motion.vy < 0 && motion.y < target.y) return { ticks, isOver: false };
  }
  return { ticks: projectile.lifeTicks, isOver: false };
}

/** The aim that carries a shot to a point through empty air, if the gun has one. */
export function solveAim(rules: Rules, gun: Emplacement, target: Point): Aim | undefined {
  const { weapon, centre, side } = gun;
  const { minAngle, maxAngle, laneLow, laneHigh } = weapon;
  const projectile = rules.projectiles[weapon.projectile];
  const midLane = Math.trunc((laneLow + laneHigh) / 2);
  if (projectile.flight === 'guided') return { elevation: midLane, power: ONE };
  if (isInstant(projectile)) {
    const [run, rise] = [(target.x - centre.x) * facingOf(side), target.y - centre.y];
    const elevation = angleOf(run, rise);
    const isInReach = elevation >= minAngle && elevation <= maxAngle && span(run, rise) <= projectile.range;
    return isInReach ? { elevation, power: ONE } : undefined;
  }

  const bisect = (short: number, long: number, aimAt: (value: number) => Aim) => {
    const isOver = (value: number) => fly(rules, gun, aimAt(value), target).isOver;
    if (!isOver(long) || isOver(short)) return undefined;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (short + long) >> 1;
      if (isOver(middle)) long = middle;
      else short = middle;
    }
    return aimAt(long);
  };
  const farthest = clamp(FARTHEST, minAngle, maxAngle);
  const atFullPower = (elevation: Angle) => ({ elevation, power: ONE });
  if (!firesUpwards(weapon)) return bisect(minAngle, farthest, atFullPower);
  return (
    bisect(0, ONE, (power) => ({ elevation: midLane, power })) ?? bisect(maxAngle, farthest, atFullPower)
  );
}

/** A shot's path in a few straight legs, as far as a target and a little beyond. */
export function legsOf(rules: Rules, gun: Emplacement, aim: Aim, target: Point): Segment[] {
  const projectile = rules.projectiles[gun.weapon.projectile];
  if (isInstant(projectile)) return [between(gun.centre, target)];
  const ticksPerLeg = Math.ceil(fly(rules, gun, aim, target).ticks / LEGS);
  const motion = launch(gun, aim);
  const legs: Segment[] = [];
  for (let from = gun.centre; legs.length < LEGS; from = { x: motion.x, y: motion.y }) {
    for (let tick = 0; tick < ticksPerLeg; tick++) coast(motion, rules, projectile);
    if (!isInsideWorld(motion.x, motion.y)) break;
    legs.push(between(from, motion));
  }
  return legs;
}
