import { angleOf, clamp, ONE, TURN, type Angle, type Fraction, type Point } from '../fixed';
import { aimVector, centreOf, coast, deviceOf, facingOf, isInstant, muzzleSpeed } from '../sim';
import type { Rules, World } from '../sim';

export interface Aim {
  readonly elevation: Angle;
  readonly power: Fraction;
}

export function solveAim(world: World, rules: Rules, gun: number, target: Point): Aim | undefined {
  const { weapon } = deviceOf(world, rules, gun);
  if (!weapon) return undefined;
  const from = centreOf(world, gun);
  const run = (target.x - from.x) * facingOf(world.devices.team[gun]);
  const rise = target.y - from.y;
  const projectile = rules.projectiles[weapon.projectile];
  if (isInstant(projectile)) return { elevation: angleOf(run, rise), power: ONE };
  const isLob = weapon.minSpeed < weapon.maxSpeed;
  const aimAt = (value: number) =>
    isLob ? { elevation: weapon.laneLow, power: value } : { elevation: value, power: ONE };
  let [low, high] = isLob ? [0, ONE] : [weapon.minAngle, clamp(TURN / 8, weapon.minAngle, weapon.maxAngle)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const { elevation, power } = aimAt(middle);
    const pace = aimVector(0, elevation, muzzleSpeed(weapon, power));
    const motion = { x: 0, y: 0, vx: pace.x, vy: pace.y };
    for (let tick = 0; tick < 900 && motion.x < run; tick++) coast(motion, rules, projectile);
    if (motion.y < rise) low = middle;
    else high = middle;
  }
  return aimAt(high);
}
