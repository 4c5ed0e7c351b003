// No client can shut out the players of an existing lobby.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { capacityForFileLimit, RELAY_LIMITS } from '../../src/cli/server/limits';
import { identifyClient } from '../../src/cli/server/client-network-source';
import { BINARY } from '../cli/binary';
import { closeSockets, expectEcho, newId, testClient, viaProxy } from './clients';
import { startTestServer } from './harness';

/** A capacity that a test can exhaust: about 60 connections, and 6 lobbies. */
const SMALL_CAPACITY = {
  ...capacityForFileLimit(64 + 128),
  unreservedPerAddress: 16,
  reservationsPerAddress: 2,
};
const FLOOD_SIZE = 150;
const PLAYERS_ADDRESS = '203.0.113.7';

let lastAddress = 0;
const anyAddress = () => `10.0.${++lastAddress >> 8}.${lastAddress & 255}`;

/** The headers with which the players and the attacker reach the server. */
const ROUTES = {
  'all on this machine': [() => ({}), () => ({})],
  'a proxy that reports no addresses': [viaProxy, viaProxy],
  'a proxy that reports every address': [
    () => viaProxy(PLAYERS_ADDRESS),
    () => viaProxy(`${anyAddress()}, 198.51.100.1`),
  ],
  'made-up addresses': [() => viaProxy(PLAYERS_ADDRESS), () => viaProxy(anyAddress())],
  "the players' own address": [() => viaProxy(PLAYERS_ADDRESS), () => viaProxy(PLAYERS_ADDRESS)],
};

/** Ways to use up the server. Each takes one more of some resource, and holds it. */
const FLOODS = {
  'silent connections': (attacker) => attacker.openTcp(),
  'half-sent requests': (attacker) => attacker.openTcp('GET / HTTP/1.1\r\nHEADERS\r\n'),
  'keep-alive connections': (attacker) => attacker.openTcp('GET / HTTP/1.1\r\nHEADERS\r\n\r\n'),
  'upgrades with no hello': (attacker) => once(attacker.relay().socket, 'open'),
  'broker ids': (attacker) => attacker.broker().next(),
  'relay lobbies': (attacker) => attacker.relay({ role: 'host', key: newId(), token: newId() }).next(),
  'lobbies with a guest': async (attacker) =>
    attacker.relay({ role: 'guest', key: (await attacker.host()).id }).next(),
};

async function repeat(times: number, action) {
  for (let count = 0; count < times; count++) await action();
}

async function expectLobbySurvives(players, exhaustServer) {
  const token = newId();
  let lobby = await players.host();
  await exhaustServer();
  let guest = await players.join(lobby, token);
  await exhaustServer();
  await expectEcho(guest);

  await closeSockets(guest, ...lobby.sockets);
  await exhaustServer();
  lobby = await players.host(lobby);
  guest = await players.join(lobby, token);
  await exhaustServer();
  await expectEcho(guest);
  await players.join(lobby);
}

describe('a lobby stays usable on a full server, through reloads of both players', () => {
  test.each(Object.keys(FLOODS))('under a flood of %s', async (flood) => {
    const { port } = await startTestServer({ capacity: SMALL_CAPACITY });
    const attacker = testClient(port, viaProxy);
    await expectLobbySurvives(testClient(port, viaProxy), () =>
      repeat(FLOOD_SIZE / 2, () => FLOODS[flood](attacker)),
    );
  });

  test.each(Object.keys(ROUTES))('with %s', async (route) => {
    const { port } = await startTestServer({ capacity: SMALL_CAPACITY });
    const [players, attacker] = ROUTES[route].map((headersOf) => testClient(port, headersOf));
    const exhaustServer = async () => {
      for (const flood of Object.values(FLOODS)) await repeat(15, () => flood(attacker));
    };
    await expectLobbySurvives(players, exhaustServer);
    expect(attacker.countOpen()).toBeLessThan(SMALL_CAPACITY.descriptors);
  });

  test.skipIf(process.platform === 'win32')('in the binary, however few files it may open', async () => {
    const args = [process.execPath, BINARY, '--host', '127.0.0.1', '--port', '0'];
    const child = spawn('sh', ['-c', 'ulimit -n 192 && exec "$@"', 'sh', ...args]);
    onTestFinished(() => void child.kill());
    let port;
    for await (const line of createInterface(child.stdout)) if ((port = /:(\d+)\/$/.exec(line)?.[1])) break;
    const attacker = testClient(port, viaProxy);
    await expectLobbySurvives(testClient(port, viaProxy), () =>
      repeat(200, () => FLOODS['broker ids'](attacker)),
    );
  });
});

