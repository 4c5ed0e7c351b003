import type { Distance, Point, SpeedPerTick, Ticks } from '../../fixed';
import { NO_ID, NO_ROW } from '../model';
import type { Fort, Id, ProjectileIndex, Rules, Weapon, World } from '../model';
import { aimVector, isHitscan, muzzleSpeed, type Aim } from '../space/ballistics';

/** What does damage, and for whom: a shot, or a device, prop or charge that explodes. */
export interface DamageSource {
  id: Id;
  fort: Fort;
  kind: ProjectileIndex;
}

/** A shot in flight, real or only predicted. `advanceShot` changes it in place. */
export interface Shot extends DamageSource {
  /** The device that fired the shot, which the shot does not hit. */
  gun: Id;
  facing: number;
  x: Distance;
  y: Distance;
  /** The velocity. A bullet or a beam covers all the rest of its range in one step. */
  vx: SpeedPerTick;
  vy: SpeedPerTick;
  ageTicks: Ticks;
  /** The point that a missile steers for. A predicted shot has none. */
  target: Point | undefined;
  /** The strut that the shot last bounced off, or NO_ROW. */
  bouncedOff: number;
}

/** A gun where it stands, or where it might be built. */
export interface PlacedGun {
  readonly id: Id;
  readonly fort: Fort;
  readonly facing: number;
  readonly centre: Point;
  readonly radius: Distance;
  readonly weapon: Weapon;
}

/** The shot that a gun fires at this aim. A shell starts at the muzzle, and a bullet or a beam at the centre. */
export function launchShot(rules: Rules, gun: PlacedGun, { elevation, power }: Aim, id = NO_ID): Shot {
  const { fort, facing, centre, weapon } = gun;
  const projectile = rules.projectiles[weapon.projectile];
  const [barrelLength, speed] = isHitscan(projectile)
    ? [0, projectile.range]
    : [gun.radius, muzzleSpeed(weapon, power)];
  const [barrel, velocity] = [barrelLength, speed].map((length) => aimVector(facing, elevation, length));
  return {
    id,
    fort,
    kind: weapon.projectile,
    gun: gun.id,
    facing,
    x: centre.x + barrel.x,
    y: centre.y + barrel.y,
    vx: velocity.x,
    vy: velocity.y,
    ageTicks: 0,
    target: undefined,
    bouncedOff: NO_ROW,
  };
}

/** A copy of a row of `world.projectiles`, with no target. */
export function shotInRow(world: World, row: number): Shot {
  const { id, fort, kind, gun, x, y, vx, vy, ageTicks } = world.projectiles;
  return {
    id: id[row],
    fort: fort[row],
    kind: kind[row],
    gun: gun[row],
    facing: world.facingOf(fort[row]),
    x: x[row],
    y: y[row],
    vx: vx[row],
    vy: vy[row],
    ageTicks: ageTicks[row],
    target: undefined,
    bouncedOff: NO_ROW,
  };
}
