import { clamp, ONE } from '../../fixed';
import { isGunBlockedByOwnFort, priceOfShot, startBurst, whyGunIsIdle } from '../combat/guns';
import { deviceKindOf } from '../devices/devices';
import { NO_ROW, fortRowWithId } from '../model';
import type { CommandOf, CommandPlan, Fort, Id, Rules, Weapon, World } from '../model';

/** Makes a planner of a command for one gun, which must be the fort's own. */
function forGun<Kind extends 'aim' | 'fire' | 'keepFiring'>(
  plan: (world: World, rules: Rules, gun: number, weapon: Weapon, command: CommandOf<Kind>) => CommandPlan,
) {
  return (world: World, rules: Rules, fort: Fort, command: CommandOf<Kind> & { gun: Id }): CommandPlan => {
    const gun = fortRowWithId(world.devices, fort, command.gun);
    if (gun === NO_ROW) return { refusal: 'gone' };
    const { weapon } = deviceKindOf(world, rules, gun);
    return weapon ? plan(world, rules, gun, weapon, command) : { refusal: 'unknown' };
  };
}

export const planAim = forGun<'aim'>(({ devices }, _, gun, weapon, { elevation, power }) => ({
  carryOut() {
    devices.elevation[gun] = clamp(elevation, weapon.minAngle, weapon.maxAngle);
    devices.power[gun] = clamp(power, 0, ONE);
  },
}));

export const planFire = forGun<'fire'>((world, rules, gun, weapon) => ({
  refusal:
    whyGunIsIdle(world, rules, gun) ??
    (isGunBlockedByOwnFort(world, rules, gun, world.devices.elevation[gun])
      ? 'own-fort-in-the-way'
      : undefined),
  price: priceOfShot(weapon),
  carryOut: () => startBurst(world, gun, weapon, false),
}));

export const planKeepFiring = forGun<'keepFiring'>(({ devices }, _rules, gun, _weapon, { on }) => ({
  carryOut: () => void (devices.keepsFiring[gun] = Number(on !== 0)),
}));
