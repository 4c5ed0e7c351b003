import { ONE, type Angle } from '../../fixed';
import { deviceOf, isDeviceWorking } from '../devices/devices';
import { pay, shortageOf } from '../devices/economy';
import type { EventSink } from '../events';
import { FORT_CAPACITY } from '../limits';
import type { Rules, Weapon } from '../rules';
import { aimLine, aimVector, isHitscan, type Aim } from '../space/ballistics';
import { makeShotId, type Id } from '../state/ids';
import { addRow, countOwned, NO_ROW, rowWithId } from '../state/rows';
import type { World } from '../state/world';
import { applyJointImpulse } from '../structure/struts';
import { openDoors } from './doors';
import { flyInstantShots } from './flight';
import {
  isOwnFortInTheWay,
  placedGunOf,
  priceOfShot,
  gunClearanceLine,
  startBurst,
  whyGunIsIdle,
} from './guns';
import { aimToIntercept } from './interception';
import { aimAtSapper, findSapperNear } from './sentry';
import { launchShot, type Shot } from './shot';

/** All decide, then all fire, then the bullets land: two guns can shoot each other on one tick. */
export function fireWeapons(world: World, rules: Rules, events: EventSink): void {
  const { devices } = world;
  for (let gun = 0; gun < devices.count; gun++) {
    const { weapon } = deviceOf(world, rules, gun);
    if (!weapon) continue;
    if (isDeviceWorking(world, gun)) startUnprompted(world, rules, gun, weapon);
    else devices.roundsLeft[gun] = 0;
  }
  let instantShots: Shot[] | undefined;
  for (let gun = 0; gun < devices.count; gun++) {
    if (devices.roundsLeft[gun] === 0 || world.tick < devices.nextRoundTick[gun]) continue;
    const { weapon } = deviceOf(world, rules, gun);
    const aim = weapon && aimNextRound(world, rules, gun, weapon);
    const shot = aim && fireRound(world, rules, gun, weapon, aim, events);
    if (shot) (instantShots ??= []).push(shot);
  }
  if (instantShots) flyInstantShots(world, rules, instantShots, events);
}

/** Point defence comes before an order to keep firing. */
function startUnprompted(world: World, rules: Rules, gun: number, weapon: Weapon): void {
  const { devices, projectiles } = world;
  const keepsFiring = devices.keepsFiring[gun] !== 0;
  const isWatching =
    (weapon.interceptRange > 0 && projectiles.count > 0) ||
    findSapperNear(world, rules, gun, weapon) !== undefined;
  if (!keepsFiring && !isWatching) return;
  const fort = devices.fort[gun];
  if (whyGunIsIdle(world, rules, gun) || shortageOf(world, fort, priceOfShot(weapon))) return;

  const isDefending = isWatching && aimToDefend(world, rules, gun, weapon) !== undefined;
  if (!isDefending && (!keepsFiring || isOwnFortInTheWay(world, rules, gun, devices.elevation[gun]))) return;
  pay(world, fort, priceOfShot(weapon));
  startBurst(world, gun, weapon, isDefending);
}

/** At an incoming shot, or else at a sapper. */
function aimToDefend(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  return aimToIntercept(world, rules, gun, weapon) ?? aimAtSapper(world, rules, gun, weapon);
}

/** Uses up a round of the burst, and says where it goes, if it is fired at all. */
function aimNextRound(world: World, rules: Rules, gun: number, weapon: Weapon): Aim | undefined {
  const { devices } = world;
  devices.roundsLeft[gun]--;
  devices.nextRoundTick[gun] = world.tick + weapon.roundTicks;
  if (devices.isIntercepting[gun] === 0) {
    const aim = { elevation: devices.elevation[gun], power: devices.power[gun] };
    // The aim can be moved in mid-burst, and the fort can sway into it.
    return isOwnFortInTheWay(world, rules, gun, aim.elevation) ? undefined : aim;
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
  const shot = launchShot(rules, placed, { elevation, power: aim.power }, nameNextRound(world, gun));
  const { bx: x, by: y } = aimLine(placed.centre, placed.facing, elevation, placed.radius);
  const fired = { device: devices.kind[gun], gun: shot.gun, at: { x, y }, facing: shot.facing, elevation };
  events({ kind: 'fired', id: shot.id, team: world.teamOf(fort), ...fired });
  openDoors(world, rules, fort, gunClearanceLine(world, rules, gun, elevation));
  recoil(world, rules, gun, weapon, elevation);
  if (isHitscan(projectile)) return shot;
  if (countOwned(projectiles, fort) < FORT_CAPACITY.projectiles) {
    const hp = Math.max(projectile.hitPoints, 1);
    addRow(projectiles, { ...shot, hp, targetX: forts.paintX[fort], targetY: forts.paintY[fort] });
  }
  return undefined;
}

/** The name is a hash, so once in millions of rounds a shot in flight already has it. */
function nameNextRound({ devices, projectiles }: World, gun: number): Id {
  for (;;) {
    const id = makeShotId(devices.id[gun], devices.roundCount[gun]++);
    if (rowWithId(projectiles, id) === NO_ROW) return id;
  }
}

function recoil(world: World, rules: Rules, gun: number, weapon: Weapon, elevation: Angle): void {
  const { struts, devices } = world;
  const strut = devices.strut[gun];
  if (strut < 0) return;
  const back = aimVector(world.facingOf(devices.fort[gun]), elevation, -ONE);
  for (const node of [struts.a[strut], struts.b[strut]]) {
    applyJointImpulse(world, rules, node, Math.trunc(weapon.recoil / 2), back.x, back.y);
  }
}
