import { describe, expect, test } from 'vitest';
import {
  angleOf,
  segmentBetween,
  cos,
  distanceToSegment,
  HALF_TURN,
  hashWords,
  didSegmentSweepOverPoint,
} from '../../src/fixed';
import {
  METRE,
  NO_HIT,
  ONE,
  SeededRandom,
  scale,
  fractionOf,
  sin,
  pathHitsCircleAt,
  pathHitsSegmentAt,
  TURN,
} from '../../src/fixed';
import { vectorLength } from '../../src/fixed';

const everyAngle = Array.from({ length: TURN }, (_, at) => at - HALF_TURN);
const radians = (angle) => (angle / TURN) * 2 * Math.PI;
const worst = (values, errorOf) =>
  values.reduce((most, value) => Math.max(most, Math.abs(errorOf(value))), 0);
const point = (x, y) => ({ x: x * METRE, y: y * METRE });
const line = (ax, ay, bx, by) => segmentBetween(point(ax, ay), point(bx, by));

describe('trigonometry', () => {
  test('sine and cosine are within 0.52 of a unit at every angle', () => {
    expect(worst(everyAngle, (angle) => sin(angle) - ONE * Math.sin(radians(angle)))).toBeLessThan(0.52);
    expect(worst(everyAngle, (angle) => cos(angle) - ONE * Math.cos(radians(angle)))).toBeLessThan(0.52);
  });

  test('they are exactly symmetric', () => {
    expect(worst(everyAngle, (angle) => sin(-angle) + sin(angle))).toBe(0);
    expect(worst(everyAngle, (angle) => cos(-angle) - cos(angle))).toBe(0);
    expect(worst(everyAngle, (angle) => cos(HALF_TURN - angle) + cos(angle))).toBe(0);
  });

  test('angleOf undoes them, and mirrors exactly', () => {
    const angles = everyAngle.filter((angle) => angle % 61 === 0);
    expect(worst(angles, (angle) => angleOf(cos(angle), sin(angle)) - angle)).toBe(0);
    expect([angleOf(1, 0), angleOf(5, 5), angleOf(0, -1), angleOf(-1, 0)]).toEqual([
      0,
      TURN / 8,
      -TURN / 4,
      HALF_TURN,
    ]);
    expect(angleOf(-7, 3)).toBe(HALF_TURN - angleOf(7, 3));
  });
});

describe('arithmetic', () => {
  test('quotients round towards zero on both sides', () => {
    expect([scale(3, ONE / 2), scale(-3, ONE / 2), fractionOf(1, 3), fractionOf(-1, 3)]).toEqual([
      1, -1, 21_845, -21_845,
    ]);
  });

  test('a length just short of a whole number is not rounded up, even at 16 m', () => {
    // With x = 2n² and y = 2n, x² + y² is one less than (x + 1)².
    const n = 5792;
    expect(vectorLength(2 * n * n, 2 * n)).toBe(2 * n * n);
  });
});

describe('geometry', () => {
  test('a path meets a wall where it crosses, its ends included, and nowhere else', () => {
    const path = line(0, 0, 200, 0);
    expect(pathHitsSegmentAt(path, line(50, -1, 50, 1))).toBe(ONE / 4);
    expect(pathHitsSegmentAt(path, line(100, 0, 101, 1))).toBe(ONE / 2);
    for (const wall of [line(50, 0.01, 50, 1), line(201, -1, 201, 1), line(0, 1, 5, 1)]) {
      expect(pathHitsSegmentAt(path, wall)).toBe(NO_HIT);
    }
  });

  test('a path enters a circle at its near edge, or at once from inside', () => {
    const enters = (x, y) => pathHitsCircleAt(line(0, 0, 16, 0), x * METRE, y * METRE, 5 * METRE);
    expect([enters(12, 3), enters(1, 1), enters(12, 5.1), enters(-6, 0), enters(22, 0)]).toEqual([
      ONE / 2,
      0,
      NO_HIT,
      NO_HIT,
      NO_HIT,
    ]);
  });

  test('the distance to a segment is to its side or its nearer end', () => {
    const from = (x, y) => distanceToSegment(x * METRE, y * METRE, line(0, 0, 10, 0)) / METRE;
    expect([from(4, -2), from(-3, 4), from(13, 4)]).toEqual([2, 5, 5]);
  });

  test('a wall sweeps over what it slides or turns past', () => {
    const before = line(0, -1, 0, 1);
    const sweeps = (after, points) =>
      points.map(([x, y]) => didSegmentSweepOverPoint(point(x, y), before, after));
    expect(
      sweeps(line(2, -1, 2, 1), [
        [1, 0],
        [1, 1],
        [3, 0],
        [1, 1.5],
      ]),
    ).toEqual([true, true, false, false]);
    expect(
      sweeps(line(-1, -1, 1, 1), [
        [0.25, 0.75],
        [-0.25, -0.75],
        [0.25, -0.75],
      ]),
    ).toEqual([true, true, false]);
  });
});

describe('hashing and random numbers', () => {
  test('flipping any one bit, swapping two words or adding a zero changes the hash', () => {
    const words = Int32Array.from({ length: 11 }, (_, at) => at);
    const variants = [
      words,
      words.with(1, 2).with(2, 1),
      words.with(1, 5).with(5, 1),
      Int32Array.of(...words, 0),
    ];
    for (let bit = 0; bit < 32 * words.length; bit++)
      variants.push(words.with(bit >> 5, words[bit >> 5] ^ (1 << bit)));
    expect(new Set(variants.map((each) => hashWords(each, each.length))).size).toBe(variants.length);
  });

  test('a seed repeats its stream, and pairs of rolls are even by chi-squared', () => {
    const rolls = (seed) =>
      Array.from(
        { length: 20_000 },
        (
          (random) => () =>
            random.below(10)
        )(new SeededRandom(seed)),
      );
    expect(rolls(7)).toEqual(rolls(7));
    expect(rolls(7)).not.toEqual(rolls(8));
    const counts = Array(100).fill(0);
    rolls(7).forEach((roll, at, all) => at % 2 && counts[10 * all[at - 1] + roll]++);
    // The 99.9th percentile for 99 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + ((count - 100) * (count - 100)) / 100, 0)).toBeLessThan(148);
  });
});
