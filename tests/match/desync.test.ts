import { describe, expect, test } from 'vitest';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { DesyncTest } from '../../src/match/desync-test/desync-test';
import { DesyncInjectingGame } from '../../src/match/desync-test/desync-injecting-game';
import { DesyncTestCoverage } from '../../src/match/desync-test/coverage';
import { testMatchForSeed } from '../../src/match/desync-test/seeded-match';
import { playCheckedMatch } from '../../src/match/desync-test/checked-match';
import { createWorld, SAPPER_ACTIONS, DEFAULT_MATCH_OPTIONS, step, World } from '../../src/sim';
import { LOSSY_NETWORK } from '../net/two-sessions';
import { rulesWith } from '../support/content';
import { matchWithScene } from '../support/scene';

const meadow = rulesWith({}, 'meadow');
/** The swell is wide, so that a boat soon meets it. */
const lake = rulesWith({ 'field.lua': 'Field.SwellWidth = 15' }, 'lake');
const FIELDS = new World().layout.flatMap(({ name, fields }) => fields.map((field) => `${name}.${field}`));

const runDesyncTest = (options, rules = meadow) =>
  new DesyncTest(rules, { seeds: 2, firstSeed: 1, ticks: 600, network: LOSSY_NETWORK, ...options }).run();

describe('a desync test', () => {
  test('of random and computer players on a lossy network finds no desync', () => {
    const { totals, desyncs, cutOff, coverage } = runDesyncTest({});
    expect([desyncs, cutOff]).toEqual([[], []]);
    expect(totals).toMatchObject({ matches: 2, ticksCompared: 1200, stalledTicks: 0 });
    expect(totals.rollbacks).toBeGreaterThan(50);
    expect(coverage.commands.extrude.carriedOut).toBeGreaterThan(0);
    expect(coverage.weapons['machine-gun']).toBeGreaterThan(0);
  });

  test('comes out the same again from the same seed', () => {
    const options = { seeds: 1, ticks: 120 };
    expect(runDesyncTest(options).totals).toEqual(runDesyncTest(options).totals);
  });

  test.each([
    ['meadow', 90],
    ['empty', 1],
  ])('on %s catches each injected fault by tick %i', (map, ticks) => {
    const { desyncs, injections } = runDesyncTest({ seeds: 4, ticks, inject: true }, rulesWith({}, map));
    expect(injections.map(({ caught }) => caught)).toEqual([true, true, true, true]);
    expect(desyncs).toMatchObject(
      injections.map(({ seed, tick, field }) => ({ seed, tick, fields: [field] })),
    );
  });

  test('ends when nothing gets through', () => {
    const { cutOff, desyncs } = runDesyncTest({ seeds: 1, network: { ...LOSSY_NETWORK, lossPercent: 100 } });
    expect([cutOff, desyncs]).toEqual([[{ seed: 1, tick: 0 }], []]);
  });

  test('tries every command and weapon, and varies every field of the state', () => {
    const unvaried = new Set(FIELDS);
    const firstValues = new Map();
    const coverage = new DesyncTestCoverage(meadow);
    const isDone = () => unvaried.size === 0 && coverage.unexercised.length === 0;
    const ticks = 3600;
    for (let seed = 1; seed <= 20 && !isDone(); seed++) {
      const { rules, options, players } = testMatchForSeed(seed % 4 === 1 ? lake : meadow, seed, ticks);
      const world = createWorld(rules, options);
      const columns = world.layout.flatMap(({ table, columns: own }) =>
        own.map((column) => ({ table, column })),
      );
      while (world.tick < ticks) {
        step(world, rules, [players[0].think(world), players[1].think(world)], (event) =>
          coverage.count(event),
        );
        for (const field of unvaried) {
          const { table, column } = columns[FIELDS.indexOf(field)];
          if (table.count === 0) continue;
          if (!firstValues.has(field)) firstValues.set(field, column[0]);
          const first = firstValues.get(field);
          if (column.subarray(0, table.count).some((value) => value !== first)) unvaried.delete(field);
        }
      }
    }
    expect([...unvaried, ...coverage.unexercised]).toEqual([]);
  });
});

