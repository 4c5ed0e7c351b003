import { clamp, scale, fractionOf, type Ticks } from '../../fixed';
import { damageDevice, damageStrut, igniteStrut } from '../damage';

import type { EventSink } from '../events';
import type { Rules } from '../rules';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { strutsAt } from '../structure/graph';

/** The most that an int32 holds, which keeps the remainder below a quick one. */
const NEVER: Ticks = 0x7fffffff;

export function spreadFire(world: World, rules: Rules, events: EventSink): void {
  const { struts } = world;
  const { burnTicks, hp, material, count } = struts;
  const { adjacency, riders } = topologyOf(world, rules);
  const { fireDamage, fireDeviceDamage, fireSpreadTicks } = rules.constants;
  const fires = rules.materials.map(({ burnRate }) => ({
    spreadTicks: clamp(fractionOf(fireSpreadTicks, burnRate), 1, NEVER) | 0,
    damage: scale(fireDamage, burnRate),
  }));
  // Lit after the pass, so that how fast a fire runs does not depend on the order of the rows.
  let hotJoints: Set<number> | undefined;
  for (let strut = 0; strut < count; strut++) {
    if (burnTicks[strut] === 0 || hp[strut] <= 0) continue;
    const { spreadTicks, damage } = fires[material[strut]];
    if (burnTicks[strut]++ % spreadTicks === 0) {
      (hotJoints ??= new Set()).add(struts.a[strut]).add(struts.b[strut]);
    }
    const device = riders[strut];
    if (device !== NO_ROW) damageDevice(world, rules, device, fireDeviceDamage, 'burnt', events);
    damageStrut(world, rules, strut, damage, 'burnt', events);
  }
  for (const joint of hotJoints ?? []) {
    for (const strut of strutsAt(adjacency, joint)) {
      // A strut under repair is being kept wet.
      if (struts.repairTicks[strut] === 0) igniteStrut(world, rules, strut, events);
    }
  }
}
