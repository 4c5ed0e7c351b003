import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRE, ONE } from '../../src/fixed';
import { DEFAULT_MATCH_OPTIONS } from '../../src/sim';
import { inMetres, rowsOf, toAngle } from '../support/measures';
import { TestMatch } from '../support/test-match';
import { matchWithScene } from '../support/scene';

const TUNE = {
  Physics: { Gravity: 0, AirDrag: 0 },
  'cannon-shell': { Knockback: 0 },
  // The wall is then exactly an eighth of the way, so a level shot is not rounded short of the joint.
  'sniper-round': { Range: 240 },
};
const between = (low, high) => fc.integer({ min: low * 1000, max: high * 1000 }).map((value) => value / 1000);

/** A wall of 1 m struts about y = 100, with a joint straight ahead of the gun, and a zigzag of that depth. */
function rulesOf(weapon, { material = 'wood', place = 'Pin', zigzag = 0, speed = 500 }) {
  const scene = `Stand("${weapon}", -10, 99.5)
    local function at(y) return ${place}(20 + y % 2 * ${zigzag}, y) end
    for y = 85, 114 do AddStrut(at(y), at(y + 1), "${material}") end`;
  return matchWithScene(scene, { tune: { ...TUNE, [weapon]: { MaxSpeed: speed, Radius: 0.5 } } }).rules;
}

function fired(rules, weapon, elevation) {
  const game = new TestMatch(rules, DEFAULT_MATCH_OPTIONS);
  const gun = game.left.device(weapon).id;
  game.left.order({ kind: 'aim', gun, elevation, power: ONE }, { kind: 'fire', gun });
  return game;
}

/** Straight at each joint, and a hair to either side. */
const AT_JOINTS = [-4, -2, 0, 2, 4].flatMap((dy) =>
  [-1, 0, 1].map((hair) => toAngle((Math.atan2(dy, 30) * 180) / Math.PI) + hair),
);

test.each([0, 1, -1])('a shell at 500 m/s never slips through a joint (zigzag %i)', (zigzag) => {
  const rules = rulesOf('cannon', { zigzag });
  for (const elevation of AT_JOINTS) {
    const [burst] = fired(rules, 'cannon', elevation).after({ ticks: 6 }).seen('burst');
    expect(inMetres(burst.at).x).toBeCloseTo(20, 1);
  }
});

test.each([0, 1, -1])(
  'a bullet is neither trapped nor let through where shields meet (zigzag %i)',
  (zigzag) => {
    const rules = rulesOf('sniper', { material: 'shield', zigzag });
    for (const elevation of AT_JOINTS) {
      const legs = fired(rules, 'sniper', elevation).seen('traced');
      expect(Math.max(...legs.map(({ line }) => line.bx / METRE))).toBeLessThan(21.01);
      const lengths = legs.map(({ line }) => Math.hypot(line.bx - line.ax, line.by - line.ay) / METRE);
      expect(Math.min(...lengths)).toBeGreaterThan(0.01);
    }
  },
);

test.each([5, 60, 500])(
  'a shell at %i m/s never passes a wall that is flying at it, at up to top speed',
  (speed) => {
    const rules = rulesOf('cannon', { place: 'Joint', zigzag: 0.7, speed });
    const stopped = fc.property(
      between(-100, -20),
      between(-4, 4),
      fc.constantFrom(...AT_JOINTS),
      (vx, vy, elevation) => {
        const game = fired(rules, 'cannon', elevation);
        const { nodes } = game.world;
        const wall = rowsOf(nodes)
          .slice(2)
          .map((row) => inMetres({ x: nodes.x[row], y: nodes.y[row] }));
        for (const { x, y } of wall) game.joint(x, y).push(vx, vy);
        game.until(() => game.world.projectiles.count === 0, 2);
        expect(game.seen('burst')).toHaveLength(1);
      },
    );
    fc.assert(stopped, { seed: 1, numRuns: 40 });
  },
);

test('a shell at 500 m/s stops at a thin ridge, and at the water', () => {
  const terrain = { left: 9.9, sampleCount: 3, spacing: 0.1, verticalScale: 1, heights: [0, 9, 0] };
  const [ridge, water] = [{ terrain }, { waterLevel: 1 }].map((map) => {
    const game = matchWithScene(`Stand("cannon", -10)`, { map, tune: { cannon: { MaxSpeed: 500 } } });
    game.left.fire('cannon', -3);
    return inMetres(game.after({ seconds: 1 }).seen('burst')[0].at);
  });
  expect(ridge.x).toBeCloseTo(9.92, 1);
  expect(water.y).toBeCloseTo(1);
});
