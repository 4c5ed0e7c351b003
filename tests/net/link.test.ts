import { expect, test, vi } from 'vitest';
import { Link, MAX_MESSAGE_BYTES, SimulatedNetwork } from '../../net';
import { ByteWriter } from '../../net/bytes';
import { Random } from '../../src/fixed/random';
import { LAN, randomBytes, ROUGH, UPDATE_MS } from './rig';

function twoLinks(conditions) {
  const network = new SimulatedNetwork({ seed: 1, ...conditions });
  const [near, far] = network.transports.map((transport) => new Link(transport, network.clock));
  const losses = { near: [] as string[], far: [] as string[] };
  near.onLost((loss) => losses.near.push(loss));
  far.onLost((loss) => losses.far.push(loss));
  const received: Uint8Array[] = [];
  far.onMessage('lobby', (bytes) => received.push(bytes));

  function run(durationMs: number) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += UPDATE_MS) {
      network.advance(UPDATE_MS);
      near.update();
      far.update();
    }
  }
  return { network, near, far, losses, received, run };
}

test('messages of any size arrive whole, in order and by topic, in pieces under 16 kB', () => {
  const { network, near, received, run } = twoLinks(ROUGH);
  const sendPiece = vi.spyOn(network.transports[0], 'sendPiece');
  const random = new Random(1);
  const messages = [0, 1, 15_995, 15_996, 31_990, 1_000_000, 3].map((size) => randomBytes(random, size));
  for (const message of messages) {
    near.sendMessage('lobby', message);
    near.sendMessage('session', Uint8Array.of(1));
  }
  run(5000);
  expect(received.map((bytes, index) => Buffer.compare(bytes, messages[index]))).toEqual(
    messages.map(() => 0),
  );
  expect(Math.max(...sendPiece.mock.calls.map(([piece]) => piece.length))).toBeLessThanOrEqual(16_000);
});

test('a message over the limit is refused by the sender, and by the receiver at its first piece', () => {
  const { network, near, losses, run } = twoLinks(LAN);
  expect(() => near.sendMessage('lobby', new Uint8Array(MAX_MESSAGE_BYTES + 1))).toThrow(RangeError);
  const piece = new ByteWriter(16_000).u8(3).u32(MAX_MESSAGE_BYTES + 1);
  network.transports[0].sendPiece(piece.bytes(new Uint8Array(15_995)).finish());
  run(100);
  expect(losses).toEqual({ near: ['broken'], far: ['garbled'] });
});

test('an idle link stays up and knows its ping', () => {
  const { near, losses, run } = twoLinks(ROUGH);
  expect(near.pingMs).toBeUndefined();
  run(30_000);
  expect(losses).toEqual({ near: [], far: [] });
  expect(Math.abs(near.pingMs! - ROUGH.rttMs)).toBeLessThan(25);
});

test('a cut is reported once by each side, after 7 s and before 10', () => {
  const { network, near, losses, run } = twoLinks(ROUGH);
  run(1000);
  network.conditions.lossPercent = 100;
  run(7000);
  expect(near.open).toBe(true);
  run(3000);
  expect(losses).toEqual({ near: ['silent'], far: ['silent'] });
});

test('a freeze of our own is not taken for the silence of the peer', () => {
  const { network, losses, run } = twoLinks(LAN);
  run(1000);
  network.advance(60_000);
  run(1000);
  expect(losses).toEqual({ near: [], far: [] });
});

test('leaving reaches the peer in one trip, after the last message', () => {
  const { near, losses, received, run } = twoLinks({ ...LAN, rttMs: 100 });
  near.sendMessage('lobby', Uint8Array.of(5));
  near.close();
  run(52);
  expect(received).toEqual([Uint8Array.of(5)]);
  expect(losses).toEqual({ near: [], far: ['left'] });
});
