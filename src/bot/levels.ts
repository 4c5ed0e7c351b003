import { METRE, TICKS_PER_SECOND as SECOND, type SeededRandom, type Ticks } from '../fixed';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export type BotSkill = Readonly<ReturnType<typeof botSkillAt>>;

/** Everything that differs between the computer's levels. None of it changes what a fort earns or may do. */
export function botSkillAt(level: BotLevel) {
  const pick = (easy: number, normal: number, hard: number) => ({ easy, normal, hard })[level];
  return {
    /** How long the bot holds its fire at the start. */
    openingTicks: pick(25, 12, 6) * SECOND,
    /** The time between two building commands. */
    buildTicks: pick(70, 30, 15),
    /** The time from buying a device to planning the next purchase. */
    purchasePauseTicks: pick(22 * SECOND, 3 * SECOND, 15),
    /** The time from losing a strut to rebuilding it. */
    rebuildDelayTicks: pick(15, 6, 2) * SECOND,
    /** The time between two checks for damage. */
    repairTicks: pick(5 * SECOND, 2 * SECOND, 45),
    repairsPerCheck: pick(8, 16, 20),
    /** The time between firing one gun and aiming the next. */
    aimTicks: pick(6 * SECOND, SECOND, 20),
    /** The greatest distance by which a first shot misses a target 100 m away. */
    aimError: pick(6 * METRE, 2 * METRE, (3 * METRE) / 4),
    targetsPerShot: pick(2, 6, 14),
    /** How long a loaded heavy gun waits for another, so that both hit before the breach is repaired. */
    volleyTicks: pick(0, 4, 7) * SECOND,
    /** The time from seeing a new kind of enemy weapon to building a counter to it. */
    counterTicks: pick(120, 30, 5) * SECOND,
    /** The least time for which the sapper stays in its dugout at the start. */
    sapperStartTicks: pick(30, 6, 1) * SECOND,
    /** The time between two checks on the sapper. */
    sapperCheckTicks: pick(SECOND, 30, 16),
    /** The pause between two of the sapper's tasks. */
    taskPauseTicks: pick(12, 2, 0) * SECOND,
    /** The least time from planting a charge to setting out with another. */
    raidTicks: pick(240, 120, 90) * SECOND,
    /** How long the bot usually takes to notice a charge on its fort. */
    alarmTicks: pick(14, 7, 3) * SECOND,
  };
}

/** A random delay, from half to one and a half times `ticks`. */
export function randomBotDelayTicks(random: SeededRandom, ticks: Ticks): Ticks {
  return random.between(ticks >> 1, ticks + (ticks >> 1));
}
