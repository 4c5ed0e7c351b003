import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/fixed';
import { stressOf } from '../../src/sim';
import { matchWithScene } from '../support/scene';

const LEANING_BOX = `Strut("wood", 1, 0, 1.1, 1.5) Strut("wood", 2.5, 0, 2.6, 1.5) Strut("wood", 1.1, 1.5, 2.6, 1.5)`;
const GRACE = { tune: { Physics: { GraceSeconds: 16 } } };
const causes = (game) => game.seen('strut-lost').map(({ cause }) => cause);

describe('triangles and grace', () => {
  test('an unbraced box stands for its grace, then folds', () => {
    const game = matchWithScene(LEANING_BOX, GRACE);
    const corner = game.joint(1.1, 1.5);
    expect(game.after({ seconds: 15.9 }).strutCount).toBe(3);
    expect(corner.at().x).toBeCloseTo(1.1, 2);
    expect(game.after({ seconds: 9 }).strutCount).toBe(0);
    expect(causes(game)[0]).toBe('bent');
  });

  test('a diagonal added in time saves it, the ground being a side of its triangle', () => {
    const game = matchWithScene(LEANING_BOX, GRACE).after({ seconds: 10 });
    expect(game.right.build('bracing', [1, 0], [2.6, 1.5])).toBe('too-long');
    expect(game.right.build('bracing', [2.5, 0], [1.1, 1.5])).toBe('done');
    expect(game.after({ seconds: 30 }).strutCount).toBe(4);
  });

  test('grace runs from when a strut is built', () => {
    const game = matchWithScene('', GRACE).after({ seconds: 10 });
    game.right.build('wood', [1, 0], [2, 1]);
    expect(game.until(() => game.strutCount === 0)).toBeCloseTo(16.4, 0);
  });

  test('a strut in no triangle snaps when it has turned 30°', () => {
    const game = matchWithScene(`Pin(1, 5) Strut("wood", 1, 5, 2.5, 5)`, {
      tune: { Physics: { GraceSeconds: 0 } },
    });
    const [{ line, cause }] = game.after({ seconds: 1 }).seen('strut-lost');
    const degrees = (Math.atan2(line.ay - line.by, line.bx - line.ax) * 180) / Math.PI;
    expect(cause).toBe('bent');
    expect(degrees).toBeGreaterThan(30);
    expect(degrees).toBeLessThan(32.5);
  });

  test.each([
    ['wood', 3],
    ['rope', 1],
  ])('a triangle closed with %s swings right round a pin, and keeps %i of its sides', (third, kept) => {
    const scene = `Pin(1, 5) Strut("wood", 1, 5, 2.5, 5) Strut("wood", 2.5, 5, 2, 6) Strut("${third}", 1, 5, 2, 6)`;
    expect(
      matchWithScene(scene, { tune: { Physics: { GraceSeconds: 0 } } }).after({ seconds: 5 }).strutCount,
    ).toBe(kept);
  });

  test('a piece in its grace still falls if nothing holds it up', () => {
    const game = matchWithScene(`Strut("wood", 1, 4.9, 2, 4.9)`, { tune: { Physics: { AirDrag: 0 } } });
    expect(game.until(() => game.strutCount === 0)).toBeCloseTo(1, 1);
    expect(causes(game)).toEqual(['fallen']);
  });
});

