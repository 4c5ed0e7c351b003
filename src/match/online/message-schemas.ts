// The values that messages between pages are made of, each with its bounds.
import * as v from 'valibot';
import { ALL_PLAYERS } from '../../sim';
import { MatchSetupSchema } from '../setup';

export const MAX_PLAYER_NAME_CHARS = 24;
export const MAX_CHAT_CHARS = 300;

/** Makes text one line, with nothing invisible in it that could reorder or hide the words around it. */
export function sanitizeText(text: string, maxChars: number): string {
  const visible = text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  // The cut may fall inside a pair of surrogates.
  return visible
    .slice(0, maxChars)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** A schema for text that someone else typed. */
export const sanitizedTextSchema = (maxChars: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => sanitizeText(text, maxChars)),
  );

export const NonNegativeInt32Schema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0x7fffffff));
export const HexTokenSchema = v.pipe(v.string(), v.maxLength(64));
export const PlayerNameSchema = sanitizedTextSchema(MAX_PLAYER_NAME_CHARS);
export const PlayerIndexSchema = v.picklist(ALL_PLAYERS);

/** All that a player agrees to by being ready. */
export const MatchSettingsSchema = v.object({
  /** Counts up whenever another setting changes or a match starts, so it also numbers the matches. */
  offer: NonNegativeInt32Schema,
  setup: MatchSetupSchema,
  /** The hash of the content; null while the host is loading new content. */
  contentId: v.nullable(HexTokenSchema),
  /** Which player the host is. */
  hostSide: PlayerIndexSchema,
  /** The member in the guest's seat. */
  guestId: v.nullable(NonNegativeInt32Schema),
});
export type MatchSettings = v.InferOutput<typeof MatchSettingsSchema>;

/** All that it takes to start a match. */
export const MatchStartInfoSchema = v.object({
  terms: MatchSettingsSchema,
  seed: NonNegativeInt32Schema,
  names: v.tuple([PlayerNameSchema, PlayerNameSchema]),
});
export type MatchStartInfo = v.InferOutput<typeof MatchStartInfoSchema>;

export function areSameMatchSettings(first: MatchSettings, second: MatchSettings): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
