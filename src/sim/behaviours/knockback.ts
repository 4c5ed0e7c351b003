import { fractionOf, hypot, scale } from '../../fixed';
import { BROAD_PHASE_MARGIN } from '../space/broad-phase';
import { applyJointImpulse } from '../structure';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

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
export const knockbackBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ knockback }) => knockback > 0,
  onBlast({ world, rules, projectile, at }, { strengthAt }) {
    const { nodes } = world;
    for (let joint = 0; joint < nodes.count; joint++) {
      const dx = nodes.x[joint] - at.x;
      if (Math.abs(dx) > projectile.splashRadius + BROAD_PHASE_MARGIN) continue;
      const dy = nodes.y[joint] - at.y;
      const distance = hypot(dx, dy);
      const impulse = scale(projectile.knockback, strengthAt(distance));
      if (impulse <= 0 || distance === 0) continue;
      const away = { x: fractionOf(dx, distance), y: fractionOf(dy, distance) };
      applyJointImpulse(world, rules, joint, impulse, away);
    }
  },
};
