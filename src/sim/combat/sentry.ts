import { angleOf, span, type Angle } from '../../fixed';
import { centreOfSapper, isExposed } from '../field/bodies';
import type { Rules, Weapon } from '../rules';
import { aimLine } from '../space/ballistics';
import { trace } from '../space/trace';
import type { World } from '../state/world';
import { facingOf, NEUTRAL, opponentOf, type Side } from '../teams';
import { centreOf } from './guns';

/** Whether the enemy's sapper is out, and within a gun's SentryRange. */
export function isSapperNear(world: World, rules: Rules, gun: number, { sentryRange }: Weapon): boolean {
  const { sappers, devices } = world;
  if (sentryRange === 0 || devices.team[gun] === NEUTRAL) return false;
  const side = opponentOf(devices.team[gun] as Side);
  return (
    isExposed(world, rules, side) &&
    span(sappers.x[side] - devices.x[gun], sappers.y[side] - devices.y[gun]) <= sentryRange
  );
}

/** The elevation that meets the enemy's sapper. A gun wastes nothing on one that is behind cover. */
export function aimAtSapper(world: World, rules: Rules, gun: number, weapon: Weapon): Angle | undefined {
  if (!isSapperNear(world, rules, gun, weapon)) return undefined;
  const team = world.devices.team[gun] as Side;
  const from = centreOf(world, gun);
  const { x, y } = centreOfSapper(world, rules, opponentOf(team));
  const elevation = angleOf((x - from.x) * facingOf(team), y - from.y);
  if (elevation < weapon.minAngle || elevation > weapon.maxAngle) return undefined;
  const hit = trace(world, rules, aimLine(from, facingOf(team), elevation, weapon.sentryRange), {
    team,
    gun: world.devices.id[gun],
  });
  return hit?.what === 'sapper' || hit?.what === 'vehicle' ? elevation : undefined;
}
