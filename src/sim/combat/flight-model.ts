import { scale } from '../../fixed';
import { behavioursOf } from '../behaviours';
import type { Projectile, ProjectileKindIndex, Rules } from '../model';
import { gravityPerTick, isHitscan } from '../space/ballistics';

function createFlightModel(rules: Rules, projectile: Projectile) {
  const isShell = !isHitscan(projectile);
  const behaviours = behavioursOf(projectile);
  return {
    isShell,
    drag: isShell ? projectile.drag : 0,
    fallPerTick: isShell ? scale(gravityPerTick(rules), projectile.gravity) : 0,
    steering: behaviours.filter(({ steer }) => isShell && steer),
    sensing: behaviours.filter(({ sense }) => sense),
  };
}

let cache: { rules: Rules; models: ReturnType<typeof createFlightModel>[] } | undefined;

/** What each step of a projectile's flight needs, worked out once. Doing so at each step halves the speed of aiming. */
export function flightModelOf(rules: Rules, kind: ProjectileKindIndex) {
  if (cache?.rules !== rules)
    cache = { rules, models: rules.projectiles.map((projectile) => createFlightModel(rules, projectile)) };
  return cache.models[kind];
}
