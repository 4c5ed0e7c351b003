import { angleOf, clamp, cos, scale, sin, wrapAngle } from '../../fixed';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

const fields = {
  BoostSeconds: { unit: 'seconds', max: 3600, meaning: 'How long a guided shot flies straight' },
  TurnRate: {
    unit: 'degreesPerSecond',
    max: 1800,
    meaning: 'Degrees a second that a guided shot then turns',
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Turns a missile towards the painted target that it was launched at. */
export const guidanceBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ flight }) => flight === 'guided',
  steer(shot, { boostTicks, turnRate }) {
    const { x, y, vx, vy, facing, target } = shot;
    if (!target || shot.ageTicks < boostTicks) return;
    // Angles are from the fort's facing, so that mirrored missiles turn alike with a target straight behind.
    const bearing = angleOf((target.x - x) * facing, target.y - y);
    const turn = facing * clamp(wrapAngle(bearing - angleOf(vx * facing, vy)), -turnRate, turnRate);
    shot.vx = scale(vx, cos(turn)) - scale(vy, sin(turn));
    shot.vy = scale(vx, sin(turn)) + scale(vy, cos(turn));
  },
};
