// Draws a world and plays its sounds as the page would, and throws at the first NaN or infinite number.
import { ONE } from '../../../src/fixed';
import { readinessOf } from '../../../src/scenes/hud/readiness';
import { stocksOf } from '../../../src/scenes/hud/stocks';
import { deviceOf, LEFT, LoadForecast, rowsOwned, Viewpoint } from '../../../src/sim';
import { drawAim, drawLastShot } from '../../../src/view/draw-guides';
import { drawWorld } from '../../../src/view/draw-world';
import { Effects } from '../../../src/view/effects/effects';
import { drawFieldStates } from '../../../src/view/field/draw-field';
import { Presentation } from '../../../src/view/presentation';
import { Soundtrack } from '../../../src/view/sound/soundtrack';
import { ChunkedTerrain } from '../../../src/view/terrain/chunks';

const PIXEL = 0.05;

function isAllFinite(value) {
  if (typeof value === 'object') return value === null || Object.values(value).every(isAllFinite);
  return typeof value === 'number' ? Number.isFinite(value) : !/NaN|Infinity|undefined/.test(value ?? '');
}

function expectFinite(...values) {
  if (!isAllFinite(values)) throw new Error(`the view was given ${JSON.stringify(values).slice(0, 300)}`);
}

export async function openScreen(world, rules) {
  const shown = new Presentation(world, rules);
  const effects = new Effects(shown);
  await effects.wreckage.load();
  const soundtrack = new Soundtrack(shown, new Viewpoint(shown.world, shown.rules, 0));
  const forecast = new LoadForecast(rules);
  const draw = expectFinite;
  const brush = { pixel: PIXEL, stamp: draw, spot: draw, bar: draw, triangle: draw, mayShow: () => true };
  const speaker = {
    play: (sound, { pan, gain }) => expectFinite(sound, pan, gain),
    withdraw() {},
    hush() {},
  };
  expectFinite(new ChunkedTerrain().follow(rules.map).map(({ mesh }) => mesh));

  /** One frame, in which the player has these commands in mind. */
  function show(commands) {
    const elapsedSeconds = shown.update(1);
    effects.update(elapsedSeconds);
    shown.announce();
    drawWorld(brush, shown, effects, elapsedSeconds);
    drawFieldStates(brush, shown, PIXEL);
    soundtrack.update(speaker, { x: -20, y: -5, width: 40, height: 24 });
    expectFinite(stocksOf({ world, rules }, LEFT));
    for (const gun of rowsOwned(world.devices, LEFT).filter((row) => deviceOf(world, rules, row).weapon)) {
      drawAim(brush, shown, gun, { elevation: world.devices.elevation[gun], power: ONE }, true, PIXEL);
      drawLastShot(brush, shown, gun, PIXEL);
      expectFinite(
        readinessOf(new Viewpoint(world, rules, LEFT), gun),
        shown.shots.focus([world.devices.id[gun]]),
      );
    }
    const build = commands.find(({ kind }) => kind === 'build' || kind === 'extrude');
    if (build && forecast.begin(world, LEFT, build) && forecast.advance(Infinity))
      expectFinite(forecast.results());
  }
  return { shown, show };
}
