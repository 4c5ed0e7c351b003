import { describe, expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { inMetres, inPoints, toAngle } from '../support/measures';
import { matchWithScene } from '../support/scene';

const STEEP = [46, 85];
const TOUGH = { wood: { HitPoints: 5000 }, bracing: { HitPoints: 5000 } };
const damageOf = (game, projectile) => inPoints(game.rule(projectile).damage);

test('a machine gun fires a burst, each round within its spread', () => {
  const game = matchWithScene(`Stand("machine-gun", -10) Wall("wood", 10)`, {
    tune: { 'machine-gun': { Spread: 1.5 } },
  });
  const { rounds } = game.rule('machine-gun').weapon;
  game.left.fire('machine-gun', 0);
  const strays = game
    .after({ seconds: 2 })
    .seen('fired')
    .map(({ elevation }) => elevation);
  expect(game.strut(10, 3).damage).toBe(rounds * damageOf(game, 'bullet'));
  expect(new Set(strays).size).toBeGreaterThan(rounds / 2);
  expect(Math.max(...strays.map(Math.abs))).toBeLessThanOrEqual(toAngle(1.5));
});

test('a sniper picks off an exposed gun, but not one behind sandbags', () => {
  const [exposed, covered] = ['', `Stand("sandbags", 38)`].map((cover) => {
    const game = matchWithScene(`Stand("sniper", -40) Stand("machine-gun", 40) ${cover}`);
    const gun = game.right.device('machine-gun');
    const shots = Math.ceil(gun.hp / damageOf(game, 'sniper-round'));
    game.left.fire('sniper', 0);
    game.left.keepFiring('sniper');
    game.until(() => game.seen('fired').length === shots);
    return gun;
  });
  expect([exposed.lostTo, covered.damage]).toEqual(['shot', 0]);
});

describe('cannon', () => {
  test('a shell passes bracing and rope and bursts on wood; its splash reaches back, falling off linearly', () => {
    const tune = {
      ...TOUGH,
      'cannon-shell': { Damage: 300, SplashDamage: 100, SplashRadius: 2, IgniteChance: 0 },
    };
    const game = matchWithScene(
      `Stand("cannon", -10) Wall("rope", 5) Wall("wood", 10) for _, x in ipairs({ 6, 8.5, 9.5 }) do Wall("bracing", x) end`,
      { tune },
    );
    game.left.fire('cannon', 2);
    const [burst] = game.after({ seconds: 1 }).seen('burst');
    expect(inMetres(burst.at).x).toBeCloseTo(10);
    expect([5, 6, 8.5, 9.5, 10].map((x) => Math.round(game.strut(x, 3).damage))).toEqual([0, 0, 25, 75, 400]);
  });

  test('a shell flies the parabola of the textbook', () => {
    const game = matchWithScene(`Stand("cannon", -100, 0)`, { tune: { cannon: { MaxSpeed: 60 } } });
    game.left.fire('cannon', 30);
    const range = inMetres(game.after({ seconds: 8 }).seen('burst')[0].at).x + 100;
    expect(range / ((60 * 60 * Math.sin(Math.PI / 3)) / 9.81)).toBeCloseTo(1.005, 2);
  });

  test('a burst knocks a tower back', () => {
    const game = matchWithScene(`Stand("cannon", -10, 5) Tower(11.5, 4)`, { tune: TOUGH }).after({
      seconds: 10,
    });
    const top = game.joint(11.5, 6);
    const rest = top.at().x;
    game.left.fireAt('cannon', 10, 5.2);
    game.until(() => game.seen('burst').length > 0);
    game.after({ seconds: 0.25 });
    expect(top.at().x - rest).toBeGreaterThan(0.03);
  });

  test('about one shell in four starts a fire', () => {
    const tune = {
      cannon: { ReloadSeconds: 0.1, ShotMetal: 0, ShotEnergy: 0 },
      'cannon-shell': { Damage: 0, SplashDamage: 0, IgniteChance: 0.25 },
      ...TOUGH,
    };
    const game = matchWithScene(`Stand("cannon", -5) Wall("wood", 5)`, { tune });
    game.left.keepFiring('cannon');
    game.after({ seconds: 60 }, ({ world }) => world.struts.burnTicks.fill(0, 0, 2));
    expect(game.seen('ignited').length / game.seen('burst').length).toBeCloseTo(0.25, 1);
  });
});

describe('laser', () => {
  test('its beam lasts a second, passes bracing and rope, and ignites the wood that stops it', () => {
    const game = matchWithScene(
      `Stand("laser", -30) Wall("bracing", 5) Wall("rope", 6) Wall("wood", 10) Wall("wood", 12)`,
    );
    game.left.fire('laser', 0);
    game.after({ seconds: 2 });
    expect([5, 6, 10, 12].map((x) => game.strut(x, 3).isBurning)).toEqual([false, false, true, false]);
    expect(game.seen('traced').length / 60).toBeCloseTo(1, 0);
  });

  test('where it burns right through, the fire takes the next strut', () => {
    const game = matchWithScene(
      `Stand("laser", -30) Fixed("wood", 10, 1.5, 10, 3) Fixed("wood", 10, 3, 10, 4.5)`,
      {
        tune: { beam: { Damage: 7 }, wood: { BeamDamage: 1 } },
      },
    );
    const [hit, above] = [game.strut(10, 2.25), game.strut(10, 3.75)];
    game.left.fire('laser', 0);
    game.after({ seconds: 2 });
    expect([hit.stands, above.isBurning]).toEqual([false, true]);
  });
});

describe('mortar', () => {
  test('lobs a shell over a wall, and sets the roof behind it alight', () => {
    const game = matchWithScene(`Stand("mortar", -30) Wall("armour", 25) Fixed("wood", 26, 2, 34, 2)`, {
      tune: { 'mortar-shell': { IgniteChance: 1 } },
    });
    game.left.fireAt('mortar', 30, 2, STEEP);
    game.until(() => game.seen('burst').length > 0);
    expect([game.strut(25, 3).damage, game.strut(30, 2).isBurning]).toEqual([0, true]);
    expect(game.strut(30, 2).damage).toBeCloseTo(inPoints(game.rule('mortar-shell').splashDamage), 0);
  });

  test('power sets its range, and drag shortens it', () => {
    const rangeOf = (power, drag) => {
      const game = matchWithScene(`Stand("mortar", -1, 0)`, {
        tune: { mortar: { MinSpeed: 20, MaxSpeed: 40 }, 'mortar-shell': { Drag: drag } },
      });
      game.left.fire('mortar', 60, power);
      return inMetres(game.after({ seconds: 9 }).seen('burst')[0].at).x + 1;
    };
    expect(rangeOf(1, 0) / rangeOf(0, 0)).toBeCloseTo(4, 0);
    expect(rangeOf(1, 0.2)).toBeLessThan(0.7 * rangeOf(1, 0));
  });
});

describe('point defence', () => {
  test.each(['flak', 'machine-gun'])('%s downs a mortar shell by itself', (defence) => {
    const game = matchWithScene(`Stand("mortar", -30) Fixed("wood", 26, 2, 34, 2) Stand("${defence}", 36)`);
    game.left.fireAt('mortar', 30, 2, STEEP);
    game.after({ seconds: 10 });
    expect(game.seen('shot-down')).toMatchObject([{ projectile: game.rule('mortar-shell').index }]);
    expect(game.strut(30, 2).damage).toBe(0);
  });

  test('it ignores its own fort’s shells, and cannon shells', () => {
    const game = matchWithScene(`Stand("mortar", 30) Stand("flak", 33) Stand("cannon", -30)`);
    game.tick(game.left.fireCommands('cannon', 15), game.right.fireCommands('mortar', 70));
    expect(game.after({ seconds: 9 }).seen('fired')).toHaveLength(2);
  });
});

describe('swarm missiles', () => {
  function swarmAt(more) {
    const game = matchWithScene(`Stand("sniper", -30) Stand("swarm", -35) ${more}`, {
      tune: { ...TOUGH, swarm: { Spread: 10 } },
    });
    expect(game.left.fire('swarm')).toBe('no-painted-target');
    game.left.fire('sniper', 1);
    game.left.fire('swarm', 50);
    const painted = game.seen('traced')[0].line;
    const { index } = game.rule('missile');
    const bursts = game
      .after({ seconds: 12 })
      .seen('burst')
      .filter(({ projectile }) => projectile === index);
    return { game, misses: bursts.map(({ at }) => Math.hypot(at.x - painted.bx, at.y - painted.by) / METRE) };
  }

  test.each(['wood', 'shield'])('all fly to where the sniper hit %s', (material) => {
    const { game, misses } = swarmAt(`Wall("${material}", 30) Wall("wood", 30.2)`);
    expect(misses).toHaveLength(game.rule('swarm').weapon.rounds);
    expect(Math.max(...misses)).toBeLessThan(1);
  });

  test('flak thins them', () => {
    const { game, misses } = swarmAt(`Wall("wood", 30) Stand("flak", 33, 7)`);
    expect(misses.length).toBeLessThan(game.rule('swarm').weapon.rounds - 1);
  });
});

test('an EMP rocket switches off guns, income and shields within its radius, for its time', () => {
  const tune = { 'emp-rocket': { EmpSeconds: 10, SplashRadius: 1.5 } };
  const game = matchWithScene(
    `Stand("emp", -10) Wall("shield", 10) Stand("reactor", 11, 1) Stand("sniper", 11, 3) Stand("mortar", 14)`,
    { tune },
  );
  game.left.fireAt('emp', 10, 2.5);
  game.until(() => game.seen('burst').length > 0);
  expect(game.right.gainFrom(() => game.after({ seconds: 1 }))).toEqual({ metal: 0, energy: 0 });
  expect([game.right.fire('sniper', 0), game.right.fire('mortar')]).toEqual(['disabled', 'done']);
  expect(game.after({ seconds: 8.8 }).right.fire('sniper')).toBe('disabled');
  expect(game.after({ seconds: 0.2 }).right.fire('sniper')).toBe('own-fort-in-the-way');
});