describe('a flood that came before the lobby', () => {
  test('from one address gets only its quota, and disconnects nobody else', async () => {
    const { port } = await startTestServer({ capacity: SMALL_CAPACITY });
    const [players, attacker] = ROUTES['a proxy that reports every address'].map((each) =>
      testClient(port, each),
    );
    const idle = players.relay();
    await once(idle.socket, 'open');
    await repeat(40, () => FLOODS['relay lobbies'](attacker));
    await expect
      .poll(attacker.countOpen)
      .toBe(SMALL_CAPACITY.unreservedPerAddress + SMALL_CAPACITY.reservationsPerAddress);
    idle.send({ role: 'guest', key: newId() });
    expect(await idle.next()).toBe('no-such-lobby');
    const others = testClient(port, viaProxy);
    await expectLobbySurvives(players, () => repeat(FLOOD_SIZE / 2, () => FLOODS['relay lobbies'](others)));
  });

  test('from any number of addresses leaves room for a host on this machine', async () => {
    const { port } = await startTestServer({ capacity: SMALL_CAPACITY });
    const attacker = testClient(port, () => viaProxy(anyAddress()));
    const exhaustServer = () => repeat(40, () => FLOODS['lobbies with a guest'](attacker));
    await exhaustServer();
    await expectLobbySurvives(testClient(port), exhaustServer);
  });

  test('and then only holds its connections blocks no new lobby', async () => {
    const { port } = await startTestServer({ capacity: SMALL_CAPACITY });
    const client = testClient(port, viaProxy);
    await repeat(40, () => FLOODS['lobbies with a guest'](client));
    await expectEcho(await client.join(await client.host()));
  });
});

describe('someone with the link', () => {
  test('cannot take the place of a host who is reloading, until that host has stayed away', async () => {
    for (const [reservationMs, answers] of [
      [60_000, ['closed', 'closed']],
      [0, ['{"type":"OPEN"}', 'listening']],
    ]) {
      const client = testClient(
        (await startTestServer({ capacity: { ...SMALL_CAPACITY, reservationMs } })).port,
      );
      const { id, sockets } = await client.host();
      await closeSockets(...sockets);
      await expect.poll(() => client.sendOffer({ id })).toContain('EXPIRE');
      await expect.poll(() => client.relay({ role: 'guest', key: id }).next()).toBe('no-such-lobby');
      const token = newId();
      const takeOver = () => [client.broker(id, token), client.relay({ role: 'host', key: id, token })];
      await expect.poll(() => Promise.all(takeOver().map(({ next }) => next()))).toEqual(answers);
    }
  });

  test.each([
    ['no token', () => undefined],
    ['one token', () => 'f'.repeat(32)],
    ['a new token each time', newId],
  ])(
    'who tries to join over and over with %s seldom reaches the host, and shuts out no guest',
    async (_, tokenOf) => {
      const { port } = await startTestServer();
      const client = testClient(port, viaProxy);
      const token = newId();
      let lobby = await client.host();
      const floodJoins = () =>
        repeat(FLOOD_SIZE, async () => {
          const guest = { role: 'guest', key: lobby.id, token: tokenOf() };
          await Promise.all([client.relay(guest).next(), client.sendOffer(lobby, guest.token)]);
        });
      const first = await client.join(lobby, token);
      await floodJoins();
      expect(lobby.joinAttempts).toBeLessThan(2 * FLOOD_SIZE);
      await expectEcho(first);
      await closeSockets(first, ...lobby.sockets);
      lobby = await client.host(lobby);
      await floodJoins();
      await expectEcho(await client.join(lobby, token));
    },
  );

  test('who poses as a rate-limited host cannot get a real host disconnected for replying', async () => {
    const client = testClient((await startTestServer()).port, viaProxy);
    const [lobby, fakeLobby] = [await client.host(), await client.host()];
    await repeat(FLOOD_SIZE, () => client.sendOffer(fakeLobby, newId()));
    for (let count = 0; count < 20; count++) lobby.sockets[0].send({ type: 'OFFER', dst: fakeLobby.id });
    await expectEcho(await client.join(lobby));
  });

  test('at one address cannot use up the join attempts of a newcomer at another', async () => {
    const { port } = await startTestServer();
    const [players, attacker] = ROUTES['a proxy that reports every address'].map((each) =>
      testClient(port, each),
    );
    const lobby = await players.host();
    await repeat(FLOOD_SIZE, () => attacker.sendOffer(lobby));
    await repeat(FLOOD_SIZE, () => attacker.relay({ role: 'guest', key: lobby.id, token: newId() }).next());
    await expectEcho(await players.join(lobby));
  });
});

