import { describe, expect, test } from 'vitest';
import { latestUnfinishedPiece, LEFT_TEAM } from '../../src/sim';
import { matchWithScene } from '../support/scene';

const NOTHING = { metal: 0, energy: 0 };
const TUNE = {
  Rules: { RepairRate: 20, RepairCost: 0.5, RecycleShare: 0.5, ExtinguishSeconds: 0.75 },
  wood: { Metal: 10, Energy: 50, HitPoints: 150, BuildSeconds: 2 },
  armour: { Metal: 180, Energy: 150, HitPoints: 400, BuildSeconds: 2 },
  store: { Metal: 200, HitPoints: 150 },
};

/** One metre of a material, finished. */
function withPost(material = 'wood', more = '') {
  const game = matchWithScene(`Fixed("${material}", -5, 0, -5, 1) ${more}`, { tune: TUNE });
  return { game, left: game.left, post: game.strut(-5, 0.5) };
}

describe('replacing', () => {
  test('costs the new material in full, and keeps the share of damage', () => {
    const { left, post } = withPost();
    post.hp = 75;
    expect(left.gainFrom(() => left.replace(post, 'armour'))).toEqual({ metal: -180, energy: -150 });
    expect([post.material, post.hp]).toEqual(['armour', 200]);
  });

  test('is undone for all that was paid, even on a damaged strut', () => {
    const { left, post } = withPost();
    post.hp = 75;
    expect(
      left.gainFrom(() => [left.replace(post, 'armour'), left.replace(post, 'door'), left.undo(post)]),
    ).toEqual(NOTHING);
    expect([post.material, post.hp, left.undo(post)]).toEqual(['wood', 75, 'finished']);
  });

  test('an unfinished strut refunds its first material, and skips no construction', () => {
    const game = matchWithScene('', { tune: TUNE });
    const { left } = game;
    const gain = left.gainFrom(() => [
      left.build('wood', [-5, 0], [-5, 1]),
      left.replace(game.strut(-5, 0.5), 'armour'),
    ]);
    expect(gain).toEqual({ metal: -180, energy: -150 });
    expect(left.gainFrom(() => left.undo(game.strut(-5, 0.5)))).toEqual({ metal: 180, energy: 150 });
    expect(game.strutCount).toBe(0);
  });

  test('is no way to repair armour at the price of wood', () => {
    const { game, left, post } = withPost('armour');
    post.hp = 100;
    left.replace(post, 'wood');
    left.repair(post);
    game.after({ seconds: 1.5 }).left.undo(post);
    expect(post.hp).toBeCloseTo(100, -1);
  });

  test('a slack rope cannot become wood, which would snap at once', () => {
    const game = matchWithScene(`Pin(-5, 5) Strut("rope", -5, 5, -4.5, 6.5)`);
    const rope = game.strut(-4.75, 5.75);
    expect(game.after({ seconds: 0.4 }).left.replace(rope, 'wood')).toBe('too-short');
  });
});

describe('repair', () => {
  test('takes time, and half the price of what it restores', () => {
    const { game, left, post } = withPost('armour');
    post.hp = 200;
    const gain = left.gainFrom(() => {
      left.repair(post);
      expect(game.until(() => post.damage === 0)).toBeCloseTo(10, 1);
    });
    expect(gain.metal / -45).toBeCloseTo(1, 1);
    expect(left.gainFrom(() => game.after({ seconds: 1 }))).toEqual(NOTHING);
  });

  test('repairs a device, and waits while it cannot be paid for', () => {
    const game = matchWithScene(`Stand("store", -5)`, {
      tune: { ...TUNE, Rules: { ...TUNE.Rules, StartMetal: 20 } },
    });
    const store = game.left.device('store');
    store.hp = 50;
    game.left.repair(store);
    game.after({ seconds: 10 });
    expect(store.hp).toBeCloseTo(80, -0.5);
    expect(game.left.metal).toBeGreaterThanOrEqual(0);
  });

  test('puts out a fire, though not at once', () => {
    const { game, left, post } = withPost();
    post.ignite();
    left.repair(post);
    expect(game.until(() => !post.isBurning)).toBeCloseTo(0.75, 1);
  });
});

describe('recycling and undo', () => {
  test('recycling returns half the metal, less damage, and no energy', () => {
    const { left, post } = withPost('armour', `Stand("store", -10)`);
    post.hp = 200;
    expect(left.gainFrom(() => left.recycle(post))).toEqual({ metal: 45, energy: 0 });
    expect(left.gainFrom(() => left.recycle(left.device('store')))).toEqual({ metal: 100, energy: 0 });
    expect(post.lostTo).toBe('recycled');
  });

  test('a recycled battery does not explode', () => {
    const game = matchWithScene(`Stand("battery", -5)`);
    game.left.recycle(game.left.device('battery'));
    expect([game.world.devices.count, game.seen('burst')]).toEqual([0, []]);
  });

  test('undo takes back a device and then a whole box, newest first, for a full refund', () => {
    const { game, left, post } = withPost();
    const undoLatest = () => left.undo({ id: latestUnfinishedPiece(game.world, game.rules, LEFT_TEAM) });
    const gain = left.gainFrom(() => {
      left.extrude(post, 1.25, 0);
      left.mount('sandbags', game.strut(-4.4, 1));
      expect([undoLatest(), game.world.devices.count, game.strutCount]).toEqual(['done', 0, 5]);
      expect([undoLatest(), game.world.nodes.count, game.strutCount]).toEqual(['done', 2, 1]);
    });
    expect(gain).toEqual(NOTHING);
  });

  test('undo ends with construction', () => {
    const { game, left } = withPost();
    left.build('wood', [-8, 0], [-8, 1]);
    expect(game.after({ seconds: 2 }).left.undo(game.strut(-8, 0.5))).toBe('finished');
  });
});
