import { scale, fractionOf, hypot } from '../../fixed';
import { ROUNDING_MARGIN } from '../space/nearby';
import { applyJointImpulse } from '../structure/struts';
import type { Behaviour, BehaviourValues } from './behaviour';

const fields = {
  Knockback: {
    unit: 'newtonSeconds',
    max: 100_000,
    needs: 'SplashRadius',
    meaning: 'N·s, falling off like the splash',
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Pushes joints away from a blast. */
export const knockbackBehaviour: Behaviour = {
  fields,
  isOn: ({ knockback }) => knockback > 0,
  onBlast({ world, rules, projectile, at }, { strengthAt }) {
    const { nodes } = world;
    for (let node = 0; node < nodes.count; node++) {
      const dx = nodes.x[node] - at.x;
      if (Math.abs(dx) > projectile.splashRadius + ROUNDING_MARGIN) continue;
      const dy = nodes.y[node] - at.y;
      const distance = hypot(dx, dy);
      const impulse = scale(projectile.knockback, strengthAt(distance));
      if (impulse > 0 && distance > 0)
        applyJointImpulse(world, rules, node, impulse, fractionOf(dx, distance), fractionOf(dy, distance));
    }
  },
};
