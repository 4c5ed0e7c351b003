import { describeLookalikeChar } from './characters';

/** The edit distance between two words. Swapping two neighbouring letters counts as one edit. */
function editDistance(a: string, b: string) {
  const rows = [Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = isSwap ? rows[i - 2][j - 2] + 1 : rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(changed, rows[i - 1][j] + 1, row[j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** Our field for each of some field names from the game Forts, in lower case. */
const FORTS_NAMES = new Map([
  ['metalcost', 'Metal'],
  ['metalbuildcost', 'Metal'],
  ['energycost', 'Energy'],
  ['energybuildcost', 'Energy'],
  ['prerequisite', 'Requires'],
  ['buildtime', 'BuildSeconds'],
  ['buildtimecomplete', 'BuildSeconds'],
  ['reloadtime', 'ReloadSeconds'],
]);

const MAX_WORD_CHARS = 64;
const MAX_KNOWN_WORDS = 1000;
const LETTERS_PER_EDIT = 3;

/** The known word that was most likely meant: one a few edits away, or else one that contains it or is part of it. */
export function suggestClosestWord(written: string, known: readonly string[]): string | undefined {
  const word = written.slice(0, MAX_WORD_CHARS).toLowerCase();
  const ours = FORTS_NAMES.get(word);
  if (ours && known.includes(ours)) return ours;
  const ranked = known
    .slice(0, MAX_KNOWN_WORDS)
    .map((name) => ({ name, lower: name.slice(0, MAX_WORD_CHARS).toLowerCase() }))
    .map((each) => ({ ...each, edits: editDistance(word, each.lower) }))
    .toSorted((a, b) => a.edits - b.edits);
  const isPart = (part: string, whole: string) => part.length > LETTERS_PER_EDIT && whole.includes(part);
  const likeliest =
    ranked.find(({ edits }) => edits <= word.length / LETTERS_PER_EDIT) ??
    ranked.find(({ lower }) => isPart(word, lower) || isPart(lower, word));
  return likeliest?.name;
}

/** Suggests only a known word of about the same length, since a longer name may well be the author's own. */
export function suggestTypoFix(written: string, known: readonly string[]): string | undefined {
  const ofSimilarLength = known.filter(({ length }) => Math.abs(length - written.length) <= 2);
  return suggestClosestWord(written, ofSimilarLength);
}

/** A "Did you mean…?" sentence to append to a message. Empty if no known word is close. */
export function didYouMeanSuffix(written: string, known: readonly string[]): string {
  const meant = suggestClosestWord(written, known);
  if (meant === undefined) return '';
  const lookalike = describeLookalikeChar(written);
  return `${lookalike ? `; in it ${lookalike}` : ''}. Did you mean "${meant}"?`;
}
