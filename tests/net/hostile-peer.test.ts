import { expect, test, vi } from 'vitest';
import { MAX_INPUT_BYTES, NO_INPUT, WINDOW_TICKS } from '../../net';
import { decodePacket, encodePacket, confirmedTickOf, type Packet } from '../../net/session/packet';
import { chainHash } from '../../src/fixed/hash';
import { Random } from '../../src/fixed/random';
import { LAN, randomBytes, ROUGH, seeds, twoSides } from './rig';
import { straightRun, ToyGame } from './toy-game';

const idle = (count: number) => Array.from({ length: count }, () => NO_INPUT);

/** The chained hash at each tick of a match in which nobody does anything. */
const IDLE_CHAIN = (() => {
  const game = new ToyGame();
  const hashes = [game.hash(game.state), ...straightRun(idle(1000).map((input) => [input, input]))];
  let chain = 0;
  return hashes.map((hash) => (chain = chainHash(chain, hash)));
})();

/** An honest left side, and a way to send it any packet as the right. */
function forgery() {
  const { left, right, run } = twoSides(LAN);
  right.frozen = true;
  right.session.attach(undefined);
  function send(fields: Partial<Packet>) {
    const packet = {
      match: 1,
      round: 0,
      isHalted: false,
      isAbridged: false,
      seal: 0,
      ackTick: 0,
      chainedHash: 0,
      advantageTicks: 0,
      firstTick: 0,
      inputs: idle(1),
    };
    Object.assign(packet, fields);
    packet.chainedHash = IDLE_CHAIN[confirmedTickOf(packet)];
    right.link.sendPacket('session', encodePacket(packet));
  }
  return { left, run, send };
}

test('an input cannot be rewritten', () => {
  const { left, run, send } = forgery();
  send({ inputs: [Uint8Array.of(1)] });
  run(100);
  send({ inputs: [Uint8Array.of(2), Uint8Array.of(3)] });
  run(100);
  expect(left.confirmed.map(({ inputs }) => [...inputs[1]])).toEqual([[1], [3]]);
});

test.each([
  ['inputs past the window', { inputs: idle(WINDOW_TICKS + 2) }],
  ['inputs from the far future', { firstTick: 4e9, ackTick: 4e9 }],
  ['a gap in its inputs', { firstTick: 2 }],
  ['an acknowledgement of inputs never sent', { ackTick: 3 }],
  ['an oversized input', { inputs: [new Uint8Array(MAX_INPUT_BYTES + 1)] }],
])('a packet with %s is rejected', (_, fields) => {
  const { left, run, send } = forgery();
  send({});
  run(4);
  send(fields);
  run(100);
  expect([left.session.stats.rejectedPackets, left.session.confirmedTick]).toEqual([1, 1]);
});

test('a peer that acknowledges and hashes as late as it can holds back only two windows of snapshots', () => {
  const { left, run, send } = forgery();
  for (let ackTick = 0; ackTick < 300; ackTick += WINDOW_TICKS) {
    send({ ackTick, firstTick: ackTick, inputs: idle(WINDOW_TICKS + 1) });
    run(1500);
    expect(left.session.state).toBe('stalled');
  }
  expect(left.session.tick).toBeGreaterThan(300);
  expect(left.game.calls.createSnapshot).toBeLessThanOrEqual(2 * WINDOW_TICKS + 6);
});

function mutate(random: Random, bytes: Uint8Array) {
  if (random.chance(15)) return randomBytes(random, random.below(60));
  const mutant = Uint8Array.from([...bytes, ...randomBytes(random, random.chance(15) ? 4 : 0)]);
  for (let count = random.below(3); count > 0; count--)
    mutant[random.below(mutant.length)] = random.below(256);
  return random.chance(15) ? mutant.slice(0, random.below(mutant.length)) : mutant;
}

test('the packet decoder accepts only bytes that the encoder would write', () => {
  const random = new Random(1);
  const inputs = [NO_INPUT, Uint8Array.of(1, 2), NO_INPUT, Uint8Array.of(3), NO_INPUT];
  const packet = {
    match: 9,
    round: 3,
    isHalted: true,
    isAbridged: true,
    seal: 5,
    ackTick: 300,
    chainedHash: 4e9,
    advantageTicks: -2.5,
    firstTick: 290,
    inputs,
  };
  expect(decodePacket(encodePacket(packet))).toEqual(packet);

  const mutants = seeds(20_000).map(() => mutate(random, encodePacket(packet)));
  const accepted = mutants.filter(decodePacket);
  expect(accepted.length).toBeGreaterThan(2000);
  expect(accepted.length).toBeLessThan(18_000);
  expect(accepted.filter((bytes) => Buffer.compare(encodePacket(decodePacket(bytes)!), bytes))).toEqual([]);
});

test.each(['sendPacket', 'sendPiece'] as const)(
  'corrupting %s never throws or corrupts the game',
  (method) => {
    for (const seed of seeds(60)) {
      const { network, left, right, play } = twoSides(ROUGH, seed);
      const random = new Random(seed);
      const send = network.transports[1][method];
      vi.spyOn(network.transports[1], method).mockImplementation((bytes) => send(mutate(random, bytes)));
      right.game.faultyTick = 60;
      play(3000);
      const { confirmed } = left;
      expect(confirmed.map(({ hash }) => hash)).toEqual(straightRun(confirmed.map(({ inputs }) => inputs)));
    }
  },
);
