import { describe, expect, test } from 'vitest';
import { describeDeed, describeFieldEvent } from '../../src/view/words';
import { actCommand, field, LAKE, rock, scrap } from './ground';

describe('a sapper', () => {
  test('walks for as long as no command says that the key is up', () => {
    const site = field();
    site.sapper().steer(1);
    site.after({ ticks: 599 });
    site.sapper().steer(0);
    site.after({ seconds: 1 });
    expect(site.sapper().x).toBeCloseTo(-80 + 28);
  });

  test('stops where it was sent, unless a key takes over', () => {
    const site = field();
    const sapper = site.sapper();
    sapper.send(-75);
    expect(site.after({ seconds: 3 }).sapper().x).toBe(-75);
    [() => sapper.send(0), () => sapper.steer(-1), () => sapper.steer(0)].forEach((order) => order());
    expect(site.after({ seconds: 3 }).sapper().x).toBe(-75);
  });

  test('sent to a heap, breaks it from the end of its reach', () => {
    const site = field({ props: [scrap(-75), scrap(-70)] });
    site.sapper().send(-70.3);
    site.after({ seconds: 8 });
    expect(site.hitsLeft()).toEqual([6]);
    expect(site.sapper().x).toBeCloseTo(-72.6, 1);
  });

  test('wades to 1.25 m, and says why it goes no further', () => {
    const site = field(LAKE);
    site.sapper().put(-22).send(30);
    site.after({ seconds: 10 });
    expect(site.sapper().y).toBeCloseTo(-1.25, 1);
    expect(site.seen('too-deep').map((event) => describeFieldEvent(site.rules, 0, event))).toEqual([
      'Too deep to wade',
    ]);
  });

  test('cannot walk off the map', () => {
    const site = field();
    site.sapper().steer(-1);
    expect(site.after({ seconds: 15 }).sapper().x).toBe(-100);
  });

  test('returns after 30 s, to a safe spot, and takes no orders until then', () => {
    const site = field({
      scene: 'Stand("sniper", -20, 0.1)',
      props: [rock(80)],
      tune: { Sapper: { HitPoints: 40 } },
    });
    const victim = site.sapper(1).put(0);
    site.left.fire('sniper', 0);
    expect([victim.send(5), victim.act()]).toEqual(['sapper-dead', 'sapper-dead']);
    expect(site.until(() => victim.hp > 0)).toBeCloseTo(30, 0);
    expect([victim.hp, victim.x]).toEqual([40, 81.75]);
  });

  test('in its dugout stops no shot, takes no splash, and heals', () => {
    const site = field({
      scene: 'Stand("sniper", -20, 0.1) Stand("cannon", -25) Wall("wood", 1)',
      spawns: { left: -80, right: 0 },
    });
    const sapper = site.sapper(1);
    site.left.fire('sniper', 0);
    expect(site.strut(1, 3).damage).toBe(40);
    site.left.fireAt('cannon', 0, 0);
    site.after({ seconds: 2 });
    expect([site.seen('burst').length, site.seen('sapper-struck')]).toEqual([1, []]);
    sapper.put(-5);
    site.left.fire('sniper', 0);
    expect(sapper.hp).toBe(60);
    sapper.put(0);
    expect(site.until(() => sapper.hp === 100)).toBe(4);
  });

  test("does not get in the way of its own side's guns", () => {
    const site = field({ scene: 'Stand("sniper", -20, 0.1) Wall("wood", 10)' });
    site.sapper().put(-18);
    expect(site.left.fire('sniper', 0)).toBe('done');
    expect([site.sapper().hp, site.strut(10, 3).damage]).toEqual([100, 40]);
  });

  test('and its rival, swinging together, fell each other together', () => {
    const site = field();
    [-1, 1].forEach((x, side) => site.sapper(side).put(x));
    site.tick([actCommand('obvious')], [actCommand('obvious')]).after({ seconds: 2 });
    expect(site.seen('sapper-lost')).toHaveLength(2);
  });

  test('lets go of its keys when the match ends', () => {
    const site = field();
    site.sapper().steer(1);
    site.right.order({ kind: 'surrender' });
    const { x } = site.sapper();
    expect(site.after({ seconds: 1 }).sapper().x).toBe(x);
  });
});

