// The transports, and the server's broker and relay, in a real browser, without the game.
import { deriveHostPeerId } from '../net/online/lobby-keys';
import { expect } from './support/fixtures';
import { withoutWebRtc } from './support/online-match';
import { probeEvents, probeHost, probeJoin, probeRoute, silenceSockets } from './support/transport-probe';
import { test, UNKNOWN_LOBBY_ID, withoutIceCandidates } from './support/transport-probe';
import type { Probe } from './transport.page';

declare const probe: Probe;

async function connect(...pages) {
  expect(await probeJoin(pages[1], await probeHost(pages[0]))).toBe('joined');
  for (const page of pages) await page.waitForFunction(() => probe.seen.messages[0] === 'hello');
  return pages;
}

test('packets and messages both work over a direct route, and a goodbye follows a big message', async ({
  visit,
}) => {
  const pages = await connect(await visit('?relay'), await visit('?relay'));
  for (const page of pages) {
    // Pings travel as packets.
    await page.waitForFunction(() => probe.pingMs() !== undefined);
    expect(await probeRoute(page)).toBe('direct');
  }
  const big = Array.from({ length: 400_000 }, (_, index) => index).join();
  await pages[0].evaluate((text) => probe.send(text), big);
  await pages[1].waitForFunction(() => probe.seen.messages.length === 2);
  await pages[0].evaluate(() => probe.leave());
  await pages[1].waitForFunction(() => probe.seen.losses.length > 0);
  const { messages, losses } = await probeEvents(pages[1]);
  expect([messages[1] === big, losses]).toEqual([true, ['left']]);
});

test('the relay carries a message larger than its burst, and the goodbye after it', async ({ visit }) => {
  const [hostPage, guest] = await connect(await visit('?relay', withoutWebRtc), await visit('?relay'));
  expect(await probeRoute(guest)).toBe('server');
  const big = Array.from({ length: 110_000 }, (_, index) => index).join();
  await hostPage.evaluate((text) => (probe.send(text), probe.leave()), big);
  await guest.waitForFunction(() => probe.seen.losses.length > 0);
  const { messages, losses } = await probeEvents(guest);
  expect([messages[1] === big, losses]).toEqual([true, ['left']]);
});

test('a guest without WebRTC reaches a host that has it', async ({ visit }) => {
  const [hostPage] = await connect(await visit('?relay'), await visit('?relay', withoutWebRtc));
  expect(await probeRoute(hostPage)).toBe('server');
});

for (const [slowServer, guestAddress, prepareGuest] of [
  ['relay', '?relay', withoutWebRtc],
  ['broker', '', undefined],
]) {
  test(`a link works at once though the ${slowServer} was slow to take the host`, async ({ visit }) => {
    const guest = await visit(guestAddress, prepareGuest);
    const hostPage = await visit('?relay', (page) =>
      page.routeWebSocket(new RegExp(slowServer), async (socket) => {
        await page.waitForTimeout(200);
        socket.connectToServer();
      }),
    );
    await connect(hostPage, guest);
  });
}

test('a host answers a guest with fresh TURN credentials', async ({ visit }) => {
  const hostPage = await visit();
  const id = await probeHost(hostPage);
  const renewed = [{ urls: 'turn:127.0.0.1:3478', username: 'later', credential: 'signed' }];
  await hostPage.evaluate((iceServers) => {
    window.renewedIceServers = iceServers;
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        window.usedIceServers = config.iceServers;
        super();
      }
    };
  }, renewed);
  expect(await probeJoin(await visit(), id)).toBe('joined');
  expect(await hostPage.evaluate(() => window.usedIceServers)).toEqual(renewed);
});

test('an unknown lobby id, a malformed one and a lack of WebRTC are each reported', async ({ visit }) => {
  const guest = await visit();
  expect(await probeJoin(guest, UNKNOWN_LOBBY_ID)).toBe('no-such-lobby');
  expect(await probeJoin(guest, 'not an id')).toBe('no-such-lobby');
  expect(await probeJoin(await visit('?relay', withoutWebRtc), UNKNOWN_LOBBY_ID)).toBe('no-such-lobby');
  expect(await probeJoin(await visit('', withoutWebRtc), UNKNOWN_LOBBY_ID)).toBe('no-webrtc');
});

// These share one test because each is a wait for the same deadline.
test('a silent server, a silent host and a lack of a route are told apart, and a guest who gives up is neither', async ({
  visit,
}) => {
  const hosts = [await visit('', withoutIceCandidates), await visit('', withoutIceCandidates)];
  const [unroutable, impatient] = [
    await visit('', withoutIceCandidates),
    await visit('', withoutIceCandidates),
  ];
  const unanswered = await visit('?relay', (page) => page.routeWebSocket(/./, () => {}));
  // One guest is cut off once the broker has accepted it. The other's host is asleep, but still registered.
  const cutOff = await visit('', (page) =>
    page.routeWebSocket(/broker/, (socket) => socket.send('{"type":"OPEN"}')),
  );
  const [asleep, requesting] = [await visit(), await visit()];
  const sleepingId = await probeHost(asleep);
  await silenceSockets(asleep);
  await impatient.evaluate(() => (RTCPeerConnection.prototype.setRemoteDescription = probe.abandon));

  expect(await probeJoin(impatient, await probeHost(hosts[1]))).toBe('AbortError');
  const id = await probeHost(hosts[0]);
  const outcomes = await Promise.all([
    probeJoin(unroutable, id),
    probeJoin(unanswered, id),
    probeJoin(cutOff, id),
    probeJoin(requesting, sleepingId),
  ]);
  expect(outcomes).toEqual(['no-route', 'broker-silent', 'broker-silent', 'no-such-lobby']);
  await hosts[0].waitForFunction(() => probe.seen.noRoutes === 1);
  expect((await probeEvents(hosts[1])).noRoutes).toBe(0);
});

test('knowing the PeerJS id of a host is not enough to join', async ({ visit }) => {
  const hostPage = await visit();
  const id = await probeHost(hostPage);
  await hostPage.evaluate(() => {
    const { close } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.close = function () {
      close.call(this);
      window.hasTurnedAway = true;
    };
  });
  // The guest's join request is valid, but its connection carries the host's PeerJS id in place of the proof.
  const guest = await visit('', (page) =>
    page.routeWebSocket(/broker/, (socket) => {
      const broker = socket.connectToServer();
      socket.onMessage((text) =>
        broker.send(text.replace(/"metadata":"\w+"/, `"metadata":"${deriveHostPeerId(id)}"`)),
      );
    }),
  );
  const outcome = probeJoin(guest, id);
  await hostPage.waitForFunction(() => window.hasTurnedAway);
  await guest.evaluate(() => probe.abandon());
  expect([await outcome, (await probeEvents(hostPage)).messages]).toEqual(['AbortError', []]);
});