/** A mortar for each side, a walled platform, a rock, an outpost, and a pier within reach of the left sapper and of the enemy. */
const FORTS =
  'Stand("mortar", -30, 1) Stand("mortar", 30, 1) Fixed("wood", -41, 2, -39.5, 2) Wall("wood", -38)';
const site = matchWithScene(FORTS, {
  tune: { Field: { ChargeReach: 50 } },
  map: {
    terrain: { left: -4, sampleCount: 5, spacing: 2, verticalScale: 1, heights: [0, -2, -2, -2, 0] },
    waterLevel: -0.5,
    spawns: { left: -5, right: 5 },
    piers: [-4],
    props: [{ kind: 'rock', x: 20 }],
    outposts: [10],
  },
});
const mortars = site.rules;
/** Opening commands that give every table a live row within a few ticks. */
const OPENING = [
  ...['hire', 'plant'].map((deed) => ({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(deed) })),
  site.left.mountCommand('sniper', site.strut(-40.25, 2)),
];

/** Plays a match in which both players fire on every third tick, so that every tick is rolled back. */
function duel(createGame) {
  const [left, right, reference] = ['left', 'right', 'reference'].map(createGame);
  const gunner = (side) => ({
    think: ({ tick, devices }) =>
      tick % 3 === 0
        ? [{ kind: 'fire', gun: devices.id[devices.fort.indexOf(side)] }, ...(tick < 9 ? OPENING : [])]
        : [],
  });
  const players = [gunner(0), gunner(1)];
  return playCheckedMatch({
    seed: 1,
    ticks: 60,
    network: LOSSY_NETWORK,
    createGame: (player) => [left, right][player],
    reference,
    players,
  });
}

test.each(FIELDS)('the sessions catch a corrupted %s at its tick, and name it', (field) => {
  const at = FIELDS.indexOf(field);
  const victim = at % 2 === 0 ? 'left' : 'right';
  const { desync } = duel((role) =>
    role === victim
      ? new DesyncInjectingGame(mortars, DEFAULT_MATCH_OPTIONS, { tick: 30, seed: at, field })
      : new SimRollbackAdapter(mortars),
  );
  expect(desync).toMatchObject({ caughtBy: 'sessions', tick: 30, differences: [{ field }] });
  expect(Math.abs(desync.differences[0].ours - desync.differences[0].theirs)).toBe(1);
});

describe('state kept outside the snapshot', () => {
  test('is absent from the real game', () => {
    expect(duel(() => new SimRollbackAdapter(mortars))).toMatchObject({
      desync: undefined,
      ticksCompared: 60,
    });
  });

  test('is caught when it counts the ticks run', () => {
    class Counting extends SimRollbackAdapter {
      runs = 0;
      advance(inputs) {
        super.advance(inputs);
        this.world.forts.paintX[0] = ++this.runs;
      }
    }
    expect(duel(() => new Counting(mortars)).desync.differences).toMatchObject([{ field: 'forts.paintX' }]);
  });

  test('is caught by the reference when both peers go wrong alike', () => {
    class RemembersRollback extends SimRollbackAdapter {
      hasRolledBack = false;
      load(snapshot) {
        super.load(snapshot);
        this.hasRolledBack = true;
      }
      advance(inputs) {
        super.advance(inputs);
        if (this.world.tick === 40) this.world.forts.paintY[0] = Number(this.hasRolledBack);
      }
    }
    expect(duel(() => new RemembersRollback(mortars)).desync).toMatchObject({
      caughtBy: 'reference',
      tick: 40,
      differences: [{ field: 'forts.paintY', ours: 1, theirs: 0 }],
    });
  });
});
