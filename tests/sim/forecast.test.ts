import { expect, test } from 'vitest';
import { ONE } from '../../src/fixed';
import { hashSnapshot, LEFT, LoadForecast, rowWithId, rowsOwned, saveWorld, stressOf } from '../../src/sim';
import { stage } from '../support/stage';

function forecastOf(site, command, budget = 1000) {
  const forecast = new LoadForecast(site.rules);
  expect(forecast.begin(site.world, LEFT, command)).toBe(true);
  while (!forecast.advance(budget));
  return forecast.results();
}

test.each([
  [
    'a box hung on a low fort',
    `Tower(-20, 2, 2)`,
    (site) => site.left.extrudeCommand(site.strut(-17, 2.25), 1.4, 0, 'armour'),
  ],
  [
    'a box hung on a tall tower',
    `Tower(-20, 6)`,
    (site) => site.left.extrudeCommand(site.strut(-18.4, 8.15), 1.2, 0),
  ],
  [
    'a device on a tall fort',
    `Tower(-20, 9, 3)`,
    (site) => site.left.mountCommand('workshop', site.strut(-19.25, 13.2)),
  ],
])('the forecast for %s is the stress that it really settles to', (_, scene, commandFor) => {
  const site = stage(scene).after({ seconds: 30 });
  const command = commandFor(site);
  const before = hashSnapshot(saveWorld(site.world));
  const results = forecastOf(site, command);
  expect(hashSnapshot(saveWorld(site.world))).toBe(before);

  expect(site.left.order(command)).toBe('done');
  const { world, rules, strutCount } = site.after({ seconds: 40 });
  expect(results).toHaveLength(strutCount);
  const errors = results.map(
    ({ id, stress }) => Math.abs(stress - stressOf(world, rules, rowWithId(world.struts, id))) / ONE,
  );
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test('it warns of a load that really breaks the fort, before the money is there', () => {
  const tune = { sandbags: { Mass: 6000, Energy: 100 }, Rules: { StartEnergy: 0 } };
  const site = stage(`Tower(-20, 2) Stand("reactor", -40)`, { tune });
  const command = site.left.mountCommand('sandbags', site.strut(-19.25, 3));
  expect(forecastOf(site, command).map(({ stress }) => stress)).toContain(-ONE);
  site.after({ seconds: 5 }).left.order(command);
  expect(site.after({ seconds: 2 }).seen('strut-lost')[0].cause).toBe('snapped');
});

test("it leaves out the enemy's fort, marks what is new, and does not depend on the budget", () => {
  const site = stage(`Tower(-20, 2, 2) Tower(20, 6, 3)`).after({ seconds: 5 });
  const command = site.left.extrudeCommand(site.strut(-17, 2.25), 1.4, 0);
  const results = forecastOf(site, command, 1);
  expect(results).toEqual(forecastOf(site, command, Infinity));
  const idsWhere = (isNew) => results.filter((strut) => strut.isNew === isNew).map(({ id }) => id);
  const { struts } = site.world;
  expect(idsWhere(false)).toEqual(rowsOwned(struts, LEFT).map((row) => struts.id[row]));
  expect(idsWhere(false).length).toBeLessThan(struts.count);
  expect(idsWhere(true)).toHaveLength(4);
});

test('there is none for what cannot be built', () => {
  const { world, rules, left } = stage();
  expect(new LoadForecast(rules).begin(world, LEFT, left.buildCommand('wood', [-5, 0], [-5, 9]))).toBe(false);
});
