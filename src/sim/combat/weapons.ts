import { ONE, type Angle } from '../../fixed';
import { deviceKindOf, isDeviceWorking } from '../devices/devices';
import { payPrice, shortageOf } from '../devices/economy';
import { addRow, countFortRows, PER_FORT_LIMITS, makeShotId, NO_ROW, rowWithId } from '../model';
import type { EventSink, Id, Rules, Weapon, World } from '../model';
import { aimSegment, aimVector, isHitscan, type Aim } from '../space/ballistics';
import { applyJointImpulse } from '../structure';
import { aimToDefend, findHostileSapperInRange } from './auto-aim';
import { flyInstantShots } from './flight';
import {
  gunClearanceLine,
  isGunBlockedByOwnFort,
  openDoorsForShot,
  placedGunOf,
  priceOfShot,
  startBurst,
  whyGunIsIdle,
} from './guns';
import { launchShot, type Shot } from './shot';

/** One tick of every gun. All decide, then all fire, then the bullets land, so two guns can shoot each other at once. */
export function fireWeapons(world: World, rules: Rules, events: EventSink): void {
  const { devices } = world;
  for (let gun = 0; gun < devices.count; gun++) {
    const { weapon } = deviceKindOf(world, rules, gun);
    if (!weapon) continue;
    if (isDeviceWorking(world, gun)) startAutomaticBurst(world, rules, gun, weapon);
    else devices.roundsLeft[gun] = 0;
  }
  let instantShots: Shot[] | undefined;
  for (let gun = 0; gun < devices.count; gun++) {
    if (devices.roundsLeft[gun] === 0 || world.tick < devices.nextRoundTick[gun]) continue;
    const { weapon } = deviceKindOf(world, rules, gun);
    const aim = weapon && aimNextRound(world, rules, gun, weapon);
    const shot = aim && fireRound(world, rules, gun, weapon, aim, events);
    if (shot) (instantShots ??= []).push(shot);
  }
  if (instantShots) flyInstantShots(world, rules, instantShots, events);
}

/** Starts a burst that no command asked for on this tick. Point defence comes before "keep firing". */
function startAutomaticBurst(world: World, rules: Rules, gun: number, weapon: Weapon) {
  const { devices, projectiles } = world;
  const keepsFiring = devices.keepsFiring[gun] !== 0;
  const isWatching =
    (weapon.interceptRange > 0 && projectiles.count > 0) ||
    findHostileSapperInRange(world, rules, gun, weapon) !== undefined;
  if (!keepsFiring && !isWatching) return;
  const fort = devices.fort[gun];
  if (whyGunIsIdle(world, rules, gun) || shortageOf(world, fort, priceOfShot(weapon))) return;

  const isDefending = isWatching && aimToDefend(world, rules, gun, weapon) !== undefined;
  if (!isDefending && (!keepsFiring || isGunBlockedByOwnFort(world, rules, gun, devices.elevation[gun])))
    return;
  payPrice(world, fort, priceOfShot(weapon));
  startBurst(world, gun, weapon, isDefending);
}

/** Uses up a round of the burst, and says where it goes, if it is fired at all. */
function aimNextRound(world: World, rules: Rules, gun: number, weapon: Weapon): Aim | undefined {
  const { devices } = world;
  devices.roundsLeft[gun]--;
  devices.nextRoundTick[gun] = world.tick + weapon.roundTicks;
  if (devices.isIntercepting[gun] === 0) {
    const aim = { elevation: devices.elevation[gun], power: devices.power[gun] };
    // The aim can be moved in mid-burst, and the fort can sway into it.
    return isGunBlockedByOwnFort(world, rules, gun, aim.elevation) ? undefined : aim;
  }
  const elevation = aimToDefend(world, rules, gun, weapon);
  if (elevation !== undefined) return { elevation, power: ONE };
  devices.roundsLeft[gun] = 0;
  return undefined;
}

/** Launches a projectile, or returns the bullet or beam that is yet to be traced. */
function fireRound(
  world: World,
  rules: Rules,
  gun: number,
  weapon: Weapon,
  aim: Aim,
  events: EventSink,
): Shot | undefined {
  const { devices, forts, projectiles } = world;
  const fort = devices.fort[gun];
  const projectile = rules.projectiles[weapon.projectile];
  const elevation = aim.elevation + world.randomBelow(fort, 2 * weapon.spread + 1) - weapon.spread;
  forts.shotCount[fort]++;
  const placed = placedGunOf(world, rules, gun, weapon);
  const shot = launchShot(rules, placed, { elevation, power: aim.power }, nextShotId(world, gun));
  const { id, kind, facing, x, y, vx, vy } = shot;
  const barrel = aimSegment(placed.centre, facing, elevation, placed.radius);
  const [team, device, at] = [world.teamOf(fort), devices.kind[gun], { x: barrel.bx, y: barrel.by }];
  events({ kind: 'fired', id, team, device, gun: placed.id, at, facing, elevation });
  openDoorsForShot(world, rules, fort, gunClearanceLine(world, rules, gun, elevation));
  applyRecoil(world, rules, gun, weapon, elevation);
  if (isHitscan(projectile)) return shot;
  if (countFortRows(projectiles, fort) < PER_FORT_LIMITS.projectiles) {
    const hp = Math.max(projectile.hitPoints, 1);
    const [targetX, targetY] = [forts.paintX[fort], forts.paintY[fort]];
    addRow(projectiles, { id, fort, kind, gun: placed.id, x, y, vx, vy, hp, targetX, targetY });
  }
  return undefined;
}

/** An unused id for a gun's next shot. Ids are hashes, so once in millions of rounds a shot in flight has the first. */
function nextShotId({ devices, projectiles }: World, gun: number): Id {
  for (;;) {
    const id = makeShotId(devices.id[gun], devices.roundCount[gun]++);
    if (rowWithId(projectiles, id) === NO_ROW) return id;
  }
}

function applyRecoil(world: World, rules: Rules, gun: number, weapon: Weapon, elevation: Angle) {
  const { struts, devices } = world;
  const strut = devices.strut[gun];
  if (strut < 0) return;
  const back = aimVector(world.facingOf(devices.fort[gun]), elevation, -ONE);
  for (const joint of [struts.a[strut], struts.b[strut]]) {
    applyJointImpulse(world, rules, joint, Math.trunc(weapon.recoil / 2), back);
  }
}
