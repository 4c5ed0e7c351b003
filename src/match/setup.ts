import * as v from 'valibot';
import type { UncompiledRuleset } from '../content';
import { ONE, TICKS_PER_SECOND } from '../fixed';
import type { Fort, MatchOptions, Rules } from '../sim';

const wholeNumber = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const incomePercent = wholeNumber(25, 400);

/** What the players choose before a match. */
export const MatchSetupSchema = v.object({
  truceSeconds: wholeNumber(0, 3600),
  /** 0 means no time limit. */
  timeLimitMinutes: wholeNumber(0, 600),
  incomePercents: v.tuple([incomePercent, incomePercent]),
});
export type MatchSetup = v.InferOutput<typeof MatchSetupSchema>;

export const STANDARD_SETUP: MatchSetup = {
  truceSeconds: 0,
  timeLimitMinutes: 0,
  incomePercents: [100, 100],
};

/** The setup for a new player: a truce to build in, and more income for the beginner's fort. */
export function beginnerSetup({ constants }: Rules, beginner: Fort): MatchSetup {
  const incomePercents: MatchSetup['incomePercents'] = [100, 100];
  incomePercents[beginner] = Math.round((100 * constants.beginnerIncome) / ONE);
  const truceSeconds = Math.round(constants.beginnerTruceTicks / TICKS_PER_SECOND);
  return { ...STANDARD_SETUP, truceSeconds, incomePercents };
}

export function toMatchOptions(
  { truceSeconds, timeLimitMinutes, incomePercents }: MatchSetup,
  seed: number,
): MatchOptions {
  const [left, right] = incomePercents.map((percent) => Math.round((percent * ONE) / 100));
  const truceTicks = truceSeconds * TICKS_PER_SECOND;
  // The limit counts from the end of the truce, so that it can never fall inside one.
  const timeLimitTicks = timeLimitMinutes === 0 ? 0 : truceTicks + timeLimitMinutes * 60 * TICKS_PER_SECOND;
  return { seed, truceTicks, timeLimitTicks, incomeShares: [left, right] };
}

/** What a match is played with: the ruleset as it is sent and stored, and the rules compiled from it. */
export interface GameContent {
  readonly ruleset: UncompiledRuleset;
  readonly rules: Rules;
  readonly modNames: readonly string[];
}
