import { describe, expect, test } from 'vitest';
import { shotPathSegments, solveAim } from '../../src/bot/fight/aim';
import { formatMap } from '../../src/content/map/text';
import { isMapSymmetric } from '../../src/editor/mirror';
import { METRE, NO_HIT } from '../../src/fixed';
import { deviceCentre, createWorld, LEFT_TEAM, RIGHT_TEAM, fortRows, sweepGround } from '../../src/sim';
import { rulesWith } from '../support/content';
import {
  BLANK_MAP,
  PLAYABLE_MAPS,
  problemsOf,
  problemsAndWarningsOf,
  shippedMap,
  shippedMapText,
} from './maps';

const [left, right] = BLANK_MAP.forts;
const withLeft = (changes) => ({ forts: [{ ...left, ...changes }, right] });
const movedBy = (dx, dy) =>
  withLeft({ nodes: left.nodes.map((node) => ({ ...node, x: node.x + dx, y: node.y + dy })) });
const mast = {
  nodes: [...left.nodes, { x: -36.75, y: 5.5 }],
  struts: [...left.struts, { a: 9, b: 14, material: 'wood' }],
};

test.each([
  [withLeft({ devices: left.devices.slice(1) }), 'the left side starts with no reactor', -37],
  [withLeft(mast), 'the left fort falls by itself after 17 s', -36.25],
  [
    { ore: [-41.5, 41.5], zones: { ...BLANK_MAP.zones, right: { from: 24, to: 40 } } },
    'the right side has no ore in reach',
    32,
  ],
  [{ ore: [-44, 41.5] }, 'a mine of the left fort has no ore under it', -41.5],
  [{ rock: [{ from: -33, to: -30 }] }, 'the left fort is founded on rock or under water', -32.75],
  [movedBy(0, 1), 'a foundation of the left fort is off the ground', -37.25],
  [movedBy(9, 0), 'the left fort stands outside its build zone', -23.75],
  [{ piers: [5] }, 'a pier has no water', 5],
  [{ outposts: [90] }, 'an outpost is past the end of the terrain', 90],
])('an unplayable map is explained, with the place (%#)', (changes, words, x) => {
  expect(problemsOf({ ...BLANK_MAP, ...changes })).toEqual([
    {
      message: expect.stringContaining(`${words}, at x = `),
      at: { x: expect.closeTo(x, 2), y: expect.any(Number) },
    },
  ]);
});

test('a flooded map and a map with no terrain are unplayable, while a sandbox needs no forts or ore', () => {
  const messages = (changes) => problemsOf({ ...BLANK_MAP, ...changes }).map(({ message }) => message);
  expect(messages({ waterLevel: 0.2 }).join()).toMatch(/no ground to build on.*spawn point is under water/);
  expect(messages({ terrain: undefined })).toEqual(['the map has no terrain']);
  expect(messages({ terrain: { ...BLANK_MAP.terrain, enabled: false } })).toEqual([
    'the terrain is disabled',
  ]);
  expect(messages({ victory: false, forts: [], ore: [] })).toEqual([]);
});

describe.each(PLAYABLE_MAPS)('the shipped map %s', (name) => {
  const map = shippedMap(name);

  test('is symmetric and playable, has outposts and scatter zones, and is formatted as the editor writes it', () => {
    expect(isMapSymmetric(map)).toBe(true);
    expect(problemsOf(map)).toEqual([]);
    expect(map.outposts.length * map.scatter.length).toBeGreaterThan(0);
    expect(formatMap(map)).toBe(shippedMapText(name));
  });

  test("lets each gun reach the enemy's reactor from within six floors above one's own", () => {
    const rules = rulesWith({}, name);
    const world = createWorld(rules);
    const [home, target] = [LEFT_TEAM, RIGHT_TEAM].map((team) =>
      deviceCentre(world, fortRows(world.devices, team)[0]),
    );
    const reaches = ({ weapon, radius }, floor) => {
      const gun = { facing: 1, weapon, radius, centre: { x: home.x, y: home.y + 1.5 * floor * METRE } };
      const aim = solveAim(rules, gun, target);
      const legs = aim && shotPathSegments(rules, gun, aim, target).filter(({ bx }) => bx <= target.x);
      return legs?.every((leg) => sweepGround(rules.map, leg) === NO_HIT);
    };
    // Flak is for shells, and missiles steer by themselves.
    const guns = rules.devices.filter(
      ({ weapon, saveName }) => weapon && !['flak', 'swarm'].includes(saveName),
    );
    expect(guns).toHaveLength(6);
    const blind = guns.filter((gun) => ![0, 2, 4, 6].some((floor) => reaches(gun, floor)));
    expect(blind.map(({ saveName }) => saveName)).toEqual([]);
  });
});

test("a mine in the other side's zone gives a warning, and the map can still be played", () => {
  const devices = left.devices.map((device) => (device.x ? { ...device, x: 44 } : device));
  const map = { ...BLANK_MAP, ...withLeft({ devices }) };
  expect(problemsAndWarningsOf(map).map(({ message, at }) => [message.split(',')[0], at.x])).toEqual([
    ["the left side's mine is in the other side's build zone", 44],
  ]);
  expect(problemsOf(map)).toEqual([]);
});
