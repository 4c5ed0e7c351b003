import { expect, test } from 'vitest';
import { Viewpoint } from '../../src/sim';
import { describePrompt, describeSapper } from '../../src/scenes/hud/sapper-words';
import { actCommand, field } from '../field/ground';

const seatAt = ({ world, rules }) => new Viewpoint(world, rules, 0);
const promptAt = (site) => describePrompt(seatAt(site), site.sapper().prompt).map(({ words }) => words);

test('a fight ends in a countdown, with nothing to do meanwhile', () => {
  const site = field();
  expect(describeSapper(seatAt(site))).toBe('Safe in its dugout');
  [-1, 1].forEach((x, side) => site.sapper(side).put(x));
  expect(promptAt(site)).toEqual(['Swing the pick']);
  site.tick([actCommand('obvious')], [actCommand('obvious')]);
  expect([describeSapper(seatAt(site)), promptAt(site)]).toEqual(['Fighting', []]);
  site.after({ seconds: 12 });
  expect([describeSapper(seatAt(site)), promptAt(site)]).toEqual(['Back in 20 s', []]);
});

test('an outpost counts down until the enemy comes into it', () => {
  const site = field({ outposts: [0] });
  site.sapper(0).put(0);
  expect(describeSapper(seatAt(site.after({ seconds: 2 })))).toBe('Taking the outpost: 4 s');
  site.sapper(1).put(1);
  expect(describeSapper(seatAt(site))).toBe('Outpost contested');
});

test('the prompt gives the price, or the refusal in its place', () => {
  const site = field({ troughs: [-78] });
  site.world.forts.metal[0] = site.world.forts.energy[0] = site.rules.field.vehicles[0].energy;
  expect(promptAt(site)).toEqual(['Call a horse', '40 metal, 200 energy']);
  site.world.forts.metal[0] = 0;
  expect(promptAt(site)).toEqual(['Call a horse', 'Not enough metal']);
});
