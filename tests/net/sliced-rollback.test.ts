// The simulated clock stands still during an update, so these tests interrupt rollbacks at random instead.
import { beforeEach, expect, test } from 'vitest';
import { SimulatedMatch } from '../../net';
import { RollbackTimeline } from '../../net/session/timeline';
import { SIMULATED_NETPLAY_FAULT_KINDS } from '../../net/testing/simulated-faults';
import { SeededRandom } from '../../src/fixed/random';
import {
  expectSameHistory,
  randomBytes,
  seedsUpTo,
  STEADY_NETWORK,
  twoSessions,
  UPDATE_INTERVAL_MS,
} from './two-sessions';
import { DIGEST_INDEX, TICK_INDEX, ToyGame } from './toy-game';

const SEED_COUNT = Number(process.env.MISHAP_SEEDS ?? 4);
const TICKS = 5000;

let interruptions = 0;

beforeEach(() => {
  const { correctPredictions } = RollbackTimeline.prototype;
  const timer = new SeededRandom(1);
  interruptions = 0;
  RollbackTimeline.prototype.correctPredictions = function (isTimeUp) {
    const depthTicks = correctPredictions.call(this, isTimeUp && (() => timer.chance(40)));
    if (this.isMidRollback) interruptions++;
    return depthTicks;
  };
  return () => void (RollbackTimeline.prototype.correctPredictions = correctPredictions);
});

function playToyMatch(seed: number) {
  const random = new SeededRandom(seed + 2e9);
  const rttMs = random.between(50, 500);
  const [jitterMs, lossPercent, burstPackets] = [random.below(80), random.below(26), random.between(1, 5)];
  const commandPercent = random.pick([5, 20, 100]);
  return new SimulatedMatch<Int32Array, ToyGame>({
    seed,
    ticks: TICKS,
    network: { rttMs, jitterMs, lossPercent, burstPackets },
    hasFaults: true,
    reference: new ToyGame(),
    createGame: () => new ToyGame(),
    chooseCommands: () => (random.chance(commandPercent) ? [randomBytes(random, random.between(1, 8))] : []),
    corruptState: (player, game) => (game.state[DIGEST_INDEX] ^= 1 << player),
  }).run();
}

test(`${SEED_COUNT} sliced matches survive every fault`, { timeout: 10_000 * SEED_COUNT }, async () => {
  const seenKinds = new Set();
  const failures: unknown[] = [];
  for (const seed of seedsUpTo(SEED_COUNT)) {
    const { checker, agreedTick, appliedFaults: kinds } = playToyMatch(seed);
    if (checker.violation || agreedTick < TICKS)
      failures.push({ seed, violation: checker.violation, agreedTick });
    for (const kind of kinds) seenKinds.add(kind);
    await new Promise(setImmediate);
  }
  expect(failures).toEqual([]);
  expect(seenKinds).toEqual(new Set(SIMULATED_NETPLAY_FAULT_KINDS));
  expect(interruptions).toBeGreaterThan(1000);
});

test('a peer recovers from a desync that it learns of in the middle of a rollback', () => {
  const { peer0, peer1, peers, run, play } = twoSessions(STEADY_NETWORK);
  run(2000);
  const isInThePast = () => peer0.game.state[TICK_INDEX] < peer0.session.tick;
  for (let waitedMs = 0; !isInThePast() && waitedMs < 1000; waitedMs += UPDATE_INTERVAL_MS) {
    peer1.session.queueInput(Uint8Array.of(1));
    run(UPDATE_INTERVAL_MS);
  }
  // From here only player 0's link is updated, so its rollback stays unfinished until the hash report comes.
  peer0.frozen = true;
  expect(isInThePast()).toBe(true);
  peer1.session['recovery'].reportDesync();
  run(200, () => peer0.link.update());
  expect([peer0.session.stats.desyncs, peer0.game.state[TICK_INDEX]]).toEqual([1, peer0.session.tick]);

  peer0.frozen = false;
  play(3000);
  expect(peers.map(({ desyncs }) => desyncs.map(({ isRecovered }) => isRecovered))).toEqual([[true], [true]]);
  expect(peer0.session.stats.agreedTick).toBeGreaterThan(250);
  expectSameHistory(peers);
});
