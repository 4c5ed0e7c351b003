import { clamp, ONE } from '../../fixed';
import { isOwnFortInTheWay, priceOfShot, startBurst, whyGunIsIdle } from '../combat/guns';
import { deviceOf } from '../devices/devices';
import type { Fort } from '../owners';
import type { Rules, Weapon } from '../rules';
import type { Id } from '../state/ids';
import { NO_ROW, ownedRowWithId } from '../state/rows';
import type { World } from '../state/world';
import type { CommandOf } from './command';
import type { CommandPlan } from './plan';

function withGun(
  world: World,
  rules: Rules,
  fort: Fort,
  id: Id,
  plan: (gun: number, weapon: Weapon) => CommandPlan,
): CommandPlan {
  const gun = ownedRowWithId(world.devices, fort, id);
  if (gun === NO_ROW) return { refusal: 'gone' };
  const { weapon } = deviceOf(world, rules, gun);
  return weapon ? plan(gun, weapon) : { refusal: 'unknown' };
}

export function planAim(world: World, rules: Rules, fort: Fort, command: CommandOf<'aim'>): CommandPlan {
  return withGun(world, rules, fort, command.gun, (gun, weapon) => ({
    carryOut() {
      world.devices.elevation[gun] = clamp(command.elevation, weapon.minAngle, weapon.maxAngle);
      world.devices.power[gun] = clamp(command.power, 0, ONE);
    },
  }));
}

export function planFire(world: World, rules: Rules, fort: Fort, command: CommandOf<'fire'>): CommandPlan {
  return withGun(world, rules, fort, command.gun, (gun, weapon) => ({
    refusal:
      whyGunIsIdle(world, rules, gun) ??
      (isOwnFortInTheWay(world, rules, gun, world.devices.elevation[gun])
        ? 'own-fort-in-the-way'
        : undefined),
    price: priceOfShot(weapon),
    carryOut: () => startBurst(world, gun, weapon, false),
  }));
}

export function planKeepFiring(
  world: World,
  rules: Rules,
  fort: Fort,
  command: CommandOf<'keepFiring'>,
): CommandPlan {
  return withGun(world, rules, fort, command.gun, (gun) => ({
    carryOut() {
      world.devices.keepsFiring[gun] = Number(command.on !== 0);
    },
  }));
}
