import { describe, expect, test } from 'vitest';
import { EXTREME_INT32S, RandomPlayer } from '../../src/bot/random-player';
import { SeededRandom } from '../../src/fixed';
import { speedUpRulesForDesyncTest } from '../../src/match/desync-test/fast-paced-rules';
import {
  COMMAND_FIELDS,
  COMMAND_KINDS,
  createWorld,
  DEFAULT_MATCH_OPTIONS,
  hashSnapshot,
} from '../../src/sim';
import {
  ignoreEvents,
  NEUTRAL_TEAM,
  NO_COMMANDS,
  otherPlayer,
  planCommand,
  snapshotWorld,
} from '../../src/sim';
import { ALL_PLAYERS, step, WORLD_EDGE } from '../../src/sim';
import { applyCommands } from '../../src/sim/commands/apply';
import { seedsUpTo } from '../net/two-sessions';
import { rulesWith } from '../support/content';
import { fieldFaults, possessionsOf, rangeFaults, referenceFaults, stockFaults } from './invariant-checks';
import { wealthOf, widenColumns } from './invariant-checks';

/** For a longer search: INVARIANT_SEEDS=100 npx vitest run invariants */
const SEEDS = seedsUpTo(Number(process.env.INVARIANT_SEEDS ?? 3));

const meadow = rulesWith({}, 'meadow');
const lake = rulesWith({}, 'lake');
/** Both forts and a neutral mast within reach of each other, and no victory to end the match. */
const closeQuarters = rulesWith({
  'scenario.lua': `
    for _, site in ipairs({ { "left", -2.5 }, { "right", 1 }, { "neutral", -0.75 } }) do
      local team, x = site[1], site[2]
      local pinned = { Team = team, Foundation = true }
      local a, b, top = AddNode(x, 0, pinned), AddNode(x + 1.5, 0, pinned), AddNode(x + 0.75, 1.2, { Team = team })
      AddStrut(a, b, "wood") AddStrut(a, top, "wood") AddStrut(b, top, "wood")
    end`,
});

/** As violent and as rich as the loader allows. */
const extremes = rulesWith(
  {
    'scenario.lua': `
      Physics.AirDrag = 0
      Rules.RepairRate, Rules.RepairCost, Rules.ImpactDamage, Rules.UnfinishedDamage = 100000, 10, 1000, 10
      for _, list in ipairs({ Devices, Weapons }) do
        for _, device in ipairs(list) do
          device.MetalIncome, device.EnergyIncome, device.MetalCap, device.EnergyCap = 1e5, 1e5, 1e6, 1e6
          device.Metal, device.Energy, device.HitPoints = 1e5, 1e5, 1e6
        end
      end
      for at, weapon in ipairs(Weapons) do
        weapon.MinAngle, weapon.MaxAngle, weapon.Spread = -90, 180, 45
        weapon.MinSpeed, weapon.MaxSpeed, weapon.InterceptRange = 1, 500, 200
        if at % 2 == 0 then weapon.Recoil = 1e5 end
      end
      for _, projectile in ipairs(Projectiles) do
        projectile.Range, projectile.LifeSeconds, projectile.Gravity, projectile.PaintSeconds = 250, 120, 2, 3600
        projectile.Knockback, projectile.TurnRate = 1e5, 1800
      end`,
  },
  'meadow',
);

function begin(rules, seed, busyPercent) {
  const players = ALL_PLAYERS.map((player) => new RandomPlayer(rules, player, seed, { busyPercent }));
  return { world: createWorld(rules, { ...DEFAULT_MATCH_OPTIONS, seed }), players };
}

/** Plays at random, showing `watch` each command, and giving it the means to carry that one command out. */
function playEach(rules, seed, ticks, watch) {
  const { world, players } = begin(rules, seed, 30);
  const carriedOut = new Set();
  const note = (event) => event.kind === 'carried-out' && carriedOut.add(event.command.kind);
  while (world.tick < ticks) {
    for (const player of ALL_PLAYERS) {
      for (const command of players[player].think(world)) {
        watch(world, player, command, () =>
          applyCommands(world, rules, NO_COMMANDS.with(player, [command]), note),
        );
      }
    }
    step(world, rules, NO_COMMANDS, ignoreEvents);
  }
  expect([...carriedOut]).toEqual(expect.arrayContaining(['build', 'extrude', 'mount', 'recycle', 'undo']));
}

