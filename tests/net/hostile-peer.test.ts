import { expect, test } from 'vitest';
import { MAX_INPUT_BYTES, NO_INPUT, MAX_PREDICTION_TICKS } from '../../net';
import { MAX_DESYNC_RECOVERIES } from '../../net/session/limits';
import { decodeSessionMessage, encodeSessionMessage } from '../../net/session/messages';
import {
  decodeInputPacket,
  encodeInputPacket,
  senderConfirmedTick,
  type InputPacket,
} from '../../net/session/input-packet';
import { chainHash } from '../../src/fixed/hash';
import { expectSameHistory, LAN_NETWORK, STEADY_NETWORK, twoSessions } from './two-sessions';
import { hashesWithoutRollback, ToyGame } from './toy-game';

const idle = (count: number) => Array.from({ length: count }, () => NO_INPUT);

/** The chained hash at each tick of a match in which nobody does anything. */
const IDLE_CHAIN = (() => {
  const game = new ToyGame();
  const hashes = [game.hash(game.state), ...hashesWithoutRollback(idle(1000).map((input) => [input, input]))];
  let chain = 0;
  return hashes.map((hash) => (chain = chainHash(chain, hash)));
})();

/** An honest player 0, and a function that sends it any packet in player 1's name. */
function withForgedPeer() {
  const { peer0, peer1, run } = twoSessions(LAN_NETWORK);
  peer1.frozen = true;
  peer1.session.attach(undefined);
  function send(fields: Partial<InputPacket>) {
    const packet = {
      matchNumber: 1,
      epoch: 0,
      isHalted: false,
      omitsOldInputs: false,
      mac: 0,
      ackTick: 0,
      chainedHash: 0,
      advantageTicks: 0,
      firstTick: 0,
      inputs: idle(1),
    };
    Object.assign(packet, fields);
    packet.chainedHash = IDLE_CHAIN[senderConfirmedTick(packet)];
    peer1.link.sendPacket('session', encodeInputPacket(packet));
  }
  return { peer0, peer1, run, send };
}

test('an input cannot be rewritten', () => {
  const { peer0, run, send } = withForgedPeer();
  send({ inputs: [Uint8Array.of(1)] });
  run(100);
  send({ inputs: [Uint8Array.of(2), Uint8Array.of(3)] });
  run(100);
  expect(peer0.confirmed.map(({ inputs }) => [...inputs[1]])).toEqual([[1], [3]]);
});

test.each([
  ['inputs past the window', { inputs: idle(MAX_PREDICTION_TICKS + 2) }],
  ['inputs from the far future', { firstTick: 4e9, ackTick: 4e9 }],
  ['a gap in its inputs', { firstTick: 2 }],
  ['an acknowledgement of inputs never sent', { ackTick: 3 }],
  ['an oversized input', { inputs: [new Uint8Array(MAX_INPUT_BYTES + 1)] }],
])('a packet with %s is rejected', (_, fields) => {
  const { peer0, run, send } = withForgedPeer();
  send({});
  run(4);
  send(fields);
  run(100);
  expect([peer0.session.stats.rejectedPackets, peer0.session.confirmedTick]).toEqual([1, 1]);
});

test('a peer that acknowledges and hashes as late as it can holds back only two windows of snapshots', () => {
  const { peer0, run, send } = withForgedPeer();
  for (let ackTick = 0; ackTick < 300; ackTick += MAX_PREDICTION_TICKS) {
    send({ ackTick, firstTick: ackTick, inputs: idle(MAX_PREDICTION_TICKS + 1) });
    run(1500);
    expect(peer0.session.state).toBe('stalled');
  }
  expect(peer0.session.tick).toBeGreaterThan(300);
  expect(peer0.game.calls.createSnapshot).toBeLessThanOrEqual(2 * MAX_PREDICTION_TICKS + 6);
});

test('an input cannot be rewritten across our restart, even an empty one', () => {
  const { peer0, run, send } = withForgedPeer();
  send({ inputs: [Uint8Array.of(1), NO_INPUT] });
  run(100);
  peer0.restart();
  peer0.session.attach(peer0.link);
  send({ inputs: [Uint8Array.of(7), Uint8Array.of(8), Uint8Array.of(9)] });
  run(100);
  expect(peer0.confirmed.map(({ inputs }) => [...inputs[1]])).toEqual([[1], [], [9]]);
});

test('a peer that keeps sending but withholds its inputs counts as blocking the match', () => {
  const { peer0, run, send } = withForgedPeer();
  for (let count = 0; count < 100; count++) {
    send({});
    run(100);
  }
  expect(peer0.session.silenceMs).toBeLessThan(200);
  expect(peer0.session.waitedMs).toBeCloseTo(9500, -2);
});

test('a peer cannot slow us by claiming to be far behind', () => {
  const { peer0, peer1, run } = twoSessions(LAN_NETWORK);
  const send = peer1.link.sendPacket.bind(peer1.link);
  peer1.link.sendPacket = (channel, bytes) =>
    send(
      channel,
      channel === 'session'
        ? encodeInputPacket({ ...decodeInputPacket(bytes)!, advantageTicks: -500 })
        : bytes,
    );
  run(10_000);
  expect(peer0.session.tick).toBeGreaterThan(585);
});

test('a forged state is reported, and never loaded', () => {
  const { peers, peer0, peer1, run } = twoSessions(STEADY_NETWORK);
  const state = new Uint8Array(12).fill(9);
  const send = peer1.link.sendMessage.bind(peer1.link);
  peer1.link.sendMessage = (channel, bytes) => {
    const message = decodeSessionMessage(1, bytes)!;
    send(channel, encodeSessionMessage(1, message.kind === 'desync-state' ? { ...message, state } : message));
  };
  Object.assign(peer1.game, { faultyTick: 30, faultyRuns: 1 });
  run(3000);
  expect(peer0.desyncs).toMatchObject([{ tick: 30, remote: state, isRecovered: true }]);
  expectSameHistory(peers);
});

test('endless false desync reports change no tick, and cost a bounded number of reruns and answers', () => {
  const { peer0, peer1, run, send } = withForgedPeer();
  send({ inputs: idle(20) });
  run(1000);
  const history = [...peer0.confirmed];
  let answers = 0;
  peer1.link.onMessage('session', () => answers++);
  for (let count = 0; count < 300; count++) {
    const epoch = (count >> 1) & 0xff;
    peer1.link.sendMessage(
      'session',
      encodeSessionMessage(1, { kind: 'desync-hashes', epoch, firstTick: 0, hashes: [] }),
    );
    peer1.link.sendMessage(
      'session',
      encodeSessionMessage(1, { kind: 'desync-state', epoch, tick: 0, state: NO_INPUT }),
    );
    send({});
    run(500);
  }
  expect(peer0.confirmed).toEqual(history);
  expect([peer0.game.calls.load, answers]).toEqual([
    MAX_DESYNC_RECOVERIES + 1,
    2 * (MAX_DESYNC_RECOVERIES + 1) + 1,
  ]);
  expect(peer0.session.state).toBe('desynced');
});
