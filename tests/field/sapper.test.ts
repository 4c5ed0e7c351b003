import { describe, expect, test } from 'vitest';
import { describeSapperAction, describeFieldEvent } from '../../src/view/player-text';
import { actCommand, fieldMatch, LAKE, rock, scrap } from './field-match';

describe('a sapper', () => {
  test('walks for as long as no command says that the key is up', () => {
    const game = fieldMatch();
    game.sapper().steer(1);
    game.after({ ticks: 599 });
    game.sapper().steer(0);
    game.after({ seconds: 1 });
    expect(game.sapper().x).toBeCloseTo(-80 + 28);
  });

  test('stops where it was sent, unless a key takes over', () => {
    const game = fieldMatch();
    const sapper = game.sapper();
    sapper.send(-75);
    expect(game.after({ seconds: 3 }).sapper().x).toBe(-75);
    [() => sapper.send(0), () => sapper.steer(-1), () => sapper.steer(0)].forEach((order) => order());
    expect(game.after({ seconds: 3 }).sapper().x).toBe(-75);
  });

  test('sent to a heap, breaks it from the end of its reach', () => {
    const game = fieldMatch({ props: [scrap(-75), scrap(-70)] });
    game.sapper().send(-70.3);
    game.after({ seconds: 8 });
    expect(game.hitsLeft()).toEqual([6]);
    expect(game.sapper().x).toBeCloseTo(-72.6, 1);
  });

  test('wades to 1.25 m, and says why it goes no further', () => {
    const game = fieldMatch(LAKE);
    game.sapper().put(-22).send(30);
    game.after({ seconds: 10 });
    expect(game.sapper().y).toBeCloseTo(-1.25, 1);
    expect(game.seen('too-deep').map((event) => describeFieldEvent(game.rules, 0, event))).toEqual([
      'Too deep to wade',
    ]);
  });

  test('cannot walk off the map', () => {
    const game = fieldMatch();
    game.sapper().steer(-1);
    expect(game.after({ seconds: 15 }).sapper().x).toBe(-100);
  });

  test('returns after 30 s, to a safe spot, and takes no commands until then', () => {
    const game = fieldMatch({
      scene: 'Stand("sniper", -20, 0.1)',
      props: [rock(80)],
      tune: { Sapper: { HitPoints: 40 } },
    });
    const victim = game.sapper(1).put(0);
    game.left.fire('sniper', 0);
    expect([victim.send(5), victim.act()]).toEqual(['sapper-dead', 'sapper-dead']);
    expect(game.until(() => victim.hp > 0)).toBeCloseTo(30, 0);
    expect([victim.hp, victim.x]).toEqual([40, 81.75]);
  });

  test('in its dugout stops no shot, takes no splash, and heals', () => {
    const game = fieldMatch({
      scene: 'Stand("sniper", -20, 0.1) Stand("cannon", -25) Wall("wood", 1)',
      spawns: { left: -80, right: 0 },
    });
    const sapper = game.sapper(1);
    game.left.fire('sniper', 0);
    expect(game.strut(1, 3).damage).toBe(40);
    game.left.fireAt('cannon', 0, 0);
    game.after({ seconds: 2 });
    expect([game.seen('burst').length, game.seen('sapper-struck')]).toEqual([1, []]);
    sapper.put(-5);
    game.left.fire('sniper', 0);
    expect(sapper.hp).toBe(60);
    sapper.put(0);
    expect(game.until(() => sapper.hp === 100)).toBe(4);
  });

  test("does not get in the way of its own fort's guns", () => {
    const game = fieldMatch({ scene: 'Stand("sniper", -20, 0.1) Wall("wood", 10)' });
    game.sapper().put(-18);
    expect(game.left.fire('sniper', 0)).toBe('done');
    expect([game.sapper().hp, game.strut(10, 3).damage]).toEqual([100, 40]);
  });

  test('and an enemy sapper that swing at once kill each other', () => {
    const game = fieldMatch();
    [-1, 1].forEach((x, player) => game.sapper(player).put(x));
    game.tick([actCommand('obvious')], [actCommand('obvious')]).after({ seconds: 2 });
    expect(game.seen('sapper-lost')).toHaveLength(2);
  });

  test('lets go of its keys when the match ends', () => {
    const game = fieldMatch();
    game.sapper().steer(1);
    game.right.order({ kind: 'surrender' });
    const { x } = game.sapper();
    expect(game.after({ seconds: 1 }).sapper().x).toBe(x);
  });
});

