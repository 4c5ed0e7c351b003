import { on, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_RELAY_FRAME_BYTES } from '../../net/relay-protocol';
import { RELAY_LIMITS } from '../../src/cli/server/limits';
import { createByteThrottle } from '../../src/cli/server/socket-limits';
import { startTestServer } from './harness';

const [KEY, OTHER_KEY, TOKEN, OTHER_TOKEN] = [...'abcd'].map((letter) => letter.repeat(32));
const LONG_WAIT = { waitMs: 60_000 };

/** Starts a server, and returns functions that speak to its relay as a page does. */
async function startRelay(limits = {}) {
  const { port } = await startTestServer({ relayLimits: { ...RELAY_LIMITS, ...LONG_WAIT, ...limits } });

  async function openSocket(hello?, options?) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`, options);
    onTestFinished(() => socket.terminate());
    const inbox = on(socket, 'message');
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    if (hello) socket.send(typeof hello === 'string' ? hello : JSON.stringify(hello));
    async function next() {
      const [data, isBinary] = (await inbox.next()).value;
      return isBinary ? data : String(data);
    }
    return { socket, closed, next };
  }

  async function host(key = KEY, options?) {
    const waiting = await openSocket({ role: 'host', key, token: TOKEN }, options);
    expect(await waiting.next()).toBe('listening');
    return waiting;
  }

  async function pair(key = KEY) {
    const waiting = await host(key);
    const guest = await openSocket({ role: 'guest', key });
    expect(await waiting.next()).toBe('knock');
    const hostEnd = await openSocket({ role: 'answer', key, token: TOKEN });
    expect([await guest.next(), await hostEnd.next()]).toEqual(['paired', 'paired']);
    return { waiting, guest, hostEnd };
  }

  return { openSocket, host, pair };
}

test("frames cross both ways within their own lobby, and a player's text does not", async () => {
  const { pair } = await startRelay();
  const pairs = [await pair(KEY), await pair(OTHER_KEY)];
  for (const [index, { guest, hostEnd }] of pairs.entries()) {
    guest.socket.send('paired');
    guest.socket.send(Buffer.of(0, index));
    hostEnd.socket.send(Buffer.of(1, index));
  }
  for (const [index, { guest, hostEnd }] of pairs.entries())
    expect([await hostEnd.next(), await guest.next()]).toEqual([Buffer.of(0, index), Buffer.of(1, index)]);
});

test('a pair outlives its lobby, and a last frame arrives before the close', async () => {
  const { openSocket, pair } = await startRelay();
  const { waiting, guest, hostEnd } = await pair();
  waiting.socket.close();
  await waiting.closed;
  expect(await (await openSocket({ role: 'guest', key: KEY })).next()).toBe('no-such-lobby');
  hostEnd.socket.send(Buffer.of(1, 7));
  hostEnd.socket.close();
  expect(await guest.next()).toEqual(Buffer.of(1, 7));
  await guest.closed;
});

test('a guest whose host does not answer is told that there is no lobby', async () => {
  const { openSocket, host } = await startRelay({ waitMs: 1000 });
  await host();
  expect(await (await openSocket({ role: 'guest', key: KEY })).next()).toBe('no-such-lobby');
});

test('only the same host can replace a waiting one', async () => {
  const { openSocket, host } = await startRelay();
  const first = await host();
  expect(await (await openSocket({ role: 'host', key: KEY, token: OTHER_TOKEN })).closed).toBe(1008);
  const second = await host();
  await first.closed;
  await openSocket({ role: 'guest', key: KEY });
  expect(await second.next()).toBe('knock');
});

test.each(['{', 'null', '{"role":"guest","key":"short"}', '{"role":"list"}'])(
  '%s is refused',
  async (hello) => {
    const { openSocket, host } = await startRelay();
    expect(await (await openSocket(hello)).closed).toBe(1008);
    await host();
  },
);

test('a socket that says nothing is dropped, and so is one that answers no ping', async () => {
  expect(await (await (await startRelay({ waitMs: 50 })).openSocket()).closed).toBe(1006);
  const { host } = await startRelay({ pingIntervalMs: 300 });
  expect(await (await host(KEY, { autoPong: false })).closed).toBe(1006);
});

test('the largest frame passes, and one byte more ends the pair', async () => {
  const { guest, hostEnd } = await (await startRelay()).pair();
  guest.socket.send(Buffer.alloc(MAX_RELAY_FRAME_BYTES));
  expect(await hostEnd.next()).toHaveLength(MAX_RELAY_FRAME_BYTES);
  guest.socket.send(Buffer.alloc(MAX_RELAY_FRAME_BYTES + 1));
  expect(await guest.closed).toBe(1009);
  await hostEnd.closed;
});

test('a full lobby takes no more strangers', async () => {
  const full = await startRelay({ guestsPerLobby: 1 });
  await full.pair();
  expect(await (await full.openSocket({ role: 'guest', key: KEY })).closed).toBe(1013);
});

test('a player who reads slowly slows the sender, and loses nothing', async () => {
  const { guest, hostEnd } = await (await startRelay({ burstBytes: Infinity })).pair();
  hostEnd.socket.pause();
  let sent = 0;
  // Only once the server has stopped reading can this much pile up on the sender's side.
  while (guest.socket.bufferedAmount < 1_000_000) {
    expect(sent).toBeLessThan(4000);
    guest.socket.send(Buffer.alloc(MAX_RELAY_FRAME_BYTES, sent++));
    await new Promise(setImmediate);
  }
  hostEnd.socket.resume();
  for (let index = 0; index < sent; index++) expect((await hostEnd.next())[0]).toBe(index % 256);
});

test('only the host can answer a guest, and a host that returns hears who is waiting', async () => {
  const { openSocket, host } = await startRelay();
  const first = await host();
  await openSocket({ role: 'guest', key: KEY });
  expect(await first.next()).toBe('knock');
  expect(await (await openSocket({ role: 'answer', key: KEY, token: OTHER_TOKEN })).closed).toBe(1008);
  expect(await (await host()).next()).toBe('knock');
});

test('a vanished guest loses their place once the host closes its end', async () => {
  const { openSocket, pair } = await startRelay({ guestsPerLobby: 1 });
  const { waiting, guest, hostEnd } = await pair();
  guest.socket.pause();
  hostEnd.socket.close();
  await hostEnd.closed;
  await openSocket({ role: 'guest', key: KEY });
  expect(await waiting.next()).toBe('knock');
});

test('a sender over the rate is slowed, and loses nothing', async () => {
  const { guest, hostEnd } = await (
    await startRelay({ burstBytes: 16_000, bytesPerSecond: 1_000_000 })
  ).pair();
  const frames = Array.from({ length: 50 }, (_, index) => Buffer.alloc(16_000, index));
  const startMs = performance.now();
  for (const frame of frames) guest.socket.send(frame);
  for (const frame of frames) expect(frame.equals(await hostEnd.next())).toBe(true);
  // 800 kB, less the burst and one read ahead. A slow machine only makes it longer.
  expect(performance.now() - startMs).toBeGreaterThan(600);
});

test('the throttle allows a burst, then the rate, and saves up no more than the burst', () => {
  let nowMs = 0;
  const limits = { ...RELAY_LIMITS, burstBytes: 2000, bytesPerSecond: 1000, minMessageBytes: 100 };
  const spend = createByteThrottle(limits, () => nowMs);
  expect([spend(2000), spend(500), spend(1)]).toEqual([0, 500, 600]);
  nowMs = 60_000;
  expect([spend(2000), spend(250)]).toEqual([0, 250]);
});

test('a match that fills every packet is never slowed', () => {
  let nowMs = 0;
  const spend = createByteThrottle(RELAY_LIMITS, () => (nowMs += 1000 / 70));
  expect(Math.max(...Array.from({ length: 10_000 }, () => spend(1151)))).toBe(0);
});