test("a flood of bytes, from the players' own address, slows its sender and not an older lobby", async () => {
  const tinyRate = { perSecond: 1, burst: 50_000 };
  const { port } = await startTestServer({
    capacity: { ...SMALL_CAPACITY, priorityLobbies: 1, bytesPerAddress: tinyRate },
    relayLimits: { ...RELAY_LIMITS, congestedBytesPerSecond: 1 },
  });
  const client = testClient(port, () => viaProxy(PLAYERS_ADDRESS));
  const guest = await client.join(await client.host());
  const flooder = await client.join(await client.host());
  for (let count = 0; count < 10; count++) flooder.socket.send(Buffer.alloc(16_000));
  await flooder.closed;
  await repeat(300, () => expectEcho(guest));
});

test('only a limited number of clients may leave messages unread, and an older lobby is not among those dropped', async () => {
  const unlimited = { perSecond: 1e9, burst: 1e9 };
  const { port } = await startTestServer({
    capacity: { ...SMALL_CAPACITY, priorityLobbies: 1, backloggedSockets: 1, bytesTotal: unlimited },
    relayLimits: { ...RELAY_LIMITS, bytesPerSecond: unlimited.perSecond, pingIntervalMs: 1e6 },
  });
  const client = testClient(port, viaProxy);
  const frames = 1000;
  async function stalledPair() {
    const hello = { key: newId(), token: newId() };
    const host = client.relay({ role: 'host', ...hello });
    await host.next();
    const reader = client.relay({ role: 'guest', ...hello });
    await host.next();
    const writer = client.relay({ role: 'answer', ...hello });
    await Promise.all([reader.next(), writer.next()]);
    reader.socket.pause();
    for (let count = 0; count < frames; count++) writer.socket.send(Buffer.alloc(16_000, 'x'));
    return { reader, writer };
  }
  const [players, ...attackers] = [await stalledPair(), await stalledPair(), await stalledPair()];
  await Promise.race(attackers.map(({ writer }) => writer.closed));
  players.reader.socket.resume();
  await repeat(frames, async () => expect(await players.reader.next()).toHaveLength(16_000));
});

describe('requests sent without waiting for answers', () => {
  const request = (path: string) => `GET ${path} HTTP/1.1\r\nHEADERS\r\n\r\n`;

  test('are answered in turn', async () => {
    const socket = await testClient((await startTestServer()).port).openTcp(request('/').repeat(3));
    let answers = '';
    socket.on('data', (text) => (answers += text));
    await expect.poll(() => answers.match(/<title>/g)?.length).toBe(3);
  });

  test.runIf(existsSync('/proc/self/fd'))('do not each hold a file open', async () => {
    const { port, pageDir } = await startTestServer();
    writeFileSync(`${pageDir}/large.js`, Buffer.alloc(20_000_000));
    const before = readdirSync('/proc/self/fd').length;
    const attacker = testClient(port);
    for (const times of [8, 200]) await attacker.openTcp(request('/large.js').repeat(times));
    expect(await attacker.fetchStatus('/')).toBe(200);
    expect(readdirSync('/proc/self/fd').length - before).toBeLessThan(8);
  });
});

test.each([
  ['::ffff:192.168.1.9', { 'x-forwarded-for': '203.0.113.7' }, '192.168.1.9'],
  ['::1', { 'x-forwarded-for': '10.1.1.1, 203.0.113.7:5100' }, '203.0.113.7'],
  ['::ffff:127.0.0.1', { 'x-real-ip': '203.0.113.7' }, '203.0.113.7'],
  ['127.0.0.1', { forwarded: 'for=10.1.1.1, for="[2001:DB8::7]:80";proto=https' }, '2001:db8:0:0'],
  ['2001:db8:0:0:a:b:c:d', {}, '2001:db8:0:0'],
  ['fe80::1%eth0', {}, 'fe80:0:0:0'],
  ['127.0.0.1', { 'x-forwarded-for': 'anything' }, 'unreadable'],
  ['127.0.0.1', {}, undefined],
])('a connection from %s with %o counts against %s', (peer, headers, address) => {
  expect(identifyClient(peer, headers).address).toBe(address);
});