describe('a machine gun', () => {
  const scene = 'Stand("machine-gun", 20, 1)';

  test('fires by itself at a sapper within 18 m, and at none further off', () => {
    const site = field({ scene });
    site.sapper().put(1.9);
    expect(site.after({ seconds: 2 }).seen('fired')).toEqual([]);
    site.sapper().put(2.2);
    expect(site.until(() => site.sapper().hp === 0)).toBeLessThan(3.5);
  });

  test('holds its fire at a sapper behind cover, and during a truce', () => {
    for (const setting of [{ props: [rock(6)] }, { options: { truceTicks: 600 } }]) {
      const site = field({ scene, ...setting });
      site.sapper().put(4.3);
      expect(site.after({ seconds: 2 }).seen('fired')).toEqual([]);
    }
  });
});

describe('an outpost', () => {
  const incomeOf = (site, player) => player.gainFrom(() => site.after({ seconds: 1 }));

  test('is taken by standing in it, and pays after the sapper has left', () => {
    const site = field({ outposts: [0] });
    site.sapper().put(-2);
    expect(site.until(() => site.seen('outpost-taken').length > 0)).toBe(6);
    site.sapper().put(-30);
    expect([incomeOf(site, site.left), incomeOf(site, site.right)]).toEqual([
      { metal: 3, energy: 30 },
      { metal: 0, energy: 0 },
    ]);
  });

  test('goes to nobody while both stand in it, and forgets a claim that was left', () => {
    const site = field({ outposts: [0] });
    site.sapper().put(0);
    site.after({ seconds: 5 }).sapper(1).put(1);
    expect(site.after({ seconds: 20 }).seen('outpost-taken')).toEqual([]);
    [-30, 30].forEach((x, side) => site.sapper(side).put(x));
    expect(site.after({ seconds: 5 }).world.outposts.claimTicks[0]).toBe(0);
  });

  test("that is the enemy's is first made neutral", () => {
    const site = field({ outposts: [0] });
    site.sapper().put(0);
    site.after({ seconds: 6 }).sapper().put(-30);
    site.sapper(1).put(0);
    expect(site.until(() => site.seen('outpost-lost').length > 0)).toBe(6);
    expect(incomeOf(site, site.left).metal).toBe(0);
    expect(site.until(() => site.world.outposts.team[0] === 1)).toBe(5);
  });
});

describe('a charge', () => {
  function planted(setting = {}) {
    const site = field({ scene: 'Tower(21.5, 2) Tower(-21.5, 2)', ...setting });
    site.sapper().put(19);
    return site;
  }

  test('is paid for, and 20 s later brings down what stands on the foundation', () => {
    const site = planted();
    const leg = site.strut(20, 0.75);
    expect(describeDeed(site.rules, site.sapper().prompt.sapperAction)).toBe('Plant a charge');
    expect(site.left.gainFrom(() => site.sapper().act())).toEqual({ metal: -100, energy: -500 });
    expect(describeFieldEvent(site.rules, 1, site.seen('charge-planted')[0])).toMatch(/repair a strut there/);
    expect(site.sapper().act()).toBe('charge-planted');
    site.sapper().send(0);
    expect(site.until(() => !leg.stands)).toBeCloseTo(20, 0);
    expect([site.world.charges.count, site.sapper().hp]).toEqual([0, 100]);
  });

  test.each([
    ['a strut on its foundation', (site) => site.strut(20, 0.75)],
    ['the charge itself', (site) => ({ id: site.world.charges.id[0] })],
  ])('is defused by repairing %s', (_, pieceOf) => {
    const site = planted();
    site.sapper().act();
    expect(site.right.repair(site.strut(20.75, 3))).toBe('undamaged');
    expect(site.left.repair(pieceOf(site))).toBe('gone');
    expect([site.right.repair(pieceOf(site)), site.right.repair(pieceOf(site))]).toEqual([
      'done',
      'under-repair',
    ]);
    expect(site.until(() => site.seen('charge-defused').length > 0)).toBeCloseTo(2, 0);
    expect(site.after({ seconds: 25 }).seen('burst')).toEqual([]);
  });

  test("is refused during a truce, and at one's own foundations", () => {
    expect(
      planted({ options: { truceTicks: 60 } })
        .sapper()
        .act(),
    ).toBe('truce');
    expect(planted().sapper().put(-20).act('plant')).toBe('nothing-in-reach');
  });
});
