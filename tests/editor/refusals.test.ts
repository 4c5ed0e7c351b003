import { expect, test } from 'vitest';
import { explainInvalidMap } from '../../src/editor/refusals';
import { resetTerrainFlat } from '../../src/editor/terrain/resize';
import { BLANK_MAP } from './maps';

const terrain = (changes) => ({ terrain: { ...BLANK_MAP.terrain, ...changes } });

test.each([
  [{ name: '' }, 'Name must be text of 1 to 64 characters'],
  [{ description: 'a; b'.repeat(60) }, 'Description must be text of 0 to 200 characters'],
  [{ wind: 3 }, 'Wind must be a number from 0 to 2'],
  [{ waterLevel: 900 }, 'Water level must be a number from -500 to 500'],
  [terrain({ verticalScale: 0 }), 'Vertical scale must be a number from 0.001 to 100'],
  [terrain({ left: -900 }), 'it would be wider than the world'],
  [
    { terrain: resetTerrainFlat(BLANK_MAP.terrain, { sampleCount: 20_001, spacing: 0.01, chunkSize: 4 }) },
    'Chunk size must be 10 or more, to make at most 2048 chunks',
  ],
  [{ outposts: Array(17).fill(0) }, 'a map holds at most 16 outposts'],
  [{ scatter: Array(33).fill({ from: 0, to: 1 }) }, 'a map holds at most 32 scatter zones'],
  [{ scatter: [{ from: 2, to: 1 }] }, 'From must be less than To'],
  [{ piers: [600] }, 'it must lie within 500 m of the middle of the world'],
  [{ spawns: { left: -600, right: 0 } }, 'it must lie within 500 m of the middle of the world'],
  [
    { zones: { left: BLANK_MAP.zones.right, right: BLANK_MAP.zones.left } },
    "the left side's build zone must lie to the left of the right side's",
  ],
  [{}, undefined],
])('a refused change is explained in the words on screen (%#)', (changes, words) => {
  expect(explainInvalidMap({ ...BLANK_MAP, ...changes })).toBe(words);
});
