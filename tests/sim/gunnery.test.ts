import { describe, expect, test } from 'vitest';
import { inPoints } from '../support/measures';
import { matchWithScene } from '../support/scene';

describe('every gun', () => {
  test('pays for each shot, reloads, and remembers its aim, within its arc', () => {
    const game = matchWithScene(`Stand("sniper", -20)`);
    const { shotMetal, shotEnergy, reloadTicks, maxAngle } = game.rule('sniper').weapon;
    const gain = game.left.gainFrom(() => game.left.fire('sniper', 170));
    expect([gain.metal + inPoints(shotMetal), gain.energy + inPoints(shotEnergy)]).toEqual([0, 0]);
    expect(game.after({ ticks: reloadTicks - 2 }).left.fire('sniper')).toBe('reloading');
    expect(game.left.fire('sniper')).toBe('done');
    expect(game.seen('fired').map(({ elevation }) => elevation)).toEqual([maxAngle, maxAngle]);
  });

  test('adds what it really takes off a piece to the damage that its target has taken', () => {
    const game = matchWithScene(`Stand("sniper", -20) Stand("sniper", 20)`, {
      tune: { sniper: { HitPoints: 30 } },
    });
    game.left.fire('sniper', 0);
    const { damageTaken } = game.after({ ticks: 1 }).world.forts;
    const platformDamage = game.strut(20, 2).damage;
    expect([damageTaken[0], inPoints(damageTaken[1])]).toEqual([0, expect.closeTo(30 + platformDamage, 2)]);
  });

  test('keeps firing until told to stop, or until it cannot pay', () => {
    const game = matchWithScene(`Stand("sniper", -20)`, {
      tune: { Rules: { StartEnergy: 500 }, sniper: { ShotEnergy: 100, ReloadSeconds: 1 } },
    });
    game.left.keepFiring('sniper');
    game.after({ seconds: 2.5 }).left.keepFiring('sniper', false);
    expect(game.after({ seconds: 3 }).seen('fired')).toHaveLength(3);
    game.left.keepFiring('sniper');
    expect(game.after({ seconds: 5 }).seen('fired')).toHaveLength(5);
  });

  test('recoils: a cannon sways a tall tower back, far more than a low one', () => {
    const [low, tall] = [1, 6].map((rows) => {
      const game = matchWithScene(`AddDevice(Tower(-20, ${rows}, 2), "cannon")`, {
        tune: { cannon: { Recoil: 1000, Mass: 300 } },
      });
      const top = game.joint(-20, 1.5 * rows);
      game.after({ seconds: 20 });
      const rest = top.at().x;
      let sway = 0;
      game.left.fire('cannon', 10);
      game.after({ seconds: 1 }, () => (sway = Math.max(sway, rest - top.at().x)));
      return sway;
    });
    expect(tall).toBeGreaterThan(0.2);
    expect(tall).toBeGreaterThan(3 * low);
  });

  test.each(['machine-gun', 'battery'])('explodes when destroyed, as a battery does: %s', (name) => {
    const game = matchWithScene(`Stand("sniper", -20) Stand("${name}", 20) Wall("bracing", 20.5)`, {
      tune: { bracing: { HitPoints: 5000 } },
    });
    game.right.device(name).hp = 1;
    game.left.fire('sniper', 0);
    expect(game.strut(20.5, 3).damage).toBeGreaterThan(0);
  });
});

test.each([
  ['cannon', 8, 1],
  ['mortar', 60, 0.3],
  ['emp', 3, 1],
  ['sniper', 1, 1],
  ['laser', -2, 1],
])('predictShot shows where the %s really lands', (weapon, degrees, power) => {
  const game = matchWithScene(`Stand("${weapon}", -30) Fixed("wood", 30, 0, 30, 14) Wall("bracing", 25)`);
  const { points, hit } = game.left.predict(weapon, degrees, power);
  game.left.fire(weapon, degrees, power);
  game.until(() => game.seen('burst').length + game.seen('traced').length > 0);
  const [burst, traced] = [game.seen('burst')[0], game.seen('traced')[0]];
  expect(burst?.at ?? { x: traced.line.bx, y: traced.line.by }).toEqual(hit.at);
  expect(game.world.tick).toBe(points.length - 1);
});

test('a gun whose lane lies outside its arc starts at the nearer end of the arc', () => {
  const game = matchWithScene('Stand("mortar", -20)', { tune: { mortar: { LaneLow: 1, LaneHigh: 2 } } });
  game.left.fire('mortar');
  expect(game.seen('fired')[0].elevation).toBe(game.rule('mortar').weapon.minAngle);
});
