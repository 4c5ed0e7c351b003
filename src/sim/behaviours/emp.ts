import { switchOffDevice } from '../devices/devices';
import { materialOf, openDoorOrDropShield } from '../structure';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

const fields = {
  EmpSeconds: {
    unit: 'seconds',
    max: 3600,
    meaning: 'How long devices and shields in its splash stay off; with no splash, the one that it hits',
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Switches devices and shields off for a while. */
export const empBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ empTicks }) => empTicks > 0,
  afterImpact({ world, rules, projectile: { empTicks }, hit, blast }) {
    const reached = (what: 'strut' | 'device') => blast?.[`${what}s`] ?? (hit?.what === what ? [hit] : []);
    for (const { row } of reached('device')) switchOffDevice(world, row, empTicks);
    for (const { row } of reached('strut')) {
      if (materialOf(world, rules, row).shield) openDoorOrDropShield(world, row, empTicks);
    }
  },
};
