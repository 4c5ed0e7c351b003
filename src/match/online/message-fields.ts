// The kinds of value that messages between pages are made of, each with its bounds.
import * as v from 'valibot';
import { LEFT, RIGHT } from '../../sim';

export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 300;

/** One line with nothing invisible in it that could reorder or hide the words around it. */
export function tidyText(text: string, maxLength: number): string {
  const visible = text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  // The cut may fall inside a pair of surrogates.
  return visible
    .slice(0, maxLength)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** What someone else typed. */
export const typedText = (maxLength: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => tidyText(text, maxLength)),
  );

export const counter = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0x7fffffff));
export const digest = v.pipe(v.string(), v.maxLength(64));
export const name = typedText(MAX_NAME_LENGTH);
export const side = v.picklist([LEFT, RIGHT]);
