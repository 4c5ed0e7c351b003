import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ServeError } from '../../src/cli/server';
import { explainListenError } from '../../src/cli/server/serve-error';
import { PageConfigSchema } from '../../src/match/page-config';
import { startTestServer } from './harness';

test('the page is checked for changes on every visit, and its hashed assets never', async () => {
  const { get } = await startTestServer();
  const page = await get('/?utm_source=chat');
  expect(await page.text()).toBe('<title>Page</title>');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(page.headers.get('referrer-policy')).toBe('no-referrer');
  expect((await get('/assets/main-a1b2c3.js')).headers.get('cache-control')).toContain('immutable');
});

test.each(['/../page-secret.txt', '/%2e%2e/page-secret.txt', '/%00', '/%', '/broker/peerjs/peers'])(
  '%s is not found',
  async (path) => {
    const { port } = await startTestServer();
    const [response] = await once(request({ host: '127.0.0.1', port, path }).end(), 'response');
    expect(response.statusCode).toBe(404);
  },
);

test('a file that a rebuild has removed is not found, and the server keeps running', async () => {
  const { get, pageDir } = await startTestServer();
  rmSync(`${pageDir}/assets`, { recursive: true });
  expect((await get('/assets/main-a1b2c3.js')).status).toBe(404);
  expect((await get('/')).status).toBe(200);
});

test('an impossible byte range does not stop the server', async () => {
  const { get } = await startTestServer();
  await get('/', { headers: { range: 'bytes=9-2' } });
  expect((await get('/')).status).toBe(200);
});

test('a link whose # was percent-encoded is redirected to the page', async () => {
  const { get } = await startTestServer();
  const response = await get('/%23join%3Dab12.?utm_source=chat', { redirect: 'manual' });
  expect([response.status, response.headers.get('location')]).toEqual([302, './#join%3Dab12']);
});

test('POST requests are refused', async () => {
  const { get } = await startTestServer();
  for (const target of ['/', '/config.json'])
    expect((await get(target, { method: 'POST', body: 'x' })).status).toBe(405);
});

test.runIf(existsSync('/proc/self/fd'))('an abandoned download leaves no file open', async () => {
  const { port, pageDir } = await startTestServer();
  writeFileSync(`${pageDir}/large.js`, Buffer.alloc(20_000_000));
  const countOpen = () => readdirSync('/proc/self/fd').length;
  const before = countOpen();
  for (let count = 0; count < 10; count++) {
    const [response] = await once(request({ host: '127.0.0.1', port, path: '/large.js' }).end(), 'response');
    response.destroy();
  }
  await expect.poll(countOpen, { timeout: 10_000 }).toBeLessThanOrEqual(before);
});

test('garbage on the port, before or after an upgrade, does not stop the server', async () => {
  const { get, port } = await startTestServer();
  const upgrade = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n`;
  const target = fc.oneof(
    fc.constantFrom('/relay', '/broker/peerjs', '/broker/peerjs?key=peerjs&id=a&token=b', '//', '*'),
    fc.string().map((text) => `/${text}`),
  );
  const head = fc
    .tuple(target, fc.constantFrom('', upgrade))
    .map(([url, headers]) => `GET ${url} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`);
  const inputs = fc.tuple(fc.oneof(head, fc.string()), fc.uint8Array({ maxLength: 200 }));
  for (const [text, bytes] of fc.sample(inputs, { seed: 1, numRuns: 300 })) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    await new Promise((resolve) =>
      socket
        .end(Buffer.concat([Buffer.from(text), bytes]))
        .resume()
        .on('close', resolve),
    );
  }
  expect((await get('/')).status).toBe(200);
});

test('on loopback the config names no other host, and carries the mods', async () => {
  const mods = [{ folder: 'oak', files: { 'mod.lua': 'Name = "Oak"' } }];
  const { get, port, localUrl, lanUrls } = await startTestServer({ mods });
  const config = v.parse(PageConfigSchema, await (await get('/config.json')).json());
  expect(config).toEqual({
    brokerUrl: 'broker/',
    relayUrl: 'relay',
    publicUrl: null,
    iceServers: [],
    lanOrigin: null,
    mods,
  });
  expect([localUrl, lanUrls]).toEqual([`http://localhost:${port}/`, []]);
});

test('a port in use is explained, and is free again after close', async () => {
  const { port, close } = await startTestServer();
  await expect(startTestServer({ port })).rejects.toThrow(`Port ${port} is already in use.`);
  await close();
  expect((await startTestServer({ port })).port).toBe(port);
});

test.each([
  [{ port: 70_000 }, '70000 is not a port.'],
  [{ pageDir: import.meta.dirname }, 'There is no built page'],
  [{ stunUrl: 'http://localhost' }, 'is not a STUN server'],
  [{ turnUrls: ['localhost:3478'], turnSecret: 's' }, 'is not a TURN server'],
  [{ turnUrls: ['turn:localhost:99999'], turnSecret: 's' }, 'is not a TURN server'],
  [{ turnUrls: ['turn:localhost'] }, 'STRUTFALL_TURN_SECRET'],
  [{ publicUrl: 'siege.example' }, '--public-url must begin with https://'],
])('%o is explained', async (options, message) => {
  const error = await startTestServer(options).catch((caught) => caught);
  expect(error).toBeInstanceOf(ServeError);
  expect(error.message).toContain(message);
});

test.each([
  ['EACCES', 'You may not listen on port 80.'],
  ['EADDRNOTAVAIL', 'elsewhere is not an address of this machine.'],
])('%s is explained', (code, message) => {
  expect(explainListenError(Object.assign(new Error(), { code }), 'elsewhere', 80).message).toContain(
    message,
  );
});
