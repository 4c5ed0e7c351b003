import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readContentFromDisk } from '../../src/cli/content-files';
import { METRE } from '../../src/fixed';
import { groundPointAt, LEFT_TEAM, Viewpoint } from '../../src/sim';
import { hudScale, layOutTopPanels, scaleRect } from '../../src/scenes/hud/layout';
import { toolStats } from '../../src/scenes/hud/tool-stats';
import { minimapWorldBounds, MinimapProjection } from '../../src/scenes/hud/minimap-projection';
import { gunReadiness } from '../../src/scenes/hud/readiness';
import { rectContains } from '../../src/view/space';
import { rectsOverlap } from '../support/rects';
import { matchWithScene } from '../support/scene';

test('in any window the panels keep on the screen, and clear of each other and of the Menu button', () => {
  const windows = fc.record({
    width: fc.integer({ min: 640, max: 5120 }),
    height: fc.integer({ min: 360, max: 2880 }),
  });
  fc.assert(
    fc.property(windows, fc.boolean(), (window, isBesideMenuUsed) => {
      const { besideMenu, ...others } = layOutTopPanels(window, isBesideMenuUsed);
      const panels = [...Object.values(others), ...(isBesideMenuUsed ? [besideMenu] : [])];
      const menu = { x: window.width - 80, y: 10, width: 70, height: 34 };
      const rects = [menu, ...panels.map((rect) => scaleRect(rect, hudScale(window)))];
      expect(
        rects.filter((rect, at) => rects.slice(0, at).some((other) => rectsOverlap(rect, other))),
      ).toEqual([]);
      expect(
        rects.filter(
          ({ x, y, width, height }) => x < 0 || x + width > window.width || y + height > window.height,
        ),
      ).toEqual([]);
      expect(besideMenu.width).toBeGreaterThan(200);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['meadow', 'hills', 'lake', 'cliffs', 'valley'])(
  'the minimap of %s shows both forts’ land, and a click finds it',
  (name) => {
    const { map } = readContentFromDisk({ map: name }).rules;
    const scale = new MinimapProjection(minimapWorldBounds(map, 3), {
      x: 700,
      y: 50,
      width: 225,
      height: 75,
    });
    for (const x of [...map.zones.flatMap(({ from, to }) => [from, to]), ...map.outposts]) {
      const roof = { x: x / METRE, y: groundPointAt(map, x).y / METRE + 15 };
      expect(rectContains(scale.land, roof)).toBe(true);
      expect(scale.toWorld(scale.toFrame(roof))).toEqual({
        x: expect.closeTo(roof.x),
        y: expect.closeTo(roof.y),
      });
    }
  },
);

test('a gun’s button counts down its reload, and then says what it lacks', () => {
  const tune = { cannon: { ReloadSeconds: 10, ShotEnergy: 20_000 } };
  const game = matchWithScene('Stand("cannon", -15)', { tune, options: { truceTicks: 60 } });
  const read = () => gunReadiness(new Viewpoint(game.world, game.rules, LEFT_TEAM), 0);
  expect(read().label).toBe('Truce');
  game.after({ seconds: 1 });
  expect(read().label).toBe('Ready');
  game.left.fire('cannon', 30);
  game.after({ seconds: 4 });
  expect(read()).toMatchObject({ label: '6 s', part: expect.closeTo(0.4, 1) });
  game.after({ seconds: 6 }).left.fire('cannon', 30);
  game.after({ seconds: 10 });
  expect(read()).toMatchObject({ label: 'Energy', refusal: 'no-energy' });
});

test('a tooltip shows the figures that a mod has set', () => {
  const tune = {
    'machine-gun': { Rounds: 5, ReloadSeconds: 2.5, MinAngle: -10, MaxAngle: 40 },
    bullet: { Damage: 9 },
  };
  const game = matchWithScene('', { tune });
  expect(
    Object.fromEntries(toolStats(new Viewpoint(game.world, game.rules, LEFT_TEAM), game.rule('machine-gun'))),
  ).toMatchObject({
    Hit: '5 × 9',
    Reload: '2.5 s',
    Aim: '-10° to 40°',
  });
});
