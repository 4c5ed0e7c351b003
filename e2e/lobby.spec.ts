import { expect, test } from './support/fixtures';
import { expectPhase, meetInLobby, startMatch, withLatency } from './support/friends';
import { modArgs } from './support/mods';
import { Player } from './support/player';

const WITHIN_TEN_SECONDS = { timeout: 10_000 };

test('the host sets the terms, and changing them takes back a Ready', async ({ browser, serve }) => {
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
  await guest.reads(/truce/);
  expect((await metalRate(guest)) / (await metalRate(host))).toBeCloseTo(1.5, 1);
});

test('the copy button copies the link, also on plain http', async ({ browser, serve }) => {
  const { localUrl, lanUrl } = await serve();
  const host = await Player.open(browser, lanUrl ?? localUrl);
  const link = await host.createLobby();
  await host.button('Copy').click();
  const chat = await host.page.context().newPage();
  await chat.setContent('<input autofocus>');
  await chat.locator('input').press('ControlOrMeta+v');
  await expect(chat.locator('input')).toHaveValue(link);
});

test('a third visitor is turned away, and a seat that is left can be taken', async ({ browser, serve }) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  const third = await Player.open(browser, link);
  await expect(third.alert).toHaveText('This lobby already has two players.');
  await guest.button('Leave').click();
  await expect(host.alert).toHaveText('Your opponent has left.');
  await third.page.reload();
  await expectPhase(third, 'lobby');
  await expect(host.alert).toBeHidden();

  await third.button('Leave').click();
  await expect(host.alert).toBeVisible();
  await guest.page.goto(link);
  await expectPhase(guest, 'lobby');
});

test("in a small window the HUD's panels keep apart; a guest's reload is explained to the host", async ({
  browser,
  serve,
}) => {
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

  await host.button('Menu').click();
  await guest.page.reload();
  await expect(host.alert).toContainText('reloaded their page, which ended the match');
  await startMatch([host, guest]);
  await expect(host.page.getByRole('dialog')).toBeHidden();
  await expect(host.alert).toBeHidden();
});

test('a dead link is reported', async ({ browser, serve }) => {
  const host = await Player.open(browser, (await serve()).localUrl);
  const link = await host.createLobby();
  await host.page.close();
  const guest = await Player.open(browser, link);
  await expect(guest.alert).toContainText('There is no lobby at this link', WITHIN_TEN_SECONDS);
  await expect(guest.button('Create lobby')).toBeVisible();
});

test('a broker that does not answer is reported', async ({ browser, serve }) => {
  const prepare = (page) => page.routeWebSocket(/./, () => {});
  const host = await Player.open(browser, (await serve()).localUrl, { prepare });
  await host.button('Create lobby').click();
  await expect(host.alert).toContainText('The lobby server does not answer', WITHIN_TEN_SECONDS);
});

test('a server that has stopped is reported, to a waiting host and at the menu', async ({
  browser,
  serve,
}) => {
  const server = await serve();
  const host = await Player.open(browser, server.localUrl);
  await host.createLobby();
  await server.stop();
  await expect(host.alert).toContainText('nobody can join', WITHIN_TEN_SECONDS);
  await host.button('Leave').click();
  await host.button('Create lobby').click();
  await expect(host.alert).toContainText("The game's server does not answer", WITHIN_TEN_SECONDS);
});

test('an opponent who goes silent is waited for, then reported', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl, { prepare: withLatency(0) });
  await startMatch([host, guest]);
  await guest.page.evaluate(() => (window.isLineCut = true));
  await Promise.all([
    host.reads(/Waiting for your opponent/),
    expect(host.alert).toHaveText('The connection to your opponent was lost.', WITHIN_TEN_SECONDS),
  ]);
  await expectPhase(host, 'over');
  await host.button('Back to lobby').click();
  await expectPhase(host, 'lobby');
});

test("a guest plays by the host's rules, runs no Lua, and shows a mod's name as text", async ({
  browser,
  serve,
}) => {
  const name = '<img src=x onerror=alert(1)>';
  const mod = { 'mod.lua': `Name = "${name}"`, 'constants.lua': 'Rules.MetalCap = 4321' };
  const host = await Player.open(browser, (await serve(...modArgs('rich', mod))).localUrl);
  const fetched = [];
  const prepare = (page) => page.context().on('request', (request) => fetched.push(request.url()));
  const guest = await Player.open(browser, await host.createLobby(), { prepare });
  await expect(guest.page.getByText(name)).toBeVisible();
  await startMatch([host, guest]);
  await guest.reads(/Metal \d+ \/ 4321/);
  expect(fetched.filter((url) => /ticker|lua/.test(url))).toEqual([expect.stringContaining('ticker')]);
});

test('games that drift apart stop, and name the tick and the field', async ({ browser, serve }) => {
  const host = await Player.open(browser, (await serve()).localUrl);
  // The guest's copy of the rules is tampered with on its way in.
  const prepare = (page) =>
    page.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text) => parse(text, (key, value) => (key === 'MetalIncome' ? value + 1 : value));
    });
  const guest = await Player.open(browser, await host.createLobby(), { prepare });
  for (const player of [host, guest]) await player.button('Ready').click();
  for (const player of [host, guest]) {
    await expect(player.alert).toContainText('They first differ at tick 1, in teams.metal.');
    expect(await player.status()).toMatchObject({ phase: 'over', desyncs: 1 });
  }
});
