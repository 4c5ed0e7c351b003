// Characters that word processors, web pages and input methods put in place of plain ones.

/** Each row is a pattern, the character's name, and what to type instead. */
const LOOKALIKES: readonly (readonly [RegExp, string, string])[] = [
  [/[\u00a0\u2007\u202f]/, 'a non-breaking space', 'type an ordinary space'],
  [/\p{Z}/u, 'a special space', 'type an ordinary space'],
  [/\p{Cf}/u, 'an invisible character', 'delete it'],
  [/–/, 'an en dash', 'type - for a minus, or -- for a comment'],
  [/—/, 'an em dash', 'type - for a minus, or -- for a comment'],
  [/[\p{Pd}−]/u, 'a typographic dash', 'type -'],
  [/[‘-‟«»]/, 'a curly quote', 'write straight quotes'],
  [/×/, 'a multiplication sign', 'type *'],
  [/÷/, 'a division sign', 'type /'],
  [/°/, 'a degree sign', 'write the number alone'],
  [/[！-～]/, 'a full-width character', 'type the plain one'],
];

const NOT_ASCII = /[^\0-\x7f]/gu;

function withCodePoint(character: string, name: string) {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return `${name} (U+${code})`;
}

/** Names the first character of `text` that looks like an ASCII one but is not, and says what to type instead. */
export function describeLookalikeChar(text: string): string | undefined {
  for (const [character] of text.matchAll(NOT_ASCII)) {
    const [, name, advice] = LOOKALIKES.find(([pattern]) => pattern.test(character)) ?? [];
    if (name) return `there is ${withCodePoint(character, name)}: ${advice}`;
  }
  return undefined;
}

/** Describes the first non-ASCII character in `code`, whose strings and comments must already be removed. */
export function describeNonAsciiChar(code: string): string | undefined {
  const [character] = code.match(NOT_ASCII) ?? [];
  if (!character) return undefined;
  return (
    describeLookalikeChar(character) ??
    `${withCodePoint(character, `"${character}"`)} can only go inside quotes`
  );
}
