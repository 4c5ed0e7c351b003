import { describe, expect, test } from 'vitest';
import { MISHAP_KINDS, SimulatedMatch } from '../../net';
import { Journal } from '../../net/session/journal';
import { Ledger } from '../../net/session/ledger';
import { Recovery } from '../../net/session/recovery';
import { Timeline } from '../../net/session/timeline';
import { Random } from '../../src/fixed/random';
import { randomBytes, seeds } from './rig';
import { DIGEST, ToyGame } from './toy-game';

const SEED_COUNT = Number(process.env.MISHAP_SEEDS ?? 12);
const TICKS = 5000;

/** Every tenth seed has a fault that no rerun mends. */
const lastingFaultTick = (seed: number) => (seed % 10 === 0 ? TICKS - (seed % 499) : -1);

function playToy(seed: number) {
  const random = new Random(seed + 1e9);
  const rttMs = random.between(2, 500);
  const [jitterMs, lossPercent, burstPackets] = [random.below(80), random.below(26), random.between(1, 5)];
  return new SimulatedMatch<Int32Array, ToyGame>({
    seed,
    ticks: TICKS,
    network: { rttMs, jitterMs, lossPercent, burstPackets },
    mishaps: true,
    reference: new ToyGame(),
    createGame: (player) =>
      Object.assign(new ToyGame(), player === 1 && { faultyTick: lastingFaultTick(seed) }),
    think: () => (random.chance(5) ? [randomBytes(random, random.between(1, 24))] : []),
    glitch: (player, game) => (game.state[DIGEST] ^= 1 << player),
  }).run();
}

test(`${SEED_COUNT} seeded matches come through every mishap`, { timeout: 10_000 * SEED_COUNT }, async () => {
  const struck = new Set();
  const failures: unknown[] = [];
  for (const seed of seeds(SEED_COUNT)) {
    const match = playToy(seed);
    const { conviction } = match.judge;
    const isSound = lastingFaultTick(seed) < 0;
    const endedRight = isSound
      ? match.agreedTick >= TICKS
      : match.hasFallenOut && match.agreedTick > TICKS - 600;
    if (conviction || !endedRight) failures.push({ seed, conviction, agreedTick: match.agreedTick });
    for (const kind of match.struck) struck.add(kind);
    await new Promise(setImmediate);
  }
  expect(failures).toEqual([]);
  expect(struck).toEqual(new Set(MISHAP_KINDS));
});

describe('the judge finds a planted bug:', () => {
  /** Swaps a method for one that is given the true one. A spy would record millions of calls. */
  function plant(type, name: string, bug) {
    const sound = type.prototype[name];
    type.prototype[name] = function (...given) {
      return bug.call(this, sound.bind(this), ...given);
    };
    return () => void (type.prototype[name] = sound);
  }

  test.for([
    [
      'hashes are never compared',
      'missed-desync',
      Ledger,
      'accept',
      function (accept, packet) {
        const { hashes } = this.timeline;
        accept(packet);
        if (this.peerCheck)
          Object.defineProperty(this.peerCheck, 'chainedHash', {
            configurable: true,
            get() {
              return hashes.chainedHashAt(this.tick);
            },
          });
      },
    ],
    [
      'a hash is sent with the wrong tick',
      'false-alarm',
      Ledger,
      'packet',
      function (packet, ...given) {
        const { hashes, confirmedTick } = this.timeline;
        return {
          ...packet(...given),
          chainedHash: hashes.chainedHashAt(confirmedTick - Number(confirmedTick === 300)),
        };
      },
    ],
    [
      'a late input is dropped',
      'rewritten-input',
      Timeline,
      'addInput',
      function (add, player, input) {
        add(player, this.tick - this.inputs[player].endTick > 20 ? new Uint8Array(0) : input);
      },
    ],
    [
      'the tail is written every other tick',
      'lost-ticks',
      Journal,
      'write',
      function (write) {
        if (this.ledger.timeline.tick % 2 === 0) write();
      },
    ],
    ['a recovery never ends', 'no-progress', Recovery, 'hearEvidence', () => {}],
    ['lost inputs are never asked for', 'no-progress', Recovery, 'askForReminder', () => {}],
  ])('%s', ([, offence, type, name, bug], { onTestFinished }) => {
    onTestFinished(plant(type, name, bug));
    let conviction;
    for (let seed = 1; seed <= 40 && !conviction; seed++) ({ conviction } = playToy(seed).judge);
    expect(conviction?.offence).toBe(offence);
  });
});
