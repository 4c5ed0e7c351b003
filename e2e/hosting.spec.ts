// Playing with a friend in another city: every way of hosting, on networks that get in the way.
import { expect } from './support/fixtures';
import {
  expectPhase,
  expectSameHashes,
  meetInLobby,
  startMatch,
  withoutDirectRoute,
  withoutWebRtc,
} from './support/friends';
import { test } from './support/hosts';
import { cell, Player, strutBetween } from './support/player';

test.use({ ignoreHTTPSErrors: true });

async function expectRoute(players: Player[], route: string) {
  for (const player of players) await expect.poll(async () => (await player.status()).route).toBe(route);
}

async function play({ host, guest }, route: string) {
  await startMatch([host, guest]);
  await expectRoute([host, guest], route);
  await guest.drag(cell(3, 0.5, 'right'), cell(4.2, 0.5, 'right'));
  await host.sees((scene) => strutBetween(scene, cell(4, 0, 'right'), cell(4, 1, 'right')));
  await expectSameHashes([host, guest], (await host.status()).tick + 120);
  expect([...host.errors, ...guest.errors]).toEqual([]);
}

test('with WebRTC blocked altogether, the server carries the match', async ({ browser, serve }) => {
  const server = await serve();
  const { host, guest, link } = await meetInLobby(browser, server.localUrl, { prepare: withoutWebRtc });
  const third = await Player.open(browser, link);
  await expect(third.alert).toHaveText('This lobby already has two players.');
  await play({ host, guest }, 'server');
  await guest.reads(/In sync, via server/);
  await server.stop();
  for (const { alert } of [host, guest])
    await expect(alert).toHaveText('The connection to your opponent was lost.');
});

for (const [who, hostSetup, guestSetup] of [
  ['the host has no WebRTC', withoutWebRtc, undefined],
  ['the guest has no WebRTC', undefined, withoutWebRtc],
  ['WebRTC finds no route', withoutDirectRoute, withoutDirectRoute],
]) {
  test(`when ${who}, they meet through the server`, async ({ browser, serve }) => {
    const host = await Player.open(browser, (await serve()).localUrl, { prepare: hostSetup });
    const guest = await Player.open(browser, await host.createLobby(), { prepare: guestSetup });
    await expectPhase(guest, 'lobby');
    await expectRoute([host, guest], 'server');
    await guest.button('Leave').click();
    await expect(host.alert).toHaveText('Your opponent has left.');
  });
}

test('without WebRTC, a dead link and a silent server are still reported', async ({ browser, serve }) => {
  const link = `${(await serve()).localUrl}#join=${'0'.repeat(32)}`;
  const guest = await Player.open(browser, link, { prepare: withoutWebRtc });
  await expect(guest.alert).toContainText('There is no lobby at this link');
  await guest.page.routeWebSocket(/./, () => {});
  await guest.page.reload();
  await expect(guest.alert).toContainText('The lobby server does not answer');
});

test('with no direct route, coturn carries the match on credentials from the server', async ({
  browser,
  serve,
  hosts,
}) => {
  const turnUrl = await hosts.coturn('--use-auth-secret', '--static-auth-secret=north');
  const { localUrl } = await serve('--turn', turnUrl, '--turn-secret', 'north');
  await play(await meetInLobby(browser, localUrl, { prepare: withoutDirectRoute }), 'turn');
});

for (const [route, prepare] of [
  ['direct', undefined],
  ['server', withoutWebRtc],
]) {
  test(`behind a TLS proxy under a sub-path, a ${route} route works and the log holds no link`, async ({
    browser,
    serve,
    hosts,
  }) => {
    const proxy = await hosts.proxy();
    proxy.target = (await serve('--public-url', proxy.url)).localUrl;
    // The host of a tunnel may stay on localhost; on a server of their own they come through the proxy too.
    const friends = await meetInLobby(browser, route === 'server' ? proxy.target : proxy.url, { prepare });
    const [address, secret] = friends.link.split('#join=');
    expect(address).toBe(proxy.url);
    await play(friends, route);
    const log = proxy.log.join('\n');
    expect(log).toContain(route === 'server' ? '/relay' : '/broker/peerjs');
    expect(log).not.toContain(secret);
  });
}

test('the static build plays under a sub-path, with a named broker', async ({ browser, serve, hosts }) => {
  const site = await hosts.staticSite((await serve()).localUrl);
  const friends = await meetInLobby(browser, site);
  expect(friends.link.startsWith(site)).toBe(true);
  await play(friends, 'direct');
});

test('the static build says when it needs a TURN server, and takes one in the page', async ({
  browser,
  serve,
  hosts,
}) => {
  const turnUrl = await hosts.coturn('--lt-cred-mech', '--user=ada:lovelace');
  const host = await Player.open(browser, await hosts.staticSite((await serve()).localUrl));
  const guest = await Player.open(browser, await host.createLobby(), { prepare: withoutDirectRoute });
  for (const { alert } of [guest, host])
    await expect(alert).toContainText('needs a TURN server', { timeout: 15_000 });

  async function enterTurn({ page }: Player, address: string) {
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
  await expectRoute([host, guest], 'turn');
  await expect(host.alert).toBeHidden();
});