describe('a machine gun', () => {
  const scene = 'Stand("machine-gun", 20, 1)';

  test('fires by itself at a sapper within 18 m, and at none further off', () => {
    const game = fieldMatch({ scene });
    game.sapper().put(1.9);
    expect(game.after({ seconds: 2 }).seen('fired')).toEqual([]);
    game.sapper().put(2.2);
    expect(game.until(() => game.sapper().hp === 0)).toBeLessThan(3.5);
  });

  test('holds its fire at a sapper behind cover, and during a truce', () => {
    for (const setting of [{ props: [rock(6)] }, { options: { truceTicks: 600 } }]) {
      const game = fieldMatch({ scene, ...setting });
      game.sapper().put(4.3);
      expect(game.after({ seconds: 2 }).seen('fired')).toEqual([]);
    }
  });
});

describe('an outpost', () => {
  const incomeOf = (game, player) => player.gainFrom(() => game.after({ seconds: 1 }));

  test('is taken by standing in it, and pays after the sapper has left', () => {
    const game = fieldMatch({ outposts: [0] });
    game.sapper().put(-2);
    expect(game.until(() => game.seen('outpost-taken').length > 0)).toBe(6);
    game.sapper().put(-30);
    expect([incomeOf(game, game.left), incomeOf(game, game.right)]).toEqual([
      { metal: 3, energy: 30 },
      { metal: 0, energy: 0 },
    ]);
  });

  test('goes to nobody while both stand in it, and forgets a claim that was left', () => {
    const game = fieldMatch({ outposts: [0] });
    game.sapper().put(0);
    game.after({ seconds: 5 }).sapper(1).put(1);
    expect(game.after({ seconds: 20 }).seen('outpost-taken')).toEqual([]);
    [-30, 30].forEach((x, player) => game.sapper(player).put(x));
    expect(game.after({ seconds: 5 }).world.outposts.claimTicks[0]).toBe(0);
  });

  test("that is the enemy's is first made neutral", () => {
    const game = fieldMatch({ outposts: [0] });
    game.sapper().put(0);
    game.after({ seconds: 6 }).sapper().put(-30);
    game.sapper(1).put(0);
    expect(game.until(() => game.seen('outpost-lost').length > 0)).toBe(6);
    expect(incomeOf(game, game.left).metal).toBe(0);
    expect(game.until(() => game.world.outposts.team[0] === 1)).toBe(5);
  });
});

describe('a charge', () => {
  function planted(setting = {}) {
    const game = fieldMatch({ scene: 'Tower(21.5, 2) Tower(-21.5, 2)', ...setting });
    game.sapper().put(19);
    return game;
  }

  test('is paid for, and 20 s later brings down what stands on the foundation', () => {
    const game = planted();
    const leg = game.strut(20, 0.75);
    expect(describeSapperAction(game.rules, game.sapper().prompt.sapperAction)).toBe('Plant a charge');
    expect(game.left.gainFrom(() => game.sapper().act())).toEqual({ metal: -100, energy: -500 });
    expect(describeFieldEvent(game.rules, 1, game.seen('charge-planted')[0])).toMatch(/repair a strut there/);
    expect(game.sapper().act()).toBe('charge-planted');
    game.sapper().send(0);
    expect(game.until(() => !leg.stands)).toBeCloseTo(20, 0);
    expect([game.world.charges.count, game.sapper().hp]).toEqual([0, 100]);
  });

  test.each([
    ['a strut on its foundation', (game) => game.strut(20, 0.75)],
    ['the charge itself', (game) => ({ id: game.world.charges.id[0] })],
  ])('is defused by repairing %s', (_, pieceOf) => {
    const game = planted();
    game.sapper().act();
    expect(game.right.repair(game.strut(20.75, 3))).toBe('undamaged');
    expect(game.left.repair(pieceOf(game))).toBe('gone');
    expect([game.right.repair(pieceOf(game)), game.right.repair(pieceOf(game))]).toEqual([
      'done',
      'under-repair',
    ]);
    expect(game.until(() => game.seen('charge-defused').length > 0)).toBeCloseTo(2, 0);
    expect(game.after({ seconds: 25 }).seen('burst')).toEqual([]);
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
