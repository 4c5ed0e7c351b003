// The simulated clock stands still during an update, so by itself no rollback would run out of time.
import { beforeEach, expect, test } from 'vitest';
import { MISHAP_KINDS, SimulatedMatch } from '../../net';
import { Timeline } from '../../net/session/timeline';
import { Random } from '../../src/fixed/random';
import { expectOneHistory, randomBytes, seeds, STEADY, twoSides, UPDATE_MS } from './rig';
import { DIGEST, TICK, ToyGame } from './toy-game';

const SEED_COUNT = Number(process.env.MISHAP_SEEDS ?? 4);
const TICKS = 5000;

let breaks = 0;

beforeEach(() => {
  const { correct } = Timeline.prototype;
  const timer = new Random(1);
  breaks = 0;
  Timeline.prototype.correct = function (isTimeUp) {
    const depthTicks = correct.call(this, isTimeUp && (() => timer.chance(40)));
    if (this.isMidRollback) breaks++;
    return depthTicks;
  };
  return () => void (Timeline.prototype.correct = correct);
});

function playToy(seed: number) {
  const random = new Random(seed + 2e9);
  const rttMs = random.between(50, 500);
  const [jitterMs, lossPercent, burstPackets] = [random.below(80), random.below(26), random.between(1, 5)];
  const orderPercent = random.pick([5, 20, 100]);
  return new SimulatedMatch<Int32Array, ToyGame>({
    seed,
    ticks: TICKS,
    network: { rttMs, jitterMs, lossPercent, burstPackets },
    mishaps: true,
    reference: new ToyGame(),
    createGame: () => new ToyGame(),
    think: () => (random.chance(orderPercent) ? [randomBytes(random, random.between(1, 8))] : []),
    glitch: (player, game) => (game.state[DIGEST] ^= 1 << player),
  }).run();
}

test(`${SEED_COUNT} matches come through every mishap`, { timeout: 10_000 * SEED_COUNT }, async () => {
  const struck = new Set();
  const failures: unknown[] = [];
  for (const seed of seeds(SEED_COUNT)) {
    const { judge, agreedTick, struck: kinds } = playToy(seed);
    if (judge.conviction || agreedTick < TICKS)
      failures.push({ seed, conviction: judge.conviction, agreedTick });
    for (const kind of kinds) struck.add(kind);
    await new Promise(setImmediate);
  }
  expect(failures).toEqual([]);
  expect(struck).toEqual(new Set(MISHAP_KINDS));
  expect(breaks).toBeGreaterThan(1000);
});

test('a desync is mended by a side that hears of it in the middle of a rollback', () => {
  const { left, right, sides, run, play } = twoSides(STEADY);
  run(2000);
  const isInThePast = () => left.game.state[TICK] < left.session.tick;
  for (let waitedMs = 0; !isInThePast() && waitedMs < 1000; waitedMs += UPDATE_MS) {
    right.session.queueInput(Uint8Array.of(1));
    run(UPDATE_MS);
  }
  // Only its link runs from here, so it stays in the past until the alarm comes.
  left.frozen = true;
  expect(isInThePast()).toBe(true);
  right.session['recovery'].raiseAlarm();
  run(200, () => left.link.update());
  expect([left.session.stats.desyncs, left.game.state[TICK]]).toEqual([1, left.session.tick]);

  left.frozen = false;
  play(3000);
  expect(sides.map(({ desyncs }) => desyncs.map(({ isMended }) => isMended))).toEqual([[true], [true]]);
  expect(left.session.stats.agreedTick).toBeGreaterThan(250);
  expectOneHistory(sides);
});
