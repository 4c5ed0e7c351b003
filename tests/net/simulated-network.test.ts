import { expect, test } from 'vitest';
import { SimulatedNetwork } from '../../net';
import { LOSSY_NETWORK } from './two-sessions';

/** Sends 5,000 numbered packets or fragments at time 0, and returns when each arrived. */
function arrivals(method: 'sendPacket' | 'sendFragment', conditions = {}, prepare?) {
  const network = new SimulatedNetwork({ seed: 1, ...LOSSY_NETWORK, ...conditions });
  prepare?.(network);
  const log: { number: number; atMs: number }[] = [];
  const record = (bytes) => log.push({ number: bytes[0] * 256 + bytes[1], atMs: network.clock() });
  network.transports[1].listen({ onPacket: record, onFragment: record, onClose() {} });
  for (let number = 0; number < 5000; number++)
    network.transports[0][method](Uint8Array.of(number >> 8, number));
  network.advance(60_000);
  return log;
}

test('packets are lost, delayed and reordered as the conditions say', () => {
  const log = arrivals('sendPacket');
  expect(log.length / 5000).toBeCloseTo(0.9, 1);
  expect([log[0].atMs, log.at(-1)!.atMs].map(Math.round)).toEqual([125 - 40, 125 + 40]);
  expect(log).not.toEqual(log.toSorted((a, b) => a.number - b.number));
});

test('fragments all arrive in order, held up by retransmissions', () => {
  const log = arrivals('sendFragment');
  expect(log.map(({ number }) => number)).toEqual([...Array(5000).keys()]);
  expect(log.at(-1)!.atMs).toBeGreaterThan(2 * LOSSY_NETWORK.rttMs);
});

test('bursts have the length and add up to the loss that is asked for', () => {
  const numbers = arrivals('sendPacket', { jitterMs: 0, lossPercent: 20, burstPackets: 3 }).map(
    ({ number }) => number,
  );
  const bursts = numbers.filter((number, at) => at > 0 && number > numbers[at - 1] + 1).length;
  expect(numbers.length / 5000).toBeCloseTo(0.8, 1);
  expect((5000 - numbers.length) / bursts).toBeCloseTo(3, 0);
});

test('some packets arrive twice, and some late', () => {
  const log = arrivals('sendPacket', {
    jitterMs: 0,
    lossPercent: 0,
    duplicatePercent: 20,
    reorderPercent: 10,
  });
  expect(log.length / 5000).toBeCloseTo(1.2, 1);
  expect(log.filter(({ atMs }) => atMs > 125).length / log.length).toBeCloseTo(0.1, 1);
});

test('a route is cut or stalled on its own', () => {
  const clean = { jitterMs: 0, lossPercent: 0 };
  expect(arrivals('sendPacket', clean, ({ routes }) => (routes[0].cutUntilMs = 1))).toEqual([]);
  expect(arrivals('sendPacket', clean, ({ routes }) => (routes[1].cutUntilMs = 1))).toHaveLength(5000);
  expect(arrivals('sendPacket', clean, ({ routes }) => (routes[0].stalledUntilMs = 900))[0].atMs).toBe(1025);
});
