import { expect, test, vi } from 'vitest';
import { NO_INPUT } from '../../net';
import { METRE, SeededRandom } from '../../src/fixed';
import { encodeCommand } from '../../src/match/command-codec';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import {
  deviceKindOf,
  hashSnapshot,
  matchResultOf,
  RIGHT_TEAM,
  fortRows,
  snapshotWorld,
} from '../../src/sim';
import { loseStrut } from '../../src/sim/damage';
import { drawWorld } from '../../src/view/draw-world';
import { VisualEffects } from '../../src/view/effects/visual-effects';
import { KillCam } from '../../src/view/kill-cam';
import { MatchPresentation } from '../../src/view/presentation';
import { findWallPanels } from '../../src/view/wall-panels';
import { rulesWith } from '../support/content';

const MEADOW = rulesWith({}, 'meadow');
const hashOf = (world) => hashSnapshot(snapshotWorld(world));

/** Draws the meadow, one frame for each tick. `drawn` lists the sprites of the last frame. */
async function show() {
  const random = new SeededRandom(1);
  vi.spyOn(Math, 'random').mockImplementation(() => random.below(1000) / 1000);
  const game = new SimRollbackAdapter(MEADOW);
  const presentation = (game.observer = new MatchPresentation(game.world, game.rules));
  const effects = new VisualEffects(presentation);
  await effects.wreckage.load();
  const stage = { game, world: game.world, presentation, effects, heard: [], drawn: [] };
  presentation.listen(({ kind }) => stage.heard.push(kind));
  const stamp = (frame, { x, y }) => stage.drawn.push({ frame, x, y });
  const batch = { pixel: 0.02, stamp, spot: stamp, bar: stamp, triangle: stamp, mayShow: () => true };
  const tick = (count, input = NO_INPUT) => {
    for (let at = 0; at < count; at++) game.advance([at === 0 ? input : NO_INPUT, NO_INPUT]);
  };
  const play = (count) => {
    for (let at = 0; at < count; at++) {
      tick(1);
      const elapsedSeconds = presentation.update(1);
      effects.update(elapsedSeconds);
      presentation.dispatchEvents();
      stage.drawn = [];
      drawWorld(batch, presentation, effects, elapsedSeconds);
    }
  };
  const snap = () => loseStrut(game.world, game.world.struts.count - 1, 'shot', presentation.onEvent);
  const seen = (frame) => stage.drawn.filter((each) => each.frame === frame);
  return Object.assign(stage, { tick, play, snap, seen });
}

test('a snapped strut falls in two pieces, which come to lie on the ground and then go', async () => {
  const { play, snap, seen } = await show();
  snap();
  play(1);
  expect(seen('broken-plank').map(({ y }) => y > 1)).toEqual([true, true]);
  play(240);
  for (const { y } of seen('broken-plank')) expect(Math.abs(y)).toBeLessThan(0.7);
  expect(seen('broken-plank')).toHaveLength(2);
  play(200);
  expect([...seen('broken-plank'), ...seen('splinter')]).toEqual([]);
});

test('a break that is rerun, and comes a little later, leaves one wreck', async () => {
  const { game, world, tick, play, snap, seen, heard } = await show();
  const start = snapshotWorld(world);
  snap();
  play(6);
  game.load(start);
  tick(4);
  snap();
  tick(2);
  play(30);
  expect(seen('broken-plank')).toHaveLength(2);
  expect(heard).toEqual(['strut-lost']);
});

test('a break that a rollback undoes loses its wreck, and is shown if it happens after all', async () => {
  const { game, world, tick, play, snap, seen } = await show();
  const start = snapshotWorld(world);
  snap();
  play(6);
  expect(seen('splinter')).not.toEqual([]);
  game.load(start);
  tick(6);
  play(8);
  expect([...seen('broken-plank'), ...seen('splinter')]).toEqual([]);
  snap();
  play(1);
  expect(seen('broken-plank')).toHaveLength(2);
});

test('a break that is undone before any frame is never announced', async () => {
  const { game, world, tick, play, snap, heard } = await show();
  const start = snapshotWorld(world);
  snap();
  tick(3);
  game.load(start);
  tick(3);
  play(130);
  expect(heard).toEqual([]);
});

test('a seek leaves no wreck', async () => {
  const { game, world, play, snap, seen } = await show();
  const start = snapshotWorld(world);
  snap();
  play(20);
  game.load(start);
  play(1);
  expect([...seen('broken-plank'), ...seen('splinter')]).toEqual([]);
});

test("the kill cam replays the reactor's end slowly, comes to the same ruins, and leaves the match alone", async () => {
  const { world, presentation, tick } = await show();
  tick(90);
  const reactor = fortRows(world.devices, RIGHT_TEAM).find((row) => deviceKindOf(world, MEADOW, row).reactor);
  const reactorX = world.devices.x[reactor] / METRE;
  for (const strut of fortRows(world.struts, RIGHT_TEAM))
    world.struts.hp[strut] = world.struts.burnTicks[strut] = 1;
  world.devices.hp[reactor] = 1;
  while (!matchResultOf(world) && world.tick < 900) tick(1);
  const endTick = world.tick;
  tick(200);
  const hash = hashOf(world);

  const killCam = KillCam.of(presentation, endTick);
  expect(killCam.focus.x).toBeCloseTo(reactorX, 0);
  const firstTick = killCam.presentation.world.tick;
  expect(endTick - firstTick).toBe(59);
  const heard = [];
  killCam.presentation.listen(({ kind }) => heard.push(kind));
  while (killCam.slowness > 0) killCam.advance(1 / 60);
  expect((killCam.presentation.world.tick - firstTick) / 60).toBeCloseTo(2.2, 1);
  expect(killCam.seconds).toBeCloseTo(4.3, 1);
  expect(heard).toContain('burst');
  while (killCam.presentation.world.tick < world.tick) killCam.advance(1 / 120);
  expect(hashOf(killCam.presentation.world)).toBe(hash);
  expect(hashOf(world)).toBe(hash);
});

test('a surrender has no kill cam', async () => {
  const { world, presentation, tick } = await show();
  tick(90);
  tick(1, encodeCommand({ kind: 'surrender' }));
  expect(KillCam.of(presentation, matchResultOf(world).tick)).toBeUndefined();
});

test('a braced box is boarded in two halves, and one braced by rope is not', () => {
  const wallsWith = (brace) => {
    const scene = `local a, b, c, d = AddNode(-9, 1), AddNode(-8, 1), AddNode(-8, 2), AddNode(-9, 2)
      AddStrut(a, b, "wood") AddStrut(b, c, "wood") AddStrut(c, d, "wood") AddStrut(d, a, "wood")
      AddStrut(a, c, "${brace}")`;
    const { world, rules } = new SimRollbackAdapter(rulesWith({ 'scenario.lua': scene }));
    return findWallPanels(world, rules).map(({ corners }) => corners);
  };
  expect(wallsWith('wood').toSorted()).toEqual([
    [1, 0, 2],
    [3, 2, 0],
  ]);
  expect(wallsWith('rope')).toEqual([]);
});
