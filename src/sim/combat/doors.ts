import type { Segment } from '../../fixed';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { strutsCrossing } from '../space/nearby';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { materialOf, switchOffStrut } from '../structure/struts';
import { markStrutInUse } from '../structure/unfinished';

/** A team's doors let its shots by, and the price is that each one on the path stands open for a while. */
export function openDoors(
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
    switchOffStrut(world, door, rules.constants.doorOpenTicks);
    markStrutInUse(world, door);
  }
}
