/** An unsigned 32-bit digest. It detects accidents, and is no defence against a forger. */
export type Hash = number;

const ODD_MULTIPLIER = 0x9e3779b1 | 0;

/** Reversible in either argument, so a change to a single word always changes the final hash. */
function absorb(lane: number, word: number): number {
  const product = Math.imul(lane ^ word, ODD_MULTIPLIER);
  return product ^ (product >>> 15);
}

/** Folds one more 32-bit value into a running hash. */
export function chainHash(hash: Hash, word: number): Hash {
  return absorb(absorb(hash, ODD_MULTIPLIER), word) >>> 0;
}

/** Hashes the first `count` words, in four lanes so that the multiplications overlap. */
export function hashWords(words: Int32Array, count: number): Hash {
  let a = count;
  let b = 1;
  let c = 2;
  let d = 3;
  let at = 0;
  for (; at + 4 <= count; at += 4) {
    a = absorb(a, words[at]);
    b = absorb(b, words[at + 1]);
    c = absorb(c, words[at + 2]);
    d = absorb(d, words[at + 3]);
  }
  for (; at < count; at++) a = absorb(a, words[at]);
  return chainHash(chainHash(chainHash(a, b), c), d);
}

export function formatHash(hash: Hash): string {
  return hash.toString(16).padStart(8, '0');
}
