// No sequence of commands gives resources, hit points, time or a locked piece for nothing.
import { describe, expect, test } from 'vitest';
import { matchWithScene } from '../support/scene';

/** The left fort's gun behind a wall, and the right fort's gun facing it. */
function range(wall, { own = 'sniper', enemy = 'machine-gun', tune = {} } = {}) {
  const game = matchWithScene(
    `Stand("${own}", -10) Fixed("${wall}", -8, 1.8, -8, 3.2) Stand("${enemy}", 10) Stand("workshop", -20)`,
    { tune },
  );
  return { game, left: game.left, right: game.right, wall: game.strut(-8, 2.5) };
}

describe('a replacement', () => {
  test('of wood by armour that has taken a burst is paid for, and stays', () => {
    const { game, left, right, wall } = range('wood');
    const gain = left.gainFrom(() => {
      left.replace(wall, 'armour');
      right.fire('machine-gun', 0);
      game.after({ seconds: 1 });
      expect([left.undo(wall), left.replace(wall, 'wood')]).toEqual(['in-use', 'in-use']);
    });
    expect([wall.material, Math.round(gain.metal)]).toEqual(['armour', -252]);
    expect(game.after({ seconds: 1 }).left.replace(wall, 'wood')).toBe('done');
  });

  test('that no shot has come near is still undone for nothing', () => {
    const { game, left, right, wall } = range('wood');
    const gain = left.gainFrom(() => {
      left.replace(wall, 'armour');
      right.fire('machine-gun', 30);
      expect(game.after({ seconds: 1 }).left.undo(wall)).toBe('done');
    });
    expect([wall.material, gain]).toEqual(['wood', { metal: 0, energy: 0 }]);
  });

  test.each(['bracing', 'door'])("of armour by %s is no free loophole for one's own gun", (material) => {
    const { left, wall } = range('armour');
    left.replace(wall, material);
    expect([left.fire('sniper', 0), left.undo(wall)]).toEqual(['done', 'in-use']);
  });

  test('of an open door, once undone, leaves the door open for the rest of its time', () => {
    const { left, right, wall } = range('door', { enemy: 'sniper' });
    left.fire('sniper', 5);
    expect([left.replace(wall, 'wood'), left.undo(wall)]).toEqual(['done', 'done']);
    right.fire('sniper', 0);
    expect([wall.damage, left.device('sniper').damage]).toEqual([0, 40]);
  });

  test('of a shield that an EMP has switched off, once undone, leaves it off as long', () => {
    const { game, left, right, wall } = range('shield', { enemy: 'emp' });
    right.fireAt('emp', -8, 2.5);
    game.until(() => wall.damage > 0);
    const offUntil = game.world.struts.holeEndTick[wall.row];
    expect([left.replace(wall, 'wood'), left.undo(wall)]).toEqual(['done', 'done']);
    expect(game.world.struts.holeEndTick[wall.row]).toBe(offUntil);
  });

  test('of the wall that shelters a turbine is paid for once the wind has come through', () => {
    const { game, left, wall } = range('wood', { own: 'turbine' });
    left.replace(wall, 'bracing');
    expect(game.after({ seconds: 1 }).left.undo(wall)).toBe('in-use');
  });
});

test('a new door that has opened cannot be taken back and built again shut', () => {
  const game = matchWithScene(`Stand("sniper", -10) Pin(-8, 1.8) Pin(-8, 3.2)`);
  game.left.build('door', game.joint(-8, 1.8).id, game.joint(-8, 3.2).id);
  expect([game.left.fire('sniper', 0), game.left.undo(game.strut(-8, 2.5))]).toEqual(['done', 'in-use']);
});

test('new armour that has taken a burst is paid for, and stays', () => {
  const game = matchWithScene(`Stand("sniper", -10) Pin(-8, 1.8) Pin(-8, 3.2) Stand("machine-gun", 10)`);
  game.left.build('armour', game.joint(-8, 1.8).id, game.joint(-8, 3.2).id);
  game.right.fire('machine-gun', 0);
  const { left } = game.after({ seconds: 1 });
  const wall = game.strut(-8, 2.5);
  expect([left.undo(wall), left.replace(wall, 'wood'), left.device('sniper').damage]).toEqual([
    'in-use',
    'in-use',
    0,
  ]);
  expect([left.replace(wall, 'door'), left.undo(wall)]).toEqual(['done', 'in-use']);
});

