import { expect, test } from 'vitest';
import { MISHAP_KINDS, SimulatedMatch } from '../../net';
import { Recovery } from '../../net/session/recovery';
import { Timeline } from '../../net/session/timeline';
import { Random } from '../../src/fixed/random';
import { randomBytes, seeds } from './rig';
import { DIGEST, ToyGame } from './toy-game';

const SEED_COUNT = Number(process.env.MISHAP_SEEDS ?? 4);
const TICKS = 5000;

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

test(
  `${SEED_COUNT} seeded matches whose rollbacks break off come through every mishap`,
  { timeout: 10_000 * SEED_COUNT },
  async ({ onTestFinished }) => {
    const { correct } = Timeline.prototype;
    const { receive } = Recovery.prototype;
    onTestFinished(() => {
      Timeline.prototype.correct = correct;
      Recovery.prototype.receive = receive;
    });
    // The simulated clock stands still during an update, so by itself no rollback would run out of time.
    const timer = new Random(1);
    Timeline.prototype.correct = function (isTimeUp) {
      return correct.call(this, isTimeUp && (() => timer.chance(40)));
    };
    const heardInThePast = new Set();
    Recovery.prototype.receive = function (message) {
      if (this['ledger'].timeline.isMidRollback) heardInThePast.add(message.kind);
      receive.call(this, message);
    };

    const struck = new Set();
    const failures: unknown[] = [];
    for (const seed of seeds(SEED_COUNT)) {
      const match = playToy(seed);
      const { conviction } = match.judge;
      if (conviction || match.agreedTick < TICKS)
        failures.push({ seed, conviction, agreedTick: match.agreedTick });
      for (const kind of match.struck) struck.add(kind);
      await new Promise(setImmediate);
    }
    expect(failures).toEqual([]);
    expect(struck).toEqual(new Set(MISHAP_KINDS));
    expect(heardInThePast).toContain('account');
  },
);
