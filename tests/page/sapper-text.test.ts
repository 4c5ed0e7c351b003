import { expect, test } from 'vitest';
import { Viewpoint } from '../../src/sim';
import { describeSapperPrompt, sapperStatusText } from '../../src/scenes/hud/sapper-text';
import { actCommand, fieldMatch } from '../field/field-match';

const viewOf = ({ world, rules }) => new Viewpoint(world, rules, 0);
const promptAt = (game) => describeSapperPrompt(viewOf(game), game.sapper().prompt).map(({ text }) => text);

test('a fight ends in a countdown, with nothing to do meanwhile', () => {
  const game = fieldMatch();
  expect(sapperStatusText(viewOf(game))).toBe('Safe in its dugout');
  [-1, 1].forEach((x, player) => game.sapper(player).put(x));
  expect(promptAt(game)).toEqual(['Swing the pick']);
  game.tick([actCommand('obvious')], [actCommand('obvious')]);
  expect([sapperStatusText(viewOf(game)), promptAt(game)]).toEqual(['Fighting', []]);
  game.after({ seconds: 12 });
  expect([sapperStatusText(viewOf(game)), promptAt(game)]).toEqual(['Back in 20 s', []]);
});

test('an outpost counts down until the enemy comes into it', () => {
  const game = fieldMatch({ outposts: [0] });
  game.sapper(0).put(0);
  expect(sapperStatusText(viewOf(game.after({ seconds: 2 })))).toBe('Taking the outpost: 4 s');
  game.sapper(1).put(1);
  expect(sapperStatusText(viewOf(game))).toBe('Outpost contested');
});

test('the prompt gives the price, or the refusal in its place', () => {
  const game = fieldMatch({ troughs: [-78] });
  game.world.forts.metal[0] = game.world.forts.energy[0] = game.rules.field.vehicles[0].energy;
  expect(promptAt(game)).toEqual(['Call a horse', '40 metal, 200 energy']);
  game.world.forts.metal[0] = 0;
  expect(promptAt(game)).toEqual(['Call a horse', 'Not enough metal']);
});
