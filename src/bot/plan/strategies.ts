import type { Role } from '../catalogue';

/** One more device of a role, one more plate of armour for the reactor, or doors for the guns. */
export type Step = Role | 'plate' | 'doors';

/** A build order. What a step needs first, such as a workshop or storage, is bought on the way. */
export interface Strategy {
  readonly name: string;
  readonly steps: readonly Step[];
}

const OPENING: Step[] = ['mine', 'mine', 'cover', 'marksman', 'mine', 'generator', 'plate', 'doors'];

/** Whatever the plan was, a long match calls for more of everything. */
const LATE_GAME: Step[] = [
  'generator',
  'breaker',
  'generator',
  'plate',
  'beam',
  'generator',
  'breaker',
  'mine',
  'generator',
  'missiles',
  'lobber',
  'plate',
  'mine',
  'gunner',
];

const MIDDLE_GAMES: Record<string, Step[]> = {
  artillery: ['mine', 'generator', 'generator', 'breaker', 'plate', 'generator', 'energy-store', 'breaker'],
  firestorm: ['lobber', 'mine', 'generator', 'lobber', 'generator', 'generator', 'beam', 'plate', 'breaker'],
  rocketry: [
    'mine',
    'generator',
    'missiles',
    'generator',
    'generator',
    'breaker',
    'plate',
    'energy-store',
    'jammer',
  ],
  lance: ['mine', 'generator', 'generator', 'generator', 'beam', 'plate', 'jammer', 'breaker'],
  harassment: [
    'gunner',
    'mine',
    'generator',
    'lobber',
    'jammer',
    'generator',
    'generator',
    'breaker',
    'plate',
    'energy-store',
  ],
};

export const STRATEGIES: readonly Strategy[] = Object.entries(MIDDLE_GAMES).map(([name, steps]) => ({
  name,
  steps: [...OPENING, ...steps, ...LATE_GAME],
}));
