/** An unsigned 32-bit digest. It detects accidents, and is no defence against a forger. */
export type Hash = number;

const ODD_MULTIPLIER = 0x9e3779b1 | 0;

/** Mixes a word into a lane. Reversible in either argument, so changing one word always changes the final hash. */
// A `const`, since the engine must check at each call that a declared function has not been replaced.
const absorb = (lane: number, word: number): number => {
  const product = Math.imul(lane ^ word, ODD_MULTIPLIER);
  return product ^ (product >>> 15);
};

/** Folds one more 32-bit value into a running hash. */
export function chainHash(hash: Hash, word: number): Hash {
  return absorb(absorb(hash, ODD_MULTIPLIER), word) >>> 0;
}

const absorbPair = (lane: number, first: number, second: number): number =>
  absorb(absorb(lane, first), second);

/** Rounds a count down to whole blocks of 8 words, and shows the compiler that no offset can overflow. */
const WHOLE_BLOCKS = 0x03ff_fff8;

/** Hashes the whole blocks. A separate function, so that the first count with a remainder does not deoptimise it. */
function absorbBlocks(words: Int32Array, count: number): Int32Array {
  // V8 reads through a DataView with one instruction fewer a word.
  const view = new DataView(words.buffer, words.byteOffset);
  const endByte = (count & WHOLE_BLOCKS) * 4;
  let a = count | 0;
  let b = 1;
  let c = 2;
  let d = 3;
  for (let at = 0; at < endByte; at += 32) {
    a = absorbPair(a, view.getInt32(at, true), view.getInt32(at + 4, true));
    b = absorbPair(b, view.getInt32(at + 8, true), view.getInt32(at + 12, true));
    c = absorbPair(c, view.getInt32(at + 16, true), view.getInt32(at + 20, true));
    d = absorbPair(d, view.getInt32(at + 24, true), view.getInt32(at + 28, true));
  }
  return Int32Array.of(a, b, c, d);
}

/** Hashes the first `count` words, in four lanes so that the multiplications overlap. */
export function hashWords(words: Int32Array, count: number): Hash {
  const lanes = absorbBlocks(words, count);
  for (let at = count & WHOLE_BLOCKS; at < count; at++) lanes[0] = absorb(lanes[0], words[at]);
  return lanes.reduce(chainHash);
}

export function formatHash(hash: Hash): string {
  return hash.toString(16).padStart(8, '0');
}
