import { clamp, fractionOf, scale, type Ticks } from '../../fixed';
import { damageDevice, damageStrut, igniteStrut } from '../damage';
import { NO_ROW, type EventSink, type Rules, type World } from '../model';
import { strutsAtJoint, topologyOf } from '../structure';

/** The longest interval between spreads of a fire. It fits an int32, which keeps the `%` below fast. */
const NEVER: Ticks = 0x7fffffff;

export function spreadFire(world: World, rules: Rules, events: EventSink): void {
  const { struts } = world;
  const { burnTicks, hp, material, count } = struts;
  const { adjacency, strutDevices } = topologyOf(world, rules);
  const { fireDamage, fireDeviceDamage, fireSpreadTicks } = rules.constants;
  const fires = rules.materials.map(({ burnRate }) => ({
    spreadTicks: clamp(fractionOf(fireSpreadTicks, burnRate), 1, NEVER) | 0,
    damage: scale(fireDamage, burnRate),
  }));
  // Struts at these joints are lit after the pass, so that a fire's speed does not depend on the order of the rows.
  let hotJoints: Set<number> | undefined;
  for (let strut = 0; strut < count; strut++) {
    if (burnTicks[strut] === 0 || hp[strut] <= 0) continue;
    const { spreadTicks, damage } = fires[material[strut]];
    if (burnTicks[strut]++ % spreadTicks === 0) {
      (hotJoints ??= new Set()).add(struts.a[strut]).add(struts.b[strut]);
    }
    const device = strutDevices[strut];
    if (device !== NO_ROW) damageDevice(world, rules, device, fireDeviceDamage, 'burnt', events);
    damageStrut(world, rules, strut, damage, 'burnt', events);
  }
  for (const joint of hotJoints ?? []) {
    for (const strut of strutsAtJoint(adjacency, joint)) {
      // A strut under repair is being kept wet.
      if (struts.repairTicks[strut] === 0) igniteStrut(world, rules, strut, events);
    }
  }
}
