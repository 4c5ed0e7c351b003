// Values and combinations that the loader accepts, and that no shipped content has.
import { describe, expect, test } from 'vitest';
import { Bot } from '../../src/bot';
import { METRE } from '../../src/fixed';
import { SAPPER_ACTIONS, LEFT_TEAM } from '../../src/sim';
import { findStateFault } from '../../src/sim/state/check';
import { rulesWith } from '../support/content';
import { TestMatch } from '../support/test-match';
import { matchWithScene } from '../support/scene';

const groundAt = (height, fields = {}) => ({
  terrain: { left: -16, sampleCount: 2, spacing: 16, verticalScale: 1, heights: [height, height], ...fields },
});

test('a device whose blast has no radius is lost once, and harms nothing', () => {
  const game = matchWithScene(
    `AddDevice(Strut("wood", -1.5, 3, -0.5, 3), "sniper") Stand("store", -2.5, 0.01)`,
    {
      tune: { 'gun-blast': { SplashRadius: 0 } },
    },
  );
  game.after({ seconds: 2 });
  expect([game.seen('device-lost').length, game.seen('burst')]).toEqual([1, []]);
  expect(game.left.device('store').damage).toBe(0);
});

describe('at the edge of the world', () => {
  test('a shot that lands beyond it paints no target', () => {
    const cliff = matchWithScene(`
      local pinned = { Team = "left", Foundation = true }
      AddDevice(AddStrut(AddNode(490, 30, pinned), AddNode(491, 30, pinned), "wood"), "sniper")`);
    cliff.left.fire('sniper', -25);
    expect(cliff.seen('traced')).toMatchObject([{ struck: true }]);
    expect(cliff.seen('traced')[0].line.bx / METRE).toBeGreaterThan(512);
    expect([cliff.world.forts.paintX[0], cliff.world.forts.paintEndTick[0]]).toEqual([0, 0]);
  });

  test('a shell bursts on ground at the very bottom', () => {
    const game = matchWithScene(`Stand("mortar", -10, -498)`, { map: groundAt(-500) });
    game.left.fire('mortar', 60, 0);
    game.until(() => game.world.projectiles.count === 0);
    expect(game.seen('burst').map(({ at }) => Math.round(at.y / METRE))).toEqual([-500]);
  });

  test('a shell hits a wall that stands on the edge', () => {
    const game = matchWithScene(`Wall("armour", 500) local own = { Team = "left", Foundation = true }
      AddDevice(AddStrut(AddNode(490, 3, own), AddNode(491, 3, own), "wood"), "cannon")`);
    const wall = game.strut(500, 3);
    game.left.fire('cannon', 0);
    game.after({ seconds: 1 });
    expect(wall.lostTo).toBe('shot');
  });

  test('a sapper can ride along the very top', () => {
    const map = { ...groundAt(500), troughs: [-5], spawns: { left: -5, right: 5 } };
    const game = matchWithScene('', { map });
    for (const action of ['hire', 'mount'])
      game.left.order({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(action) });
    expect(game.world.sappers.y[0] / METRE).toBeGreaterThan(501);
    expect(findStateFault(game.world, game.rules)).toBeUndefined();
  });

  test('a device that would stand over the top, and so be lost at once, is refused', () => {
    const game = matchWithScene(`Fixed("wood", -6, 499.9, -4, 499.9)`);
    expect(game.left.mount('store', game.strut(-5, 499.9))).toBe('outside-zone');
  });

  test('a joint that is flung over it is lost, and does not come in at the other side', () => {
    const game = matchWithScene(`Strut("wood", 498, 9, 499.9, 9)`);
    game.joint(499.9, 9).push(100, 0);
    game.joint(498, 9).push(100, 0);
    expect(game.after({ ticks: 2 }).seen('strut-lost')).toMatchObject([{ cause: 'fallen' }]);
    expect(game.seen('strut-lost')[0].line.bx / METRE).toBeCloseTo(500);
  });
});

