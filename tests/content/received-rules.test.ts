// What a guest does with the ruleset that a host sends.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readContentFromDisk } from '../../src/cli/content-files';
import { compileRules, ContentError } from '../../src/content';
import { simulate } from './load-mods';

const { ruleset, rules } = readContentFromDisk({ mod: ['mods/enemy-fort'] });
const sent = JSON.stringify(ruleset);

/** Whether the data was accepted. Throws if it gives any error but a ContentError, or rules that fail to run. */
function receive(data) {
  let received;
  try {
    received = compileRules(data, () => 'the host');
  } catch (error) {
    if (error instanceof ContentError) return false;
    throw error;
  }
  simulate(received, 20);
  return true;
}

/** The path of every value, but of only the first few entries of a long list. */
function pathsIn(value, path = []) {
  if (typeof value !== 'object') return [path];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 10 : undefined);
  return [path, ...keys.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

test('a ruleset that went through JSON gives the same rules', () => {
  expect(compileRules(JSON.parse(sent), () => 'the host')).toStrictEqual(rules);
});

test('arbitrary JSON is refused', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => !receive(data)),
    { seed: 1, numRuns: 300 },
  );
});

test('a changed ruleset is refused, or else runs', () => {
  const value = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom(0, 0.001, 0.02, 0.5, 1, 2, 5, 15, 100, 500, 10_000, 1e6, -1, -500, 1e308),
    },
    fc.constantFrom(undefined, null, true, false, '', 'wood', 'reactor', 'left', '__proto__'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const change = fc.tuple(fc.constantFrom(...pathsIn(ruleset).slice(1)), value);
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
      const data = JSON.parse(sent);
      for (const [path, replacement] of changes) {
        const parent = path.slice(0, -1).reduce((table, key) => table?.[key], data);
        if (parent instanceof Object) parent[path.at(-1)] = structuredClone(replacement);
      }
      outcomes.add(receive(JSON.parse(JSON.stringify(data))));
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test.each([
  ['an object that cannot become text', { toString: 1, valueOf: 1 }],
  ['a deeply nested list', JSON.parse('['.repeat(3000) + ']'.repeat(3000))],
])('%s is refused wherever it is put', (_, hostile) => {
  const isFirstOfItsKind = (path) => path.length > 0 && !path.some((key) => Number(key) > 0);
  for (const path of pathsIn(ruleset).filter(isFirstOfItsKind)) {
    const data = JSON.parse(sent);
    path.slice(0, -1).reduce((table, key) => table[key], data)[path.at(-1)] = hostile;
    expect(receive(data), path.join('.')).toBe(false);
  }
});
