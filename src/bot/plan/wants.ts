import type { Ticks } from '../../fixed';
import { isHeavy, type Role } from '../catalogue';
import type { Sight } from '../sight';
import type { Step, Strategy } from './strategies';

/** To have `count` of something in all. */
export interface Want {
  readonly step: Step | 'shield';
  readonly count: number;
}

/** How each kind of enemy weapon is answered, in order of urgency. */
const COUNTERS: readonly [threat: Role, answers: (threats: number) => Want[]][] = [
  ['beam', () => [{ step: 'shield', count: 1 }]],
  ['breaker', (threats) => [{ step: 'plate', count: 1 + threats }]],
  ['missiles', (threats) => [{ step: 'flak', count: threats }]],
  [
    'lobber',
    (threats) => [
      { step: 'gunner', count: 1 },
      { step: 'flak', count: threats >> 1 },
    ],
  ],
  [
    'marksman',
    (threats) =>
      threats > 1
        ? [
            { step: 'plate', count: 1 },
            { step: 'doors', count: 1 },
          ]
        : [],
  ],
];

/** This many guns that fire bullets chew wood faster than it is mended. */
const FUSILLADE = 4;

/** What a side should have, most urgent first: answers to what it has seen, and then its strategy. */
export class Wants {
  private readonly planned: Want[];
  private readonly firstSeen = new Map<Role, number>();

  constructor(
    steps: Strategy,
    private readonly counterTicks: Ticks,
  ) {
    this.planned = steps.map((step, at) => ({
      step,
      count: steps.slice(0, at + 1).filter((earlier) => earlier === step).length,
    }));
  }

  list(sight: Sight, now: number): Want[] {
    const answers = COUNTERS.flatMap(([threat, answer]) => {
      const threats = sight.enemyWith(threat).length;
      if (threats === 0) return [];
      if (!this.firstSeen.has(threat)) this.firstSeen.set(threat, now);
      return now >= this.firstSeen.get(threat)! + this.counterTicks ? answer(threats) : [];
    });
    // Without an income nothing else can be paid for.
    const basics: Want[] = [{ step: 'mine', count: 2 }];
    const smallArms = sight.enemyWith('gunner').length + sight.enemyWith('marksman').length;
    if (isReactorHurt(sight) || smallArms >= FUSILLADE) basics.unshift({ step: 'plate', count: 1 });
    if (sight.ownWith('missiles').length > 0) basics.push({ step: 'marksman', count: 1 });
    // A side that gets this far with no heavy gun has a hill in its way.
    const hasHeavyGun = sight.own.some((device) => isHeavy(sight.roleOf(device)));
    const lastResort: Want[] = hasHeavyGun ? [] : [{ step: 'lobber', count: 6 }];
    return [...basics, ...answers, ...this.planned, ...lastResort];
  }
}

function isReactorHurt(sight: Sight): boolean {
  const { hp, kind } = sight.world.devices;
  return sight
    .ownWith('reactor')
    .some((reactor) => hp[reactor] < sight.rules.devices[kind[reactor]].hitPoints);
}
