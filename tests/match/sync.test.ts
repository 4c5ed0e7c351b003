import { expect, test } from 'vitest';
import { runSyncTest } from '../../net';
import { encodeCommand } from '../../src/match/command-codec';
import { explainDesync, SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { testMatchForSeed } from '../../src/match/desync-test/seeded-match';
import { createWorld, diffWorlds, hashSnapshot, ignoreEvents, snapshotWorld } from '../../src/sim';
import { snapshotToBytes, step, worldFromBytes } from '../../src/sim';
import { rulesWith } from '../support/content';

const meadow = rulesWith({}, 'meadow');
const hashOf = (world) => hashSnapshot(snapshotWorld(world));

test('a siege that is rolled back after every tick reruns the same', () => {
  const ticks = 1200;
  const { rules, options, players } = testMatchForSeed(meadow, 1, ticks);
  const game = new SimRollbackAdapter(rules, options);
  const inputOf = (player) =>
    Uint8Array.from(player.think(game.world).flatMap((command) => [...encodeCommand(command)]));

  const failure = runSyncTest(game, {
    ticks,
    depthTicks: 3,
    inputsAt: () => [inputOf(players[0]), inputOf(players[1])],
  });
  expect(
    failure && explainDesync({ ...failure, local: failure.first, remote: failure.rerun }),
  ).toBeUndefined();
  expect(game.world.forts.shotCount[0]).toBeGreaterThan(0);
});

test("a brand-new world given each tick's bytes goes on as the original does", () => {
  // Past the build grace, whose end changes the cached topology with no command given.
  const ticks = meadow.physics.graceTicks + 600;
  const { rules, options, players } = testMatchForSeed(meadow, 3, ticks);
  const world = createWorld(rules, options);
  while (world.tick < ticks) {
    const fresh = worldFromBytes(snapshotToBytes(snapshotWorld(world)));
    const commands = players.map((player) => player.think(world));
    for (const each of [world, fresh]) step(each, rules, commands, ignoreEvents);
    if (hashOf(fresh) !== hashOf(world)) expect(diffWorlds(world, fresh), `tick ${world.tick}`).toEqual([]);
  }
  expect(world.players.commandCount[0]).toBeGreaterThan(50);
});