test('with no collider, a strut and its device fall through the ground, and out of the world', () => {
  const game = matchWithScene(`AddDevice(Strut("wood", -2, 3, -1, 3), "store")`, {
    map: groundAt(0, { collider: false }),
  });
  const store = game.left.device('store');
  game.after({ seconds: 3 });
  expect([game.strutCount, store.at.y < -10]).toEqual([1, true]);
  game.until(() => game.strutCount === 0 && !store.stands);
});

describe('a projectile with no splash', () => {
  test('that is incendiary lights what it hits', () => {
    const game = matchWithScene(`Stand("laser", -10) Wall("wood", 10)`, {
      tune: { beam: { Incendiary: true } },
    });
    game.left.fire('laser', 0);
    expect(game.strut(10, 3).isBurning).toBe(true);
  });

  test('that has an EMP switches off the device that it hits', () => {
    const game = matchWithScene(`Stand("sniper", -10) Stand("sniper", 10)`, {
      tune: { 'sniper-round': { EmpSeconds: 2 } },
    });
    game.left.fire('sniper', 0);
    expect(game.right.fire('sniper', 20)).toBe('disabled');
    expect(game.after({ seconds: 2 }).right.fire('sniper', 20)).toBe('done');
  });
});

test.each([
  [0, 0],
  [3, 1],
])('a bullet with a fuse of %i m brings down %i of the shells that it just misses', (FuseRadius, count) => {
  const game = matchWithScene(`Stand("sniper", -30) Stand("mortar", 10)`, {
    tune: { 'sniper-round': { FuseRadius } },
  });
  game.right.fire('mortar', 80, 0);
  game.after({ ticks: 10 }).left.fire('sniper', 7.5);
  expect(game.seen('shot-down').length).toBe(count);
});

test('a gun with an upkeep stops firing when there is no energy for it', () => {
  const game = matchWithScene(`Stand("sniper", -10)`, {
    tune: { sniper: { Upkeep: 60, ShotEnergy: 0 }, Rules: { StartEnergy: 30 } },
  });
  expect(game.left.fire('sniper', 10)).toBe('done');
  expect(game.after({ seconds: 3 }).left.fire('sniper', 10)).toBe('disabled');
});

test('a gun whose upkeep is never paid fires nothing, even on the tick that it comes back on', () => {
  const game = matchWithScene(`Stand("sniper", -10)`, {
    tune: { sniper: { Upkeep: 60, ShotEnergy: 0 }, Rules: { StartEnergy: 0 } },
  });
  game.left.keepFiring('sniper');
  expect(game.after({ seconds: 10 }).seen('fired')).toEqual([]);
});

test('a generator whose upkeep cannot be paid makes no energy', () => {
  const game = matchWithScene(`Stand("store", -10)`, {
    tune: { store: { Upkeep: 6000, EnergyIncome: 600 }, Rules: { StartEnergy: 0 } },
  });
  expect(game.after({ seconds: 10 }).left.energy).toBe(0);
});

test('a hook takes only as many ropes as a saved game can hold, though each swings out of the way of the next', () => {
  const game = matchWithScene(`Pin(-5, 30)`, { tune: { Physics: { AirDrag: 3 } } });
  const hook = game.joint(-5, 30).id;
  let answer;
  do answer = game.after({ seconds: 0.5 }).left.build('rope', hook, [-6.2, 30]);
  while (answer === 'done' && game.strutCount < 200);
  expect([answer, game.strutCount]).toEqual(['at-capacity', 128]);
  expect(findStateFault(game.world, game.rules)).toBeUndefined();
});

test('the computer builds and mounts with materials that leave MaxLinkLength at its default', () => {
  const rules = rulesWith(
    { 'materials.lua': 'for _, each in ipairs(Materials) do each.MaxLinkLength = nil end' },
    'meadow',
  );
  const game = new TestMatch(rules);
  const bot = new Bot(rules, LEFT_TEAM, 'hard', 1);
  const before = [game.strutCount, game.world.devices.count];
  while (game.world.tick < 3600) game.tick(bot.think(game.world));
  expect(game.strutCount).toBeGreaterThan(before[0]);
  expect(game.world.devices.count).toBeGreaterThan(before[1]);
});
