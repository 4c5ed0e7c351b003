import { expect, test } from 'vitest';
import { SimulatedNetwork } from '../../net';
import { ROUGH } from './rig';

/** When each of 5,000 things arrived, all sent at time 0. */
function arrivals(method: 'sendPacket' | 'sendPiece') {
  const network = new SimulatedNetwork({ seed: 1, ...ROUGH });
  const log: { number: number; atMs: number }[] = [];
  const note = (bytes) => log.push({ number: bytes[0] * 256 + bytes[1], atMs: network.clock() });
  network.transports[1].listen({ packet: note, piece: note, closed() {} });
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

test('pieces all arrive in order, held up by retransmissions', () => {
  const log = arrivals('sendPiece');
  expect(log.map(({ number }) => number)).toEqual([...Array(5000).keys()]);
  expect(log.at(-1)!.atMs).toBeGreaterThan(2 * ROUGH.rttMs);
});
