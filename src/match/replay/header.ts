import * as v from 'valibot';
import { LEVELS, type Level } from '../../bot/levels';
import { compileRules, ContentError } from '../../content';
import { list, text, wholeNumber } from '../../content/schema/values';
import { ONE } from '../../fixed';
import { PLAYERS, type MatchOptions, type Player } from '../../sim';
import type { GameContent } from '../setup';
import { packBlock, unpackBlock } from './block';
import { MAX_HEADER_BYTES, MAX_TICKS } from './limits';
import { MIGRATIONS, migrationsSince } from './migrate';
import { readingPart, ReplayError } from './replay-error';

/** Who plays an offline match: the player's side, and the computer's level if it has the other. */
export interface Seats {
  readonly side: Player;
  readonly opponent: Level | null;
}

/** All that is known of a match before its first tick. */
export interface Header {
  readonly content: GameContent;
  readonly options: MatchOptions;
  /** Left and right. Other people's text, so never markup. */
  readonly names: readonly [string, string];
  /** Of the game that recorded it. */
  readonly version: string;
  readonly startedAtMs: number;
  /** Only an offline match has them, and only such a match can be resumed. */
  readonly seats?: Seats;
}

export function computerName(level: Level): string {
  return `Computer (${level})`;
}

const LATEST_DATE_MS = 8.64e15;
const label = text(200);
const incomeShare = wholeNumber(0, 16 * ONE);

const Description = v.object({
  revision: wholeNumber(0, 0xffff),
  version: label,
  startedAtMs: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE_MS)),
  names: v.tuple([label, label]),
  options: v.object({
    seed: v.pipe(v.number(), v.safeInteger()),
    truceTicks: wholeNumber(0, MAX_TICKS),
    timeLimitTicks: wholeNumber(0, MAX_TICKS),
    incomeShares: v.tuple([incomeShare, incomeShare]),
  }),
  seats: v.optional(v.object({ side: v.picklist(PLAYERS), opponent: v.nullable(v.picklist(LEVELS)) })),
  modNames: list(label, 1000),
  ruleset: v.record(v.string(), v.unknown()),
});

export function encodeHeader({ content: { ruleset, modNames }, ...rest }: Header): Uint8Array {
  return packBlock({ revision: MIGRATIONS.length, ...rest, modNames, ruleset });
}

/** The rules pass the same checks as a mod's. Throws a ReplayError. */
export function decodeHeader(bytes: Uint8Array): Header {
  const { description } = readingPart('Its header', () => unpackBlock(bytes, Description, MAX_HEADER_BYTES));
  const { revision, ruleset, modNames, ...rest } = description;
  try {
    for (const migration of migrationsSince(revision)) migration.ruleset?.(ruleset);
    return { ...rest, content: { ruleset, modNames, rules: compileRules(ruleset, () => 'its rules') } };
  } catch (error) {
    if (!(error instanceof ContentError || error instanceof ReplayError)) throw error;
    const [reason] = error.message.split('\n');
    const words = `It was made by version ${rest.version}, and this one cannot play it`;
    throw new ReplayError(`${words}: ${reason}`, words);
  }
}
