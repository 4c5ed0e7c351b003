// For a longer search: CONTENT_SEEDS=2000 npx vitest run any-content
import { describe, expect, test } from 'vitest';
import { COMMAND_KINDS, step } from '../../src/sim';
import { retainRows } from '../../src/sim/state/table';
import { seedsUpTo } from '../net/two-sessions';
import { playAndReadBack } from './any-content/play';
import { anyContent } from './any-content/rulesets';

const SEEDS = seedsUpTo(Number(process.env.CONTENT_SEEDS ?? 40));

describe('a mod and a map from the bounds of the schema', () => {
  const happened = new Set();

  test.each(SEEDS)('run, stay in range and are read back, seed %i', async (seed) => {
    const verdict = await playAndReadBack(anyContent(seed), seed, ({ kind, command }) =>
      happened.add(kind === 'carried-out' ? command.kind : kind),
    );
    expect(verdict.ticks).toBeGreaterThan(0);
  });

  test('those matches had building, shooting, fire, digging and riding in them', () => {
    const wanted = ['fired', 'traced', 'burst', 'shot-down', 'ignited', 'strut-lost', 'device-lost'];
    const inTheField = ['chipped', 'mounted', 'dismounted', 'vehicle-lost', 'sapper-lost', 'outpost-taken'];
    const orders = COMMAND_KINDS.filter((kind) => kind !== 'surrender');
    expect([...happened]).toEqual(expect.arrayContaining([...wanted, ...inTheField, ...orders]));
  });
});

test.each([
  ['NaN, which an int32 stores as 0', ({ forts }) => (forts.metal[0] = NaN), /forts.metal holds NaN/],
  ['a value that would wrap round', ({ nodes }) => (nodes.x[0] += 2 ** 32), /nodes.x holds/],
  ['a fraction', ({ forts }) => (forts.energy[0] += 0.5), /forts.energy holds/],
  ['a value out of its range', ({ sappers }) => (sappers.facing[0] = 2), /sappers.facing\[0\] is 2/],
  [
    'NaN in a row that is then dropped',
    ({ devices }) => {
      devices.hp[0] = NaN;
      retainRows(devices, (row) => devices.hp[row] > 0);
    },
    /devices.hp holds NaN/,
  ],
])('the search would catch %s', async (_, corrupt, message) => {
  const faultyStep = (world, ...rest) => {
    step(world, ...rest);
    corrupt(world);
  };
  await expect(playAndReadBack(anyContent(1), 1, () => {}, faultyStep)).rejects.toThrow(message);
});
