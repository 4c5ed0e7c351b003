import { expect, test } from 'vitest';
import { MAX_INPUT_BYTES, MAX_RECOVERIES, NO_INPUT, WINDOW_TICKS } from '../../net';
import { decodeMessage, encodeMessage } from '../../net/session/messages';
import { decodePacket, encodePacket, confirmedTickOf, type Packet } from '../../net/session/packet';
import { chainHash } from '../../src/fixed/hash';
import { expectOneHistory, LAN, STEADY, twoSides } from './rig';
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
  return { left, right, run, send };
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

test('an input cannot be rewritten across our restart, even an empty one', () => {
  const { left, run, send } = forgery();
  send({ inputs: [Uint8Array.of(1), NO_INPUT] });
  run(100);
  left.restart();
  left.session.attach(left.link);
  send({ inputs: [Uint8Array.of(7), Uint8Array.of(8), Uint8Array.of(9)] });
  run(100);
  expect(left.confirmed.map(({ inputs }) => [...inputs[1]])).toEqual([[1], [], [9]]);
});

test('a peer that keeps talking and withholds its inputs is seen to hold up the match', () => {
  const { left, run, send } = forgery();
  for (let count = 0; count < 100; count++) {
    send({});
    run(100);
  }
  expect(left.session.silenceMs).toBeLessThan(200);
  expect(left.session.waitedMs).toBeCloseTo(9500, -2);
});

test('a peer cannot slow us by claiming to be far behind', () => {
  const { left, right, run } = twoSides(LAN);
  const send = right.link.sendPacket.bind(right.link);
  right.link.sendPacket = (topic, bytes) =>
    send(
      topic,
      topic === 'session' ? encodePacket({ ...decodePacket(bytes)!, advantageTicks: -500 }) : bytes,
    );
  run(10_000);
  expect(left.session.tick).toBeGreaterThan(585);
});

test('a forged state is shown, and never played from', () => {
  const { sides, left, right, run } = twoSides(STEADY);
  const state = new Uint8Array(12).fill(9);
  const send = right.link.sendMessage.bind(right.link);
  right.link.sendMessage = (topic, bytes) => {
    const message = decodeMessage(1, bytes)!;
    send(topic, encodeMessage(1, message.kind === 'evidence' ? { ...message, state } : message));
  };
  Object.assign(right.game, { faultyTick: 30, faultyRuns: 1 });
  run(3000);
  expect(left.desyncs).toMatchObject([{ tick: 30, remote: state, isMended: true }]);
  expectOneHistory(sides);
});

test('endless false alarms change no tick, and cost a bounded number of reruns and answers', () => {
  const { left, right, run, send } = forgery();
  send({ inputs: idle(20) });
  run(1000);
  const history = [...left.confirmed];
  let answers = 0;
  right.link.onMessage('session', () => answers++);
  for (let count = 0; count < 300; count++) {
    const round = (count >> 1) & 0xff;
    right.link.sendMessage('session', encodeMessage(1, { kind: 'account', round, firstTick: 0, hashes: [] }));
    right.link.sendMessage(
      'session',
      encodeMessage(1, { kind: 'evidence', round, tick: 0, state: NO_INPUT }),
    );
    send({});
    run(500);
  }
  expect(left.confirmed).toEqual(history);
  expect([left.game.calls.load, answers]).toEqual([MAX_RECOVERIES + 1, 2 * (MAX_RECOVERIES + 1) + 1]);
  expect(left.session.state).toBe('desynced');
});
