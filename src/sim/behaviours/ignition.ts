import { distanceToSegment } from '../../fixed';
import { igniteStrut } from '../damage';
import { NO_ROW, WORLD_EDGE } from '../model';
import type { RaycastHit } from '../space/raycast';
import { materialOf, strutLine, strutsAtJoint, topologyOf } from '../structure';
import type { ProjectileBehaviour, BehaviourValues, ImpactContext } from './behaviour';

const fields = {
  IgniteChance: { unit: 'fraction', max: 1, meaning: 'Of setting alight what it hits' },
  Incendiary: {
    unit: 'flag',
    meaning:
      'Rolls `IgniteChance` for every strut in the splash, if there is one. A `Blast` needs this to start fires',
  },
} as const;

declare module '../rules' {
  interface Projectile extends BehaviourValues<typeof fields> {}
}

/** Starts fires: where the shot hit or, if it is incendiary, all through its blast. */
export const ignitionBehaviour: ProjectileBehaviour = {
  fields,
  isOn: ({ igniteChance }) => igniteChance > 0,
  afterImpact(impact) {
    const { world, rules, events, source, projectile, hit, blast } = impact;
    const catches = () => world.rollChance(source.fort, projectile.igniteChance);
    if (blast && projectile.incendiary) {
      for (const { row } of blast.struts) if (catches()) igniteStrut(world, rules, row, events);
    } else if (hit && catches()) {
      const fuel = findFuel(impact, hit);
      if (fuel >= 0) igniteStrut(world, rules, fuel, events);
    }
  },
};

/** The strut that was hit, or the one under a device that was. If that is gone, the nearest that can burn. */
function findFuel({ world, rules, projectile }: ImpactContext, { what, row, at }: RaycastHit): number {
  const { struts, devices } = world;
  let fuel = what === 'strut' ? row : what === 'device' ? devices.strut[row] : NO_ROW;
  if (fuel < 0 || struts.hp[fuel] > 0) return fuel;
  const { adjacency } = topologyOf(world, rules);
  const joined = [struts.a[fuel], struts.b[fuel]].flatMap((joint) => strutsAtJoint(adjacency, joint));
  let nearest = WORLD_EDGE;
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.hp[strut] <= 0 || materialOf(world, rules, strut).burnRate === 0) continue;
    const distance = distanceToSegment(at.x, at.y, strutLine(world, strut));
    const isInReach = distance < projectile.splashRadius || joined.includes(strut);
    if (isInReach && distance < nearest) [nearest, fuel] = [distance, strut];
  }
  return fuel;
}
