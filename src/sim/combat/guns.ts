import { cos, type Angle, type Point, type Segment } from '../../fixed';
import { deviceKindOf, deviceUpVector } from '../devices/devices';
import { countFortRows, DEVICE_FALLING, PER_FORT_LIMITS, NEUTRAL_FORT, positionOfRow } from '../model';
import type { Fort, Price, RefusalReason, Rules, Weapon, World } from '../model';
import { aimSegment, isHitscan } from '../space/ballistics';
import { strutsCrossing } from '../space/broad-phase';
import { raycast } from '../space/raycast';
import { markUnfinishedStrutUsed, materialOf, openDoorOrDropShield, topologyOf } from '../structure';
import type { PlacedGun } from './shot';

export function priceOfShot({ shotMetal, shotEnergy }: Weapon): Price {
  return { metal: shotMetal, energy: shotEnergy };
}

export function deviceCentre({ devices }: World, device: number): Point {
  return positionOfRow(devices, device);
}

export function placedGunOf(world: World, rules: Rules, gun: number, weapon: Weapon): PlacedGun {
  const [id, fort] = [world.devices.id[gun], world.devices.fort[gun]];
  const { radius } = deviceKindOf(world, rules, gun);
  return { id, fort, facing: world.facingOf(fort), centre: deviceCentre(world, gun), radius, weapon };
}

/** The first stretch of a shot, where it must clear its own fort. */
export function gunClearanceLine(world: World, rules: Rules, gun: number, elevation: Angle): Segment {
  const facing = world.facingOf(world.devices.fort[gun]);
  return aimSegment(deviceCentre(world, gun), facing, elevation, rules.constants.safetyRange);
}

/** Why a gun cannot start a burst now, wherever it points. */
export function whyGunIsIdle(world: World, rules: Rules, gun: number): RefusalReason | undefined {
  const { devices, tick } = world;
  if (world.isMatchOver) return 'match-over';
  if (world.isTruce) return 'truce';
  if (tick < devices.readyTick[gun]) return 'unfinished';
  if (tick < devices.disabledEndTick[gun]) return 'disabled';
  if (tick < devices.reloadedTick[gun] || devices.roundsLeft[gun] > 0) return 'reloading';
  if (devices.strut[gun] === DEVICE_FALLING || deviceUpVector(world, gun).y < cos(rules.constants.maxGunTilt))
    return 'tilted';
  const { weapon, upkeep } = deviceKindOf(world, rules, gun);
  const fort = devices.fort[gun];
  // Upkeep is taken at the tick's end. Without this check, a gun that has just come back on would fire unpaid.
  if (fort !== NEUTRAL_FORT && world.forts.energy[fort] < upkeep) return 'no-energy';
  const projectile = weapon && rules.projectiles[weapon.projectile];
  if (!projectile || isHitscan(projectile)) return undefined;
  if (projectile.flight === 'guided' && tick >= world.forts.paintEndTick[fort]) return 'no-painted-target';
  return countFortRows(world.projectiles, fort) < PER_FORT_LIMITS.projectiles ? undefined : 'at-capacity';
}

export function isGunBlockedByOwnFort(world: World, rules: Rules, gun: number, elevation: Angle): boolean {
  const fort = world.devices.fort[gun];
  const line = gunClearanceLine(world, rules, gun, elevation);
  const hit = raycast(world, rules, line, { fort, gun: world.devices.id[gun] });
  if (hit?.what === 'strut') return world.struts.fort[hit.row] === fort;
  return hit?.what === 'device' && world.devices.fort[hit.row] === fort;
}

/** Starts a gun's burst, which the caller has paid for. Its rounds are fired in `fireWeapons`. */
export function startBurst(
  { devices, tick }: World,
  gun: number,
  weapon: Weapon,
  isAutomatic: boolean,
): void {
  devices.roundsLeft[gun] = weapon.rounds;
  devices.nextRoundTick[gun] = tick;
  devices.reloadedTick[gun] = tick + weapon.reloadTicks;
  devices.isIntercepting[gun] = Number(isAutomatic);
}

/** Opens each of a fort's own doors on its shot's path. A door stays open for a while, to enemy shots too. */
export function openDoorsForShot(
  world: World,
  rules: Rules,
  fort: Fort,
  path: Segment,
  near: readonly number[] = topologyOf(world, rules).doors,
): void {
  const own = near.filter(
    (strut) => world.struts.fort[strut] === fort && materialOf(world, rules, strut).door,
  );
  for (const door of strutsCrossing(world, path, own)) {
    openDoorOrDropShield(world, door, rules.constants.doorOpenTicks);
    markUnfinishedStrutUsed(world, door);
  }
}
