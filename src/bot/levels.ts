import { METRE, TICKS_PER_SECOND as SECOND, type Distance, type Ticks } from '../fixed';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All that sets the levels apart. None of it changes what a side earns or may do. */
export interface Skill {
  /** How long it leaves the enemy in peace at the start. */
  readonly openingTicks: Ticks;
  /** Between two struts placed. */
  readonly buildTicks: Ticks;
  /** Between buying one thing and planning the next. */
  readonly ponderTicks: Ticks;
  /** From losing a strut to rebuilding it. */
  readonly shockTicks: Ticks;
  /** Between two looks for damage, and how many pieces it then sweeps. */
  readonly repairTicks: Ticks;
  readonly sweepSize: number;
  /** Between two guns fired. */
  readonly aimTicks: Ticks;
  /** The most that a first shot at a target strays, over 100 m. */
  readonly aimError: Distance;
  /** Targets compared for each shot. */
  readonly targetsWeighed: number;
  /** How long a loaded heavy gun waits for another, so that both strike before the breach is mended. */
  readonly volleyTicks: Ticks;
  /** How long a kind of enemy weapon stands before it is countered. */
  readonly counterTicks: Ticks;
  /** The least time for which its sapper stays at home at the start. */
  readonly sortieTicks: Ticks;
  /** Between two looks at its sapper. */
  readonly glanceTicks: Ticks;
  /** Between one errand done and the next. */
  readonly breatherTicks: Ticks;
  /** The least time from planting a charge to setting out with another. */
  readonly raidTicks: Ticks;
  /** How long a charge on its fort usually goes unnoticed. */
  readonly alarmTicks: Ticks;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    openingTicks: 25 * SECOND,
    buildTicks: 70,
    ponderTicks: 22 * SECOND,
    shockTicks: 15 * SECOND,
    repairTicks: 5 * SECOND,
    sweepSize: 8,
    aimTicks: 6 * SECOND,
    aimError: 6 * METRE,
    targetsWeighed: 2,
    volleyTicks: 0,
    counterTicks: 120 * SECOND,
    sortieTicks: 30 * SECOND,
    glanceTicks: SECOND,
    breatherTicks: 12 * SECOND,
    raidTicks: 240 * SECOND,
    alarmTicks: 14 * SECOND,
  },
  normal: {
    openingTicks: 12 * SECOND,
    buildTicks: 30,
    ponderTicks: 3 * SECOND,
    shockTicks: 6 * SECOND,
    repairTicks: 2 * SECOND,
    sweepSize: 16,
    aimTicks: SECOND,
    aimError: 2 * METRE,
    targetsWeighed: 6,
    volleyTicks: 4 * SECOND,
    counterTicks: 30 * SECOND,
    sortieTicks: 6 * SECOND,
    glanceTicks: 30,
    breatherTicks: 2 * SECOND,
    raidTicks: 120 * SECOND,
    alarmTicks: 7 * SECOND,
  },
  hard: {
    openingTicks: 6 * SECOND,
    buildTicks: 15,
    ponderTicks: 15,
    shockTicks: 2 * SECOND,
    repairTicks: 45,
    sweepSize: 20,
    aimTicks: 20,
    aimError: (3 * METRE) / 4,
    targetsWeighed: 14,
    volleyTicks: 7 * SECOND,
    counterTicks: 5 * SECOND,
    sortieTicks: SECOND,
    glanceTicks: 16,
    breatherTicks: 0,
    raidTicks: 90 * SECOND,
    alarmTicks: 3 * SECOND,
  },
};
