import { describe, expect, test } from 'vitest';
import { inPoints } from '../support/measures';
import { stage } from '../support/stage';

describe('every gun', () => {
  test('pays for each shot, reloads, and remembers its aim, within its arc', () => {
    const site = stage(`Stand("sniper", -20)`);
    const { shotMetal, shotEnergy, reloadTicks, maxAngle } = site.rule('sniper').weapon;
    const gain = site.left.gainFrom(() => site.left.fire('sniper', 170));
    expect([gain.metal + inPoints(shotMetal), gain.energy + inPoints(shotEnergy)]).toEqual([0, 0]);
    expect(site.after({ ticks: reloadTicks - 2 }).left.fire('sniper')).toBe('reloading');
    expect(site.left.fire('sniper')).toBe('done');
    expect(site.seen('fired').map(({ elevation }) => elevation)).toEqual([maxAngle, maxAngle]);
  });

  test('adds what it really takes off a piece to the damage that its target has taken', () => {
    const site = stage(`Stand("sniper", -20) Stand("sniper", 20)`, { tune: { sniper: { HitPoints: 30 } } });
    site.left.fire('sniper', 0);
    const { damageTaken } = site.after({ ticks: 1 }).world.forts;
    const platformDamage = site.strut(20, 2).damage;
    expect([damageTaken[0], inPoints(damageTaken[1])]).toEqual([0, expect.closeTo(30 + platformDamage, 2)]);
  });

  test('keeps firing until told to stop, or until it cannot pay', () => {
    const site = stage(`Stand("sniper", -20)`, {
      tune: { Rules: { StartEnergy: 500 }, sniper: { ShotEnergy: 100, ReloadSeconds: 1 } },
    });
    site.left.keepFiring('sniper');
    site.after({ seconds: 2.5 }).left.keepFiring('sniper', false);
    expect(site.after({ seconds: 3 }).seen('fired')).toHaveLength(3);
    site.left.keepFiring('sniper');
    expect(site.after({ seconds: 5 }).seen('fired')).toHaveLength(5);
  });

  test('recoils: a cannon sways a tall tower back, far more than a low one', () => {
    const [low, tall] = [1, 6].map((rows) => {
      const site = stage(`AddDevice(Tower(-20, ${rows}, 2), "cannon")`, {
        tune: { cannon: { Recoil: 1000, Mass: 300 } },
      });
      const top = site.joint(-20, 1.5 * rows);
      site.after({ seconds: 20 });
      const rest = top.at().x;
      let sway = 0;
      site.left.fire('cannon', 10);
      site.after({ seconds: 1 }, () => (sway = Math.max(sway, rest - top.at().x)));
      return sway;
    });
    expect(tall).toBeGreaterThan(0.2);
    expect(tall).toBeGreaterThan(3 * low);
  });

  test.each(['machine-gun', 'battery'])('explodes when destroyed, as a battery does: %s', (name) => {
    const site = stage(`Stand("sniper", -20) Stand("${name}", 20) Wall("bracing", 20.5)`, {
      tune: { bracing: { HitPoints: 5000 } },
    });
    site.right.device(name).hp = 1;
    site.left.fire('sniper', 0);
    expect(site.strut(20.5, 3).damage).toBeGreaterThan(0);
  });
});

test.each([
  ['cannon', 8, 1],
  ['mortar', 60, 0.3],
  ['emp', 3, 1],
  ['sniper', 1, 1],
  ['laser', -2, 1],
])('predictShot shows where the %s really lands', (weapon, degrees, power) => {
  const site = stage(`Stand("${weapon}", -30) Fixed("wood", 30, 0, 30, 14) Wall("bracing", 25)`);
  const { points, hit } = site.left.predict(weapon, degrees, power);
  site.left.fire(weapon, degrees, power);
  site.until(() => site.seen('burst').length + site.seen('traced').length > 0);
  const [burst, traced] = [site.seen('burst')[0], site.seen('traced')[0]];
  expect(burst?.at ?? { x: traced.line.bx, y: traced.line.by }).toEqual(hit.at);
  expect(site.world.tick).toBe(points.length - 1);
});

test('a gun whose lane lies outside its arc starts at the nearer end of the arc', () => {
  const site = stage('Stand("mortar", -20)', { tune: { mortar: { LaneLow: 1, LaneHigh: 2 } } });
  site.left.fire('mortar');
  expect(site.seen('fired')[0].elevation).toBe(site.rule('mortar').weapon.minAngle);
});
