import { describe, expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { FORT_CAPACITY, hashSnapshot, LEFT, makeId, planCommand, ID_ROLE, saveWorld } from '../../src/sim';
import { inPoints } from '../support/measures';
import { stage } from '../support/stage';

const FLOOR = `Strut("wood", -10, 0, -8.5, 0)`;

describe('building', () => {
  test('a strut is paid for by length, on placement, at the price that its preview showed', () => {
    const site = stage();
    const { metal, energy } = site.rule('armour');
    const before = hashSnapshot(saveWorld(site.world));
    const plan = planCommand(
      site.world,
      site.rules,
      LEFT,
      site.left.buildCommand('armour', [-5, 0], [-5, 1.25]),
    );
    expect(hashSnapshot(saveWorld(site.world))).toBe(before);
    expect(plan.price).toEqual({ metal: 1.25 * metal, energy: 1.25 * energy });
    const gain = site.left.gainFrom(() => site.left.build('armour', [-5, 0], [-5, 1.25]));
    expect(gain).toEqual({ metal: -inPoints(plan.price.metal), energy: -inPoints(plan.price.energy) });
  });

  test('ends snap to the ground and to joints, and a link may be longer than a free strut', () => {
    const site = stage(FLOOR);
    site.left.build('wood', [-10.1, 0.2], [-10, 1.5]);
    expect(site.left.build('wood', [-10.1, 1.4], [-8.4, 0.1])).toBe('done');
    expect([site.world.nodes.count, site.strutCount]).toEqual([3, 3]);
    expect(site.left.build('wood', [-10, 1.5], [-11.5, 3])).toBe('too-long');
  });

  test('bracing and rope pass behind wood', () => {
    const site = stage(`Wall("wood", -5)`);
    expect(site.left.build('bracing', [-5.5, 0], [-4.5, 1])).toBe('done');
    expect(site.left.build('rope', [-8, 0], [-2, 5])).toBe('done');
  });

  test('a piece under construction takes more damage until its time is up', () => {
    const tune = {
      Rules: { UnfinishedDamage: 2 },
      wood: { BuildSeconds: 2 },
      'sniper-round': { Damage: 10 },
      sniper: { ReloadSeconds: 1 },
    };
    const site = stage(`Stand("sniper", 20, 0.5)`, { tune });
    site.left.build('wood', [-5, 0], [-5, 1.5]);
    const post = site.strut(-5, 0.75);
    site.right.fire('sniper', 0);
    expect(post.damage).toBe(20);
    site.after({ seconds: 2 }).right.fire('sniper');
    expect(post.damage).toBe(30);
  });
});

describe('extruding', () => {
  test('makes a box with a diagonal of bracing, which outlasts its grace', () => {
    const site = stage(FLOOR);
    expect(site.left.extrude(site.strut(-9.25, 0), 0, 1.5)).toBe('done');
    const materials = [
      [-10, 0.75],
      [-8.5, 0.75],
      [-9.25, 1.5],
      [-9.25, 0.75],
    ].map((at) => site.strut(...at).material);
    expect(materials).toEqual(['wood', 'wood', 'wood', 'bracing']);
    expect(site.after({ seconds: 30 }).strutCount).toBe(5);
  });

  test.each([0.9, -0.9])('at a slant of %d m, takes the shorter diagonal', (dx) => {
    const site = stage(FLOOR);
    expect(site.left.extrude(site.strut(-9.25, 0), dx, 1.1)).toBe('done');
    expect(site.world.struts.restLength[4] / METRE).toBeCloseTo(Math.hypot(0.6, 1.1));
  });

  test('merges into the joints that it meets, and builds only what is missing', () => {
    const site = stage(`Tower(-10, 2) Tower(-7, 1)`).after({ seconds: 5 });
    const [joints, struts] = [site.world.nodes.count, site.strutCount];
    expect(site.left.extrude(site.strut(-8.5, 0.75), 1.4, 0.1)).toBe('done');
    expect([site.world.nodes.count, site.strutCount]).toEqual([joints, struts + 3]);
    expect(site.left.extrude(site.strut(-7.75, 1.5), 0, 1.45)).toBe('done');
    expect([site.world.nodes.count, site.strutCount]).toEqual([joints + 1, struts + 6]);
  });

  test('sideways along the ground, lays a foundation', () => {
    const site = stage(`Tower(-10, 1)`);
    site.left.extrude(site.strut(-8.5, 0.75), 1.5, 0);
    const foot = site.joint(-7, 0);
    site.after({ seconds: 20 });
    expect([site.strutCount, foot.at()]).toEqual([8, { x: -7, y: 0 }]);
  });
});

describe('firing lanes', () => {
  const LANE = { tune: { Rules: { LaneLength: 5 }, sniper: { LaneLow: -5, LaneHigh: 5 } } };

  test('a new gun turns wood in its lane to bracing and armour to a door, for the difference in price', () => {
    const site = stage(
      `Fixed("wood", -11, 2, -9.5, 2) Wall("wood", -8) Wall("armour", -7) Wall("wood", -12) Wall("wood", -1)`,
      LANE,
    );
    const { metal } = site.left.gainFrom(() => site.left.mount('sniper', site.strut(-10.25, 2)));
    expect([-8, -7, -12, -1].map((x) => site.strut(x, 3).material)).toEqual([
      'bracing',
      'door',
      'wood',
      'wood',
    ]);
    const [sniper, door, armour] = ['sniper', 'door', 'armour'].map((name) =>
      inPoints(site.rule(name).metal),
    );
    expect(metal).toBe(-sniper - 6 * (door - armour));
    site.after({ ticks: site.rule('sniper').buildTicks });
    expect(site.left.fire('sniper', 0)).toBe('done');
  });

  test('a short strut anywhere in a wide lane is opened', () => {
    const tune = { ...LANE.tune, sniper: { LaneLow: 0, LaneHigh: 60 } };
    const site = stage(`Fixed("wood", -11, 2, -9.5, 2) Fixed("wood", -6, 3.3, -6, 3.7)`, { tune });
    site.left.mount('sniper', site.strut(-10.25, 2));
    expect(site.strut(-6, 3.5).material).toBe('bracing');
  });

  test('wood through the body of a new device moves to the background', () => {
    const site = stage(`${FLOOR} Strut("wood", -10, 0, -8.5, 1)`);
    expect(site.left.mount('store', site.strut(-9.25, 0))).toBe('done');
    expect(site.strut(-9.25, 0.5).material).toBe('bracing');
  });
});

describe('ids that a rollback cannot shift', () => {
  const tipOfCommand = (serial) => makeId(LEFT, serial, ID_ROLE.node + 1);

  test.each([false, true])(
    'I build on my new joint, whether or not your earlier build has arrived (%s)',
    (hasArrived) => {
      const site = stage();
      site.tick([], hasArrived ? [site.right.buildCommand('wood', [5, 0], [5, 1])] : []);
      site.left.build('wood', [-5, 0], [-5, 1]);
      expect(site.left.build('wood', tipOfCommand(0), [-4, 1])).toBe('done');
      expect(site.strut(-4.5, 1).id).toBe(makeId(LEFT, 1, ID_ROLE.strut));
    },
  );

  test('a refused command uses up its number, so what built on it does nothing', () => {
    const { left } = stage();
    expect(left.build('wood', [-5, 0], [-5, 9])).toBe('too-long');
    expect(left.build('wood', [-5, 0], [-5, 1])).toBe('done');
    expect(left.build('wood', tipOfCommand(0), [-4, 1])).toBe('gone');
    expect(left.build('wood', tipOfCommand(1), [-4, 1])).toBe('done');
  });

  test('a command for a piece that is gone spares the one that took its row, and the enemy cannot name mine', () => {
    const site = stage(FLOOR);
    const old = site.strut(-9.25, 0);
    expect(site.right.recycle(old)).toBe('gone');
    site.left.recycle(old);
    site.left.build('wood', [-10, 0], [-8.5, 0]);
    expect([site.left.recycle(old), site.strutCount]).toEqual(['gone', 1]);
  });
});

test.each([
  [
    'struts',
    `for n = 1, ${FORT_CAPACITY.struts} do Fixed("wood", -30 - n % 64 / 8, 5, -40, 5 + n // 64 / 8) end`,
  ],
  ['joints', `for n = 1, ${FORT_CAPACITY.nodes - 1} do Pin(-30 - n / 100, 5) end`],
])('a side at its capacity of %s is refused, and the other builds on', (_, scene) => {
  const { left, right } = stage(scene);
  expect([left.build('wood', [-5, 0], [-5, 1]), right.build('wood', [5, 0], [5, 1])]).toEqual([
    'at-capacity',
    'done',
  ]);
});

test('so is a side at its capacity of devices', () => {
  const site = stage(
    `for n = 1, ${FORT_CAPACITY.devices} do Stand("sandbags", -30, 2 * n) end Tower(-10, 1) Tower(10, 1)`,
  );
  expect(site.left.mount('sandbags', site.strut(-9.25, 1.5))).toBe('at-capacity');
  expect(site.right.mount('sandbags', site.strut(9.25, 1.5))).toBe('done');
});

test('and of shots in the air', () => {
  const tune = {
    Physics: { Gravity: 0 },
    mortar: { Rounds: FORT_CAPACITY.projectiles, RoundSeconds: 0, ReloadSeconds: 1, MinSpeed: 1 },
  };
  const site = stage(`Stand("mortar", -20) Stand("mortar", 20)`, { tune });
  site.left.fire('mortar', 80, 0);
  site.after({ ticks: FORT_CAPACITY.projectiles });
  expect([site.left.fire('mortar'), site.right.fire('mortar')]).toEqual(['at-capacity', 'done']);
});
