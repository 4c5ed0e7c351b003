import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/fixed';
import { perSecond } from '../support/measures';
import { matchWithScene } from '../support/scene';

const incomeOf = (game, player = game.left) => player.gainFrom(() => game.after({ seconds: 1 }));

describe('income', () => {
  test('a reactor pays its own fort alone', () => {
    const game = matchWithScene(`Stand("reactor", -5)`);
    const { metalIncome, energyIncome } = game.rule('reactor');
    expect(incomeOf(game)).toEqual({ metal: perSecond(metalIncome), energy: perSecond(energyIncome) });
    expect(incomeOf(game, game.right)).toEqual({ metal: 0, energy: 0 });
  });

  test('a handicap multiplies one fort’s income', () => {
    const game = matchWithScene(`Stand("reactor", -5) Stand("reactor", 5)`, {
      options: { incomeShares: [ONE, 1.5 * ONE] },
    });
    expect(incomeOf(game, game.right).metal / incomeOf(game).metal).toBeCloseTo(1.5);
  });

  test('a mine stands on ore, digs once it is built, and stops when the energy runs out', () => {
    const tune = {
      Rules: { StartEnergy: 130 },
      mine: { Energy: 100, MetalIncome: 8, Upkeep: 10, BuildSeconds: 5 },
    };
    const game = matchWithScene('', { map: { ore: [-20] }, tune });
    game.left.mount('mine', 0);
    expect(game.left.device('mine').at.x).toBe(-20);
    expect(incomeOf(game)).toEqual({ metal: 0, energy: 0 });
    expect(incomeOf(game.after({ seconds: 4 }))).toEqual({ metal: 8, energy: -10 });
    expect([incomeOf(game.after({ seconds: 3 })).metal, game.left.energy]).toEqual([0, 0]);
  });

  test('a turbine gives more when high, and less for each sheltered side', () => {
    const tune = {
      Rules: { GroundWind: 0.4, FullWindHeight: 10, WindShadowLoss: 0.5 },
      turbine: { EnergyIncome: 100, Radius: 0.5 },
    };
    const high = `Stand("turbine", -10, 12)`;
    const shelter = (material, x) => ` Fixed("${material}", ${x}, 11, ${x}, 14)`;
    const scenes = [
      high,
      `Stand("turbine", -10, 4.5)`,
      high + shelter('wood', -8),
      high + shelter('wood', -8) + shelter('wood', -12),
      high + shelter('bracing', -8),
    ];
    expect(scenes.map((scene) => Math.round(incomeOf(matchWithScene(scene, { tune })).energy))).toEqual([
      100, 70, 50, 25, 100,
    ]);
  });
});

test('overflow is lost; a battery and a store raise the caps for as long as they stand', () => {
  const tune = {
    Rules: { StartMetal: 0, StartEnergy: 0, MetalCap: 900, EnergyCap: 5000 },
    reactor: { MetalIncome: 2000, EnergyIncome: 9000 },
    battery: { EnergyCap: 2000 },
    store: { MetalCap: 300 },
  };
  const { left } = matchWithScene(`Stand("reactor", -5) Stand("battery", -10) Stand("store", -15)`, {
    tune,
  }).after({
    seconds: 2,
  });
  expect([left.metal, left.energy]).toEqual([1200, 7000]);
  for (const name of ['battery', 'store']) left.recycle(left.device(name));
  expect([left.metal, left.energy]).toEqual([900, 5000]);
});

test('a finished workshop opens the second tier and a factory the third, to their owner alone', () => {
  const game = matchWithScene(
    `for x = 3, 36, 3 do Fixed("wood", -x - 0.75, 2, -x + 0.75, 2) end Tower(10, 1)`,
  );
  let x = 0;
  const mount = (names) =>
    names.map((name) => game.left.mount(name, game.strut(x - 3, 2)) === 'done' && !!(x -= 3));
  const [second, third] = [
    ['mortar', 'flak', 'swarm', 'emp'],
    ['cannon', 'laser'],
  ];
  expect(mount(['machine-gun', 'sniper', 'workshop'])).not.toContain(false);
  expect(mount([...second, ...third, 'factory'])).not.toContain(true);

  game.after({ ticks: game.rule('workshop').buildTicks });
  expect(mount([...second, 'factory'])).not.toContain(false);
  expect(mount(third)).not.toContain(true);
  expect(game.right.mount('mortar', game.strut(9.25, 1.5))).toBe('locked');

  game.after({ ticks: game.rule('factory').buildTicks });
  expect(mount(third)).not.toContain(false);
});
