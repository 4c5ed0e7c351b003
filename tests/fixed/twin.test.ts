import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as fixed from '../../src/fixed';
import * as twin from '../sim/bigint-twin';

const { METRE, ONE } = fixed;
const upTo = (limit) =>
  fc.oneof(fc.bigInt(-BigInt(limit), BigInt(limit)).map(Number), fc.constantFrom(-limit, -1, 0, 1, limit));
const place = upTo(500 * METRE);
const word = upTo(2 ** 31 - 1);
const strutPart = upTo(11 * METRE);
const shotPart = upTo(176 * METRE);
const through = (x, y, dx, dy) => ({
  ax: x - (dx >> 1),
  ay: y - (dy >> 1),
  bx: x + (dx >> 1),
  by: y + (dy >> 1),
});
/** A shot's path, a strut and a point, near enough to each other to meet often. */
const encounter = fc
  .tuple(place, place, shotPart, shotPart, strutPart, strutPart, upTo(3 * METRE), upTo(3 * METRE))
  .map(([x, y, shotX, shotY, strutX, strutY, offX, offY]) => ({
    path: through(x, y, shotX, shotY),
    wall: through(x + offX, y + offY, strutX, strutY),
    point: [x - offY, y + offX],
  }));

const ARGUMENTS = {
  scale: fc.tuple(upTo(2 ** 37 - 1), upTo(ONE)),
  fractionOf: fc.tuple(upTo(2 ** 37 - 1), word.filter(Boolean)),
  vectorLength: fc.tuple(strutPart, strutPart),
  hypot: fc.tuple(upTo(1000 * METRE), upTo(1000 * METRE)),
  cosineBetween: fc.tuple(shotPart, shotPart, strutPart, strutPart),
  pathHitsSegmentAt: encounter.map(({ path, wall }) => [path, wall]),
  pathHitsCircleAt: fc
    .tuple(encounter, fc.nat(15 * METRE))
    .map(([{ path, point }, radius]) => [path, ...point, radius]),
  distanceToSegment: encounter.map(({ wall, point }) => [...point, wall]),
  sin: fc.tuple(word),
  cos: fc.tuple(upTo(2 ** 30)),
  angleOf: fc.tuple(upTo(2 ** 36), upTo(2 ** 36)),
  chainHash: fc.tuple(word, word),
  randomBits: fc.tuple(word, word),
};

const big = (value) =>
  typeof value === 'number'
    ? BigInt(value)
    : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, BigInt(part)]));

test.each(Object.keys(ARGUMENTS))('%s agrees with its BigInt twin over its whole stated range', (name) => {
  const [ours, theirs] = [fixed, twin].map((module) => module[name]);
  const agrees = fc.property(ARGUMENTS[name], (values) => {
    expect(BigInt(ours(...values))).toBe(theirs(...values.map(big)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test('hashWords agrees with its BigInt twin', () => {
  const agrees = fc.property(fc.array(word, { maxLength: 40, size: 'max' }), (words) => {
    expect(BigInt(fixed.hashWords(Int32Array.from(words), words.length))).toBe(
      twin.hashWords(words.map(big)),
    );
  });
  fc.assert(agrees, { seed: 1 });
});
