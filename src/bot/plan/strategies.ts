import type { SeededRandom } from '../../fixed';
import type { Role } from '../catalogue';

/** One more device of a role, one more plate of armour for the reactor, or doors for the guns. */
export type Step = Role | 'plate' | 'doors';

/**
 * A build order. What a side starts with counts, so the first 'mine' is usually there already. What a step
 * needs first, such as a workshop or storage, is bought on the way.
 */
export type Strategy = readonly Step[];

const OPENINGS: Record<string, Strategy> = {
  steady: ['mine', 'mine', 'cover', 'marksman', 'mine', 'generator', 'plate', 'doors', 'mine'],
  greedy: ['mine', 'mine', 'mine', 'cover', 'marksman', 'generator', 'mine', 'doors', 'plate'],
  wary: ['mine', 'mine', 'cover', 'marksman', 'doors', 'mine', 'plate', 'mine', 'generator'],
};

const MIDDLE_GAMES: Record<string, Strategy> = {
  artillery: ['generator', 'generator', 'breaker', 'generator', 'breaker', 'plate', 'energy-store'],
  firestorm: ['generator', 'lobber', 'generator', 'lobber', 'generator', 'breaker', 'plate', 'beam'],
  rocketry: ['generator', 'missiles', 'generator', 'generator', 'breaker', 'plate', 'energy-store', 'jammer'],
  lance: ['generator', 'generator', 'beam', 'generator', 'breaker', 'plate', 'jammer'],
  harassment: ['gunner', 'generator', 'lobber', 'jammer', 'generator', 'generator', 'breaker', 'plate'],
};

/** Whatever the plan was, a long match calls for more of everything, and for any ore that is left. */
const LATE_GAMES: Strategy[] = [
  ['generator', 'breaker', 'generator', 'plate', 'beam', 'mine', 'generator', 'breaker'],
  ['energy-store', 'generator', 'lobber', 'missiles', 'mine', 'plate', 'generator', 'gunner'],
];

export function pickStrategy(random: SeededRandom): Strategy {
  return [
    random.pick(Object.values(OPENINGS)),
    random.pick(Object.values(MIDDLE_GAMES)),
    ...LATE_GAMES,
  ].flat();
}
