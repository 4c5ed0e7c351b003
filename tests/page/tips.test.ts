import { beforeEach, expect, test, vi } from 'vitest';
import { POINT, TICKS_PER_SECOND } from '../../src/fixed';
import { commandForDrag } from '../../src/scenes/input/build-commands';
import { idOfPickTarget, dragStartTargetAt } from '../../src/scenes/input/picking';
import {
  createWorld,
  isGunBlockedByOwnFort,
  LEFT_TEAM,
  ALL_PLAYERS,
  NO_COMMANDS,
  NO_ID,
  ignoreEvents,
  step,
  Viewpoint,
} from '../../src/sim';
import { ownGunRows } from '../../src/scenes/input/own-fort';
import { suggestRoomDrag } from '../../src/ui/coach/sites';
import { toSimPoint } from '../../src/view/space';
import { rulesWith } from '../support/content';
import { toDistance } from '../support/measures';

const rules = rulesWith({}, 'meadow');
const tools = { mode: 'building', material: 0, device: undefined, isTouch: false };

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});

/** A match in a newly loaded page. `play` returns the names of the tips that began in that time. */
async function visit() {
  vi.resetModules();
  const { HintSelector } = await import('../../src/ui/coach/hint-selector');
  const world = createWorld(rules);
  const selector = new HintSelector(new Viewpoint(world, rules, LEFT_TEAM));
  let last;
  const play = (seconds, left = [], right = []) => {
    const begun = [];
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
      step(world, rules, tick === 0 ? [left, right] : NO_COMMANDS, ignoreEvents);
      if (tick % 10 !== 0) continue;
      const name = selector.update(tools)?.tip.name;
      if (name && name !== last) begun.push(name);
      last = name;
    }
    return begun;
  };
  return { world, play };
}

test('an idle newcomer is told the basics in turn, each once, and none of them on the next visit', async () => {
  expect(await (await visit()).play(190)).toEqual(['rooms', 'mine', 'shoot', 'unlock', 'full', 'sapper']);
  expect((await visit()).play(100)).toEqual([]);
});

test('what the tutorial has taught is not told again', async () => {
  const { play } = await visit();
  (await import('../../src/ui/coach/seen')).markTipSeen('tutorial');
  expect(play(100)).toEqual(['full', 'unlock']);
});

test('all the tips can be asked for again, in the middle of a match and after the tutorial', async () => {
  const { play } = await visit();
  const { forgetSeenTips, markTipSeen } = await import('../../src/ui/coach/seen');
  for (const name of ['tutorial', 'rooms']) markTipSeen(name);
  expect(play(2)).toEqual([]);
  forgetSeenTips();
  expect(play(2)).toEqual(['rooms']);
});

test('a fire interrupts a tip, which comes back if it was not up long enough to read', async () => {
  const { world, play } = await visit();
  expect(play(1)).toEqual(['rooms']);
  world.struts.burnTicks[1] = 1;
  expect(play(1)).toEqual(['fire']);
  expect(play(10, [{ kind: 'repair', piece: world.struts.id[1] }])).toEqual(['rooms']);
});

test('a lone strut, a blocked gun, no energy and a charge each bring their tip', async () => {
  const { world, play } = await visit();
  (await import('../../src/ui/coach/seen')).markTipSeen('tutorial');
  const [fromX, toY] = [toDistance(-30), toDistance(1.4)];
  const post = {
    kind: 'build',
    material: 0,
    fromJoint: NO_ID,
    fromX,
    fromY: 0,
    toJoint: NO_ID,
    toX: fromX,
    toY,
  };
  expect(play(24, [post])).toEqual(['triangle']);

  world.forts.energy[LEFT_TEAM] = 10 * POINT;
  expect(play(0.5)).toEqual(['energy']);

  const sniper = [...world.devices.kind].findIndex((kind) => rules.devices[kind].saveName === 'sniper');
  world.forts.metal[LEFT_TEAM] = 0;
  expect(play(10, [{ kind: 'aim', gun: world.devices.id[sniper], elevation: -5400, power: 0 }])).toEqual([
    'blocked',
  ]);

  world.sappers.x[1] = world.nodes.x[0];
  world.sappers.y[1] = world.nodes.y[0];
  expect(play(1, [], [{ kind: 'act', deed: 0 }])).toEqual(['charge']);
});

test.each(['meadow', 'cliffs', 'hills', 'lake', 'plain', 'valley'])(
  'on %s, the first tip marks a room that blocks no gun',
  (map) => {
    const played = rulesWith({}, map);
    for (const player of ALL_PLAYERS) {
      const view = new Viewpoint(createWorld(played), played, player);
      const { world } = view;
      const [at, to] = Object.values(suggestRoomDrag(view)).map((end) => ({
        ...toSimPoint(end),
        pixel: toDistance(0.03),
      }));
      const drag = commandForDrag(
        view,
        { kind: 'strut', id: idOfPickTarget(view, dragStartTargetAt(view, at)), at },
        to,
        0,
      );
      const before = world.struts.count;
      step(world, played, player === LEFT_TEAM ? [[drag], []] : [[], [drag]], ignoreEvents);
      expect(world.struts.count).toBeGreaterThanOrEqual(before + 3);
      expect(ownGunRows(view).map((gun) => isGunBlockedByOwnFort(world, played, gun, 0))).toEqual([
        false,
        false,
      ]);
    }
  },
);
