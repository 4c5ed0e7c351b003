// Sound values that another field keeps from having their documented effect.
import { POINT } from '../../fixed';
import { budgetOf, createWorld, FORTS, type Rules } from '../../sim';
import type { RulesetFault } from '../problems';
import { BEHAVIOUR_FIELDS } from './tables';
import { simFieldName } from './values';

export function findIdleFields(rules: Rules): RulesetFault[] {
  return [...findLostStocks(rules), ...findIdleShots(rules), ...findStarvedHorses(rules)];
}

function findLostStocks(rules: Rules): RulesetFault[] {
  const { constants } = rules;
  const stocks = [
    ['Metal', constants.startMetal, 'metalCap'],
    ['Energy', constants.startEnergy, 'energyCap'],
  ] as const;
  return stocks.flatMap(([name, start, cap]) => {
    if (start <= constants[cap]) return [];
    const world = createWorld(rules);
    const room = Math.min(...FORTS.map((fort) => budgetOf(world, rules, fort)[cap]));
    if (start <= room) return [];
    const message =
      `Rules.Start${name} is ${Math.round(start / POINT)}, but a side can hold only ` +
      `${Math.round(room / POINT)} and loses the rest at once; raise Rules.${name}Cap too`;
    return { path: ['Rules', `Start${name}`], message };
  });
}

function findIdleShots({ projectiles }: Rules): RulesetFault[] {
  return projectiles.flatMap((projectile, at) => {
    const isSet = (field: string) => Boolean(Reflect.get(projectile, simFieldName(field)));
    // By the field that is needed, so that each is asked for once.
    const wanted = new Map<string, string>();
    for (const [field, { needs }] of BEHAVIOUR_FIELDS) if (needs && isSet(field)) wanted.set(needs, field);
    if (projectile.flight === 'guided') wanted.set('TurnRate', 'Flight = "guided"');
    return [...wanted]
      .filter(([needed]) => !isSet(needed))
      .map(([needed, idle]) => ({
        path: ['Projectiles', at, needed],
        message: `${projectile.saveName}.${idle} does nothing while its ${needed} is 0`,
      }));
  });
}

function findStarvedHorses({ field }: Rules): RulesetFault[] {
  return field.vehicles.flatMap((vehicle, at) => {
    if (vehicle.travels !== 'land' || vehicle.hay >= vehicle.hungryBelow) return [];
    const message = `${vehicle.saveName} can never be ridden: its Hay is less than its HungryBelow`;
    return { path: ['Vehicles', at, 'Hay'], message };
  });
}
