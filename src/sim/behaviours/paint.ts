import { isInsideWorld } from '../model';
import type { ProjectileBehaviour, BehaviourValues } from './behaviour';

const fields = {
  PaintSeconds: {
    unit: 'seconds',
    max: 3600,
    meaning: "How long the side's missiles aim for the spot that it hit",
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Marks a target for the fort's missiles: the first thing that the shot met, so a shield cannot reflect the mark. */
export const paintBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ paintTicks }) => paintTicks > 0,
  onContact({ world: { forts, tick }, source, projectile }, { what, at }) {
    // A bullet can reach far past the edge of the world, and no missile can.
    if (what === 'projectile' || !isInsideWorld(at.x, at.y)) return;
    forts.paintX[source.fort] = at.x;
    forts.paintY[source.fort] = at.y;
    forts.paintEndTick[source.fort] = tick + projectile.paintTicks;
  },
};