function expectValid(world, rules) {
  const faults = [stockFaults, referenceFaults, rangeFaults, fieldFaults].flatMap((check) =>
    check(world, rules),
  );
  if (faults.length > 0) expect(faults, `at tick ${world.tick}`).toEqual([]);
}

describe.each(SEEDS)('under random commands, seed %i', (seed) => {
  test.each([
    ['a poor match', meadow],
    ['a rich match', speedUpRulesForDesyncTest(meadow)],
    ['close quarters', speedUpRulesForDesyncTest(closeQuarters)],
    ['a match by the water', speedUpRulesForDesyncTest(lake)],
    [
      'a mod of extremes',
      speedUpRulesForDesyncTest({ ...extremes, map: { ...extremes.map, victory: false } }),
    ],
  ])('stocks, references and values stay in range in %s', (_, rules) => {
    const { world, players } = begin(rules, seed, 20);
    widenColumns(world);
    while (world.tick < 1300) {
      step(world, rules, [players[0].think(world), players[1].think(world)], ignoreEvents);
      expectValid(world, rules);
    }
    expect(world.forts.shotCount[0] + world.forts.shotCount[1]).toBeGreaterThan(0);
  });

  test.each([
    ['the base game', ''],
    ['a game whose lanes are costly', 'FindMaterial("bracing").Metal = 90 FindMaterial("door").Metal = 1'],
  ])('no command makes a fort richer in %s', (_, prices) => {
    const rules = speedUpRulesForDesyncTest(rulesWith({ 'materials.lua': prices }, 'meadow'));
    playEach(rules, seed, 900, (world, player, command, carryOut) => {
      const wealth = () => ['metal', 'energy'].map((stock) => wealthOf(world, rules, player, stock));
      const before = wealth();
      carryOut();
      const gain = Math.max(...wealth().map((after, at) => after - before[at]));
      expect(gain, `${JSON.stringify(command)} at tick ${world.tick}`).toBeLessThanOrEqual(0);
    });
  });

  test("planning changes nothing, and no command touches another team's property", () => {
    const rules = speedUpRulesForDesyncTest(closeQuarters);
    playEach(rules, seed, 700, (world, player, command, carryOut) => {
      const context = `${JSON.stringify(command)} at tick ${world.tick}`;
      const hash = hashSnapshot(snapshotWorld(world));
      planCommand(world, rules, player, command);
      expect(hashSnapshot(snapshotWorld(world)), context).toBe(hash);

      const others = () => [otherPlayer(player), NEUTRAL_TEAM].flatMap((team) => possessionsOf(world, team));
      const before = others();
      carryOut();
      expect(others(), context).toEqual(before);
    });
  });

  test.each([
    ['meadow', speedUpRulesForDesyncTest(meadow)],
    ['close quarters', speedUpRulesForDesyncTest(closeQuarters)],
  ])('any int32 in any field leaves %s valid', (_, rules) => {
    const { world, players } = begin(rules, seed, 20);
    widenColumns(world);
    const random = new SeededRandom(seed);
    const anyValue = () => {
      const { id, count } = random.pick([world.nodes, world.struts, world.devices]);
      return random.pick([
        random.pick(EXTREME_INT32S),
        random.between(-0x80000000, 0x7fffffff),
        random.pick([-WORLD_EDGE, WORLD_EDGE]),
        random.below(rules.devices.length + 1),
        0,
        id[random.below(count + 1)],
      ]);
    };
    const kinds = COMMAND_KINDS.filter((kind) => COMMAND_FIELDS[kind].length > 0);
    const anyCommand = (kind) => ({
      kind,
      ...Object.fromEntries(COMMAND_FIELDS[kind].map((field) => [field, anyValue()])),
    });
    // Recycling at this rate would leave nothing to command.
    const isKept = ({ kind }) => kind !== 'recycle' || random.chance(5);
    while (world.tick < 400) {
      const commands = players.map((player) => [
        ...player.think(world),
        ...kinds.map(anyCommand).filter(isKept),
      ]);
      step(world, rules, commands, ignoreEvents);
      expectValid(world, rules);
    }
    expect(world.players.commandCount[0]).toBeGreaterThan(3000);
  });
});
