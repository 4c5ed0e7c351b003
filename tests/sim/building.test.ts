import { describe, expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import {
  PER_FORT_LIMITS,
  hashSnapshot,
  LEFT_TEAM,
  packEntityId,
  planCommand,
  ID_ROLE_OFFSETS,
  snapshotWorld,
} from '../../src/sim';
import { inPoints } from '../support/measures';
import { matchWithScene } from '../support/scene';

const FLOOR = `Strut("wood", -10, 0, -8.5, 0)`;

describe('building', () => {
  test('a strut is paid for by length, on placement, at the price that its preview showed', () => {
    const game = matchWithScene();
    const { metal, energy } = game.rule('armour');
    const before = hashSnapshot(snapshotWorld(game.world));
    const plan = planCommand(
      game.world,
      game.rules,
      LEFT_TEAM,
      game.left.buildCommand('armour', [-5, 0], [-5, 1.25]),
    );
    expect(hashSnapshot(snapshotWorld(game.world))).toBe(before);
    expect(plan.price).toEqual({ metal: 1.25 * metal, energy: 1.25 * energy });
    const gain = game.left.gainFrom(() => game.left.build('armour', [-5, 0], [-5, 1.25]));
    expect(gain).toEqual({ metal: -inPoints(plan.price.metal), energy: -inPoints(plan.price.energy) });
  });

  test('ends snap to the ground and to joints, and a link may be longer than a free strut', () => {
    const game = matchWithScene(FLOOR);
    game.left.build('wood', [-10.1, 0.2], [-10, 1.5]);
    expect(game.left.build('wood', [-10.1, 1.4], [-8.4, 0.1])).toBe('done');
    expect([game.world.nodes.count, game.strutCount]).toEqual([3, 3]);
    expect(game.left.build('wood', [-10, 1.5], [-11.5, 3])).toBe('too-long');
  });

  test('bracing and rope pass behind wood', () => {
    const game = matchWithScene(`Wall("wood", -5)`);
    expect(game.left.build('bracing', [-5.5, 0], [-4.5, 1])).toBe('done');
    expect(game.left.build('rope', [-8, 0], [-2, 5])).toBe('done');
  });

  test('a piece under construction takes more damage until its time is up', () => {
    const tune = {
      Rules: { UnfinishedDamage: 2 },
      wood: { BuildSeconds: 2 },
      'sniper-round': { Damage: 10 },
      sniper: { ReloadSeconds: 1 },
    };
    const game = matchWithScene(`Stand("sniper", 20, 0.5)`, { tune });
    game.left.build('wood', [-5, 0], [-5, 1.5]);
    const post = game.strut(-5, 0.75);
    game.right.fire('sniper', 0);
    expect(post.damage).toBe(20);
    game.after({ seconds: 2 }).right.fire('sniper');
    expect(post.damage).toBe(30);
  });
});

describe('extruding', () => {
  test('makes a box with a diagonal of bracing, which outlasts its grace', () => {
    const game = matchWithScene(FLOOR);
    expect(game.left.extrude(game.strut(-9.25, 0), 0, 1.5)).toBe('done');
    const materials = [
      [-10, 0.75],
      [-8.5, 0.75],
      [-9.25, 1.5],
      [-9.25, 0.75],
    ].map((at) => game.strut(...at).material);
    expect(materials).toEqual(['wood', 'wood', 'wood', 'bracing']);
    expect(game.after({ seconds: 30 }).strutCount).toBe(5);
  });

  test.each([0.9, -0.9])('at a slant of %d m, takes the shorter diagonal', (dx) => {
    const game = matchWithScene(FLOOR);
    expect(game.left.extrude(game.strut(-9.25, 0), dx, 1.1)).toBe('done');
    expect(game.world.struts.restLength[4] / METRE).toBeCloseTo(Math.hypot(0.6, 1.1));
  });

  test('merges into the joints that it meets, and builds only what is missing', () => {
    const game = matchWithScene(`Tower(-10, 2) Tower(-7, 1)`).after({ seconds: 5 });
    const [joints, struts] = [game.world.nodes.count, game.strutCount];
    expect(game.left.extrude(game.strut(-8.5, 0.75), 1.4, 0.1)).toBe('done');
    expect([game.world.nodes.count, game.strutCount]).toEqual([joints, struts + 3]);
    expect(game.left.extrude(game.strut(-7.75, 1.5), 0, 1.45)).toBe('done');
    expect([game.world.nodes.count, game.strutCount]).toEqual([joints + 1, struts + 6]);
  });

  test('sideways along the ground, lays a foundation', () => {
    const game = matchWithScene(`Tower(-10, 1)`);
    game.left.extrude(game.strut(-8.5, 0.75), 1.5, 0);
    const foot = game.joint(-7, 0);
    game.after({ seconds: 20 });
    expect([game.strutCount, foot.at()]).toEqual([8, { x: -7, y: 0 }]);
  });
});

describe('firing lanes', () => {
  const LANE = { tune: { Rules: { LaneLength: 5 }, sniper: { LaneLow: -5, LaneHigh: 5 } } };

  test('a new gun turns wood in its lane to bracing and armour to a door, for the difference in price', () => {
    const game = matchWithScene(
      `Fixed("wood", -11, 2, -9.5, 2) Wall("wood", -8) Wall("armour", -7) Wall("wood", -12) Wall("wood", -1)`,
      LANE,
    );
    const { metal } = game.left.gainFrom(() => game.left.mount('sniper', game.strut(-10.25, 2)));
    expect([-8, -7, -12, -1].map((x) => game.strut(x, 3).material)).toEqual([
      'bracing',
      'door',
      'wood',
      'wood',
    ]);
    const [sniper, door, armour] = ['sniper', 'door', 'armour'].map((name) =>
      inPoints(game.rule(name).metal),
    );
    expect(metal).toBe(-sniper - 6 * (door - armour));
    game.after({ ticks: game.rule('sniper').buildTicks });
    expect(game.left.fire('sniper', 0)).toBe('done');
  });

  test('a short strut anywhere in a wide lane is opened', () => {
    const tune = { ...LANE.tune, sniper: { LaneLow: 0, LaneHigh: 60 } };
    const game = matchWithScene(`Fixed("wood", -11, 2, -9.5, 2) Fixed("wood", -6, 3.3, -6, 3.7)`, { tune });
    game.left.mount('sniper', game.strut(-10.25, 2));
    expect(game.strut(-6, 3.5).material).toBe('bracing');
  });

  test('wood through the body of a new device moves to the background', () => {
    const game = matchWithScene(`${FLOOR} Strut("wood", -10, 0, -8.5, 1)`);
    expect(game.left.mount('store', game.strut(-9.25, 0))).toBe('done');
    expect(game.strut(-9.25, 0.5).material).toBe('bracing');
  });
});

describe('ids that a rollback cannot shift', () => {
  const tipOfCommand = (serial) => packEntityId(LEFT_TEAM, serial, ID_ROLE_OFFSETS.joint + 1);

  test.each([false, true])(
    'I build on my new joint, whether or not your earlier build has arrived (%s)',
    (hasArrived) => {
      const game = matchWithScene();
      game.tick([], hasArrived ? [game.right.buildCommand('wood', [5, 0], [5, 1])] : []);
      game.left.build('wood', [-5, 0], [-5, 1]);
      expect(game.left.build('wood', tipOfCommand(0), [-4, 1])).toBe('done');
      expect(game.strut(-4.5, 1).id).toBe(packEntityId(LEFT_TEAM, 1, ID_ROLE_OFFSETS.strut));
    },
  );

  test('a refused command uses up its number, so what built on it does nothing', () => {
    const { left } = matchWithScene();
    expect(left.build('wood', [-5, 0], [-5, 9])).toBe('too-long');
    expect(left.build('wood', [-5, 0], [-5, 1])).toBe('done');
    expect(left.build('wood', tipOfCommand(0), [-4, 1])).toBe('gone');
    expect(left.build('wood', tipOfCommand(1), [-4, 1])).toBe('done');
  });

  test('a command for a piece that is gone spares the one that took its row, and the enemy cannot name mine', () => {
    const game = matchWithScene(FLOOR);
    const old = game.strut(-9.25, 0);
    expect(game.right.recycle(old)).toBe('gone');
    game.left.recycle(old);
    game.left.build('wood', [-10, 0], [-8.5, 0]);
    expect([game.left.recycle(old), game.strutCount]).toEqual(['gone', 1]);
  });
});

test.each([
  [
    'struts',
    `for n = 1, ${PER_FORT_LIMITS.struts} do Fixed("wood", -30 - n % 64 / 8, 5, -40, 5 + n // 64 / 8) end`,
  ],
  ['joints', `for n = 1, ${PER_FORT_LIMITS.nodes - 1} do Pin(-30 - n / 100, 5) end`],
])('a fort at its capacity of %s is refused, and the other builds on', (_, scene) => {
  const { left, right } = matchWithScene(scene);
  expect([left.build('wood', [-5, 0], [-5, 1]), right.build('wood', [5, 0], [5, 1])]).toEqual([
    'at-capacity',
    'done',
  ]);
});

test('a fort at its capacity of devices is refused', () => {
  const game = matchWithScene(
    `for n = 1, ${PER_FORT_LIMITS.devices} do Stand("sandbags", -30, 2 * n) end Tower(-10, 1) Tower(10, 1)`,
  );
  expect(game.left.mount('sandbags', game.strut(-9.25, 1.5))).toBe('at-capacity');
  expect(game.right.mount('sandbags', game.strut(9.25, 1.5))).toBe('done');
});

test('a fort at its capacity of shots in the air is refused', () => {
  const tune = {
    Physics: { Gravity: 0 },
    mortar: { Rounds: PER_FORT_LIMITS.projectiles, RoundSeconds: 0, ReloadSeconds: 1, MinSpeed: 1 },
  };
  const game = matchWithScene(`Stand("mortar", -20) Stand("mortar", 20)`, { tune });
  game.left.fire('mortar', 80, 0);
  game.after({ ticks: PER_FORT_LIMITS.projectiles });
  expect([game.left.fire('mortar'), game.right.fire('mortar')]).toEqual(['at-capacity', 'done']);
});
