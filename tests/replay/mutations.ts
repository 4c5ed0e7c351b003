import { EXTREME_INT32S } from '../../src/bot/random-player';
import { hashWords, type SeededRandom } from '../../src/fixed';
import { WORLD_EDGE } from '../../src/sim';
import { editBlock, editKeyframe } from './forgery';

const ODD_VALUES = [null, true, '', '__proto__', 'build', [], {}, 0.5, -1, 0, 1, 600, 1e9, 1e308];

export function mutateBytes(random: SeededRandom, original: Uint8Array) {
  const bytes = original.slice(0, random.chance(20) ? random.below(original.length) : undefined);
  // Sizes and counts come first.
  const reach = random.chance(50) ? 40 : original.length;
  for (let left = random.between(1, 3); left > 0; left--) bytes[random.below(reach)] = random.below(256);
  return bytes;
}

/** Walks to a random place in some JSON, and removes, scales or replaces what is there. */
function mutateJson(random: SeededRandom, parent) {
  const key = random.pick(['extra', ...Object.keys(parent), ...Object.keys(parent)]);
  const value = parent[key];
  if (typeof value === 'object' && value !== null && random.chance(90)) mutateJson(random, value);
  else if (typeof value === 'number' && random.chance(60))
    parent[key] = random.pick([0, value + 1, -value, 2 * value]);
  else if (random.chance(25)) delete parent[key];
  else parent[key] = structuredClone(random.pick(ODD_VALUES));
}

function mutateWord(random: SeededRandom, words: Int32Array) {
  const at = random.below(words.length);
  words[at] = random.pick([
    random.pick([...EXTREME_INT32S, WORLD_EDGE, -WORLD_EDGE]),
    random.between(-2, 12),
    words[at] + random.between(-3, 3),
    words[at] ^ (1 << random.below(32)),
    words[random.below(words.length)],
  ]);
}

export function mutateBlock(random: SeededRandom, block: Uint8Array) {
  if (random.chance(25)) return mutateBytes(random, block);
  return editBlock(block, ({ description }) => mutateJson(random, description));
}

/** Mostly a few values of the state, column by column so that small tables get their share, with a true hash. */
export function mutateKeyframe(random: SeededRandom, keyframe: Uint8Array) {
  if (random.chance(30)) return mutateBlock(random, keyframe);
  if (random.chance(5))
    return editBlock(keyframe, ({ description, words }) => {
      mutateWord(random, words.subarray(0, 10));
      description.hash = hashWords(words, words.length);
    });
  return editKeyframe(keyframe, (column, { description }) => {
    for (let left = random.between(1, 3); left > 0; left--) {
      const [table, fields] = random.pick<[string, string[]]>(description.tables);
      const words = column(`${table}.${random.pick(fields)}`);
      if (words.length > 0) mutateWord(random, words);
    }
  });
}
