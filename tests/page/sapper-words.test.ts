import { expect, test } from 'vitest';
import { Viewpoint } from '../../src/sim';
import { describeSapperPrompt, sapperStatusText } from '../../src/scenes/hud/sapper-text';
import { actCommand, field } from '../field/ground';

const viewOf = ({ world, rules }) => new Viewpoint(world, rules, 0);
const promptAt = (site) => describeSapperPrompt(viewOf(site), site.sapper().prompt).map(({ text }) => text);

test('a fight ends in a countdown, with nothing to do meanwhile', () => {
  const site = field();
  expect(sapperStatusText(viewOf(site))).toBe('Safe in its dugout');
  [-1, 1].forEach((x, player) => site.sapper(player).put(x));
  expect(promptAt(site)).toEqual(['Swing the pick']);
  site.tick([actCommand('obvious')], [actCommand('obvious')]);
  expect([sapperStatusText(viewOf(site)), promptAt(site)]).toEqual(['Fighting', []]);
  site.after({ seconds: 12 });
  expect([sapperStatusText(viewOf(site)), promptAt(site)]).toEqual(['Back in 20 s', []]);
});

test('an outpost counts down until the enemy comes into it', () => {
  const site = field({ outposts: [0] });
  site.sapper(0).put(0);
  expect(sapperStatusText(viewOf(site.after({ seconds: 2 })))).toBe('Taking the outpost: 4 s');
  site.sapper(1).put(1);
  expect(sapperStatusText(viewOf(site))).toBe('Outpost contested');
});

test('the prompt gives the price, or the refusal in its place', () => {
  const site = field({ troughs: [-78] });
  site.world.forts.metal[0] = site.world.forts.energy[0] = site.rules.field.vehicles[0].energy;
  expect(promptAt(site)).toEqual(['Call a horse', '40 metal, 200 energy']);
  site.world.forts.metal[0] = 0;
  expect(promptAt(site)).toEqual(['Call a horse', 'Not enough metal']);
});