describe('a device under construction', () => {
  function building(enemy, tune = {}) {
    const game = matchWithScene(`Fixed("wood", -11, 2, -9.5, 2) Stand("${enemy}", 10)`, { tune });
    game.left.mount('store', game.strut(-10.25, 2));
    return { game, left: game.left, store: game.left.device('store') };
  }

  test('is refunded less its damage', () => {
    const { game, left, store } = building('sniper');
    game.right.fire('sniper', 0);
    expect(left.gainFrom(() => left.undo(store)).metal).toBeCloseTo((200 * 70) / 150, 1);
  });

  test('cannot be repaired at half price and then refunded in full', () => {
    const { game, left, store } = building('sniper');
    game.right.fire('sniper', 0);
    left.repair(store);
    game.until(() => store.damage === 0);
    expect(left.undo(store)).toBe('in-use');
  });

  test('cannot shake off an EMP by being undone and mounted again', () => {
    const { game, left, store } = building('sniper', { 'sniper-round': { Damage: 0, EmpSeconds: 60 } });
    game.right.fire('sniper', 0);
    expect(left.undo(store)).toBe('disabled');
  });

  test('is not refunded once its platform has been shot away', () => {
    const game = matchWithScene(`Fixed("wood", -11, 5, -9.5, 5) Stand("sniper", 1, 0.1)`, {
      tune: { 'sniper-round': { Damage: 500 } },
    });
    game.left.mount('store', game.strut(-10.25, 5));
    game.right.fireAt('sniper', -10.25, 5);
    const store = game.left.device('store');
    expect([game.seen('strut-lost').length, store.damage, game.left.undo(store)]).toEqual([1, 0, 'falling']);
  });
});

describe('undoing a gun', () => {
  const NOTHING = { metal: 0, energy: 0 };

  /** A platform behind a wall, and a second one that looks out through the same wall. */
  function behind(material, more = '') {
    const game = matchWithScene(`Fixed("wood", -11, 2, -9.5, 2) Fixed("wood", -12.5, 3, -11, 3)
      Fixed("${material}", -8, 1.8, -8, 3.8) ${more}`);
    const mount = (gun, x = -10.25, y = 2) => (game.left.mount(gun, game.strut(x, y)), game.left.device(gun));
    return { game, left: game.left, wall: game.strut(-8, 2.8), mount };
  }

  test.each([
    ['armour', 'door'],
    ['wood', 'bracing'],
  ])('closes the %s that it opened, so that no %s is had on the cheap', (material, opening) => {
    const { left, wall, mount } = behind(material);
    const gain = left.gainFrom(() => {
      const gun = mount('sniper');
      expect([wall.material, left.undo(gun)]).toEqual([opening, 'done']);
    });
    expect([wall.material, wall.damage, gain]).toEqual([material, 0, NOTHING]);
  });

  test('closes a strut that it stood through', () => {
    const { game, left, mount } = behind('wood', 'Fixed("wood", -10.25, 2.1, -10.25, 2.9)');
    const post = game.strut(-10.25, 2.5);
    const gun = mount('sniper');
    expect([post.material, left.undo(gun), post.material]).toEqual(['bracing', 'done', 'wood']);
  });

  test.each([
    ['armour', 'door'],
    ['wood', 'bracing'],
  ])(
    'after a shot has gone through its lane costs what replacing the %s with %s would',
    (material, opening) => {
      const costOf = (open) => {
        const scene = behind(material, 'Stand("sniper", -14, 3.2)');
        return scene.left.gainFrom(() => {
          const gun = open(scene);
          expect(scene.left.fire('sniper', 0)).toBe('done');
          if (gun) expect(scene.left.undo(gun)).toBe('done');
          expect(scene.wall.material).toBe(opening);
        });
      };
      expect(costOf(({ mount }) => mount('machine-gun'))).toEqual(
        costOf(({ left, wall }) => void left.replace(wall, opening)),
      );
    },
  );

  test('leaves the lane open for a later gun, until that is undone too', () => {
    const { left, wall, mount } = behind('armour');
    const gain = left.gainFrom(() => {
      const guns = [mount('sniper'), mount('machine-gun', -11.75, 3)];
      expect(guns.map((gun) => [left.undo(gun), wall.material])).toEqual([
        ['done', 'door'],
        ['done', 'armour'],
      ]);
    });
    expect(gain).toEqual(NOTHING);
  });

  test('brings no wood back across a strut that has been built through the gap', () => {
    const { game, left, wall, mount } = behind('wood', 'Pin(-8.5, 3.5) Pin(-7.5, 3.5)');
    const gun = mount('sniper');
    expect(left.build('wood', game.joint(-8.5, 3.5).id, game.joint(-7.5, 3.5).id)).toBe('done');
    expect([left.gainFrom(() => left.undo(gun)).metal, wall.material]).toEqual([80, 'bracing']);
  });
});

