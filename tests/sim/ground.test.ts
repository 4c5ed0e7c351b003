import { expect, test } from 'vitest';
import { toSimTerrain, FLAT_TERRAIN } from '../../src/content/map/terrain';
import { METRE, NO_HIT, ONE } from '../../src/fixed';
import { floorUnder, groundBounds, isInsideGround, nearestSurface, sweepGround } from '../../src/sim';

/** Level at y = 0 up to x = 0, then rising 3 m in 4 m, and level again. */
const terrain = toSimTerrain({
  ...FLAT_TERRAIN,
  left: -4,
  spacing: 4,
  sampleCount: 4,
  heights: [0, 0, 3, 3],
});
const ramp = { terrain, rock: [] };
const at = (x, y) => ({ x: x * METRE, y: y * METRE });

test('the bounds of the ground hold its ends and its lowest and highest points', () => {
  expect(groundBounds(ramp)).toEqual({ from: -4 * METRE, to: 8 * METRE, bottom: 0, top: 3 * METRE });
});

test('a point is solid under the surface, and has that surface as its floor above it', () => {
  expect([1.4, 1.6].map((y) => isInsideGround(ramp, 2 * METRE, y * METRE))).toEqual([true, false]);
  expect([-50, 2, 50].map((x) => floorUnder(ramp, at(x, 10)) / METRE)).toEqual([0, 1.5, 3]);
});

test('the normal points out of the slope', () => {
  const { x, y, normal } = nearestSurface(ramp, at(2, 2));
  expect({ x, y }).toEqual(at(2, 1.5));
  expect([normal.x / ONE, normal.y / ONE]).toEqual([expect.closeTo(-0.6, 3), expect.closeTo(0.8, 3)]);
  expect(nearestSurface(ramp, at(-3, 0)).normal).toEqual({ x: 0, y: ONE });
});

test('a level path meets the slope where the slope reaches its height', () => {
  const sweepAt = (y) => sweepGround(ramp, { ax: -4 * METRE, ay: y * METRE, bx: 8 * METRE, by: y * METRE });
  expect([sweepAt(1.5) / ONE, sweepAt(3.1)]).toEqual([expect.closeTo(0.5, 4), NO_HIT]);
});
