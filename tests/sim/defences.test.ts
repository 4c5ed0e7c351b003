import { describe, expect, test } from 'vitest';
import { inPoints } from '../support/measures';
import { matchWithScene } from '../support/scene';

const ROUND = { 'sniper-round': { Damage: 40 }, sniper: { HitPoints: 200, ReloadSeconds: 0.1 } };

describe('armour', () => {
  test.each([
    [20, 0, 2],
    [30, 10, 1],
  ])('a bullet that meets it at %i° does %i damage, in %i legs', (degrees, damage, legs) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
    const tune = { ...ROUND, armour: { GlanceAngle: 25, BulletDamage: 0.25 } };
    const game = matchWithScene(
      `Stand("sniper", -10) Fixed("armour", ${10 - dx}, ${2.4 - dy}, ${10 + dx}, ${2.4 + dy})`,
      { tune },
    );
    game.left.fire('sniper', 0);
    expect([game.strut(10, 2.4).damage, game.seen('traced').length]).toEqual([damage, legs]);
    const { ax, ay, bx, by } = game.seen('traced').at(-1).line;
    expect((Math.atan2(by - ay, bx - ax) * 180) / Math.PI).toBeCloseTo(legs === 2 ? 2 * degrees : 0, 1);
  });

  test('a laser harms it, but lights no fire', () => {
    const game = matchWithScene(`Stand("laser", -10) Wall("armour", 10)`);
    game.left.fire('laser', 0);
    expect(game.after({ seconds: 0.3 }).seen('ignited')).toEqual([]);
    expect(game.strut(10, 3).damage).toBeGreaterThan(0);
  });
});

test('a door stops the enemy, opens for its own gun, and is a hole until it shuts', () => {
  const game = matchWithScene(`Stand("sniper", -20) Wall("door", 18) Stand("sniper", 20)`, {
    tune: { ...ROUND, Rules: { DoorOpenSeconds: 1.5 } },
  });
  const [mine, theirs] = [game.left.device('sniper'), game.right.device('sniper')];
  game.left.fire('sniper', 0);
  expect(theirs.damage).toBe(0);
  game.right.fire('sniper', 0);
  expect(mine.damage).toBe(40);
  game.after({ seconds: 1.2 }).left.fire('sniper');
  expect(theirs.damage).toBe(40);
  game.after({ seconds: 0.4 }).left.fire('sniper');
  expect(theirs.damage).toBe(40);
});

describe('a shield', () => {
  const SHIELDED = `Stand("sniper", -20) Wall("shield", 10) Wall("wood", 15)`;
  const letsThrough = (game) => {
    const { hp } = game.strut(15, 3);
    expect(game.left.fire('sniper', 1)).toBe('done');
    return game.strut(15, 3).hp < hp;
  };

  test.each(['sniper', 'laser'])('sends a %s’s shot back at it', (weapon) => {
    const game = matchWithScene(`Stand("${weapon}", -20) Wall("shield", 10)`);
    game.left.fire(weapon, 0);
    expect(game.strut(10, 3).damage).toBe(0);
    expect(game.left.device(weapon).damage).toBeGreaterThan(0);
  });

  test('drains energy by its length, and drops when there is none', () => {
    const game = matchWithScene(SHIELDED, {
      tune: {
        ...ROUND,
        sniper: { ShotEnergy: 0, ReloadSeconds: 0.1 },
        Rules: { StartEnergy: 100 },
        shield: { Upkeep: 8 },
      },
    });
    expect(game.right.gainFrom(() => game.after({ seconds: 1 })).energy).toBe(-48);
    expect([letsThrough(game), letsThrough(game.after({ seconds: 2 }))]).toEqual([false, true]);
  });

  test.each([
    ['cannon', 4],
    ['emp', 10],
  ])('is switched off by the %s’s burst for %i s', (weapon, seconds) => {
    const tune = {
      ...ROUND,
      shield: { HitPoints: 5000 },
      Rules: { ShieldOffSeconds: 4 },
      'emp-rocket': { EmpSeconds: 10 },
    };
    const game = matchWithScene(`${SHIELDED} Stand("${weapon}", -10, 4)`, { tune });
    game.left.fireAt(weapon, 10, 4);
    game.until(() => game.seen('burst').length > 0);
    expect(letsThrough(game.after({ seconds: seconds - 0.2 }))).toBe(true);
    expect(letsThrough(game.after({ seconds: 0.3 }))).toBe(false);
  });

  test('does nothing, and costs nothing to run, until it is built', () => {
    const game = matchWithScene(
      `Stand("sniper", -20) Fixed("bracing", 10, 2, 10, 3.5) Wall("wood", 15) Stand("workshop", 30)`,
      { tune: ROUND },
    );
    game.right.replace(game.strut(10, 2.75), 'shield');
    expect(game.right.gainFrom(() => expect(letsThrough(game)).toBe(true)).energy).toBe(0);
    expect(letsThrough(game.after({ ticks: game.rule('shield').buildTicks }))).toBe(false);
  });
});

describe('fire', () => {
  const tune = {
    Rules: { FireDamage: 6, FireDeviceDamage: 4, FireSpreadSeconds: 7 },
    wood: { BurnRate: 1 },
    bracing: { BurnRate: 3 },
  };

  test.each([
    ['wood', 6],
    ['bracing', 18],
  ])('consumes %s at %i points a second', (material, rate) => {
    const game = matchWithScene(`Wall("${material}", 5)`, { tune });
    const wall = game.strut(5, 3);
    wall.ignite();
    expect(game.until(() => !wall.stands)).toBeCloseTo(inPoints(game.rule(material).hitPoints) / rate, 1);
    expect(wall.lostTo).toBe('burnt');
  });

  test('spreads joint by joint, as fast each way, and stops at armour and at a gap', () => {
    const game = matchWithScene(
      `for x = 1, 7 do Fixed(x == 6 and "armour" or "wood", x, 2, x + 1, 2) end Fixed("wood", 3, 2.5, 4, 2.5)`,
      { tune },
    );
    const row = [1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5].map((x) => game.strut(x, 2));
    const flames = (seconds) =>
      game.after({ seconds }) && row.map(({ isBurning }) => (isBurning ? '^' : '-')).join('');
    row[2].ignite();
    expect([flames(6.9), flames(0.2), flames(7)]).toEqual(['--^----', '-^^^---', '^^^^^--']);
    expect(game.after({ seconds: 40 }).strutCount).toBe(3);
  });

  test('harms a device on a burning strut, and no other', () => {
    const game = matchWithScene(`Stand("store", 5) Stand("sandbags", 6.5)`, { tune });
    game.strut(5, 2).ignite();
    game.after({ seconds: 5 });
    expect([game.right.device('store').damage, game.right.device('sandbags').damage]).toEqual([20, 0]);
  });
});
