// Draws a world and plays its sounds as the page would, and throws at the first NaN or infinite number.
import { ONE } from '../../../src/fixed';
import { gunReadiness } from '../../../src/scenes/hud/readiness';
import { fortStocks } from '../../../src/scenes/hud/stocks';
import { deviceKindOf, LEFT_TEAM, StressForecastSimulation, fortRows, Viewpoint } from '../../../src/sim';
import { drawAimGuide, drawLastShotPath } from '../../../src/view/draw-guides';
import { drawWorld } from '../../../src/view/draw-world';
import { VisualEffects } from '../../../src/view/effects/visual-effects';
import { drawFieldBarsAndPins } from '../../../src/view/field/draw-field';
import { MatchPresentation } from '../../../src/view/presentation';
import { MatchSounds } from '../../../src/view/sound/match-sounds';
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
  const presentation = new MatchPresentation(world, rules);
  const effects = new VisualEffects(presentation);
  await effects.wreckage.load();
  const sounds = new MatchSounds(presentation, new Viewpoint(presentation.world, presentation.rules, 0));
  const forecast = new StressForecastSimulation(rules);
  const draw = expectFinite;
  const brush = { pixel: PIXEL, stamp: draw, spot: draw, bar: draw, triangle: draw, mayShow: () => true };
  const speaker = {
    play: (sound, { pan, gain }) => expectFinite(sound, pan, gain),
    withdraw() {},
    hush() {},
  };
  expectFinite(new ChunkedTerrain().update(rules.map).map(({ mesh }) => mesh));

  /** One frame, in which the player has these commands in mind. */
  function show(commands) {
    const elapsedSeconds = presentation.update(1);
    effects.update(elapsedSeconds);
    presentation.dispatchEvents();
    drawWorld(brush, presentation, effects, elapsedSeconds);
    drawFieldBarsAndPins(brush, presentation, PIXEL);
    sounds.update(speaker, { x: -20, y: -5, width: 40, height: 24 });
    expectFinite(fortStocks({ world, rules }, LEFT_TEAM));
    for (const gun of fortRows(world.devices, LEFT_TEAM).filter(
      (row) => deviceKindOf(world, rules, row).weapon,
    )) {
      drawAimGuide(
        brush,
        presentation,
        gun,
        { elevation: world.devices.elevation[gun], power: ONE },
        true,
        PIXEL,
      );
      drawLastShotPath(brush, presentation, gun, PIXEL);
      expectFinite(
        gunReadiness(new Viewpoint(world, rules, LEFT_TEAM), gun),
        presentation.shots.landingPoint([world.devices.id[gun]]),
      );
    }
    const build = commands.find(({ kind }) => kind === 'build' || kind === 'extrude');
    if (build && forecast.begin(world, LEFT_TEAM, build) && forecast.advance(Infinity))
      expectFinite(forecast.results());
  }
  return { presentation, show };
}
