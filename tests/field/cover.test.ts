import { describe, expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { radiusOfProp, WorldSurroundings, raycast } from '../../src/sim';
import { toDistance } from '../support/measures';
import { fieldMatch, rock, scrap } from './field-match';

/** A sniper whose level shot flies 0.48 m over the ground, and costs nothing. */
const SNIPER = 'Stand("sniper", -20, 0.1)';
const FREE_SHOTS = { sniper: { ShotMetal: 0, ShotEnergy: 0, ReloadSeconds: 0.05 } };
const shoot = (game) => {
  game.left.fire('sniper', 0);
  game.after({ ticks: 3 });
};
const pick = (game) => game.sapper().put(-2).act('pick');
const levelShot = (y) => ({ ax: -10 * METRE, ay: toDistance(y), bx: 10 * METRE, by: toDistance(y) });

describe.each([
  ['a shot', shoot],
  ['a pick', pick],
])('%s', (_, hit) => {
  test.each([
    [0, 0],
    [0.001, 1],
    [0.5, 1],
    [1, 1],
    [2.9, 2],
  ])('at ScrapPerHit %d pays %d', (ScrapPerHit, metal) => {
    for (const prop of [scrap(0), rock(0)]) {
      const game = fieldMatch({
        scene: SNIPER,
        props: [prop],
        tune: { ...FREE_SHOTS, [prop.kind]: { ScrapPerHit, Hits: 5 } },
      });
      expect(game.left.gainFrom(() => hit(game))).toEqual({ metal, energy: 0 });
      expect(game.hitsLeft()).toEqual([4]);
    }
  });

  test('gets nothing from the shipped rock', () => {
    const game = fieldMatch({ scene: SNIPER, props: [rock(0)], tune: FREE_SHOTS });
    expect(game.left.gainFrom(() => hit(game)).metal).toBe(0);
    expect(game.hitsLeft()).toEqual([7]);
  });
});

test('the pick reaches 2.6 m, to the centre, and one command breaks a whole heap', () => {
  const game = fieldMatch({ props: [scrap(0)] });
  expect(game.sapper().put(-2.61).act()).toBe('nothing-in-reach');
  const gain = game.left.gainFrom(() => {
    expect(game.sapper().put(-2.6).act()).toBe('done');
    game.after({ seconds: 5 });
  });
  expect([gain.metal, game.hitsLeft()]).toEqual([60, []]);
});

test('hammering the key swings no faster', () => {
  const game = fieldMatch({ props: [rock(0)] });
  for (let tick = 0; tick < 24; tick++) pick(game);
  expect(game.hitsLeft()).toEqual([7]);
});

test('a rock takes 8 hits, shrinks with each, and stops every shot until it dies', () => {
  const game = fieldMatch({ scene: `${SNIPER} Wall("wood", 10)`, props: [rock(0)], tune: FREE_SHOTS });
  const radii = [];
  for (let hit = 0; hit < 8; hit++) {
    radii.push(radiusOfProp(game.world, game.rules, 0) / METRE);
    shoot(game);
  }
  expect(radii[0]).toBeCloseTo(1.2);
  expect(radii.slice(1).every((radius, at) => radius < radii[at])).toBe(true);
  expect([game.hitsLeft(), game.strut(10, 3).damage]).toEqual([[], 0]);
  shoot(game);
  expect(game.strut(10, 3).damage).toBe(40);
});

test('a rock is hit at its 1.2 m core, and no wider', () => {
  const { world, rules } = fieldMatch({ props: [rock(0)] });
  expect(raycast(world, rules, levelShot(1.19), {})?.what).toBe('prop');
  expect(raycast(world, rules, levelShot(1.21), {})).toBeUndefined();
});

test('data alone makes a prop solid', () => {
  const tune = {
    rock: { BlocksMovement: false, BlocksShots: false },
    scrap: { BlocksMovement: true, BlocksShots: true, SmallestShare: 1 },
  };
  const game = fieldMatch({ props: [rock(-3), scrap(3)], tune });
  expect(raycast(game.world, game.rules, levelShot(0.3), {})).toMatchObject({ what: 'prop', row: 1 });
  game.sapper().put(-6).steer(1);
  game.until(() => game.seen('chipped').length > 0);
  expect(game.sapper().x).toBeCloseTo(3 - 0.6 - 0.45);
});

test.each(['rock', 'scrap'])('a shell is worth one hit to %s, splash and all', (kind) => {
  const game = fieldMatch({
    scene: 'Stand("cannon", -20)',
    props: [{ kind, x: 0 }],
    tune: { [kind]: { Hits: 8, Radius: 1.2 } },
  });
  game.left.fireAt('cannon', 0, 0);
  game.after({ seconds: 1 });
  expect([game.seen('burst').length, game.hitsLeft()]).toEqual([1, [7]]);
});

test.each([
  ['its own pick', () => {}],
  ['a shot', (game) => game.left.fire('sniper', 0)],
])('a rock broken by %s is open on the tick it dies', (by, fell) => {
  const Hits = by === 'a shot' ? 2 : 8;
  const game = fieldMatch({ scene: SNIPER, props: [rock(0)], tune: { rock: { Hits, SmallestShare: 1 } } });
  const sapper = game.sapper().put(-2);
  sapper.steer(1);
  game.until(() => game.hitsLeft()[0] === 1);
  expect(sapper.x).toBeCloseTo(-1.65);
  fell(game);
  game.until(() => game.hitsLeft().length === 0);
  expect(sapper.x).toBeCloseTo(-1.65 + 2.8 / 60);
  expect(new WorldSurroundings(game.world, game.rules).isClear(0, METRE)).toBe(true);
});

describe('a sapper that was sent somewhere', () => {
  const ledge = (x) => (x > 0 ? 2 : 0);

  test('is nudged past fixed scenery after 1.5 s without progress', () => {
    const game = fieldMatch({ ground: ledge });
    const sapper = game.sapper().put(-0.1);
    sapper.send(5);
    game.after({ ticks: 88 });
    expect(sapper.x).toBeCloseTo(-0.1);
    expect([sapper.y, game.seen('nudged')]).toEqual([0, []]);
    game.after({ seconds: 3 });
    expect([sapper.x, sapper.y, game.seen('nudged').length]).toEqual([5, 2, 1]);
  });

  test('stuck for 3.5 s at live cover is never nudged, and digs', () => {
    const game = fieldMatch({ props: [rock(0)], tune: { rock: { Hits: 100, SmallestShare: 1 } } });
    const sapper = game.sapper().put(-1.66);
    sapper.send(5);
    game.after({ seconds: 3.5 }, () => expect(sapper.x).toBeCloseTo(-1.65));
    expect([game.seen('nudged'), game.hitsLeft()]).toEqual([[], [91]]);
  });

  test.each([
    [1.75, 0],
    [1.85, 1],
  ])('at a ledge with cover %d m ahead is nudged %d times', (gap, nudges) => {
    const tune = { rock: { Hits: 100, Radius: 0.5, SmallestShare: 1 } };
    const game = fieldMatch({ ground: ledge, props: [rock(gap + 0.5)], tune });
    game.sapper().put(0).send(9);
    game.after({ seconds: 1.6 });
    expect(game.seen('nudged')).toHaveLength(nudges);
  });

  test('carves through two rocks, and arrives', () => {
    const game = fieldMatch({ props: [rock(0), rock(4)] });
    game.sapper().put(-5).send(10);
    game.until(() => game.sapper().x === 10, 12);
    expect(game.seen('chipped')).toHaveLength(16);
  });
});

test.each([
  [0.3, 1],
  [-0.3, -1],
  [0, -1],
])('a body at %d inside a rock comes out in direction %d', (x, direction) => {
  const game = fieldMatch({ props: [rock(0)] });
  game.sapper().put(x);
  game.tick();
  expect(game.sapper().x * direction).toBeGreaterThanOrEqual(1.65);
  expect(game.sapper().x * direction).toBeLessThan(1.9);
});

test('a shot that reaches a unit and a rock at one point is spent on the unit', () => {
  const game = fieldMatch({ scene: 'Stand("sniper", -20, 0.07)', props: [rock(-20)] });
  // The shot starts inside both, so it meets both at the very start of its path.
  game.sapper(1).put(-20);
  game.left.fire('sniper', 0);
  expect([game.sapper(1).hp, game.hitsLeft()]).toEqual([60, [8]]);
});

test('explosive clutter bursts when it breaks, and hurts a digger who stands close the most', () => {
  const [near, far] = [0, -2.5].map((x) => {
    const game = fieldMatch({ props: [scrap(0)], tune: { Field: { ExplosiveChance: 1 } } });
    game.sapper().put(x).act();
    game.after({ seconds: 3 });
    expect(game.seen('burst')).toHaveLength(1);
    return game.sapper().hp;
  });
  expect(near).toBe(10);
  expect(far).toBeGreaterThan(80);
});
