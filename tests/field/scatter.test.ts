import { expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { createWorld, DEFAULT_MATCH_OPTIONS, isCover, raycast } from '../../src/sim';
import { rulesWith } from '../support/content';
import { rowsOf } from '../support/measures';
import { fieldMatch, LAKE, rock } from './field-match';

function scatter(rules, seed) {
  const { props } = createWorld(rules, { ...DEFAULT_MATCH_OPTIONS, seed });
  return rowsOf(props).map((row) => ({
    x: props.x[row] / METRE,
    isCover: isCover(rules.field.props[props.kind[row]]),
    isExplosive: props.isExplosive[row] === 1,
  }));
}
const rocksOf = (props) => props.filter((prop) => prop.isCover);

test('1,000 seeds keep their distance, mirror each other, and never make cover explosive', () => {
  const { rules } = fieldMatch({
    ...LAKE,
    spawns: { left: -66, right: 66 },
    // Only the left has a pier, and only the right a trough: a twin must keep clear too.
    piers: [-20],
    troughs: [45],
    scatter: [{ from: -75, to: -10 }],
    tune: { Field: { ExplosiveChance: 0.25 } },
  });
  const all = [];
  for (let seed = 0; seed < 1000; seed++) {
    const props = scatter(rules, seed);
    const half = (sign) =>
      props.filter(({ x }) => x * sign > 0).map((prop) => ({ ...prop, x: prop.x * sign }));
    expect(half(1)).toEqual(half(-1));
    expect(rocksOf(props).length).toBeLessThanOrEqual(6);
    all.push(...props);
  }
  expect(
    all.filter(({ x }) => Math.abs(x) < 20 || [-66, 66, -20, 45].some((spot) => Math.abs(x - spot) < 7)),
  ).toEqual([]);
  expect(rocksOf(all).filter(({ isExplosive }) => isExplosive)).toEqual([]);
  const clutter = all.filter((prop) => !prop.isCover);
  expect(clutter.filter(({ isExplosive }) => isExplosive).length / clutter.length).toBeCloseTo(0.25, 1);
  expect(new Set(all.map(({ x }) => x)).size).toBeGreaterThan(5000);
});

test('a roomy zone gets 3 rocks, whether or not the map lists its twin, and the same from the same seed', () => {
  const zone = { from: -60, to: -5 };
  const [once, twice] = [[zone], [zone, { from: 5, to: 60 }]].map((zones) =>
    scatter(fieldMatch({ scatter: zones }).rules, 7),
  );
  expect(rocksOf(once).filter(({ x }) => x < 0)).toHaveLength(3);
  expect(twice).toEqual(once);
});

test('a rock is dropped after 8 tries', () => {
  // A tenth of the zone is clear of the trough, so a rock is placed 1 - 0.9^8 of the time.
  const { rules } = fieldMatch({
    scatter: [{ from: -47, to: -37 }],
    troughs: [-45],
    tune: { rock: { PerZone: 1 } },
  });
  const placed = Array.from({ length: 500 }, (_, seed) => rocksOf(scatter(rules, seed)).length / 2);
  expect(placed.reduce((sum, count) => sum + count) / 500).toBeCloseTo(1 - 0.9 ** 8, 1);
});

test('a cover-free zone gets clutter and no rocks, not even from a zone that overlaps it', () => {
  const { rules } = fieldMatch({
    scatter: [
      { from: 5, to: 30, coverFree: true },
      { from: -30, to: -5 },
    ],
  });
  const props = scatter(rules, 1);
  expect([props.length > 0, rocksOf(props)]).toEqual([true, []]);
});

test('a rock placed by hand stays where it is, and is never explosive', () => {
  const { rules } = fieldMatch({ props: [rock(3)], tune: { Field: { ExplosiveChance: 1 } } });
  expect(scatter(rules, 1)).toEqual([{ x: 3, isCover: true, isExplosive: false }]);
});

test('no scattered rock comes between a starting gun and the enemy', () => {
  const { rules } = fieldMatch({
    scene: 'Stand("sniper", -75, 0.1) Stand("sniper", 75, 0.1)',
    ground: (x) => (Math.abs(x) < 30 ? -2 : 0),
    scatter: [{ from: -60, to: -5 }],
  });
  for (let seed = 0; seed < 30; seed++) {
    const world = createWorld(rules, { ...DEFAULT_MATCH_OPTIONS, seed });
    const { id, x, y } = world.devices;
    expect(raycast(world, rules, { ax: x[0], ay: y[0], bx: x[1], by: y[1] }, { gun: id[0] }).what).toBe(
      'device',
    );
    expect(rocksOf(scatter(rules, seed)).length).toBeGreaterThan(0);
  }
});

test.each([
  ['field.lua', 'FindProp("rock").Radius = 3', /rock is too wide to dig through/],
  [
    'vehicles.lua',
    'local boat = FindVehicle("boat") boat.Radius, boat.Draught = 0.5, 1',
    /boat would capsize/,
  ],
  [
    'vehicles.lua',
    'FindVehicle("boat").Travels = "air"',
    /boat.Travels is "air"; expected one of "land", "water"/,
  ],
  ['vehicles.lua', 'FindVehicle("horse").WalkSpeed = "brisk"', /horse.WalkSpeed is "brisk"/],
])('a mod is told what is wrong with %s: %s', (file, source, message) => {
  expect(() => rulesWith({ [file]: source })).toThrow(message);
});

test('a map that names an unknown prop is told the known ones', () => {
  expect(() => fieldMatch({ props: [{ kind: 'menhir', x: 0 }] })).toThrow(
    /"menhir"; expected one of "rock", "scrap"/,
  );
});
