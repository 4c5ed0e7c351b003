import { hypot, NO_HIT, scale, pathHitsCircleAt } from '../../fixed';
import { canBeShotDown, damageShot } from '../damage';
import { NO_ROW } from '../model';
import { isHitscan } from '../space/ballistics';
import { raycastHitFromSweep } from '../space/raycast';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

const fields = {
  FuseRadius: {
    unit: 'metres',
    max: 10,
    meaning: 'm: it bursts this near to an enemy shot. At 0, only a bullet or a beam can hit one',
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Hits enemy shots in the air. A bullet or a beam can do so with no fuse. */
export const fuseBehaviour: ProjectileBehaviour = {
  fields,
  isOn: (projectile) => projectile.fuseRadius > 0 || isHitscan(projectile),
  sense(world, rules, source, path) {
    const { kind, x, y, count } = world.projectiles;
    const { fuseRadius } = rules.projectiles[source.kind];
    let [nearest, row] = [NO_HIT, NO_ROW];
    for (let shot = 0; shot < count; shot++) {
      if (!canBeShotDown(world, rules, shot, source.fort)) continue;
      const along = pathHitsCircleAt(
        path,
        x[shot],
        y[shot],
        rules.projectiles[kind[shot]].radius + fuseRadius,
      );
      if (along < nearest) [nearest, row] = [along, shot];
    }
    return raycastHitFromSweep(path, nearest, 'projectile', row);
  },
  // Only a fused shell's blast harms other shots, or a swarm would blow itself up.
  onBlast({ world, rules, events, source, projectile, at }, { strengthAt }) {
    if (projectile.fuseRadius === 0) return;
    const { x, y, count } = world.projectiles;
    for (let shot = 0; shot < count; shot++) {
      if (!canBeShotDown(world, rules, shot, source.fort)) continue;
      const strength = strengthAt(hypot(x[shot] - at.x, y[shot] - at.y));
      damageShot(world, shot, scale(projectile.splashDamage, strength), events);
    }
  },
};
