// The transports, and the server's broker and relay, in a real browser, without the game.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test, type Browser, type Page } from '@playwright/test';
import { build } from 'vite';
import { startServer, type RunningServer } from '../src/cli/server';
import { hostIdOf } from '../net/online/secret';
import { withoutWebRtc } from './support/friends';
import type { Probe } from './transport.page';

declare const probe: Probe;

const UNKNOWN_ID = '0'.repeat(32);

let pageDir: string;
let server: RunningServer;

const serve = (port = 0) => startServer({ port, pageDir, mods: [], stunUrl: 'none' });

test.beforeAll(async () => {
  pageDir = mkdtempSync(path.join(tmpdir(), 'strutfall-'));
  const entry = path.join(import.meta.dirname, 'transport.page.ts');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { outDir: pageDir, lib: { entry, formats: ['es'], fileName: () => 'probe.js' } },
  });
  writeFileSync(path.join(pageDir, 'index.html'), '<script type="module" src="probe.js"></script>');
  server = await serve();
});

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test.afterAll(async () => {
  await server.close();
  rmSync(pageDir, { recursive: true });
});

async function visit(browser: Browser, prepare?: (page: Page) => Promise<unknown>, url = server.localUrl) {
  const page = await browser.newPage();
  await prepare?.(page);
  await page.goto(url);
  return page;
}

const visitRelayed = (browser: Browser) => visit(browser, withoutWebRtc, `${server.localUrl}?relay`);

const host = (page: Page) => page.evaluate(() => probe.host());
const join = (page: Page, id: string) => page.evaluate((lobby) => probe.join(lobby), id);
const seen = (page: Page) => page.evaluate(() => probe.seen);

async function connectedPair(browser: Browser, guestUrl?: string) {
  const pages = [await visit(browser), await visit(browser, undefined, guestUrl)];
  expect(await join(pages[1], await host(pages[0]))).toBe('joined');
  for (const page of pages) await expect.poll(() => seen(page)).toMatchObject({ messages: ['hello'] });
  return pages;
}

test('both channels work over a direct route, and a goodbye follows a big message', async ({ browser }) => {
  const pages = await connectedPair(browser);
  for (const page of pages) {
    // Pings travel as packets.
    await expect.poll(() => page.evaluate(() => probe.pingMs())).toBeDefined();
    expect(await page.evaluate(() => probe.route())).toBe('direct');
  }
  const big = Array.from({ length: 400_000 }, (_, index) => index).join();
  await pages[0].evaluate((text) => probe.send(text), big);
  await pages[1].waitForFunction(() => probe.seen.messages.length === 2);
  await pages[0].evaluate(() => probe.leave());
  await pages[1].waitForFunction(() => probe.seen.losses.length > 0);
  const { messages, losses } = await seen(pages[1]);
  expect([messages[1] === big, losses]).toEqual([true, ['left']]);
});

test('a guest on plain http at the LAN address joins a host on localhost', async ({ browser }) => {
  test.skip(server.lanUrls.length === 0, 'This machine has no LAN address.');
  const [, guest] = await connectedPair(browser, server.lanUrls[0]);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
});

test('a dead or mangled link is no such lobby', async ({ browser }) => {
  const guest = await visit(browser);
  expect([await join(guest, UNKNOWN_ID), await join(guest, 'not an id')]).toEqual([
    'no-such-lobby',
    'no-such-lobby',
  ]);
});

test('a browser without WebRTC is told so', async ({ browser }) => {
  const guest = await visit(browser, withoutWebRtc);
  expect(await join(guest, UNKNOWN_ID)).toBe('no-webrtc');
});

test('a mute broker and a host with no route are told apart', async ({ browser }) => {
  const withoutCandidates = (page: Page) =>
    page.addInitScript('RTCPeerConnection.prototype.addIceCandidate = async () => {}');
  const id = await host(await visit(browser, withoutCandidates));
  const unroutable = await visit(browser, withoutCandidates);
  const unanswered = await visit(browser, (page) => page.routeWebSocket(/broker/, () => {}));
  expect(await Promise.all([join(unroutable, id), join(unanswered, id)])).toEqual([
    'no-route',
    'broker-silent',
  ]);
});

test('the name under which the broker knows a host does not admit a caller', async ({ browser }) => {
  const hostPage = await visit(browser);
  const id = await host(hostPage);
  // The guest has another link, and its calls are redirected to this host.
  const guest = await visit(browser, (page) =>
    page.addInitScript(
      ([from, to]) => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          send.call(this, text.replace(from, to));
        };
      },
      [hostIdOf(UNKNOWN_ID), hostIdOf(id)],
    ),
  );
  expect(await join(guest, UNKNOWN_ID)).not.toBe('joined');
  expect(await join(guest, id)).toBe('joined');
});

test('the relay carries a message larger than its burst, and the goodbye after it', async ({ browser }) => {
  const [hostPage, guest] = [await visitRelayed(browser), await visitRelayed(browser)];
  expect(await join(guest, await host(hostPage))).toBe('joined');
  await guest.waitForFunction(() => probe.seen.messages.length === 1);
  const big = Array.from({ length: 110_000 }, (_, index) => index).join();
  await hostPage.evaluate((text) => (probe.send(text), probe.leave()), big);
  await guest.waitForFunction(() => probe.seen.losses.length > 0);
  const { messages, losses } = await seen(guest);
  expect([messages[1] === big, losses]).toEqual([true, ['left']]);
});

for (const [way, open] of [
  ['broker', visit],
  ['relay', visitRelayed],
] as const) {
  test(`a waiting host reports a stopped ${way}, and its link works again after a restart`, async ({
    browser,
  }) => {
    const [hostPage, guest] = [await open(browser), await open(browser)];
    const id = await host(hostPage);
    await server.close();
    expect(await join(guest, id)).toBe('broker-silent');
    await hostPage.waitForFunction(() => probe.seen.broker.length === 1);

    server = await serve(Number(new URL(server.localUrl).port));
    await hostPage.waitForFunction(() => probe.seen.broker.length === 2);
    expect((await seen(hostPage)).broker).toEqual([false, true]);
    expect(await join(guest, id)).toBe('joined');
  });
}
