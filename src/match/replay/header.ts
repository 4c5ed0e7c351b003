import * as v from 'valibot';
import { LEVELS, type Level } from '../../bot/levels';
import { compileRules, ContentError } from '../../content';
import { list, text, wholeNumber } from '../../content/schema/values';
import { ONE } from '../../fixed';
import { PLAYERS, type MatchOptions, type Player } from '../../sim';
import type { GameContent } from '../setup';
import { packReplayBlock, unpackReplayBlock } from './block';
import { MAX_HEADER_BYTES, MAX_REPLAY_TICKS } from './limits';
import { REPLAY_MIGRATIONS, migrationsSince } from './migrate';
import { readReplayPart, ReplayError } from './replay-error';

/** Who plays an offline match: `side` is the person's player, and `opponent` the computer's level, if it plays. */
export interface Seats {
  readonly side: Player;
  readonly opponent: Level | null;
}

/** All that is known of a match before its first tick. */
export interface Header {
  readonly content: GameContent;
  readonly options: MatchOptions;
  /** The left and right players' names. They are untrusted text, so never render them as markup. */
  readonly names: readonly [string, string];
  /** The version of the game that recorded the match. */
  readonly version: string;
  readonly startedAtMs: number;
  /** Present only for an offline match. No other match can be resumed. */
  readonly seats?: Seats;
}

export function computerName(level: Level): string {
  return `Computer (${level})`;
}

const MAX_DATE_MS = 8.64e15;
const label = text(200);
const incomeShare = wholeNumber(0, 16 * ONE);

const HeaderJson = v.object({
  revision: wholeNumber(0, 0xffff),
  version: label,
  startedAtMs: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DATE_MS)),
  names: v.tuple([label, label]),
  options: v.object({
    seed: v.pipe(v.number(), v.safeInteger()),
    truceTicks: wholeNumber(0, MAX_REPLAY_TICKS),
    timeLimitTicks: wholeNumber(0, MAX_REPLAY_TICKS),
    incomeShares: v.tuple([incomeShare, incomeShare]),
  }),
  seats: v.optional(v.object({ side: v.picklist(PLAYERS), opponent: v.nullable(v.picklist(LEVELS)) })),
  modNames: list(label, 1000),
  ruleset: v.record(v.string(), v.unknown()),
});

export function encodeHeader({ content: { ruleset, modNames }, ...rest }: Header): Uint8Array {
  return packReplayBlock({ revision: REPLAY_MIGRATIONS.length, ...rest, modNames, ruleset });
}

/** Unpacks a header, or throws a ReplayError. Its rules must pass the same checks as a mod's. */
export function decodeHeader(bytes: Uint8Array): Header {
  const { description } = readReplayPart('Its header', () =>
    unpackReplayBlock(bytes, HeaderJson, MAX_HEADER_BYTES),
  );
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
