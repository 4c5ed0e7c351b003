// Playing with a friend in another city: every way of hosting, on networks that block WebRTC or a direct route.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from './support/fixtures';
import { expectPhase, expectRoute, expectSharedPlay, meetInLobby, startMatch } from './support/online-match';
import { withoutDirectRoute, withoutWebRtc } from './support/online-match';
import { test } from './support/hosting';
import { isInTestNetwork } from './support/browsers';
import { TestPlayer } from './support/player';
import { requireProgram } from './support/programs';

test.use({ ignoreHTTPSErrors: true });

async function play({ host, guest }, route: string) {
  await startMatch([host, guest]);
  await expectRoute([host, guest], route);
  await expectSharedPlay({ host, guest });
}

test('behind a TLS proxy, with WebRTC blocked altogether, the server carries the match', async ({
  browser,
  serve,
  hosts,
}) => {
  const proxy = await hosts.proxy();
  proxy.target = (await serve('--public-url', proxy.url)).localUrl;
  const lobby = await meetInLobby(browser, proxy.target, { prepare: withoutWebRtc });
  expect(lobby.link.startsWith(proxy.url)).toBe(true);
  await play(lobby, 'server');
  await lobby.guest.expectText(/via server/);
  expect(proxy.log.join('\n')).toContain('/relay');
  expect(proxy.log.join('\n')).not.toContain(lobby.link.split('#join=')[1]);
});

test('the host stays at their own address, and pastes that of a tunnel to get the link', async ({
  browser,
  serve,
  hosts,
}) => {
  const [ours, another] = await Promise.all([serve(), serve()]);
  const [tunnel, next] = [await hosts.proxy(), await hosts.proxy()];
  [tunnel.target, next.target] = [another.localUrl, ours.localUrl];
  const host = await TestPlayer.open(browser, ours.localUrl);
  const usualLink = await host.createLobby();
  const fragment = new URL(usualLink).hash;
  const link = host.page.getByRole('textbox', { name: 'Lobby link' });
  async function paste(text: string) {
    await host.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await host.page.getByLabel('Tunnel address').press('ControlOrMeta+V');
  }
  await host.page.context().grantPermissions(['clipboard-write']);

  await paste(tunnel.url);
  await expect(host.alert).toContainText('leads to another Strutfall server');
  await expect(link).toHaveValue(usualLink);
  tunnel.target = ours.localUrl;
  await paste(`Forwarding HTTP traffic from ${tunnel.url}index.html \r\n`);
  await expect(link).toHaveValue(tunnel.url + fragment);

  // The tunnel closes, and comes back under another name.
  tunnel.target = 'http://127.0.0.1:1/';
  await host.page.reload();
  await expect(link).toHaveValue(tunnel.url + fragment);
  await expect(host.alert).toContainText('The game does not answer');
  await paste(next.url.replace('https://', ''));
  await expect(link).toHaveValue(next.url + fragment);
  await host.expectNoAlert();

  const guest = await TestPlayer.open(browser, await link.inputValue(), { prepare: withoutWebRtc });
  await expectRoute([host, guest], 'server');
  expect(host.page.url().startsWith(ours.localUrl)).toBe(true);
  expect([...tunnel.log, ...next.log].join('\n')).not.toContain(fragment.split('=')[1]);
});

test("a link that a chat app has mangled still joins, and a proxy's log holds no link", async ({
  browser,
  serve,
  hosts,
}) => {
  const proxy = await hosts.proxy();
  proxy.target = (await serve('--host', '127.0.0.1')).localUrl;
  const host = await TestPlayer.open(browser, proxy.url);
  const [address, secret] = (await host.createLobby()).split('#join=');
  const guest = await TestPlayer.open(browser, `${address}?fbclid=1#join%3D${secret}.?utm_source=chat`);
  await expectRoute([host, guest], 'direct');
  expect(proxy.log.join('\n')).toContain('/broker/peerjs');
  expect(proxy.log.join('\n')).not.toContain(secret);

  await guest.button('Leave').click();
  await guest.page.goto(`${address}%23join%3D${secret}`);
  await expectPhase(guest, 'lobby');
});

