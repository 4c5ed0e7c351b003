import { expect, test } from 'vitest';
import { RandomPlayer } from '../../src/bot/random-player';
import { METRE, SeededRandom } from '../../src/fixed';
import { speedUpRulesForDesyncTest } from '../../src/match/desync-test/fast-paced-rules';
import {
  createWorld,
  DEFAULT_MATCH_OPTIONS,
  ignoreEvents,
  NO_ROW,
  rowsOf,
  ALL_PLAYERS,
  step,
} from '../../src/sim';
import { groundPointAt, hireStationsFor, raycast } from '../../src/sim';
import { firstClutterOnPath } from '../../src/sim/field/damage';
import { isAboveObstacles, obstacleBoundsOf, strutsNearPathInBounds } from '../../src/sim/space/broad-phase';
import { rulesWith } from '../support/content';

const TABLES = ['nodes', 'devices', 'sappers', 'props', 'vehicles', 'hulls'];

/** Short paths that graze each thing in the world, and the ground under it. */
function pathsThrough(world, rules, random) {
  const near = (value) => value + random.between(-METRE, 2 * METRE);
  return TABLES.flatMap((name) =>
    rowsOf(world[name]).flatMap((row) => {
      const x = world[name].x[row];
      return [world[name].y[row], groundPointAt(rules.map, x).y].map((y) => ({
        ax: near(x),
        ay: near(y),
        bx: near(x),
        by: near(y),
      }));
    }),
  );
}

function faultsOf(world, rules, paths) {
  const bounds = obstacleBoundsOf(world, rules);
  return paths.filter((path) => {
    const hit = raycast(world, rules, path, { struts: rowsOf(world.struts) });
    if (isAboveObstacles(bounds, path.ay, path.by))
      return hit || firstClutterOnPath(world, rules, path) !== NO_ROW;
    return (
      JSON.stringify(hit) !==
      JSON.stringify(raycast(world, rules, path, { struts: strutsNearPathInBounds(world, bounds, path, 0) }))
    );
  });
}

test.each(['lake', 'hills'])(
  'the obstacle bounds hide nothing from a shot, through random play on %s',
  (map) => {
    const rules = speedUpRulesForDesyncTest(rulesWith({}, map));
    const world = createWorld(rules, DEFAULT_MATCH_OPTIONS);
    const players = ALL_PLAYERS.map((player) => new RandomPlayer(rules, player, 1, { busyPercent: 30 }));
    const random = new SeededRandom(1);
    while (world.tick < 600) {
      step(
        world,
        rules,
        players.map((player) => player.think(world)),
        ignoreEvents,
      );
      if (world.tick % 30 === 0)
        expect(faultsOf(world, rules, pathsThrough(world, rules, random))).toEqual([]);
    }
  },
);

test.each(TABLES)('the obstacle bounds hide nothing when the highest thing is one of the %s', (name) => {
  const rules = speedUpRulesForDesyncTest(rulesWith({}, 'lake'));
  const world = createWorld(rules, DEFAULT_MATCH_OPTIONS);
  world.forts.metal.fill(1e6);
  world.forts.energy.fill(1e6);
  rules.field.vehicles.forEach((kind, vehicle) => {
    world.sappers.x[0] = hireStationsFor(rules, kind)[0];
    step(world, rules, [[{ kind: 'call', vehicle, station: 0, spot: 0 }], []], ignoreEvents);
  });
  // Out of the dugout, where no shot reaches a sapper.
  world.sappers.x.fill(0);
  expect(world[name].count).toBeGreaterThan(0);
  for (const row of rowsOf(world[name])) world[name].y[row] += 60 * METRE;
  const random = new SeededRandom(2);
  const paths = Array.from({ length: 30 }, () => pathsThrough(world, rules, random)).flat();
  expect(faultsOf(world, rules, paths)).toEqual([]);
});
