import type { Distance, Point, SpeedPerTick, Ticks } from '../../fixed';
import { NO_ID, NO_ROW } from '../model';
import type { Fort, Id, ProjectileKindIndex, Rules, Weapon, World } from '../model';
import { aimVector, isHitscan, muzzleSpeed, type Aim } from '../space/ballistics';

/** What does damage, and for whom: a shot, or a device, prop or charge that explodes. */
export interface DamageSource {
  id: Id;
  fort: Fort;
  kind: ProjectileKindIndex;
}

/** A shot in flight, real or only predicted. `advanceShot` changes it in place. */
export class Shot implements DamageSource {
  id = NO_ID;
  fort: Fort = 0;
  kind: ProjectileKindIndex = 0;
  /** The device that fired the shot, which the shot does not hit. */
  gun = NO_ID;
  facing = 1;
  x: Distance = 0;
  y: Distance = 0;
  /** The velocity. A bullet or a beam covers all the rest of its range in one step. */
  vx: SpeedPerTick = 0;
  vy: SpeedPerTick = 0;
  ageTicks: Ticks = 0;
  /** The point that a missile steers for. A predicted shot has none. */
  target: Point | undefined = undefined;
  /** The strut that the shot last bounced off, or NO_ROW. */
  bouncedOff = NO_ROW;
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
  const barrel = aimVector(facing, elevation, barrelLength);
  const shot = new Shot();
  shot.id = id;
  shot.fort = fort;
  shot.kind = weapon.projectile;
  shot.gun = gun.id;
  shot.facing = facing;
  shot.x = centre.x + barrel.x;
  shot.y = centre.y + barrel.y;
  ({ x: shot.vx, y: shot.vy } = aimVector(facing, elevation, speed));
  return shot;
}

/** Copies a row of `world.projectiles` into a shot, all but its target. */
export function shotInRow(world: World, row: number, shot = new Shot()): Shot {
  const { id, fort, kind, gun, x, y, vx, vy, ageTicks } = world.projectiles;
  shot.id = id[row];
  shot.fort = fort[row];
  shot.kind = kind[row];
  shot.gun = gun[row];
  shot.facing = world.facingOf(fort[row]);
  shot.x = x[row];
  shot.y = y[row];
  shot.vx = vx[row];
  shot.vy = vy[row];
  shot.ageTicks = ageTicks[row];
  return shot;
}
