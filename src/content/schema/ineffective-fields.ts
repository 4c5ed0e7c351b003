// Finds valid values that another field stops from having their documented effect.
import { POINT } from '../../fixed';
import { fortBudgetOf, createWorld, PLAYER_FORTS, type Rules } from '../../sim';
import type { RulesetFault } from '../problems';
import { PROJECTILE_BEHAVIOUR_FIELDS } from './tables';
import { simFieldName } from './values';

export function findIneffectiveFields(rules: Rules): RulesetFault[] {
  const { constants, projectiles, field } = rules;
  const faults: RulesetFault[] = [];
  const stocks = [
    ['Metal', constants.startMetal, 'metalCap'],
    ['Energy', constants.startEnergy, 'energyCap'],
  ] as const;
  for (const [name, start, cap] of stocks) {
    if (start <= constants[cap]) continue;
    const world = createWorld(rules);
    const room = Math.min(...PLAYER_FORTS.map((fort) => fortBudgetOf(world, rules, fort)[cap]));
    const message =
      `Rules.Start${name} is ${Math.round(start / POINT)}, but a side can hold only ` +
      `${Math.round(room / POINT)} and loses the rest at once; raise Rules.${name}Cap too`;
    if (start > room) faults.push({ path: ['Rules', `Start${name}`], message });
  }

  projectiles.forEach((projectile, at) => {
    const isSet = (name: string) => Boolean(Reflect.get(projectile, simFieldName(name)));
    // Keyed by the field that is needed, so that each is asked for once.
    const dependents = new Map<string, string>();
    for (const [name, { needs }] of PROJECTILE_BEHAVIOUR_FIELDS)
      if (needs && isSet(name)) dependents.set(needs, name);
    if (projectile.flight === 'guided') dependents.set('TurnRate', 'Flight = "guided"');
    for (const [needed, dependent] of dependents) {
      const message = `${projectile.saveName}.${dependent} does nothing while its ${needed} is 0`;
      if (!isSet(needed)) faults.push({ path: ['Projectiles', at, needed], message });
    }
  });

  field.vehicles.forEach((vehicle, at) => {
    const message = `${vehicle.saveName} can never be ridden: its Hay is less than its HungryBelow`;
    if (vehicle.travels === 'land' && vehicle.hay < vehicle.hungryBelow)
      faults.push({ path: ['Vehicles', at, 'Hay'], message });
  });
  return faults;
}
