// Whatever happens to the pages, the network and the server, the same match goes on.
import { expect, test } from './support/fixtures';
import { expectPhase, expectSameHashes, meetInLobby, startMatch, surrender } from './support/online-match';
import { withLatency } from './support/online-match';
import { gridPoint, strutBetween, TestPlayer } from './support/player';
import { fastForward, withFastClock } from './support/fast-clock';

/** The deadline for reporting a lost opponent. */
const IN_TEN_SECONDS = { timeout: 10_000 };

async function playAndBuild(browser, url, options = {}) {
  const lobby = await meetInLobby(browser, url, options);
  const { host, guest } = lobby;
  await startMatch([host, guest]);
  await guest.drag(gridPoint(3, 0.5, 'right'), gridPoint(4.2, 0.5, 'right'));
  await host.waitFor(hasGuestsBox);
  return lobby;
}

const hasGuestsBox = (scene) => strutBetween(scene, gridPoint(4, 0, 'right'), gridPoint(4, 1, 'right'));

async function expectPlayingOn(players: TestPlayer[]) {
  for (const player of players) await expectPhase(player, 'playing');
  for (const player of players) await player.waitFor(hasGuestsBox);
  await expectSameHashes(players, (await players[0].status()).tick + 120);
  for (const player of players) {
    await player.expectNoAlert();
    expect(await player.status()).toMatchObject({ desyncs: 0 });
  }
}

test('a match resumes after guest, host or both reload, or close and reopen their tabs', async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const { host, guest, link } = await playAndBuild(browser, localUrl);
  for (const reloading of [[guest], [host], [host, guest]]) {
    await Promise.all(reloading.map(({ page }) => page.reload()));
    await expectPlayingOn([host, guest]);
  }

  await guest.page.close();
  await expectPhase(host, 'reconnecting', IN_TEN_SECONDS);
  const third = await TestPlayer.open(browser, link);
  await expect.poll(async () => (await third.status()).role).toBe('spectator');
  await third.page.close();
  await host.page.close();
  // The host comes back to the game's front page, and the guest by the link.
  const players = await Promise.all([host.reopen(localUrl), guest.reopen(link)]);
  await expectPlayingOn(players);
  expect(await Promise.all(players.map(async (player) => (await player.status()).role))).toEqual([
    'host',
    'guest',
  ]);
});

test('a match resumes after a network cut of 20 s, with the broker restarted meanwhile', async ({
  browser,
  serve,
}) => {
  const server = await serve();
  const { host, guest } = await playAndBuild(browser, server.localUrl, { prepare: withLatency(0) });
  const players = [host, guest];
  const cut = (isCut) =>
    Promise.all(players.map(({ page }) => page.evaluate((to) => (window.isNetworkCut = to), isCut)));
  await cut(true);
  await server.stop();
  for (const { alert } of players)
    await expect(alert).toContainText('is interrupted. The match will go on by itself', IN_TEN_SECONDS);
  await expectPhase(host, 'reconnecting', IN_TEN_SECONDS);
  const { tick } = await host.status();
  // The timer counts down from 2:00, and a busy machine may miss any one second of it.
  await expect(host.page.getByText(/you can claim the win in 1:(40|3\d)/)).toBeVisible();
  expect((await host.status()).tick).toBe(tick);
  await cut(false);
  await serve('--port', new URL(server.localUrl).port);
  await expectPlayingOn(players);
});

test('a match resumes after a reload 20 minutes in, pauses, and is won against a player who stays away', async ({
  browser,
  serve,
}) => {
  test.setTimeout(360_000);
  const { host, guest } = await playAndBuild(browser, (await serve()).localUrl, { prepare: withFastClock });
  const twentyMinutes = 20 * 60 * 60;
  await fastForward([host, guest], twentyMinutes);
  const startMs = Date.now();
  await guest.page.reload();
  const { tick } = await host.status();
  await expect
    .poll(async () => (await guest.status()).confirmedTick, { intervals: [50] })
    .toBeGreaterThan(tick + 30);
  await guest.waitFor(hasGuestsBox);
  console.log(`Playing again ${Date.now() - startMs} ms after a reload at tick ${tick}.`);
  await expectPlayingOn([host, guest]);

  await guest.button('Menu').click();
  await guest.button('Pause (3 left)').click();
  await expect(host.page.getByText('Player 2 has paused the match')).toBeVisible();
  await expect.poll(async () => (await host.status()).sync).toBe('paused');
  await guest.button('Play on').click();
  await expect.poll(async () => (await host.status()).sync).toBe('running');

  await guest.page.close();
  await expect(host.button('Claim the win')).toBeDisabled();
  await host.page.evaluate(() => setInterval(() => (window.fastClock.aheadMs += 500), 5));
  await host.button('Claim the win').click();
  await expect(host.page.getByRole('status')).toHaveText('Player 1 wins: Player 2 stayed away.');
});

test('a desync is recovered from, and the stored replay runs through it and a reload to the result', async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await playAndBuild(browser, (await serve()).localUrl);
  await guest.page.reload();
  await expectPlayingOn([host, guest]);
  // Corrupt one multiplication a second, until one of them affects a hash.
  await guest.page.evaluate(async () => {
    const { imul } = Math;
    while (window.strutfall.status().desyncs === 0) {
      Math.imul = (first, second) => (Math.imul = imul)(first, second) ^ 1;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  });
  for (const { alert } of [host, guest]) await expect(alert).toContainText('have been put right');
  await expectSameHashes([host, guest], (await host.status()).tick + 120);
  await surrender(host);
  await expectPhase(guest, 'over');
  await host.page.close();
  await guest.button('Leave').click();

  await guest.page.goto(new URL('#replays', link).href);
  await guest.page
    .getByRole('row', { name: /Player 2 won/ })
    .getByRole('button', { name: 'Watch' })
    .click();
  await guest.page.getByLabel('Speed').selectOption('8');
  await guest.waitFor(hasGuestsBox);
  await expect(guest.page.getByRole('status')).toHaveText(/^Player 2 wins: Player 1 surrendered/);
});
