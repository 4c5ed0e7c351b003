// What only a real browser on a real network stack can show: hidden tabs, lost datagrams, and another engine.
import { expect } from './support/fixtures';
import { expectPhase, expectRoute, expectSharedPlay, meetInLobby, startMatch } from './support/online-match';
import { test, withUdpPortLog } from './support/browsers';
import { TestPlayer } from './support/player';

test('a host in a hidden tab survives a server restart, is joined, and plays on', async ({
  browser,
  serve,
  openHideable,
}) => {
  const server = await serve();
  const host = await openHideable(server.localUrl);
  const link = await host.createLobby();
  await host.setHidden(true);

  await server.stop();
  await serve('--port', new URL(server.localUrl).port);
  const guest = await TestPlayer.open(browser, 'about:blank');
  await expect(async () => {
    await guest.page.goto('about:blank');
    await guest.page.goto(link);
    await expect(guest.button('Ready').or(guest.alert)).toBeVisible();
    await expect(guest.button('Ready')).toBeVisible({ timeout: 100 });
  }).toPass({ timeout: 30_000 });
  // The browser logs each connection that the stopped server refused.
  host.errors.length = 0;

  await host.setHidden(false);
  await startMatch([host, guest]);
  await host.setHidden(true);
  // 150 ticks are several rollback windows, and too many for a timer that is throttled to once a second.
  const goal = (await host.status()).tick + 150;
  await expect
    .poll(async () => (await guest.status()).confirmedTick, { timeout: 10_000 })
    .toBeGreaterThan(goal);
  await expectSharedPlay({ host, guest });
  expect(await host.page.evaluate(() => document.hidden)).toBe(true);
});

test('a match stays in sync while the kernel drops 10% of UDP', async ({ browser, serve, dropUdp }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl, { prepare: withUdpPortLog });
  await expectRoute([host, guest], 'direct');
  const countDropped = await dropUdp([host, guest], 10);
  await startMatch([host, guest]);
  await expect.poll(countDropped).toBeGreaterThan(30);
  await expectSharedPlay({ host, guest });
  await expectRoute([host, guest], 'direct');
});

test('Chromium and Firefox play one match, on plain http at the LAN address', async ({
  browser,
  serve,
  firefox,
}) => {
  const { localUrl, lanUrl } = await serve();
  const host = await TestPlayer.open(browser, lanUrl ?? localUrl);
  const guest = await TestPlayer.open(firefox, await host.createLobby());
  await expectPhase(guest, 'lobby');
  await expectRoute([host, guest], 'direct');
  await startMatch([host, guest]);
  await expectSharedPlay({ host, guest });
});
