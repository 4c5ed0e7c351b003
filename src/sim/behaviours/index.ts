import type { Projectile } from '../rules';
import type { ProjectileBehaviour } from './behaviour';
import * as registry from './registry';

/** Every behaviour, sorted by name, since bundlers list a module's exports in different orders. */
export const PROJECTILE_BEHAVIOURS: readonly ProjectileBehaviour[] = Object.entries(registry)
  .toSorted(([first], [second]) => (first < second ? -1 : 1))
  .map(([, behaviour]) => behaviour);

export function behavioursOf(projectile: Projectile): ProjectileBehaviour[] {
  return PROJECTILE_BEHAVIOURS.filter((behaviour) => behaviour.isOn(projectile));
}
