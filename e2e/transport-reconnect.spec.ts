// Reconnecting: a host that reloads, a server that restarts, and a guest who keeps trying meanwhile.
import { newHostLobbyKeys } from '../net/online/lobby-keys';
import { expect } from './support/fixtures';
import { withoutWebRtc } from './support/online-match';
import { probeEvents, probeHost, probeJoin, probeRoute, silenceSockets } from './support/transport-probe';
import { test, UNKNOWN_LOBBY_ID, withoutIceCandidates } from './support/transport-probe';
import type { Probe } from './transport.page.ts';

declare const probe: Probe;

async function expectReclaimed(open, route: string) {
  const keys = newHostLobbyKeys();
  const [vanished, reopened, guest] = [await open(), await open(), await open()];
  await probeHost(vanished, keys);
  await silenceSockets(vanished);
  // The guest is already asking to join, at a server that still holds the old page's registration.
  const joining = probeJoin(guest, keys.id);
  expect(await probeHost(reopened, keys)).toBe(keys.id);
  expect([await joining, await probeRoute(guest)]).toEqual(['joined', route]);
  await reopened.waitForFunction(() => probe.seen.messages.length === 1);

  await reopened.reload();
  await probeHost(reopened, keys);
  expect(await probeJoin(guest, keys.id)).toBe('joined');
  await expect(probeHost(await open(), { ...keys, token: UNKNOWN_LOBBY_ID })).rejects.toThrow(
    'broker-silent',
  );
}

test('a host reclaims its link at our broker, and nobody else can', ({ visit }) =>
  expectReclaimed(visit, 'direct'));

test('a host reclaims its link at a stock PeerServer', async ({ visit, hosts }) => {
  const brokerUrl = await hosts.stockBroker();
  await expectReclaimed(() => visit(`?broker=${brokerUrl}`), 'direct');
});

test('a host reclaims its link at the relay', ({ visit }) =>
  expectReclaimed(() => visit('?relay', withoutWebRtc), 'server'));

test('attempts share a broker socket, abandoned ones leave nothing open, and preferRelay skips WebRTC', async ({
  visit,
}) => {
  const hostPage = await visit('?relay', withoutIceCandidates);
  const guest = await visit('?relay', withoutIceCandidates);
  await guest.evaluate(() => {
    window.made = { WebSocket: [], RTCPeerConnection: [] };
    for (const [name, list] of Object.entries(made))
      window[name] = new Proxy(window[name], {
        construct: (Real, args) => list[list.push(new Real(...args)) - 1],
      });
  });
  const rtcConnectionCount = () => guest.evaluate(() => made.RTCPeerConnection.length);
  for (let tries = 0; tries < 5; tries++)
    expect(await probeJoin(guest, UNKNOWN_LOBBY_ID)).toBe('no-such-lobby');
  const brokerSockets = () => made.WebSocket.filter(({ url }) => url.includes('broker')).length;
  expect([await rtcConnectionCount(), await guest.evaluate(brokerSockets)]).toEqual([0, 1]);

  const id = await probeHost(hostPage);
  expect(await guest.evaluate((to) => [probe.join(to), probe.abandon()][0], id)).toBe('AbortError');
  await guest.evaluate(() => (RTCPeerConnection.prototype.setRemoteDescription = probe.abandon));
  expect(await probeJoin(guest, id)).toBe('AbortError');
  await guest.waitForFunction(
    () =>
      made.WebSocket.every((socket) => socket.readyState === socket.CLOSED) &&
      made.RTCPeerConnection.every((call) => call.signalingState === 'closed'),
  );
  expect((await probeEvents(hostPage)).messages).toEqual([]);

  expect(await probeJoin(guest, id, { preferRelay: true })).toBe('joined');
  expect([await probeRoute(guest), await rtcConnectionCount()]).toEqual(['server', 1]);
});

test('a waiting host reports a stopped server, and its link works again after a restart', async ({
  visit,
  server,
}) => {
  const lobbies = [];
  for (const open of [visit, () => visit('?relay', withoutWebRtc)]) {
    const hostPage = await open();
    lobbies.push({ hostPage, id: await probeHost(hostPage), guest: await open() });
  }
  await server.close();
  let failedSockets = 0;
  lobbies[0].guest.on('websocket', () => failedSockets++);
  for (let tries = 0; tries < 5; tries++) await probeJoin(lobbies[0].guest, lobbies[0].id);
  // Firefox would delay each socket after a failed one.
  expect(failedSockets).toBe(1);
  for (const { hostPage, id, guest } of lobbies) {
    expect(await probeJoin(guest, id)).toBe('broker-silent');
    await hostPage.waitForFunction(() => probe.seen.broker.length === 1);
  }
  await server.restart();
  for (const { hostPage, id, guest } of lobbies) {
    await hostPage.waitForFunction(() => probe.seen.broker.length === 2);
    expect((await probeEvents(hostPage)).broker).toEqual([false, true]);
    expect(await probeJoin(guest, id)).toBe('joined');
  }
});
