import { expect, test } from 'vitest';
import { ONE } from '../../src/fixed';
import {
  hashSnapshot,
  LEFT_TEAM,
  StressForecastSimulation,
  rowWithId,
  fortRows,
  snapshotWorld,
  stressOf,
} from '../../src/sim';
import { matchWithScene } from '../support/scene';

function forecastOf(game, command, budget = 1000) {
  const forecast = new StressForecastSimulation(game.rules);
  expect(forecast.begin(game.world, LEFT_TEAM, command)).toBe(true);
  while (!forecast.advance(budget));
  return forecast.results();
}

test.each([
  [
    'a box hung on a low fort',
    `Tower(-20, 2, 2)`,
    (game) => game.left.extrudeCommand(game.strut(-17, 2.25), 1.4, 0, 'armour'),
  ],
  [
    'a box hung on a tall tower',
    `Tower(-20, 6)`,
    (game) => game.left.extrudeCommand(game.strut(-18.4, 8.15), 1.2, 0),
  ],
  [
    'a device on a tall fort',
    `Tower(-20, 9, 3)`,
    (game) => game.left.mountCommand('workshop', game.strut(-19.25, 13.2)),
  ],
])('the forecast for %s is the stress that it really settles to', (_, scene, commandFor) => {
  const game = matchWithScene(scene).after({ seconds: 30 });
  const command = commandFor(game);
  const before = hashSnapshot(snapshotWorld(game.world));
  const results = forecastOf(game, command);
  expect(hashSnapshot(snapshotWorld(game.world))).toBe(before);

  expect(game.left.order(command)).toBe('done');
  const { world, rules, strutCount } = game.after({ seconds: 40 });
  expect(results).toHaveLength(strutCount);
  const errors = results.map(
    ({ id, stress }) => Math.abs(stress - stressOf(world, rules, rowWithId(world.struts, id))) / ONE,
  );
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test('a forecast warns of a load that really breaks the fort, before the money is there', () => {
  const tune = { sandbags: { Mass: 6000, Energy: 100 }, Rules: { StartEnergy: 0 } };
  const game = matchWithScene(`Tower(-20, 2) Stand("reactor", -40)`, { tune });
  const command = game.left.mountCommand('sandbags', game.strut(-19.25, 3));
  expect(forecastOf(game, command).map(({ stress }) => stress)).toContain(-ONE);
  game.after({ seconds: 5 }).left.order(command);
  expect(game.after({ seconds: 2 }).seen('strut-lost')[0].cause).toBe('snapped');
});

test("a forecast leaves out the enemy's fort, marks what is new, and does not depend on the budget", () => {
  const game = matchWithScene(`Tower(-20, 2, 2) Tower(20, 6, 3)`).after({ seconds: 5 });
  const command = game.left.extrudeCommand(game.strut(-17, 2.25), 1.4, 0);
  const results = forecastOf(game, command, 1);
  expect(results).toEqual(forecastOf(game, command, Infinity));
  const idsWhere = (isNew) => results.filter((strut) => strut.isNew === isNew).map(({ id }) => id);
  const { struts } = game.world;
  expect(idsWhere(false)).toEqual(fortRows(struts, LEFT_TEAM).map((row) => struts.id[row]));
  expect(idsWhere(false).length).toBeLessThan(struts.count);
  expect(idsWhere(true)).toHaveLength(4);
});

test('there is no forecast for what cannot be built', () => {
  const { world, rules, left } = matchWithScene();
  expect(
    new StressForecastSimulation(rules).begin(world, LEFT_TEAM, left.buildCommand('wood', [-5, 0], [-5, 9])),
  ).toBe(false);
});
