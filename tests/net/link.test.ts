import { expect, test, vi } from 'vitest';
import { PeerLink, MAX_REASSEMBLED_MESSAGE_BYTES, SimulatedNetwork } from '../../net';
import { ByteWriter } from '../../net/bytes';
import { RateLimiter } from '../../net/link/rate-limit';
import { LINK_CHANNELS } from '../../net/link/link';
import { SeededRandom } from '../../src/fixed/random';
import { LAN_NETWORK, randomBytes, LOSSY_NETWORK, UPDATE_INTERVAL_MS } from './two-sessions';

function twoLinks(conditions) {
  const network = new SimulatedNetwork({ seed: 1, ...conditions });
  const [near, far] = network.transports.map((transport) => new PeerLink(transport, network.clock));
  const losses = { near: [] as string[], far: [] as string[] };
  near.onDisconnect((loss) => losses.near.push(loss));
  far.onDisconnect((loss) => losses.far.push(loss));
  const received: Uint8Array[] = [];
  far.onMessage('content', (bytes) => received.push(bytes));

  function run(durationMs: number) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += UPDATE_INTERVAL_MS) {
      network.advance(UPDATE_INTERVAL_MS);
      near.update();
      far.update();
    }
  }
  return { network, near, far, losses, received, run };
}

test('messages of any size arrive whole, in order and by channel, in fragments under 16 kB', () => {
  const { network, near, received, run } = twoLinks(LOSSY_NETWORK);
  const sendFragment = vi.spyOn(network.transports[0], 'sendFragment');
  const random = new SeededRandom(1);
  const messages = [0, 1, 15_995, 15_996, 31_990, 1_000_000, 3].map((size) => randomBytes(random, size));
  for (const message of messages) {
    near.sendMessage('content', message);
    near.sendMessage('session', Uint8Array.of(1));
  }
  run(5000);
  expect(received.map((bytes, index) => Buffer.compare(bytes, messages[index]))).toEqual(
    messages.map(() => 0),
  );
  expect(Math.max(...sendFragment.mock.calls.map(([fragment]) => fragment.length))).toBeLessThanOrEqual(
    16_000,
  );
});

test('a message over the limit is refused by the sender, and by the receiver at its first fragment', () => {
  const { network, near, losses, run } = twoLinks(LAN_NETWORK);
  expect(() => near.sendMessage('content', new Uint8Array(MAX_REASSEMBLED_MESSAGE_BYTES + 1))).toThrow(
    RangeError,
  );
  const fragment = new ByteWriter(16_000)
    .u8(LINK_CHANNELS.indexOf('content'))
    .u32(MAX_REASSEMBLED_MESSAGE_BYTES + 1);
  network.transports[0].sendFragment(fragment.bytes(new Uint8Array(15_995)).finish());
  run(100);
  expect(losses).toEqual({ near: ['broken'], far: ['over-limit'] });
});

test('an idle link stays up and knows its ping', () => {
  const { near, losses, run } = twoLinks(LOSSY_NETWORK);
  expect(near.pingMs).toBeUndefined();
  run(30_000);
  expect(losses).toEqual({ near: [], far: [] });
  expect(Math.abs(near.pingMs! - LOSSY_NETWORK.rttMs)).toBeLessThan(25);
});

test('a cut is reported once by each peer, after 7 s and before 10', () => {
  const { network, near, losses, run } = twoLinks(LOSSY_NETWORK);
  run(1000);
  network.conditions.lossPercent = 100;
  run(7000);
  expect(near.open).toBe(true);
  run(3000);
  expect(losses).toEqual({ near: ['silent'], far: ['silent'] });
});

test('a freeze of our own is not taken for the silence of the peer', () => {
  const { network, losses, run } = twoLinks(LAN_NETWORK);
  run(1000);
  network.advance(60_000);
  run(1000);
  expect(losses).toEqual({ near: [], far: [] });
});

test('leaving reaches the peer in one trip, after the last message', () => {
  const { near, losses, received, run } = twoLinks({ ...LAN_NETWORK, rttMs: 100 });
  near.sendMessage('content', Uint8Array.of(5));
  near.close();
  run(52);
  expect(received).toEqual([Uint8Array.of(5)]);
  expect(losses).toEqual({ near: [], far: ['left'] });
});

test('a flood of messages ends the link, and a flood of packets is dropped', () => {
  const { near, far, losses, received, run } = twoLinks(LAN_NETWORK);
  const heard = vi.fn();
  far.onPacket('session', heard);
  for (let count = 0; count < 5000; count++) near.sendPacket('session', Uint8Array.of(1));
  run(50);
  expect(heard.mock.calls.length).toBeGreaterThan(900);
  expect(heard.mock.calls.length).toBeLessThan(1100);
  for (let count = 0; count < 100; count++) near.sendMessage('content', Uint8Array.of(1));
  run(50);
  expect([received.length, losses.far]).toEqual([20, ['over-limit']]);
});

test('links that share a limit send large messages at its rate, and small ones at once', () => {
  const { network, near, received, run } = twoLinks(LAN_NETWORK);
  near.sendLimit = new RateLimiter({ perSecond: 100_000, burst: 16_000 }, network.clock);
  near.sendMessage('content', new Uint8Array(300_000));
  run(2500);
  expect(received).toHaveLength(0);
  run(1000);
  expect(received).toHaveLength(1);
  near.sendLimit = new RateLimiter({ perSecond: 0, burst: 0 }, network.clock);
  near.sendMessage('content', new Uint8Array(100));
  run(50);
  expect(received).toHaveLength(2);
});

test('closing a link sends nothing that its limit held back, and the goodbye still arrives', () => {
  const { network, near, losses, received, run } = twoLinks(LAN_NETWORK);
  near.sendLimit = new RateLimiter({ perSecond: 0, burst: 16_000 }, network.clock);
  near.sendMessage('content', new Uint8Array(300_000));
  near.close('left');
  run(50);
  expect([received, losses.far, network.routes[0].sentBytes < 17_000]).toEqual([[], ['left'], true]);
});

test('a flood of pings does not cause a flood of pongs', () => {
  const { network, near, run } = twoLinks(LAN_NETWORK);
  for (let count = 0; count < 900; count++) near.sendPacket('heartbeat', new Uint8Array(5));
  run(50);
  expect(network.routes[1].sentBytes).toBeLessThan(20 * 6);
});

test('a page that means to come back says so', () => {
  const { near, losses, run } = twoLinks(LAN_NETWORK);
  near.close('away');
  run(50);
  expect(losses.far).toEqual(['away']);
});
