import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { decodeReplay } from '../src/match/replay';
import { expect, test } from './support/fixtures';
import { expectPhase, expectSameHashes, meetInLobby, startMatch } from './support/online-match';
import { serveArgsForMod } from './support/mods';
import { TestPlayer } from './support/player';

/** The game gives up after 9 s, so this helper polls more often than a locator's assertion would. */
function expectAlertInTenSeconds({ alert }: TestPlayer, words: string) {
  const read = async () => (await alert.allTextContents()).join();
  return expect.poll(read, { timeout: 10_000, intervals: [50] }).toContain(words);
}

test('the host chooses the settings, and changing them takes back a Ready', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  await guest.button('Ready').click();
  await expect(host.page.getByText('Ready to start')).toBeVisible();
  await host.button('Orange is a beginner').click();
  await expect(guest.page.getByLabel('Orange income')).toHaveValue('150');
  await expect(guest.page.getByLabel('Orange income')).toBeDisabled();
  await expect(guest.button('Ready')).toHaveAttribute('aria-pressed', 'false');

  await startMatch([host, guest]);
  const metalRate = async (player) =>
    Number.parseInt((await player.scene()).words.find((words) => words.endsWith('/s')));
  await guest.expectText(/truce/);
  expect((await metalRate(guest)) / (await metalRate(host))).toBeCloseTo(1.5, 1);
});

test('the copy button copies the link, also on plain http', async ({ browser, serve }) => {
  const { localUrl, lanUrl } = await serve();
  const host = await TestPlayer.open(browser, lanUrl ?? localUrl);
  const link = await host.createLobby();
  await host.button('Copy').click();
  const chat = await host.page.context().newPage();
  await chat.setContent('<input autofocus>');
  await chat.locator('input').press('ControlOrMeta+v');
  await expect(chat.locator('input')).toHaveValue(link);
});

test('a third visitor watches, chats as text, and gets a seat only from the host', async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  const markup = '<img src=x onerror=f()>';
  await guest.page.getByLabel('Your name').fill(markup);
  await guest.press('Enter');
  await expect(host.page.getByRole('list', { name: 'Players' })).toContainText(`Orange: ${markup}`);
  await startMatch([host, guest]);

  const third = await TestPlayer.open(browser, link);
  await expectPhase(third, 'playing');
  expect(await third.status()).toMatchObject({ role: 'spectator' });
  await expectSameHashes([host, guest, third], (await host.status()).tick + 120);

  const { camera } = await guest.scene();
  await guest.press('Enter');
  await guest.page.keyboard.type('<b>r2</b> h');
  await guest.page.keyboard.press('ArrowLeft', { delay: 100 });
  await guest.press('Enter');
  for (const { page } of [host, third])
    await expect(page.getByRole('log')).toHaveText(`${markup}: <b>r2</b> h`);
  expect((await guest.scene()).camera).toEqual(camera);

  await guest.button('Menu').click();
  await guest.button('Leave').click();
  await guest.page
    .getByRole('dialog', { name: 'Leave, and lose this match?' })
    .getByRole('button', { name: 'Leave' })
    .click();
  for (const { page } of [host, third])
    await expect(page.getByRole('status')).toHaveText(`Player 1 wins: ${markup} left.`);
  for (const player of [host, third]) await player.button('Back to lobby').click();
  await expect(third.button('Ready')).toBeHidden();
  await host.button('Give the seat to Player 3').click();
  await expect(third.button('Ready')).toBeVisible();
  expect([...host.errors, ...guest.errors, ...third.errors]).toEqual([]);
});

test('a second tab of the same browser is a second player', async ({ browser, serve }) => {
  const host = await TestPlayer.open(browser, (await serve('--host', '127.0.0.1')).localUrl);
  const link = await host.createLobby();
  const guest = new TestPlayer(await host.page.context().newPage());
  await guest.page.goto(link);
  await expectPhase(guest, 'lobby');
  await Promise.all([host.page.reload(), guest.page.reload()]);
  for (const player of [host, guest]) await expectPhase(player, 'lobby');
  expect([(await host.status()).role, (await guest.status()).role]).toEqual(['host', 'guest']);
  await host.button('Leave').click();
  await host.button('Stay').click();
  await host.button('Leave').click();
  await host.page
    .getByRole('dialog', { name: 'Leave, and close this lobby?' })
    .getByRole('button', { name: 'Leave' })
    .click();
  await expect(guest.alert).toHaveText('The host has left, and the lobby is closed.');
});

test("in a small window the HUD's panels do not overlap", async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl, {
    viewport: { width: 700, height: 440 },
  });
  await startMatch([host, guest]);
  const { regions } = await guest.scene();
  const [resources, reactors, network] = ['resources', 'reactors', 'network'].map((name) =>
    regions.find((region) => region.name === name),
  );
  expect(resources.x + resources.width).toBeLessThan(reactors.x);
  expect(reactors.x + reactors.width).toBeLessThan(network.x);
  expect(network.x + network.width).toBeLessThan((await guest.button('Menu').boundingBox()).x);
});

