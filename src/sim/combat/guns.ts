import { cos, type Angle, type Point, type Segment } from '../../fixed';
import type { RefusalReason } from '../commands/plan';
import { deviceOf, deviceUpVector } from '../devices/devices';
import { FORT_CAPACITY } from '../limits';
import { NEUTRAL_FORT } from '../owners';
import type { Price, Rules, Weapon } from '../rules';
import { aimLine, isHitscan } from '../space/ballistics';
import { raycast } from '../space/raycast';
import { FALLING, OUTCOME } from '../state/layout';
import { countOwned } from '../state/rows';
import type { World } from '../state/world';
import type { PlacedGun } from './shot';

export function priceOfShot({ shotMetal, shotEnergy }: Weapon): Price {
  return { metal: shotMetal, energy: shotEnergy };
}

export function deviceCentre({ devices }: World, device: number): Point {
  return { x: devices.x[device], y: devices.y[device] };
}

export function placedGunOf(world: World, rules: Rules, gun: number, weapon: Weapon): PlacedGun {
  const [id, fort] = [world.devices.id[gun], world.devices.fort[gun]];
  const { radius } = deviceOf(world, rules, gun);
  return { id, fort, facing: world.facingOf(fort), centre: deviceCentre(world, gun), radius, weapon };
}

/** The first stretch of a shot, where it must clear its own fort. */
export function gunClearanceLine(world: World, rules: Rules, gun: number, elevation: Angle): Segment {
  return aimLine(
    deviceCentre(world, gun),
    world.facingOf(world.devices.fort[gun]),
    elevation,
    rules.constants.safetyRange,
  );
}

/** Why a gun cannot start a burst now, wherever it points. */
export function whyGunIsIdle(world: World, rules: Rules, gun: number): RefusalReason | undefined {
  const { devices, match, tick } = world;
  if (match.outcome[0] !== OUTCOME.undecided) return 'match-over';
  if (tick < match.truceEndTick[0]) return 'truce';
  if (tick < devices.readyTick[gun]) return 'unfinished';
  if (tick < devices.disabledEndTick[gun]) return 'disabled';
  if (tick < devices.reloadedTick[gun] || devices.roundsLeft[gun] > 0) return 'reloading';
  if (devices.strut[gun] === FALLING || deviceUpVector(world, gun).y < cos(rules.constants.maxGunTilt))
    return 'tilted';
  const { weapon, upkeep } = deviceOf(world, rules, gun);
  const fort = devices.fort[gun];
  // Upkeep is taken at the tick's end, so a gun that has just come back on would else fire before it was missed.
  if (fort !== NEUTRAL_FORT && world.forts.energy[fort] < upkeep) return 'no-energy';
  const projectile = weapon && rules.projectiles[weapon.projectile];
  if (!projectile || isHitscan(projectile)) return undefined;
  if (projectile.flight === 'guided' && tick >= world.forts.paintEndTick[fort]) return 'no-painted-target';
  return countOwned(world.projectiles, fort) < FORT_CAPACITY.projectiles ? undefined : 'at-capacity';
}

export function isOwnFortInTheWay(world: World, rules: Rules, gun: number, elevation: Angle): boolean {
  const fort = world.devices.fort[gun];
  const hit = raycast(world, rules, gunClearanceLine(world, rules, gun, elevation), {
    fort,
    gun: world.devices.id[gun],
  });
  if (hit?.what === 'strut') return world.struts.fort[hit.row] === fort;
  return hit?.what === 'device' && world.devices.fort[hit.row] === fort;
}

/** The caller has paid for it. Its rounds leave in `fireWeapons`. */
export function startBurst(
  { devices, tick }: World,
  gun: number,
  weapon: Weapon,
  isIntercepting: boolean,
): void {
  devices.roundsLeft[gun] = weapon.rounds;
  devices.nextRoundTick[gun] = tick;
  devices.reloadedTick[gun] = tick + weapon.reloadTicks;
  devices.isIntercepting[gun] = Number(isIntercepting);
}
