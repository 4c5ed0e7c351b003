/** An unsigned 32-bit digest. It detects accidents, and is no defence against a forger. */
export type Hash = number;

const ODD_MULTIPLIER = 0x9e3779b1 | 0;

/** Reversible in either argument, so a change to a single word always changes the final hash. */
// A constant, since a declared function must be checked for replacement at each call.
const absorb = (lane: number, word: number): number => {
  const product = Math.imul(lane ^ word, ODD_MULTIPLIER);
  return product ^ (product >>> 15);
};

/** Folds one more 32-bit value into a running hash. */
export function chainHash(hash: Hash, word: number): Hash {
  return absorb(absorb(hash, ODD_MULTIPLIER), word) >>> 0;
}

/** Rounds a count down to whole blocks of 8, and shows the compiler that no index can overflow. */
const WHOLE_BLOCKS = 0x0fff_fff8;

/** On its own, so that the first count to need another ending does not throw away this loop's machine code. */
function absorbBlocks(words: Int32Array, count: number): Int32Array {
  const blocksEnd = count & WHOLE_BLOCKS;
  let a = count | 0;
  let b = 1;
  let c = 2;
  let d = 3;
  for (let at = 0; at < blocksEnd; at += 8) {
    a = absorb(absorb(a, words[at]), words[at + 4]);
    b = absorb(absorb(b, words[at + 1]), words[at + 5]);
    c = absorb(absorb(c, words[at + 2]), words[at + 6]);
    d = absorb(absorb(d, words[at + 3]), words[at + 7]);
  }
  return Int32Array.of(a, b, c, d);
}

/** Hashes the first `count` words, in four lanes so that the multiplications overlap. */
export function hashWords(words: Int32Array, count: number): Hash {
  const lanes = absorbBlocks(words, count);
  const foursEnd = count - (count % 4);
  for (let at = count & WHOLE_BLOCKS; at < count; at++) {
    const lane = at < foursEnd ? at % 4 : 0;
    lanes[lane] = absorb(lanes[lane], words[at]);
  }
  return lanes.reduce(chainHash);
}

export function formatHash(hash: Hash): string {
  return hash.toString(16).padStart(8, '0');
}
