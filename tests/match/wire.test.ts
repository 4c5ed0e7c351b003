// The real game over the real sessions, where the toy game of tests/net cannot stand in.
import { expect, test } from 'vitest';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { DesyncTest } from '../../src/match/desync-test/desync-test';
import { playCheckedMatch } from '../../src/match/desync-test/checked-match';
import { LEFT_TEAM, RIGHT_TEAM, fortRows } from '../../src/sim';
import { LOSSY_NETWORK } from '../net/two-sessions';
import { possessionsOf } from '../sim/invariant-checks';
import { rulesWith } from '../support/content';

const meadow = rulesWith({}, 'meadow');

test('a busy match at 400 ms, with a fifth of packets lost in bursts, hardly stalls and sends under 4 kB a second', () => {
  const network = { rttMs: 400, jitterMs: 50, lossPercent: 20, burstPackets: 3 };
  const { totals, desyncs } = new DesyncTest(meadow, { seeds: 1, firstSeed: 1, ticks: 1500, network }).run();
  expect([desyncs, totals.ticksCompared]).toEqual([[], 1500]);
  expect(totals.stalledTicks / (2 * totals.ticksCompared)).toBeLessThan(0.01);
  expect(totals.mostBytesPerSecond).toBeGreaterThan(2000);
  expect(totals.mostBytesPerSecond).toBeLessThan(4000);
});

test('a match survives restarts and a flipped bit', () => {
  const desyncTest = new DesyncTest(meadow, {
    seeds: 1,
    firstSeed: 37,
    ticks: 900,
    network: LOSSY_NETWORK,
    mishaps: true,
  }).run();
  expect([desyncTest.desyncs, desyncTest.violations, desyncTest.cutOff]).toEqual([[], [], []]);
  expect(desyncTest.totals.recoveries).toBeGreaterThan(0);
  expect(desyncTest.faults.reload).toBeGreaterThan(0);
});

test("a peer's commands for our pieces do nothing", () => {
  const saboteur = {
    think: ({ tick, struts, devices }) => {
      const [strut, gun] = [struts, devices].map((table) => {
        const rows = fortRows(table, LEFT_TEAM);
        return table.id[rows[tick % rows.length]];
      });
      return [
        { kind: 'recycle', piece: tick % 2 ? strut : gun },
        { kind: 'undo', piece: strut },
        { kind: 'extrude', material: 0, strut, dx: 0, dy: 1 << 22 },
        { kind: 'aim', gun, elevation: 0, power: 1 },
        { kind: 'fire', gun },
      ];
    },
  };
  const idle = { think: () => [] };
  const [sabotaged, leftAlone] = [saboteur, idle].map((rightPlayer) => {
    const reference = new SimRollbackAdapter(meadow);
    playCheckedMatch({
      seed: 1,
      ticks: 120,
      network: LOSSY_NETWORK,
      createGame: () => new SimRollbackAdapter(meadow),
      reference,
      players: [idle, rightPlayer],
    });
    return reference.world;
  });
  expect(sabotaged.players.commandCount[RIGHT_TEAM]).toBeGreaterThan(100);
  expect(possessionsOf(sabotaged, LEFT_TEAM)).toEqual(possessionsOf(leftAlone, LEFT_TEAM));
});
