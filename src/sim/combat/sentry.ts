import { angleOf, hypot, type Angle } from '../../fixed';
import { centreOfSapper, isSapperExposed } from '../field/bodies';
import type { Player } from '../owners';
import type { Rules, Weapon } from '../rules';
import { aimLine } from '../space/ballistics';
import { raycast } from '../space/raycast';
import type { World } from '../state/world';
import { placedGunOf } from './guns';

/** The first hostile player whose sapper is in the open within a gun's SentryRange. */
export function findSapperNear(world: World, rules: Rules, gun: number, weapon: Weapon): Player | undefined {
  const { sappers, devices } = world;
  if (weapon.sentryRange === 0) return undefined;
  for (let player = 0; player < sappers.count; player++) {
    if (!world.areHostile(devices.fort[gun], world.fortOf(player)) || !isSapperExposed(world, rules, player))
      continue;
    const distance = hypot(sappers.x[player] - devices.x[gun], sappers.y[player] - devices.y[gun]);
    if (distance <= weapon.sentryRange) return player;
  }
  return undefined;
}

/** The elevation that meets an enemy's sapper. A gun wastes nothing on one that is behind cover. */
export function aimAtSapper(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  const player = findSapperNear(world, rules, gun, weapon);
  if (player === undefined) return undefined;
  const { id, fort, facing, centre } = placedGunOf(world, rules, gun, weapon);
  const { x, y } = centreOfSapper(world, rules, player);
  const elevation = angleOf((x - centre.x) * facing, y - centre.y);
  if (elevation < weapon.minAngle || elevation > weapon.maxAngle) return undefined;
  const hit = raycast(world, rules, aimLine(centre, facing, elevation, weapon.sentryRange), {
    fort,
    gun: id,
  });
  return hit?.what === 'sapper' || hit?.what === 'vehicle' ? elevation : undefined;
}
