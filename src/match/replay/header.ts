import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '../../bot/levels';
import { compileRules, ContentError } from '../../content';
import { listSchema, textSchema, wholeNumberSchema } from '../../content/schema/values';
import { ONE } from '../../fixed';
import { ALL_PLAYERS, type MatchOptions, type Player } from '../../sim';
import type { GameContent } from '../setup';
import { packReplayBlock, unpackReplayBlock } from './block';
import { MAX_REPLAY_HEADER_BYTES, MAX_REPLAY_TICKS } from './limits';
import { REPLAY_MIGRATIONS, migrationsSince } from './migrate';
import { labelReplayErrors, ReplayError } from './replay-error';

/** Who plays an offline match: `side` is the person's player, and `opponent` the computer's level, if it plays. */
export interface OfflineSeats {
  readonly side: Player;
  readonly opponent: BotLevel | null;
}

/** All that is known of a match before its first tick. */
export interface ReplayHeader {
  readonly content: GameContent;
  readonly options: MatchOptions;
  /** The left and right players' names. They are untrusted text, so never render them as markup. */
  readonly names: readonly [string, string];
  /** The version of the game that recorded the match. */
  readonly version: string;
  readonly startedAtMs: number;
  /** Present only for an offline match. No other match can be resumed. */
  readonly seats?: OfflineSeats;
}

export function botDisplayName(level: BotLevel): string {
  return `Computer (${level})`;
}

const MAX_DATE_MS = 8.64e15;
const label = textSchema(200);
const incomeShare = wholeNumberSchema(0, 16 * ONE);

const HeaderJson = v.object({
  revision: wholeNumberSchema(0, 0xffff),
  version: label,
  startedAtMs: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DATE_MS)),
  names: v.tuple([label, label]),
  options: v.object({
    seed: v.pipe(v.number(), v.safeInteger()),
    truceTicks: wholeNumberSchema(0, MAX_REPLAY_TICKS),
    timeLimitTicks: wholeNumberSchema(0, MAX_REPLAY_TICKS),
    incomeShares: v.tuple([incomeShare, incomeShare]),
  }),
  seats: v.optional(
    v.object({ side: v.picklist(ALL_PLAYERS), opponent: v.nullable(v.picklist(BOT_LEVELS)) }),
  ),
  modNames: listSchema(label, 1000),
  ruleset: v.record(v.string(), v.unknown()),
});

export function encodeReplayHeader({ content: { ruleset, modNames }, ...rest }: ReplayHeader): Uint8Array {
  return packReplayBlock({ revision: REPLAY_MIGRATIONS.length, ...rest, modNames, ruleset });
}

/** Unpacks a header, or throws a ReplayError. Its rules must pass the same checks as a mod's. */
export function decodeReplayHeader(bytes: Uint8Array): ReplayHeader {
  const { description } = labelReplayErrors('Its header', () =>
    unpackReplayBlock(bytes, HeaderJson, MAX_REPLAY_HEADER_BYTES),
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
