/** A random seed of 31 bits, so that it is the same number in an int32 and in JSON. */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
}
