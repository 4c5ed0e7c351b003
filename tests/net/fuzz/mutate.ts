import type { SeededRandom } from '../../../src/fixed/random';
import { randomBytes } from '../two-sessions';

/** How many inputs each decoder gets. For a longer search: FUZZ_INPUTS=100000 npx vitest run tests/net/fuzz */
export const fuzzInputCount = (sample: number) => Number(process.env.FUZZ_INPUTS ?? sample);

export const FUZZ_OPTIONS = { timeout: process.env.FUZZ_INPUTS ? 0 : undefined };

/** Returns a corrupted copy in a new buffer, mostly close to the original so that it passes the first checks. */
export function mutateBytes(random: SeededRandom, bytes: Uint8Array) {
  if (random.chance(10)) return randomBytes(random, random.below(60));
  const mutant = new Uint8Array(bytes.length + (random.chance(10) ? random.between(1, 8) : 0));
  mutant.set(bytes);
  for (let count = random.between(1, 3); count > 0; count--) {
    // Headers are where the lengths and ticks are.
    const at = random.below(Math.min(mutant.length, random.pick([8, 64, Infinity])) || 1);
    const value = random.pick([mutant[at] + 1, mutant[at] - 1, 0, 0xff, random.below(256)]);
    mutant.fill(value, at, at + (random.chance(10) ? 4 : 1));
  }
  return random.chance(10) ? mutant.slice(0, random.below(mutant.length + 1)) : mutant;
}