test('a link for this network says so, and works on plain http with no route for WebRTC', async ({
  browser,
  serve,
}) => {
  const { localUrl, lanUrl } = await serve();
  test.skip(!lanUrl, 'This machine has no LAN address.');
  const { host, guest, link } = await meetInLobby(browser, localUrl, { prepare: withoutDirectRoute });
  expect([link.startsWith(lanUrl), await guest.page.evaluate(() => isSecureContext)]).toEqual([true, false]);
  await expect(host.page.getByText('This link works on your own network only.')).toBeVisible();
  await expect(
    host.page.getByText(`ssh -o ServerAliveInterval=60 -R 80:localhost:${new URL(localUrl).port} `),
  ).toBeVisible();
  await expectRoute([host, guest], 'server');
});

test('with no direct route, coturn carries the match on credentials fetched when the guest asks to join', async ({
  browser,
  serve,
  hosts,
}) => {
  const turnUrl = await hosts.coturn('--use-auth-secret', '--static-auth-secret=north');
  const { localUrl } = await serve('--turn', turnUrl, '--turn-secret', 'north');
  // As if the host had opened the lobby a day ago. Playwright's own `route.fetch` can hang when calls overlap.
  let isStale = true;
  const prepare = async (page) => {
    await withoutDirectRoute(page);
    await page.route('**/config.json', async (route) => {
      const json = await (await fetch(route.request().url())).json();
      if (isStale) json.iceServers[0].username = '1:strutfall';
      await route.fulfill({ json });
    });
  };
  const host = await TestPlayer.open(browser, localUrl, { prepare });
  const link = await host.createLobby();
  isStale = false;
  const guest = await TestPlayer.open(browser, link, { prepare: withoutDirectRoute });
  await expectPhase(guest, 'lobby');
  await play({ host, guest }, 'turn');
});

test("the manual's coturn settings join two relayed players behind NAT", async ({ hosts }) => {
  test.skip(!isInTestNetwork(), 'It needs the private address of the test network.');
  const [publicAddress, privateAddress] = ['203.0.113.1', '192.168.77.1'];
  const manual = readFileSync(new URL('../docs/hosting.md', import.meta.url), 'utf8');
  const settings = /```ini\n(.*?)```/s.exec(manual)[1].replace('#external-ip', 'external-ip');
  const file = test.info().outputPath('turnserver.conf');
  writeFileSync(file, settings.replace('PUBLIC', publicAddress).replace('PRIVATE', privateAddress));
  const port = (await hosts.configuredCoturn(privateAddress, file)).split(':').at(-1);
  // Two clients, each of which sends one packet to the other's relayed address.
  const args = `-y -c -n 1 -W THE_SAME_SECRET -p ${port} ${privateAddress}`.split(' ');
  const { stdout } = await promisify(execFile)(requireProgram('turnutils_uclient'), args);
  expect(stdout).toContain('tot_send_msgs=2, tot_recv_msgs=2');
});

test('the static build, under a sub-path, says when it needs a TURN server and takes one in the page', async ({
  browser,
  hosts,
}) => {
  const turnUrl = await hosts.coturn('--lt-cred-mech', '--user=ada:lovelace');
  const site = await hosts.staticSite({
    STRUTFALL_BROKER: await hosts.stockBroker(),
    // A TURN server accepts only the addresses that it is given, and without STUN a browser hides its address.
    STRUTFALL_STUN: turnUrl.replace('turn:', 'stun:'),
  });
  const host = await TestPlayer.open(browser, site);
  const link = await host.createLobby();
  expect(link.startsWith(site)).toBe(true);
  const guest = await TestPlayer.open(browser, link, { prepare: withoutDirectRoute });
  for (const { alert } of [guest, host])
    await expect(alert).toContainText('needs a TURN server', { timeout: 15_000 });

  async function enterTurn({ page }: TestPlayer, address: string) {
    await page.getByLabel('Address').fill(address);
    await page.getByLabel('User name').fill('ada');
    await page.getByLabel('Password').fill('lovelace');
    await page.getByLabel('Password').press('Enter');
  }
  await guest.page.getByText('TURN server', { exact: true }).click();
  await enterTurn(guest, 'example');
  await expect(guest.alert).toHaveText('The address must look like turn:HOST:PORT.');
  await enterTurn(guest, turnUrl);
  await expect(guest.button('Saved')).toBeVisible();
  await guest.page.reload();
  await expectPhase(guest, 'lobby');
  await host.expectNoAlert();
  await play({ host, guest }, 'turn');
});
