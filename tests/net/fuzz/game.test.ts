import { expect, test } from 'vitest';
import { NO_INPUT } from '../../../net';
import { RandomPlayer } from '../../../src/bot/random-player';
import { readContentFromDisk } from '../../../src/cli/content-files';
import { compileRules, ContentError } from '../../../src/content';
import { SeededRandom } from '../../../src/fixed';
import { encodeCommand } from '../../../src/match/command-codec';
import { SimRollbackAdapter } from '../../../src/match/sim-rollback-adapter';
import { speedUpRulesForDesyncTest } from '../../../src/match/desync-test/fast-paced-rules';
import { createWorld, fortRows, ALL_PLAYERS, step, type Rules, type World } from '../../../src/sim';
import { rangeFaults, referenceFaults } from '../../sim/invariant-checks';
import { fuzzInputCount, FUZZ_OPTIONS, mutateBytes } from './mutate';

const faultsOf = (world: World, rules: Rules) => [...referenceFaults(world), ...rangeFaults(world, rules)];

/** The lake map has boats, horses and props. */
const lake = readContentFromDisk({ map: 'lake' });

test('commands: any bytes leave the world valid', FUZZ_OPTIONS, () => {
  const random = new SeededRandom(1);
  const rules = speedUpRulesForDesyncTest({ ...lake.rules, map: { ...lake.rules.map, victory: false } });
  let carriedOut = 0;
  for (let sent = 0; sent < fuzzInputCount(1000);) {
    const game = new SimRollbackAdapter(rules);
    game.observer = {
      beforeTick() {},
      beforeRollback() {},
      onEvent: ({ kind }) => (carriedOut += Number(kind === 'carried-out')),
    };
    const players = ALL_PLAYERS.map((side) => new RandomPlayer(rules, side, sent, { busyPercent: 100 }));
    const inputOf = (side: number) => {
      if (random.chance(10)) return NO_INPUT;
      sent++;
      return mutateBytes(random, Buffer.concat(players[side].think(game.world).map(encodeCommand)));
    };
    // A stray byte can spell a surrender, after which every command is refused.
    for (let tick = 1; tick <= 200 && game.world.match.outcome[0] === 0; tick++) {
      game.advance([inputOf(0), inputOf(1)]);
      if (tick % 10 === 0) expect(faultsOf(game.world, rules)).toEqual([]);
    }
    expect(faultsOf(game.world, rules)).toEqual([]);
  }
  expect(carriedOut).toBeGreaterThan(50);
});

/** A map on which every weapon stands ready within reach of the enemy, so that its numbers are used at once. */
const firingRange = readContentFromDisk({ map: 'empty' }, [
  {
    folder: 'mods/range',
    files: {
      'constants.lua': 'Rules.StartMetal, Rules.StartEnergy = Rules.MetalCap, Rules.EnergyCap',
      'scenario.lua': `
        for at, weapon in ipairs(Weapons) do
          local team, x = "left", -2 - 1.5 * at
          if at % 2 == 0 then team, x = "right", 1.5 * at end
          local pinned = { Team = team, Foundation = true }
          local a, b, top = AddNode(x, 0, pinned), AddNode(x + 1.5, 1, pinned), AddNode(x, 1, { Team = team })
          AddStrut(a, top, "wood")
          AddDevice(AddStrut(top, b, "wood"), weapon.SaveName)
        end`,
    },
  },
]);

const ODD_VALUES = [undefined, null, true, false, '', 'wood', 'reactor', 'left', '__proto__', [], {}, [[]]];
const NUMBERS = [0, 1e-9, 0.001, 0.02, 0.5, 1, 2, 15, 90, 250, 500, 1e4, 1e5, 1e6, 2 ** 31, 1e308, -1, -500];

/** Returns a copy of `value` with one random change somewhere inside. Unchanged parts are shared. */
function mutateValue(random: SeededRandom, value) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (keys.length === 0 || random.chance(2)) {
    if (typeof value !== 'number' || random.chance(10)) return random.pick(ODD_VALUES);
    return random.chance(60) ? random.pick(NUMBERS) : value * random.pick([-1, 0.01, 0.5, 2, 10, 100]);
  }
  const key = random.pick(keys);
  if (!Array.isArray(value)) return { ...value, [key]: mutateValue(random, value[key]) };
  if (random.chance(5)) return random.chance(50) ? value.toSpliced(Number(key), 1) : [...value, value[key]];
  return value.with(Number(key), mutateValue(random, value[key]));
}

function fight(rules: Rules, seed: number, ticks: number) {
  const world = createWorld(rules);
  const players = ALL_PLAYERS.map((side) => new RandomPlayer(rules, side, seed, { busyPercent: 10 }));
  const salvo = (side) =>
    fortRows(world.devices, side).map(
      (row) => ({ kind: 'keepFiring', gun: world.devices.id[row], on: 1 }) as const,
    );
  step(world, rules, [salvo(0), salvo(1)], () => {});
  for (let tick = 1; tick < ticks; tick++)
    step(world, rules, [players[0].think(world), players[1].think(world)], () => {});
  return world;
}

test('rules: each is refused, or gives a world that stays valid', FUZZ_OPTIONS, () => {
  expect(fight(firingRange.rules, 0, 15).forts.shotCount[0]).toBeGreaterThan(0);
  const failures: unknown[] = [];
  let accepted = 0;
  for (let seed = 1; seed <= fuzzInputCount(200) && failures.length < 30; seed++) {
    const random = new SeededRandom(seed);
    let { ruleset } = seed % 10 === 0 ? lake : firingRange;
    for (let count = random.between(1, 3); count > 0; count--) ruleset = mutateValue(random, ruleset);
    try {
      const rules = compileRules(ruleset, () => 'the host');
      const faults = faultsOf(fight(rules, seed, seed % 25 === 0 ? 300 : 15), rules);
      if (faults.length > 0) failures.push({ seed, fault: faults[0] });
      accepted++;
    } catch (error) {
      if (!(error instanceof ContentError)) failures.push({ seed, error });
    }
  }
  expect(failures).toEqual([]);
  expect(accepted).toBeGreaterThan(fuzzInputCount(200) / 10);
});
