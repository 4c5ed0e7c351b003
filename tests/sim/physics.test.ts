import { describe, expect, test } from 'vitest';
import { METRE, NEWTON_PER_METRE } from '../../src/fixed';
import { DEFAULT_MATCH_OPTIONS } from '../../src/sim';
import { rulesWith } from '../support/content';
import { rowsOf } from '../support/measures';
import { TestMatch } from '../support/test-match';
import { matchWithScene } from '../support/scene';
import { solveStatics } from './statics';

const NO_ANGLE_RULE = { AngleLimit: 360 };
/** `FIGURES=1 npx vitest run physics` prints what was measured. */
const note = (...figure) => process.env.FIGURES && console.log(...figure);

/** The worst difference from statics in a settled scene, as a share of its largest force. */
function errorFromStatics(scene, passes) {
  const { world, rules, strutCount } = matchWithScene(scene, { tune: { reactor: { Mass: 300 } } }).after({
    seconds: 30,
  });
  const expected = solveStatics(rules, passes);
  expect(strutCount).toBe(expected.length);
  const { length, restLength, material } = world.struts;
  const errors = expected.map((force, row) => {
    const k = rules.materials[material[row]].stiffness / NEWTON_PER_METRE;
    return Math.abs((k * (length[row] - restLength[row])) / METRE - force);
  });
  const error = Math.max(...errors) / Math.max(...expected.map(Math.abs));
  note(`error from statics in ${passes} passes`, error);
  return error;
}

describe('a settled truss carries the forces of statics: 2% as drawn, 0.1% in its sagged shape', () => {
  test.each([
    ['a loaded A-frame', `Weight(2, 1.2, 200) Strut("wood", 1, 0, 2, 1.2) Strut("wood", 3, 0, 2, 1.2)`],
    [
      'three bars of two materials on one weight (indeterminate)',
      `Weight(2, 3, 300) Pin(1, 4.5) Pin(2, 4.5) Pin(3.5, 4.5)
       Strut("wood", 1, 4.5, 2, 3) Strut("armour", 2, 4.5, 2, 3) Strut("wood", 3.5, 4.5, 2, 3)`,
    ],
    [
      'a cantilever',
      `Pin(1, 5) Pin(1, 6.5)
       for x = 1, 2.5, 1.5 do
         Strut("wood", x, 5, x + 1.5, 5) Strut("wood", x, 6.5, x + 1.5, 6.5)
         Strut("wood", x + 1.5, 5, x + 1.5, 6.5) Strut("bracing", x, 6.5, x + 1.5, 5)
       end`,
    ],
    [
      'a cross-braced block under a reactor (indeterminate)',
      `AddDevice(Tower(-10, 3, 3), "reactor")
       for x = -10, -7, 1.5 do for y = 0, 3, 1.5 do Strut("bracing", x + 1.5, y, x, y + 1.5) end end`,
    ],
  ])('%s', (_, scene) => {
    expect(errorFromStatics(scene, 1)).toBeLessThan(0.02);
    expect(errorFromStatics(scene, 20)).toBeLessThan(0.001);
  });

  // Sagging between two pins stretches its lower chord, which the linear method cannot see.
  test('a Warren bridge pinned at both ends (indeterminate), in its sagged shape', () => {
    const bridge = `Pin(1, 3) Pin(7, 3) Weight(2.5, 3, 150)
      for x = 1, 5.5, 1.5 do
        Strut("wood", x, 3, x + 1.5, 3) Strut("wood", x, 3, x + 0.75, 4.3) Strut("wood", x + 0.75, 4.3, x + 1.5, 3)
        if x > 1 then Strut("wood", x - 0.75, 4.3, x + 0.75, 4.3) end
      end`;
    expect(errorFromStatics(bridge, 20)).toBeLessThan(0.001);
  });
});

/** The mean time between upward crossings of zero, interpolated between ticks. */
function periodOf(game, displacement, seconds) {
  const crossings = [];
  let last = displacement();
  game.after({ seconds }, ({ world }) => {
    const now = displacement();
    if (last < 0 && now >= 0) crossings.push((world.tick - now / (now - last)) / 60);
    last = now;
  });
  return (crossings.at(-1) - crossings[0]) / (crossings.length - 1);
}