test.each(['sniper', 'cannon'])('a door that is far from a %s still has to open for its shot', (gun) => {
  const game = matchWithScene(`Stand("${gun}", -20) Wall("door", -5) Stand("sniper", 10, 3.5)`);
  game.left.fire(gun, 10);
  game.after({ seconds: 0.5 }).right.fire('sniper', 0);
  expect([game.strut(-5, 3).damage, game.seen('traced').at(-1).struck]).toEqual([0, false]);
});

describe("opening a new gun's lane", () => {
  function behind(material, tune = {}) {
    const game = matchWithScene(`Fixed("wood", -11, 2, -9.5, 2) Fixed("${material}", -8, 1.8, -8, 3.2)`, {
      tune,
    });
    const mount = () => game.left.mount('sniper', game.strut(-10.25, 2));
    return { game, wall: game.strut(-8, 2.5), mount };
  }

  test('gives no material that is still locked', () => {
    const { wall, mount } = behind('armour', { door: { Requires: 'factory' } });
    expect([mount(), wall.material]).toEqual(['done', 'armour']);
  });

  test('does not finish a wall that is under construction', () => {
    const { game, wall, mount } = behind('wood');
    game.left.replace(wall, 'armour');
    mount();
    expect([wall.material, game.left.undo(wall)]).toEqual(['door', 'in-use']);
    expect(game.until(() => game.world.tick >= game.world.struts.readyTick[wall.row])).toBeCloseTo(1.95, 1);
  });

  test('puts out no fire', () => {
    const { wall, mount } = behind('wood', { bracing: { BurnRate: 0 } });
    wall.ignite();
    expect([mount(), wall.isBurning]).toEqual(['done', true]);
  });
});

test('a refund is no way to buy what the stores could not hold', () => {
  const game = matchWithScene(
    `Stand("reactor", -20) Fixed("wood", -11, 2, -9.5, 2) Fixed("wood", -6, 2, -4.5, 2)`,
    {
      tune: { Rules: { StartMetal: 300, MetalCap: 300 }, reactor: { MetalIncome: 100 } },
    },
  );
  const { left } = game;
  left.mount('store', game.strut(-10.25, 2));
  game.until(() => left.metal === 300);
  const undo = { kind: 'undo', piece: left.device('store').id };
  expect(left.order(undo, left.mountCommand('workshop', game.strut(-5.25, 2)))).toBe('no-metal');
});

test('the last hit on a scrap heap pays once, however many shots arrive together', () => {
  const game = matchWithScene(`Stand("sniper", -10, 0.01) Stand("laser", -30, 6)`, {
    tune: { scrap: { Hits: 1, Radius: 2 }, sniper: { ShotMetal: 0 }, Field: { ExplosiveChance: 0 } },
    map: { props: [{ kind: 'scrap', x: 5 }] },
  });
  const { left } = game;
  const volley = [...left.fireCommands('sniper', 0), ...left.fireCommands('laser', -9)];
  expect(left.gainFrom(() => left.order(...volley)).metal).toBe(10);
  expect(game.seen('traced')).toHaveLength(2);
});