test('two builds of one release that differ in play are both told their versions', async ({
  browser,
  serve,
}) => {
  const host = await TestPlayer.open(browser, (await serve()).localUrl);
  const prepare = (page) =>
    page.route(/assets\/online-.*\.js$/, async (route) => {
      const response = await fetch(route.request().url());
      await route.fulfill({
        contentType: 'text/javascript',
        body: (await response.text()).replace(/(?<=\+)[\da-f]{7}(?=[`'"])/, '0000000'),
      });
    });
  const guest = await TestPlayer.open(browser, await host.createLobby(), { prepare });
  await expect(guest.alert).toHaveText(
    /^The host has version [\d.]+\+[\da-f]{7} of the game, and you have [\d.]+\+0000000\./,
  );
  await expect(host.alert).toContainText('+0000000 of the game');
});

test('a guest who finds no host is told so, keeps trying, and joins when the host is back', async ({
  browser,
  serve,
}) => {
  const host = await TestPlayer.open(browser, (await serve()).localUrl);
  const link = await host.createLobby();
  await host.page.close();
  const guest = await TestPlayer.open(browser, link.slice(0, -1));
  await expectAlertInTenSeconds(guest, 'part of it is missing');
  await expect(guest.button('Create lobby')).toBeVisible();
  await guest.page.goto(link);
  await expectAlertInTenSeconds(guest, 'There is no lobby at this link just now');
  await expect(guest.button('Cancel')).toBeVisible();
  await host.reopen(host.page.url());
  await expectPhase(guest, 'lobby');
  await guest.expectNoAlert();
});

test('a broker that does not answer is reported', async ({ browser, serve }) => {
  const prepare = (page) => page.routeWebSocket(/./, () => {});
  const host = await TestPlayer.open(browser, (await serve()).localUrl, { prepare });
  await host.button('Create lobby').click();
  await expectAlertInTenSeconds(host, 'The lobby server does not answer');
});

test('a server that has stopped is reported, to a waiting host and at the menu', async ({
  browser,
  serve,
}) => {
  const server = await serve();
  const host = await TestPlayer.open(browser, server.localUrl);
  await host.createLobby();
  await server.stop();
  await expectAlertInTenSeconds(host, 'nobody can join');
  await host.button('Leave').click();
  await host.button('Create lobby').click();
  await expectAlertInTenSeconds(host, "The game's server does not answer");
});

test("a guest plays by the host's rules, runs no Lua, and shows a mod's name as text", async ({
  browser,
  serve,
}) => {
  const name = '<img src=x onerror=alert(1)>';
  const mod = { 'mod.lua': `Name = "${name}"`, 'constants.lua': 'Rules.MetalCap = 4321' };
  const host = await TestPlayer.open(browser, (await serve(...serveArgsForMod('rich', mod))).localUrl);
  const fetched = [];
  const prepare = (page) => page.context().on('request', (request) => fetched.push(request.url()));
  const guest = await TestPlayer.open(browser, await host.createLobby(), { prepare });
  await expect(guest.page.getByText(name)).toBeVisible();
  await startMatch([host, guest]);
  await guest.expectText(/Metal \d+ \/ 4321/);
  expect(fetched.filter((url) => /ticker|lua/.test(url))).toEqual([expect.stringContaining('ticker')]);
});

test('games that cannot agree stop, and offer a report that names the tick and the field', async ({
  browser,
  serve,
}) => {
  const host = await TestPlayer.open(browser, (await serve()).localUrl);
  // The guest's copy of the rules is tampered with on its way in.
  const prepare = (page) =>
    page.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text) => parse(text, (key, value) => (key === 'MetalIncome' ? value + 1 : value));
    });
  const guest = await TestPlayer.open(browser, await host.createLobby(), { prepare });
  for (const player of [host, guest]) await player.button('Ready').click();
  for (const player of [host, guest]) {
    await expect(player.alert).toHaveText('The two games no longer agree, so this match cannot go on.');
    expect(await player.status()).toMatchObject({ phase: 'over', desyncs: 1 });
  }
  const downloading = host.page.waitForEvent('download');
  await host.button('Download desync report').click();
  const { 'report.json': report, ...replay } = unzipSync(readFileSync(await (await downloading).path()));
  const { tick, differences } = JSON.parse(strFromU8(report));
  expect([tick, differences[0].field, differences[0].ours < differences[0].theirs]).toEqual([
    1,
    'forts.metal',
    true,
  ]);
  expect(decodeReplay(Object.values(replay)[0]).ending).toEqual({ winner: null, reason: 'desynced' });
});