test.each([
  [200_000, 50],
  [200_000, 1000],
  [10_000, 200],
])('a spring of %i N/m under %i kg has the period 2π√(m/k), within a hundredth', (k, kg) => {
  const game = matchWithScene(`Pin(1, 10) Weight(1, 8, ${kg}) Strut("wood", 1, 10, 1, 8)`, {
    tune: {
      Physics: { Gravity: 0, AirDrag: 0 },
      wood: { ...NO_ANGLE_RULE, Stiffness: k, Damping: 0, Mass: 0 },
    },
  });
  const weight = game.joint(1, 8);
  weight.push(0, 0.5);
  const error = periodOf(game, () => weight.at().y - 8, 10) / (2 * Math.PI * Math.sqrt(kg / k)) - 1;
  note('error in period', error);
  expect(Math.abs(error)).toBeLessThan(0.01);
});

test('a pendulum swings with the period of a damped oscillator, and comes to rest under its pivot', () => {
  const game = matchWithScene(`Pin(1, 10) Weight(1, 6, 20) Strut("rope", 1, 10, 1, 6)`, {
    tune: { Physics: { AirDrag: 0.4 } },
  });
  const bob = game.joint(1, 6);
  bob.push(0.5, 0);
  const error =
    periodOf(game, () => bob.at().x - 1, 15) / ((2 * Math.PI) / Math.sqrt(9.81 / 4 - (0.4 / 2) ** 2)) - 1;
  expect(Math.abs(error)).toBeLessThan(0.01);

  bob.push(4, 0);
  game.after({ seconds: 90 });
  const rest = bob.at();
  let stir = 0;
  game.after(
    { seconds: 10 },
    () => (stir = Math.max(stir, Math.hypot(bob.at().x - rest.x, bob.at().y - rest.y))),
  );
  expect(stir).toBeLessThan(0.00001);
  note({ errorInPeriod: error, offPlumbMetres: rest.x - 1, stirMetres: stir });
  expect(Math.abs(rest.x - 1)).toBeLessThan(0.001);
});

test.each(['wood', 'rope'])(
  'a loaded %s chain, swung with no air to slow it, never gains energy',
  (material) => {
    const game = matchWithScene(
      `Pin(20, 30) Weight(20, 20, 200) for y = 30, 21, -1 do Strut("${material}", 20, y, 20, y - 1) end`,
      { tune: { Physics: { AirDrag: 0 }, wood: NO_ANGLE_RULE } },
    );
    const weight = game.joint(20, 20);
    weight.push(6, 0);
    const seen = { highest: 0, fastest: 0, widest: 0 };
    game.after({ seconds: 120 }, () => {
      seen.highest = Math.max(seen.highest, weight.at().y - 20);
      seen.fastest = Math.max(seen.fastest, weight.speed());
      seen.widest = Math.max(seen.widest, Math.abs(weight.at().x - 20));
    });
    note(material, 'chain', seen);
    expect(game.strutCount).toBe(10);
    expect(seen.widest).toBeGreaterThan(3);
    expect(seen.highest).toBeLessThan((6 * 6) / (2 * 9.81));
    expect(seen.fastest).toBeLessThan(7);
  },
);

test('a settled fort does not creep in 10 minutes', () => {
  const game = new TestMatch(rulesWith({}, 'meadow'), DEFAULT_MATCH_OPTIONS).after({ seconds: 60 });
  const { nodes } = game.world;
  const positions = () => rowsOf(nodes).flatMap((row) => [nodes.x[row], nodes.y[row]]);
  const settled = positions();
  game.after({ seconds: 600 });
  expect(game.strutCount).toBe(game.rules.scenario.struts.length);
  const creep = Math.max(...positions().map((value, at) => Math.abs(value - settled[at]))) / METRE;
  note('creep in metres', creep);
  expect(creep).toBeLessThan(0.00001);
});
