import { scale, type Distance } from '../../fixed';
import { damageDevice, damageStrut } from '../damage';
import { splashSappersAndVehicles } from '../field/damage';
import { materialOf, openDoorOrDropShield } from '../structure';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

const fields = {
  SplashDamage: {
    unit: 'points',
    max: 100_000,
    needs: 'SplashRadius',
    meaning: 'At the centre, falling to nothing at `SplashRadius`',
  },
  SplashRadius: { unit: 'metres', max: 50, meaning: 'm. At 0 there is no splash, no knockback and no blast' },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Damages all that a blast reaches, whoever owns it, and drops shields. Props take only direct hits. */
export const splashBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ splashRadius }) => splashRadius > 0,
  onBlast({ world, rules, events, projectile: { splashDamage }, at }, { struts, devices, strengthAt }) {
    for (const { row, strength } of struts) {
      damageStrut(world, rules, row, scale(splashDamage, strength), 'shot', events);
      if (materialOf(world, rules, row).shield)
        openDoorOrDropShield(world, row, rules.constants.shieldOffTicks);
    }
    for (const { row, strength } of devices)
      damageDevice(world, rules, row, scale(splashDamage, strength), 'shot', events);
    const damageAt = (distance: Distance) => scale(splashDamage, strengthAt(distance));
    splashSappersAndVehicles(world, rules, at, damageAt, events);
  },
};
