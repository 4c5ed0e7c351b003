import { describe, expect, test } from 'vitest';
import { SimulatedMatch } from '../../net';
import { JournalWriter } from '../../net/session/journal';
import { PeerSyncState } from '../../net/session/peer-sync-state';
import { SessionRecovery } from '../../net/session/recovery';
import { RollbackTimeline } from '../../net/session/timeline';
import { SIMULATED_NETPLAY_FAULT_KINDS } from '../../net/testing/simulated-faults';
import { SeededRandom } from '../../src/fixed/random';
import { randomBytes, seedsUpTo } from './two-sessions';
import { DIGEST_INDEX, ToyGame } from './toy-game';

const SEED_COUNT = Number(process.env.MISHAP_SEEDS ?? 12);
const TICKS = 5000;

/** Every tenth seed has a wrong state that comes back in every rerun. */
const lastingFaultTick = (seed: number) => (seed % 10 === 0 ? TICKS - (seed % 499) : -1);

function playToyMatch(seed: number) {
  const random = new SeededRandom(seed + 1e9);
  const rttMs = random.between(2, 500);
  const [jitterMs, lossPercent, burstPackets] = [random.below(80), random.below(26), random.between(1, 5)];
  return new SimulatedMatch<Int32Array, ToyGame>({
    seed,
    ticks: TICKS,
    network: { rttMs, jitterMs, lossPercent, burstPackets },
    hasFaults: true,
    reference: new ToyGame(),
    createGame: (player) =>
      Object.assign(new ToyGame(), player === 1 && { faultyTick: lastingFaultTick(seed) }),
    chooseCommands: () => (random.chance(5) ? [randomBytes(random, random.between(1, 24))] : []),
    corruptState: (player, game) => (game.state[DIGEST_INDEX] ^= 1 << player),
  }).run();
}

test(
  `${SEED_COUNT} seeded matches survive every kind of fault`,
  { timeout: 10_000 * SEED_COUNT },
  async () => {
    const seenKinds = new Set();
    const failures: unknown[] = [];
    for (const seed of seedsUpTo(SEED_COUNT)) {
      const match = playToyMatch(seed);
      const { violation } = match.checker;
      const isFaultless = lastingFaultTick(seed) < 0;
      const endedAsExpected = isFaultless
        ? match.agreedTick >= TICKS
        : match.areBothDesynced && match.agreedTick > TICKS - 600;
      if (violation || !endedAsExpected) failures.push({ seed, violation, agreedTick: match.agreedTick });
      for (const kind of match.appliedFaults) seenKinds.add(kind);
      await new Promise(setImmediate);
    }
    expect(failures).toEqual([]);
    expect(seenKinds).toEqual(new Set(SIMULATED_NETPLAY_FAULT_KINDS));
  },
);

describe('the reference checker finds a planted bug:', () => {
  /** Replaces a method by `bug`, which is given the original. A spy would record millions of calls. */
  function plantBug(type, name: string, bug) {
    const original = type.prototype[name];
    type.prototype[name] = function (...given) {
      return bug.call(this, original.bind(this), ...given);
    };
    return () => void (type.prototype[name] = original);
  }

  test.for([
    [
      'hashes are never compared',
      'missed-desync',
      PeerSyncState,
      'accept',
      function (accept, packet) {
        const { hashes } = this.timeline;
        accept(packet);
        if (this.peerHash)
          Object.defineProperty(this.peerHash, 'chainedHash', {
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
      PeerSyncState,
      'createPacket',
      function (createPacket, ...given) {
        const { hashes, confirmedTick } = this.timeline;
        return {
          ...createPacket(...given),
          chainedHash: hashes.chainedHashAt(confirmedTick - Number(confirmedTick === 300)),
        };
      },
    ],
    [
      'a late input is dropped',
      'rewritten-input',
      RollbackTimeline,
      'addInput',
      function (add, player, input) {
        add(player, this.tick - this.inputs[player].endTick > 20 ? new Uint8Array(0) : input);
      },
    ],
    [
      'the tail is written every other tick',
      'lost-ticks',
      JournalWriter,
      'write',
      function (write) {
        if (this.sync.timeline.tick % 2 === 0) write();
      },
    ],
    ['a recovery never ends', 'no-progress', SessionRecovery, 'receiveState', () => {}],
    ['lost inputs are never asked for', 'no-progress', SessionRecovery, 'requestLostInputs', () => {}],
  ])('%s', ([, offence, type, name, bug], { onTestFinished }) => {
    onTestFinished(plantBug(type, name, bug));
    let violation;
    for (let seed = 1; seed <= 40 && !violation; seed++) ({ violation } = playToyMatch(seed).checker);
    expect(violation?.offence).toBe(offence);
  });
});