describe('stress', () => {
  /** One metre of strut, under a weight that would change its length by `strain`. Drag lets it down gently. */
  function loaded(material, strain) {
    const y = 5 - Math.sign(strain);
    const tune = { Physics: { AirDrag: 30 }, [material]: { Stiffness: 20_000, Mass: 0, AngleLimit: 360 } };
    const kg = (20_000 * Math.abs(strain)) / 9.81;
    return matchWithScene(`Pin(1, 5) Weight(1, ${y}, ${kg}) Strut("${material}", 1, 5, 1, ${y})`, {
      tune,
    }).after({
      seconds: 10,
    });
  }

  test.each([
    ['wood', 'maxExpansion'],
    ['wood', 'maxCompression'],
    ['bracing', 'maxCompression'],
    ['rope', 'maxExpansion'],
  ])('%s holds, unharmed, just inside its %s, and snaps just outside', (material, limit) => {
    const strain = matchWithScene().rule(material)[limit] / ONE - 1;
    const inside = loaded(material, 0.95 * strain);
    expect(stressOf(inside.world, inside.rules, 0) / ONE).toBeCloseTo(0.95 * Math.sign(strain), 1);
    expect(inside.world.struts.hp[0]).toBe(inside.rule(material).hitPoints);
    expect(causes(loaded(material, 1.05 * strain))).toEqual(['snapped']);
  });

  test('rope cannot push: a weight drops through its slack, and is caught', () => {
    const game = matchWithScene(`Pin(1, 5) Weight(1.5, 7, 20) Strut("rope", 1, 5, 1.5, 7)`);
    const weight = game.joint(1.5, 7);
    game.after({ seconds: 0.5 });
    expect(weight.at().x).toBe(1.5);
    expect(weight.at().y).toBeLessThan(6);
    expect(game.after({ seconds: 30 }).strutCount).toBe(1);
    expect(weight.at().y).toBeCloseTo(5 - Math.hypot(0.5, 2), 1);
  });

  test('a break moves the load, and the neighbour breaks in turn', () => {
    const scene = `Pin(0.9, 9) Pin(1.1, 9) Weight(1, 8, 300) Strut("wood", 0.9, 9, 1, 8) Strut("wood", 1.1, 9, 1, 8)`;
    const game = matchWithScene(scene, { tune: { Physics: { AirDrag: 30 }, wood: { Stiffness: 20_000 } } });
    const [first, second] = [game.strut(0.9, 8.5), game.strut(1.1, 8.5)];
    expect(game.after({ seconds: 5 }).strutCount).toBe(2);
    game.right.recycle(first);
    game.after({ seconds: 2 });
    expect(second.lostTo).toBe('snapped');
  });
});

describe('ground and water', () => {
  test('the ground takes the joint that enters it, with its struts, and leaves the rest to fall', () => {
    const game = matchWithScene(
      `Strut("wood", 2, 1, 1, 2) Strut("wood", 2, 1, 3, 2) Strut("wood", 1, 2, 3, 2)`,
    );
    game.until(() => game.strutCount < 3);
    expect([game.strutCount, game.world.nodes.count]).toEqual([1, 2]);
    expect([game.after({ seconds: 1 }).strutCount, game.world.nodes.count]).toEqual([0, 0]);
  });

  test.each([
    [1, 1],
    [1.5, 0],
  ])('a weight hung %d m under water leaves %i rope', (depth, count) => {
    const scene = `Pin(1, 7) Weight(1, ${5 - depth}, 20) Strut("rope", 1, 7, 1, ${5 - depth})`;
    const game = matchWithScene(scene, { map: { waterLevel: 5 }, tune: { Rules: { DeepWater: 1.25 } } });
    expect(game.after({ seconds: 2 }).strutCount).toBe(count);
  });
});

describe('devices ride on struts', () => {
  test('a device weighs its platform down, and moves with it', () => {
    const game = matchWithScene(`Tower(-10, 3)`, { tune: { sandbags: { Mass: 400 } } }).after({
      seconds: 10,
    });
    const corner = game.joint(-10, 4.5);
    const unloaded = corner.at();
    game.left.mount('sandbags', game.strut(-9.25, 4.5));
    game.after({ seconds: 20 });
    // Half of its weight goes down three struts of 200 kN/m.
    expect(unloaded.y - corner.at().y).toBeCloseTo((3 * 200 * 9.81) / 200_000, 2);
    const bags = game.left.device('sandbags');
    const before = bags.at;
    corner.push(3, 0);
    game.after({ seconds: 0.2 });
    expect(bags.at.x).toBeGreaterThan(before.x + 0.05);
  });

  test.each([
    ['lands unhurt on a floor just below', 9.7, (bags) => expect(bags.damage).toBe(0)],
    [
      'is hurt by a longer drop',
      8,
      (bags) => expect(bags.damage / 25 + 3).toBeCloseTo(Math.sqrt(2 * 9.81 * 2), 0),
    ],
    ['is lost on the ground', 12, (bags) => expect(bags.lostTo).toBe('fallen')],
  ])('a device whose platform breaks %s', (_, floor, check) => {
    const tune = {
      Rules: { SafeLandingSpeed: 3, ImpactDamage: 25, FireDeviceDamage: 0 },
      sandbags: { HitPoints: 250 },
    };
    const game = matchWithScene(`Stand("sandbags", -5, 10) Fixed("wood", -6, ${floor}, -4, ${floor})`, {
      tune,
    });
    const [bags, platform] = [game.left.device('sandbags'), game.strut(-5, 10)];
    platform.hp = 0.01;
    platform.ignite();
    game.after({ seconds: 2 });
    check(bags);
    if (bags.stands) expect(bags.at.y).toBeLessThan(10.3);
  });
});
