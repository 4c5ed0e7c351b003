import { on, once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { attachLobbyServices } from '../../src/cli/server';
import { BROKER_LIMITS, MAX_BROKER_MESSAGE_BYTES } from '../../src/cli/server/limits';
import { startTestServer } from './harness';

/** Speaks to the broker as PeerJS does. */
function openSocket(port: number, id: string) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=${id}&token=${id}-token`);
  onTestFinished(() => socket.terminate());
  return socket;
}

const serveWith = (limits) => startTestServer({ brokerLimits: { ...BROKER_LIMITS, ...limits } });

async function register(port: number, id: string) {
  const socket = openSocket(port, id);
  const inbox = on(socket, 'message');
  const next = async () => JSON.parse((await inbox.next()).value[0]);
  expect(await next()).toEqual({ type: 'OPEN' });
  return { socket, next, send: (message) => socket.send(JSON.stringify(message)) };
}

test("an offer reaches its host with the sender's real id", async () => {
  const { port } = await startTestServer();
  const [host, guest] = [await register(port, 'host'), await register(port, 'guest')];
  guest.send({ type: 'OFFER', src: 'forged', dst: 'host', payload: 'sdp' });
  expect(await host.next()).toEqual({ type: 'OFFER', src: 'guest', dst: 'host', payload: 'sdp' });
});

test('an offer to an absent id is refused at once, and not queued for it', async () => {
  const { port } = await startTestServer();
  const guest = await register(port, 'guest');
  guest.send({ type: 'OFFER', dst: 'host', payload: 'early' });
  guest.send({ type: 'CANDIDATE', dst: 'guest' });
  expect(await guest.next()).toEqual({ type: 'EXPIRE', src: 'host', dst: 'guest' });

  const host = await register(port, 'host');
  guest.send({ type: 'OFFER', dst: 'host', payload: 'late' });
  expect((await host.next()).payload).toBe('late');
});

test('garbage is ignored', async () => {
  const { port } = await startTestServer();
  const client = await register(port, 'client');
  for (const garbage of ['{', 'null', '7', Buffer.of(0xff, 0)]) client.socket.send(garbage);
  client.send({ type: 'CANDIDATE', dst: 'client' });
  expect((await client.next()).type).toBe('CANDIDATE');
});

test('an oversized message disconnects only its sender', async () => {
  const { port } = await startTestServer();
  const [host, guest] = [await register(port, 'host'), await register(port, 'guest')];
  guest.send({ type: 'OFFER', dst: 'host', payload: 'x'.repeat(MAX_BROKER_MESSAGE_BYTES) });
  expect((await once(guest.socket, 'close'))[0]).toBe(1009);
  host.send({ type: 'CANDIDATE', dst: 'host' });
  expect((await host.next()).type).toBe('CANDIDATE');
});

test('a client that stops reading is dropped, and its messages do not pile up', async () => {
  const { port } = await serveWith({ burstBytes: Infinity });
  const [host, guest] = [await register(port, 'host'), await register(port, 'guest')];
  host.socket.pause();
  const payload = 'x'.repeat(MAX_BROKER_MESSAGE_BYTES - 100);
  let answer;
  do {
    guest.send({ type: 'OFFER', dst: 'host', payload });
    guest.send({ type: 'CANDIDATE', dst: 'guest' });
    answer = await guest.next();
  } while (answer.type === 'CANDIDATE');
  expect(answer.src).toBe('host');
});

test('a message nested too deeply is dropped, and its receiver stays connected', async () => {
  const { port } = await startTestServer();
  const [host, guest] = [await register(port, 'host'), await register(port, 'guest')];
  guest.socket.send(`{"type":"OFFER","dst":"host","payload":${'['.repeat(8000)}${']'.repeat(8000)}}`);
  guest.send({ type: 'OFFER', dst: 'host', payload: 'sdp' });
  expect((await host.next()).payload).toBe('sdp');
});

test('a sender over the rate is slowed, and loses nothing', async () => {
  const { port } = await serveWith({ burstBytes: 16_000, bytesPerSecond: 1_000_000 });
  const client = await register(port, 'client');
  const payloads = Array.from({ length: 30 }, (_, index) => String(index).padEnd(16_000));
  const startMs = performance.now();
  for (const payload of payloads) client.send({ type: 'OFFER', dst: 'client', payload });
  for (const payload of payloads) expect((await client.next()).payload).toBe(payload);
  // 480 kB, less the burst and one read ahead. A slow machine only makes it longer.
  expect(performance.now() - startMs).toBeGreaterThan(300);
});

test('a client that reconnects has its old socket closed', async () => {
  const { port } = await startTestServer();
  const first = await register(port, 'host');
  openSocket(port, 'host');
  expect((await once(first.socket, 'close'))[0]).toBe(1006);
});

test('a WebSocket to any other path is refused', async () => {
  const { port } = await startTestServer();
  await expect(once(new WebSocket(`ws://127.0.0.1:${port}/other`), 'open')).rejects.toThrow('socket hang up');
});

test('the services share a port with a server that has routes and WebSockets of its own', async () => {
  const server = createServer();
  const services = attachLobbyServices(server, { mods: [] });
  server.on('request', (request, response) =>
    services.middleware(request, response, () => response.end('own')),
  );
  const hotReload = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    if (request.url === '/hot')
      hotReload.handleUpgrade(request, socket, head, (client) => client.close(4000));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();

  await register(port, 'host');
  expect((await once(new WebSocket(`ws://127.0.0.1:${port}/hot`), 'close'))[0]).toBe(4000);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('own');
  expect(await (await fetch(`http://127.0.0.1:${port}/config.json`)).json()).toHaveProperty('brokerUrl');
});
