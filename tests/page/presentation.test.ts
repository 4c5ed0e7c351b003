import { expect, test } from 'vitest';
import { NO_INPUT } from '../../net';
import { METRE, TURN } from '../../src/fixed';
import { encodeCommand } from '../../src/match/command-codec';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { deviceKindOf, LEFT_TEAM, RIGHT_TEAM, snapshotWorld } from '../../src/sim';
import { MatchPresentation } from '../../src/view/presentation';
import { rulesWith } from '../support/content';

/** A weight on a rope, high over the ground, and a second that is already falling. */
const SCENE = `
  AddNode(-9, 1, { Load = 20 })
  local hook = AddNode(-5, 30, { Foundation = true, Team = "left" })
  AddStrut(hook, AddNode(-5, 28, { Load = 20 }), "rope")`;

function watch() {
  const game = new SimRollbackAdapter(rulesWith({ 'scenario.lua': SCENE }));
  const presentation = new MatchPresentation(game.world, game.rules);
  game.observer = presentation;
  const run = (ticks, input = NO_INPUT) => {
    for (let tick = 0; tick < ticks; tick++) game.advance([tick === 0 ? input : NO_INPUT, NO_INPUT]);
  };
  const cutRope = encodeCommand({ kind: 'recycle', piece: game.world.struts.id[0] });
  const weightY = () => game.world.nodes.y[game.world.nodes.count - 1] / METRE;
  return { game, presentation, run, cutRope, weightY };
}

test('things are drawn between their last two ticks, even when an earlier row is removed', () => {
  const { game, presentation, run, cutRope, weightY } = watch();
  run(1, cutRope);
  let before;
  while (game.world.nodes.count === 3) {
    before = weightY();
    run(1);
  }
  presentation.update(0.25);
  expect(presentation.nodes.at.at(-1).y).toBeCloseTo(before + (weightY() - before) / 4, 6);
  expect(before - weightY()).toBeGreaterThan(0.03);
});

test('a rollback moves nothing on screen at first, and eases to the corrected position', () => {
  const { game, presentation, run, cutRope, weightY } = watch();
  const start = snapshotWorld(game.world);
  run(20);
  presentation.update(1);
  const mistaken = presentation.nodes.at.at(-1).y;

  game.load(start);
  run(20, cutRope);
  presentation.update(1);
  expect(mistaken - weightY()).toBeGreaterThan(0.4);
  expect(presentation.nodes.at.at(-1).y).toBeCloseTo(mistaken, 6);
  run(30);
  presentation.update(1);
  expect(presentation.nodes.at.at(-1).y).toBeCloseTo(weightY(), 2);
});

test('an event plays once, though its tick is rerun and it comes a little later', () => {
  const { game, presentation, run, cutRope } = watch();
  const start = snapshotWorld(game.world);
  run(5, cutRope);
  expect(presentation.events.take().map(({ kind }) => kind)).toEqual(['strut-lost', 'carried-out']);
  game.load(start);
  run(2);
  run(3, cutRope);
  expect(presentation.events.take()).toEqual([]);
});

test('a tab that was hidden has no backlog of events when it returns', () => {
  const { presentation, run, cutRope } = watch();
  run(600, cutRope);
  expect(presentation.events.take()).toEqual([]);
});

test('the inset shows where a miss passed the enemy, not where it ended in the sky', () => {
  const game = new SimRollbackAdapter(rulesWith({}, 'meadow'));
  const presentation = (game.observer = new MatchPresentation(game.world, game.rules));
  const find = (team, name) =>
    game.world.devices.id.findIndex(
      (_, row) =>
        game.world.devices.fort[row] === team && deviceKindOf(game.world, game.rules, row).saveName === name,
    );
  const gun = game.world.devices.id[find(LEFT_TEAM, 'sniper')];
  game.advance([encodeCommand({ kind: 'aim', gun, elevation: TURN / 72, power: 0 }), NO_INPUT]);
  game.advance([encodeCommand({ kind: 'fire', gun }), NO_INPUT]);
  expect(presentation.shots.landingPoint([gun]).x).toBeCloseTo(
    game.world.devices.x[find(RIGHT_TEAM, 'reactor')] / METRE,
    1,
  );
});

test('the inset looks at where a mortar shell will land, from the moment that it is fired', () => {
  const scene = `local a = AddNode(-30, 1, { Foundation = true, Team = "left" })
    AddDevice(AddStrut(a, AddNode(-29, 1, { Foundation = true }), "wood"), "mortar")`;
  const game = new SimRollbackAdapter(rulesWith({ 'scenario.lua': scene }));
  const presentation = (game.observer = new MatchPresentation(game.world, game.rules));
  const gun = game.world.devices.id[0];
  game.advance([encodeCommand({ kind: 'fire', gun }), NO_INPUT]);
  const expected = presentation.shots.landingPoint([gun]);
  while (game.world.projectiles.count > 0) game.advance([NO_INPUT, NO_INPUT]);
  expect(expected.x).toBeGreaterThan(0);
  expect(presentation.shots.landingPoint([gun]).x).toBeCloseTo(expected.x, 1);
});

const steer = (direction) => encodeCommand({ kind: 'steer', direction, gallop: 0 });

test("the opponent's sapper never jumps, though each of its turns is learnt 250 ms late", () => {
  const game = new SimRollbackAdapter(rulesWith());
  const presentation = (game.observer = new MatchPresentation(game.world, game.rules));
  const LATE_TICKS = 15;
  const turns = new Map([
    [10, 1],
    [70, -1],
    [100, 1],
    [160, 0],
  ]);
  const states = [];
  const advanceKnowing = (knownTick) => {
    const { tick } = game.world;
    states[tick] = snapshotWorld(game.world);
    game.advance([NO_INPUT, tick <= knownTick && turns.has(tick) ? steer(turns.get(tick)) : NO_INPUT]);
  };
  const frames = Array.from({ length: 240 }, (_, now) => {
    const knownTick = now - LATE_TICKS;
    if (turns.has(knownTick)) game.load(states[knownTick]);
    while (game.world.tick <= now) advanceKnowing(knownTick);
    presentation.update(1);
    return {
      drawn: presentation.sappers.at[RIGHT_TEAM].x,
      simulated: game.world.sappers.x[RIGHT_TEAM] / METRE,
    };
  });
  const longestStep = (key) =>
    Math.max(...frames.slice(1).map((frame, at) => Math.abs(frame[key] - frames[at][key])));
  expect(longestStep('simulated')).toBeGreaterThan(1.3);
  expect(longestStep('drawn')).toBeLessThan(0.22);
  expect(frames.at(-1).drawn).toBeCloseTo(frames.at(-1).simulated, 2);
});

test("a sapper's legs move with the ground that it covers, and rest when it does", () => {
  const { game, presentation, run } = watch();
  const gaitAfter = (ticks, input) => {
    for (let tick = 0; tick < ticks; tick++) {
      run(1, tick === 0 ? input : NO_INPUT);
      presentation.update(1);
    }
    return { ...presentation.walkCycles.of(game.world.sappers.id[LEFT_TEAM]) };
  };
  const walking = gaitAfter(60, steer(-1));
  expect(walking.velocity).toBeCloseTo(-2.8, 1);
  expect(walking.phase).toBeLessThan(-4 * Math.PI);
  const resting = gaitAfter(60, steer(0));
  expect(resting.velocity).toBeCloseTo(0, 3);
  expect(resting.phase).toBe(walking.phase);
});
